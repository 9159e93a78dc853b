<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>stc</groupId>
    <artifactId>stc</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>backend-x86</artifactId>
  <description>Machine code and ELF objects for x86-64 and i386.</description>
  <dependencies>
    <dependency>
      <groupId>stc</groupId>
      <artifactId>ir</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>stc</groupId>
      <artifactId>regalloc</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>5.19.1</version>
    </dependency>
  </dependencies>
</project>
