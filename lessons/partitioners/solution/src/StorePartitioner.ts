import { IntWritable, Text } from 'hadoop/io';
import { Partitioner } from 'hadoop/mapreduce';

export class StorePartitioner extends Partitioner<Text, IntWritable> {
  override getPartition(food: Text): number {
    const name = food.toString();
    return name === 'hay' || name === 'bamboo' ? 0 : 1;
  }
}
