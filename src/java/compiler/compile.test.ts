import { describe, expect, it } from 'vitest';
import { Access, type ClassFile } from '../classfile/model.ts';
import { readClass } from '../classfile/readClass.ts';
import { testIndex } from '../signatures/testing.ts';
import { compile, type CompileOptions } from './compile.ts';
import { SourceFile } from './source/SourceFile.ts';

function build(text: string, options?: CompileOptions) {
  const { classes, log } = compile([new SourceFile('A.java', text)], { index: testIndex, hasHadoop: false }, options);
  const files: Record<string, ClassFile> = Object.fromEntries(
    classes.map(({ name, bytes }) => [name, readClass(bytes)]),
  );
  return { files, errors: log.diagnostics.map((diagnostic) => diagnostic.text) };
}

describe('the class-file version', () => {
  it('is that of Java 8, except in a nest with a record or a sealed type', () => {
    const { files } = build(
      'class A { class Inner { } } class B { record R() { } } sealed class S { } final class T extends S { }',
    );
    const versions = Object.values(files).map(({ name, version }) => `${name} ${version}`);
    expect(versions).toEqual(['A 52', 'A$Inner 52', 'B 61', 'B$R 61', 'S 61', 'T 52']);
  });

  const sharing = 'class A { private int shared, own; class B { int get() { return shared; } } }';
  const privateFields = ({ fields }: ClassFile) =>
    fields.filter(({ access }) => access & Access.PRIVATE).map(({ name }) => name);

  it('opens only the private members that the nest shares', () => {
    expect(privateFields(build(sharing).files.A)).toEqual(['own']);
  });

  it('uses nestmates from Java 11 on', () => {
    const { files } = build(sharing, { target: 11 });
    expect(privateFields(files.A)).toEqual(['shared', 'own']);
    expect([files.A.nestMembers, files.A$B.nestHost]).toEqual([['A$B'], 'A']);
  });
});

it('keeps generic signatures, constants and annotations', () => {
  const { files } = build(`
    import java.lang.annotation.*;
    @Retention(RetentionPolicy.RUNTIME) @interface Tag { long[] value() default 1; }
    class A<T extends Comparable<T>> { @Tag('a') static final float HALF = 1 / 2f; }`);
  expect(files.A.signature).toBe('<T::Ljava/lang/Comparable<TT;>;>Ljava/lang/Object;');
  const value = { kind: 'array', values: [{ kind: 'constant', tag: 'J', constant: { kind: 'long', value: 97n } }] };
  expect(files.A.fields[0]).toMatchObject({
    constantValue: { kind: 'float', value: 0.5 },
    annotations: [{ descriptor: 'LTag;', visible: true, elements: [{ name: 'value', value }] }],
  });
});

it('names local variables only when asked to', () => {
  const source = 'class A { void run(int n) { long twice = 2L * n; run(n); } }';
  const names = (options?: CompileOptions) =>
    build(source, options).files.A.methods[1].code!.locals.map(({ name }) => name);
  expect(names()).toEqual([]);
  expect(names({ debug: new Set(['vars']) })).toEqual(['this', 'n', 'twice']);
});

describe('a very long method', () => {
  const withCalls = (count: number) => `class A { void run(int n) { if (n > 0) { ${'run(1000);'.repeat(count)} } } }`;

  it('may jump further than a conditional jump reaches', () => {
    const { files, errors } = build(withCalls(6000));
    expect(errors).toEqual([]);
    expect(files.A.methods[1].code!.instructions.slice(1, 3)).toEqual([
      { op: 'ifgt', target: 3 },
      { op: 'goto', target: 18_003 },
    ]);
  });

  it('is refused past 64 kB', () => {
    expect(build(withCalls(10_000)).errors).toEqual(['code too large']);
  });
});
