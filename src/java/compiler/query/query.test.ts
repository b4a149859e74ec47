import { describe, expect, it } from 'vitest';
import { describe as show } from '../diagnostics/render.ts';
import { analyse } from '../testing.ts';
import { nameRangeOf, occurrenceAt } from './positions.ts';

/** A mapper whose body holds the code, with the cursor at the `|`. */
function edit(code: string) {
  const marked = `import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*; import java.util.*;
    class A extends Mapper<Object, Text, Text, IntWritable> {
      private int total;
      static void help() {}
      public void map(Object key, Text value, Context context) throws java.io.IOException, InterruptedException {
        ${code}
      }
    }`;
  const text = marked.replace('|', '');
  return { ...analyse(text), text, offset: marked.indexOf('|') };
}

describe('the name at a position', () => {
  it.each([
    ['context.wr|ite(value, null);', 'write(KEYOUT,VALUEOUT)'],
    ['new IntWri|table(1);', 'IntWritable(int)'],
    ['new Array|List<Text>(5);', 'ArrayList(int)'],
    ['int first = 1, sec|ond = 2;', 'second'],
    ['List.of("a").forEach(value::se|t);', 'set(String)'],
    ['int x = ; value.toSt|ring()', 'toString()'],
    ['missing(val|ue, ', 'value'],
  ])('is found in %s', (code, expected) => {
    const { unit, offset } = edit(code);
    expect(show(occurrenceAt(unit, offset)!.symbol)).toBe(expected);
  });

  it('leads to its declaration', () => {
    const { unit, offset, text, analysis } = edit('tot|al++;');
    const field = unit.classes[0].symbol.fields('total')[0];
    expect(occurrenceAt(unit, offset)!.symbol).toBe(field);
    expect(nameRangeOf(field.declaration!)!.start).toBe(text.indexOf('total'));
    expect(analysis.sourceOf(field.owner)).toBe(unit.source);
  });

  it('is nothing on a keyword', () => {
    const { unit, offset } = edit('ret|urn;');
    expect(occurrenceAt(unit, offset)).toBeUndefined();
  });
});

describe('completion', () => {
  function offers(code: string) {
    const { analysis, unit, offset } = edit(code);
    return analysis.completionsAt(unit, offset).symbols.map((symbol) => show(symbol));
  }

  it.each([
    ['context.|', 'write(Text,IntWritable)', 'clone()'],
    ['context.wr|\n Text word = value;', 'write(Text,IntWritable)', 'total'],
    ['value.toString().|\n int x;', 'split(String)', 'set(String)'],
    ['List.of(value).forEach(word -> word.|);', 'getLength()', 'size()'],
    ['Integer.|', 'MAX_VALUE', 'intValue()'],
    ['int before; |\n int after;', 'before', 'after'],
    ['{ int inner; } |', 'total', 'inner'],
    ['if (key instanceof Text word) { | }', 'word', 'A()'],
    ['record Pair() { static void test() { | } }', 'help()', 'total'],
  ])('after %j offers %s and not %s', (code, wanted, unwanted) => {
    expect(offers(code)).toContain(wanted);
    expect(offers(code)).not.toContain(unwanted);
  });

  it('names the package before the dot', () => {
    const { analysis, unit, offset } = edit('java.util.|');
    expect(analysis.completionsAt(unit, offset)).toEqual({ symbols: [], packageName: 'java.util' });
  });
});
