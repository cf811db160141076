<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bestmove</groupId>
    <artifactId>bestmove</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>bestmove-api</artifactId>
  <description>Each operation once, as a request and a reply; JSON.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bestmove</groupId>
      <artifactId>bestmove-contest</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.bestmove</groupId>
      <artifactId>bestmove-rummy</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.bestmove</groupId>
      <artifactId>bestmove-match3</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.bestmove</groupId>
      <artifactId>bestmove-pieces</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.victools</groupId>
      <artifactId>jsonschema-generator</artifactId>
      <version>4.38.0</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
