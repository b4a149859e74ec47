import { defineClass } from '../../../../java/runtime/classes.ts';
import { stringOf } from '../../../../java/runtime/objects.ts';
import type { Configuration } from '../../../conf/Configuration.ts';
import { Text } from '../../../io/Text.ts';
import { logOf } from '../../../util/log.ts';
import type { Context } from '../../contexts.ts';
import { Mapper } from '../../Mapper.ts';
import { Reducer } from '../../Reducer.ts';
import { TextInputFormat } from '../input/TextInputFormat.ts';
import { FieldSelection } from './FieldSelection.ts';

const log = logOf('FieldSelectionMapReduce');

/** The names of the settings that choose fields. */
export class FieldSelectionHelper {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionHelper');
  }

  static readonly DATA_FIELD_SEPARATOR = 'mapreduce.fieldsel.data.field.separator';
  static readonly MAP_OUTPUT_KEY_VALUE_SPEC = 'mapreduce.fieldsel.map.output.key.value.fields.spec';
  static readonly REDUCE_OUTPUT_KEY_VALUE_SPEC = 'mapreduce.fieldsel.reduce.output.key.value.fields.spec';
}

const selectionOf = (conf: Configuration, setting: string): FieldSelection =>
  new FieldSelection(conf.get(setting, '0-:'), conf.get(FieldSelectionHelper.DATA_FIELD_SEPARATOR, '\t'));

/** Picks the fields of each line that make up the key and the value, much as `cut` does. */
export class FieldSelectionMapper<Key, Value> extends Mapper<Key, Value, Text, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionMapper');
  }

  #selection!: FieldSelection;
  #ignoresKey = false;

  override setup(context: Context<Text, Text>): void {
    this.#selection = selectionOf(context.getConfiguration(), FieldSelectionHelper.MAP_OUTPUT_KEY_VALUE_SPEC);
    this.#ignoresKey = context.getInputFormatClass() === TextInputFormat;
    log.info(`${this.#selection.toString()}\nignoreInputKey:${this.#ignoresKey}`);
  }

  override map(inputKey: Key, line: Value, context: Context<Text, Text>): void {
    const selected = this.#selection.select((this.#ignoresKey ? '' : stringOf(inputKey)) + stringOf(line));
    // With no key, the value takes its place.
    const [key = '', value = ''] = selected.filter((part) => part !== null);
    context.write(new Text(key), new Text(value));
  }
}

/** Picks fields from a key followed by each of its values. */
export class FieldSelectionReducer extends Reducer<Text, Text, Text | null, Text | null> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionReducer');
  }

  #selection!: FieldSelection;

  override setup(context: Context<Text | null, Text | null>): void {
    this.#selection = selectionOf(context.getConfiguration(), FieldSelectionHelper.REDUCE_OUTPUT_KEY_VALUE_SPEC);
    log.info(this.#selection.toString());
  }

  override reduce(inputKey: Text, values: Iterable<Text>, context: Context<Text | null, Text | null>): void {
    const start = inputKey.toString() + this.#selection.separator;
    for (const rest of values) {
      const selected = this.#selection.select(start + rest.toString());
      const [key, value] = selected.map((part) => (part === null ? null : new Text(part)));
      context.write(key, value);
    }
  }
}
