import { IntWritable, Text } from 'hadoop/io';
import { Partitioner } from 'hadoop/mapreduce';

export class StorePartitioner extends Partitioner<Text, IntWritable> {
  override getPartition(food: Text): number {
    return 0;
  }
}
