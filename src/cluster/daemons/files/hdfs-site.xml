<?xml version="1.0" encoding="UTF-8"?>
<!-- Settings for HDFS, such as dfs.replication and dfs.blocksize. Without any, the defaults hold. -->
<configuration>
</configuration>
