import { ByteReader } from './ByteReader.ts';
import { ClassFileError } from './errors.ts';
import type { Annotation, Attributed, ElementValue } from './model.ts';
import type { PoolReader } from './PoolReader.ts';

export interface RawAttribute {
  readonly name: string;
  readonly input: ByteReader;
}

const MAX_ANNOTATION_DEPTH = 200;

export const splitAttributes = (input: ByteReader, pool: PoolReader): RawAttribute[] =>
  input.list(() => ({ name: pool.text(input.u2()), input: new ByteReader(input.take(input.u4())) }));

/** Reads an attribute that any declaration can have. Like the JVM, it ignores those that it does not know. */
export function readCommonAttribute(owner: Attributed, { name, input }: RawAttribute, pool: PoolReader): void {
  switch (name) {
    case 'Signature':
      owner.signature = pool.text(input.u2());
      break;
    case 'Deprecated':
      owner.deprecated = true;
      break;
    case 'RuntimeVisibleAnnotations':
    case 'RuntimeInvisibleAnnotations':
      (owner.annotations ??= []).push(...readAnnotations(input, pool, name === 'RuntimeVisibleAnnotations'));
  }
}

export const readAnnotations = (input: ByteReader, pool: PoolReader, visible: boolean): Annotation[] =>
  input.list(() => readAnnotation(input, pool, visible, 0));

function readAnnotation(input: ByteReader, pool: PoolReader, visible: boolean, depth: number): Annotation {
  return {
    descriptor: pool.descriptor(input.u2(), 'field'),
    visible,
    elements: input.list(() => ({ name: pool.text(input.u2()), value: readElementValue(input, pool, depth) })),
  };
}

export function readElementValue(input: ByteReader, pool: PoolReader, depth = 0): ElementValue {
  if (depth > MAX_ANNOTATION_DEPTH) throw new ClassFileError('Annotations are nested too deeply');
  const tag = String.fromCharCode(input.u1());
  switch (tag) {
    case 's':
      return { kind: 'constant', tag, constant: { kind: 'string', value: pool.text(input.u2()) } };
    case 'e':
      return { kind: 'enum', descriptor: pool.descriptor(input.u2(), 'field'), name: pool.text(input.u2()) };
    case 'c':
      return { kind: 'class', descriptor: pool.text(input.u2()) };
    case '@':
      return { kind: 'annotation', annotation: readAnnotation(input, pool, true, depth + 1) };
    case '[':
      return { kind: 'array', values: input.list(() => readElementValue(input, pool, depth + 1)) };
    default:
      if (!'BCDFIJSZ'.includes(tag)) throw new ClassFileError('Illegal annotation value');
      return { kind: 'constant', tag, constant: pool.literal(input.u2()) };
  }
}
