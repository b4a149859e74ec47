<?xml version="1.0" encoding="UTF-8"?>
<!-- Settings for all of Hadoop. Commands read them each time; daemons, when they start. -->
<configuration>
  <property>
    <name>fs.defaultFS</name>
    <value>hdfs://localhost:9000</value>
  </property>
</configuration>
