<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bestmove</groupId>
    <artifactId>bestmove</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>bestmove-match3</artifactId>
  <description>Finds the best moves in match-3 games, and measures how hard a level is.</description>

  <properties>
    <!-- These tests search for long enough to gain from the optimising JIT compiler. -->
    <argLine>-XX:+UseSerialGC</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bestmove</groupId>
      <artifactId>bestmove-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
