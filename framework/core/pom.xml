<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.statespace</groupId>
    <artifactId>statespace-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>statespace-core</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.statespace</groupId>
      <artifactId>statespace-search</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.statespace</groupId>
      <artifactId>statespace-pattern</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.statespace</groupId>
      <artifactId>statespace-check</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.statespace</groupId>
      <artifactId>statespace-explore</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.inject</groupId>
      <artifactId>guice</artifactId>
    </dependency>
    <!-- Only Guice uses it. A managed version would not reach a consumer's build; a direct one does. -->
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.codehaus.guessencoding</groupId>
      <artifactId>guessencoding</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tomlj</groupId>
      <artifactId>tomlj</artifactId>
      <classifier>all</classifier>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.moditect</groupId>
        <artifactId>moditect-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
