<?xml version="1.0" encoding="UTF-8"?>
<!-- A stranger's project. .ci/try-archive builds it against an unpacked archive, and passes the
     archive's folder and version as statespace.home and statespace.version. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>search-alone</artifactId>
  <version>1.0-SNAPSHOT</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository>
      <id>statespace</id>
      <url>file://${statespace.home}/repository</url>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>dev.statespace</groupId>
      <artifactId>statespace-search</artifactId>
      <version>${statespace.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
    </plugins>
  </build>
</project>
