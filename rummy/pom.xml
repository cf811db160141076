<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bestmove</groupId>
    <artifactId>bestmove</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>bestmove-rummy</artifactId>
  <description>Rummy: the best play in skale, Rummikub, gin, Okey and Indian rummy.</description>

  <properties>
    <!-- Its twins are the longest tests, and each uses one core. -->
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bestmove</groupId>
      <artifactId>bestmove-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

</project>
