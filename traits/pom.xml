<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>stc</groupId>
    <artifactId>stc</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>traits</artifactId>
  <description>Trait composition and method lookup.</description>
  <dependencies>
    <dependency>
      <groupId>stc</groupId>
      <artifactId>frontend</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
