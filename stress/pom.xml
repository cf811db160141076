<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bestmove</groupId>
    <artifactId>bestmove</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>bestmove-stress</artifactId>
  <description>Runs a user's program on a task, and shrinks its failures.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bestmove</groupId>
      <artifactId>bestmove-contest</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
