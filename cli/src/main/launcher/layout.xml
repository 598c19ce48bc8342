<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays out the program in target/statespace, and packs that folder. The POM runs this. -->
<project name="layout">
  <property name="cli" location="${project.build.directory}/.."/>
  <property name="root" location="${cli}/.."/>
  <property name="build" location="${project.build.directory}"/>
  <property name="home" location="${build}/statespace"/>
  <property name="repository" location="${home}/repository/dev/statespace"/>
  <property name="release" value="statespace-${project.version}"/>

  <macrodef name="publish" description="Puts a module's POM and jars where Maven looks for them.">
    <attribute name="name"/>
    <attribute name="folder"/>
    <sequential>
      <local name="to"/>
      <property name="to" location="${repository}/statespace-@{name}/${project.version}"/>
      <copy file="@{folder}/pom.xml" tofile="${to}/statespace-@{name}-${project.version}.pom"/>
      <copy todir="${to}">
        <fileset dir="@{folder}/target" erroronmissingdir="false"
                 includes="statespace-@{name}-${project.version}*.jar" excludes="*-tests.jar"/>
      </copy>
    </sequential>
  </macrodef>

  <macrodef name="index" description="Joins the jars' files for one service; see ServiceIndex.">
    <attribute name="service"/>
    <sequential>
      <concat destfile="${home}/lib/index/META-INF/services/@{service}" fixlastline="true">
        <restrict>
          <archives><zips><fileset dir="${home}/lib" includes="statespace-*.jar"/></zips></archives>
          <name name="META-INF/services/@{service}"/>
        </restrict>
      </concat>
    </sequential>
  </macrodef>

  <target name="folder">
    <delete file="${build}/built"/>
    <!-- Deleted and not overwritten, so that a run in progress keeps the jars that it has open. -->
    <delete dir="${home}"/>
    <delete dir="${build}/class-data"/>
    <copy todir="${home}"><fileset dir="${cli}/src/main/dist"/></copy>
    <copy file="${cli}/statespace" todir="${home}/bin"/>
    <chmod file="${home}/bin/statespace" perm="755"/>
    <copy file="${build}/statespace-cli-${project.version}.jar" tofile="${home}/lib/statespace-cli.jar"/>
    <copy todir="${home}/lib" flatten="true">
      <restrict><path refid="maven.runtime.classpath"/><name name="*.jar"/></restrict>
    </copy>
    <index service="dev.statespace.plugin.Puzzle"/>
    <index service="dev.statespace.plugin.HeuristicFactory"/>
    <index service="dev.statespace.SearchStrategy"/>
    <publish name="parent" folder="${root}"/>
    <subant genericantfile="${ant.file}" target="publish-module" inheritall="true">
      <dirset dir="${root}" includes="puzzles/*,framework/*" excludes="framework/spark,framework/benchmarks">
        <present targetdir="${root}"><globmapper from="*" to="*/pom.xml"/></present>
      </dirset>
    </subant>
    <checksum algorithm="SHA-1" fileext=".sha1"><fileset dir="${repository}"/></checksum>
    <!-- The launcher builds again when a source is newer than this. -->
    <touch file="${build}/built"/>
  </target>

  <target name="publish-module">
    <basename property="module" file="${basedir}"/>
    <publish name="${module}" folder="${basedir}"/>
  </target>

  <target name="archive">
    <mkdir dir="${home}/completion"/>
    <java classname="dev.statespace.cli.internal.Commands" classpath="${home}/lib/statespace-cli.jar"
          output="${home}/completion/statespace.bash" logError="true" fork="true" failonerror="true"/>
    <copy todir="${home}"><fileset dir="${root}" includes="README.md,LICENSE*,docs/**"/></copy>
    <tar destfile="${build}/${release}.tar.gz" compression="gzip" longfile="posix">
      <tarfileset dir="${home}" prefix="${release}" excludes="bin/statespace"/>
      <tarfileset dir="${home}" prefix="${release}" includes="bin/statespace" filemode="755"/>
    </tar>
    <zip destfile="${build}/${release}.zip">
      <zipfileset dir="${home}" prefix="${release}" excludes="bin/statespace"/>
      <zipfileset dir="${home}" prefix="${release}" includes="bin/statespace" filemode="755"/>
    </zip>
  </target>
</project>
