<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bestmove</groupId>
    <artifactId>bestmove</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>bestmove-web</artifactId>
  <description>The HTTP routes and the page.</description>

  <properties>
    <!-- A browser test spends much of its time waiting, so two JVMs share the tests. -->
    <forkCount>2</forkCount>
    <!-- The module site runs all the page's tests. This module runs only those that involve HTTP, and WebKitTest, unless -Dtest is given. -->
    <test>ServerTest,UploadTest,ContestPageTest,PlainReadersTest,WebKitTest,RummyPageTest#aGameOf*,LevelPageTest#aLongRun*</test>
    <!-- A choice of tags, such as -Dgroups=judge, may leave none of them. -->
    <surefire.failIfNoSpecifiedTests>false</surefire.failIfNoSpecifiedTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bestmove</groupId>
      <artifactId>bestmove-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.bestmove</groupId>
      <artifactId>bestmove-judge</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>preact</artifactId>
      <version>10.28.0</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.mvnpm</groupId>
      <artifactId>htm</artifactId>
      <version>3.1.1</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-firefox-driver</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.deque.html.axe-core</groupId>
      <artifactId>selenium</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The page offers these puzzles as its examples. -->
      <resource>
        <directory>../examples/puzzles</directory>
        <targetPath>dev/bestmove/web/puzzles</targetPath>
      </resource>
    </resources>
    <plugins>
      <!-- Packs the page's tests in a jar, so that the module site can run them too. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- The module site depends on this jar, so it must exist even under -Dmaven.test.skip. -->
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
