import { Configuration } from 'hadoop/conf';
import { Path } from 'hadoop/fs';
import { IntWritable, SequenceFile } from 'hadoop/io';

export class Squares {
  static main(args: string[]): void {
    const writer = SequenceFile.createWriter(
      new Configuration(),
      SequenceFile.Writer.file(new Path(args[0])),
      SequenceFile.Writer.keyClass(IntWritable),
      SequenceFile.Writer.valueClass(IntWritable),
    );
    for (let number = 1; number <= 5; number++) {
      writer.append(new IntWritable(number), new IntWritable(number * number));
    }
    writer.close();
  }
}
