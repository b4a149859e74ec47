<?xml version="1.0" encoding="UTF-8"?>
<!-- Settings for MapReduce jobs. -->
<configuration>
  <property>
    <name>mapreduce.framework.name</name>
    <value>yarn</value>
  </property>
</configuration>
