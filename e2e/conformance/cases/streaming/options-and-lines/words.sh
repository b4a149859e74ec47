#!/bin/sh
cat > /dev/null
for word in "$@"; do echo "[$word]"; done
echo "$SIZE $COLOUR $my_setting $mapreduce_task_partition $mapred_task_is_map $(basename $map_input_file)"
printf 'return\rboth\r\nunfinished'
echo 'reporter:counter:Odd,lines,x' >&2
echo 'reporter:nonsense' >&2
