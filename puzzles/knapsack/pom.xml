<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.statespace</groupId>
    <artifactId>statespace-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>statespace-knapsack</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.statespace</groupId>
      <artifactId>statespace-search</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.statespace</groupId>
      <artifactId>statespace-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
