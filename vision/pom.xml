<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bestmove</groupId>
    <artifactId>bestmove</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>bestmove-vision</artifactId>
  <description>Reads rummy tiles from a photograph.</description>

  <properties>
    <!-- The networks run for long enough to gain from the optimising JIT compiler. The heap is the documented limit. -->
    <argLine>-XX:+UseSerialGC -Xmx256m</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bestmove</groupId>
      <artifactId>bestmove-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The JDK decodes a photograph, but does not tell which way up it was taken. -->
    <dependency>
      <groupId>com.drewnoakes</groupId>
      <artifactId>metadata-extractor</artifactId>
      <version>2.22.0</version>
    </dependency>
  </dependencies>
</project>
