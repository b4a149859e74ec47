import { Text } from 'hadoop/io';
import { type Context, Reducer } from 'hadoop/mapreduce';

export class IndexReducer extends Reducer<Text, Text, Text, Text> {
  override reduce(word: Text, files: Iterable<Text>, context: Context<Text, Text>): void {
    let names = '';
    for (const file of files) {
      names += (names === '' ? '' : ',') + file.toString();
    }
    context.write(word, new Text(names));
  }
}
