<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bestmove</groupId>
    <artifactId>bestmove</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>bestmove-rummy</artifactId>
  <description>Rummy: the best play in skale, Rummikub, gin, Okey and Indian rummy.</description>

  <properties>
    <!-- These tests search for long enough to gain from the optimising JIT compiler. -->
    <argLine>-XX:+UseSerialGC</argLine>
    <!-- The build waits longest for these tests, and most of them use one core, so two JVMs share them. -->
    <forkCount>2</forkCount>
    <!-- This order starts the longest class, TwinTest, early, so that both JVMs finish at about the same time. -->
    <surefire.runOrder>reversealphabetical</surefire.runOrder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bestmove</groupId>
      <artifactId>bestmove-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
