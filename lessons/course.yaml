format: 1
title: Hadoop from the start
variables:
  java:
    build: javac -cp $(hadoop classpath) -d bin src/*.java && jar cf job.jar -C bin .
  typescript:
    build: tsjar -o job.jar src/*.ts
chapters:
  - title: First job
    lessons:
      - first-job
      - look-inside
      - run-by-hand
  - title: HDFS
    lessons:
      - two-file-systems
      - copy-move-read
      - blocks-and-replicas
      - permissions
      - safe-mode
      - lost-datanode
      - start-and-stop
      - formatting
  - title: The Eclipse way
    lessons:
      - new-project
      - write-a-mapper
      - write-a-reducer
      - write-a-driver
      - export-a-jar
  - title: Ways to run
    lessons:
      - javac-and-jar
      - main-class
      - no-jar
      - sequence-file
      - from-the-ide
      - what-hadoop-jar-does
  - title: Configuration
    lessons:
      - print-configuration
      - tool-runner
      - conf-against-d
  - title: Inside MapReduce
    lessons:
      - setup-and-cleanup
      - maximum-temperature
      - combiners
      - partitioners
      - counters
      - own-writable
      - secondary-sort
      - top-n
      - inverted-index
      - reduce-side-join
      - distributed-cache
      - chained-jobs
  - title: Streaming
    lessons:
      - streaming-word-count
      - streaming-keys
  - title: Clinic
    lessons:
      - clinic-crash
      - clinic-empty
      - clinic-almost
  - title: Leaving the lab
    lessons:
      - real-cluster
