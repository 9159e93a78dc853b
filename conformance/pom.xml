<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>stc</groupId>
    <artifactId>stc</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>conformance</artifactId>
  <description>End-to-end tests.</description>
  <dependencies>
    <dependency>
      <groupId>stc</groupId>
      <artifactId>driver</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <workingDirectory>${project.parent.basedir}</workingDirectory>
          <argLine>-XX:+UseParallelGC</argLine>
          <environmentVariables>
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
