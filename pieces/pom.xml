<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bestmove</groupId>
    <artifactId>bestmove</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>bestmove-pieces</artifactId>
  <description>Piece fitting: pairs of skyline pieces, and packing a board.</description>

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
