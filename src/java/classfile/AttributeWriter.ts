import { ByteWriter } from './ByteWriter.ts';
import type { Annotation, Attributed, ElementValue } from './model.ts';
import type { PoolWriter } from './PoolWriter.ts';

/** Collects one table of attributes. */
export class AttributeWriter {
  readonly #output = new ByteWriter();
  readonly #pool: PoolWriter;
  #count = 0;

  constructor(pool: PoolWriter) {
    this.#pool = pool;
  }

  /** Adds nothing if there is no value. */
  add<Value>(name: string, value: Value | undefined, write: (output: ByteWriter, value: Value) => unknown): this {
    if (value === undefined) return this;
    this.#count++;
    this.#output.u2(this.#pool.text(name)).sized(() => write(this.#output, value));
    return this;
  }

  /** Adds nothing if there are no rows. */
  addTable<Row>(name: string, rows: Row[] | undefined, writeRow: (output: ByteWriter, row: Row) => unknown): this {
    return rows?.length ? this.add(name, rows, (output) => output.list(rows, (row) => writeRow(output, row))) : this;
  }

  addClasses(name: string, classNames: string[] | undefined): this {
    return this.addTable(name, classNames, (output, className) => output.u2(this.#pool.className(className)));
  }

  addText(name: string, text: string | undefined): this {
    return this.add(name, text, (output, value) => output.u2(this.#pool.text(value)));
  }

  /** Those that any declaration can have. */
  addCommon({ signature, deprecated, annotations }: Attributed): this {
    this.addText('Signature', signature).add('Deprecated', deprecated || undefined, () => {});
    for (const visible of [true, false]) {
      const chosen = annotations?.filter((annotation) => annotation.visible === visible);
      this.addTable(`Runtime${visibility(visible)}Annotations`, chosen, (_, annotation) =>
        this.#annotation(annotation),
      );
    }
    return this;
  }

  addParameterAnnotations(parameters: Annotation[][] = []): this {
    for (const visible of [true, false]) {
      const chosen = parameters.map((annotations) => annotations.filter((one) => one.visible === visible));
      if (chosen.flat().length === 0) continue;
      this.add(`Runtime${visibility(visible)}ParameterAnnotations`, chosen, (output) => {
        output.u1(chosen.length);
        for (const annotations of chosen) output.list(annotations, (annotation) => this.#annotation(annotation));
      });
    }
    return this;
  }

  addAnnotationDefault(value: ElementValue | undefined): this {
    return this.add('AnnotationDefault', value, (_, present) => this.#elementValue(present));
  }

  writeTo(output: ByteWriter): void {
    output.u2(this.#count).append(this.#output.toBytes());
  }

  #annotation({ descriptor, elements }: Annotation): void {
    this.#output.u2(this.#pool.text(descriptor)).list(elements, ({ name, value }) => {
      this.#output.u2(this.#pool.text(name));
      this.#elementValue(value);
    });
  }

  #elementValue(value: ElementValue): void {
    const pool = this.#pool;
    const tagged = (tag: string): ByteWriter => this.#output.u1(tag.charCodeAt(0));
    switch (value.kind) {
      case 'constant': {
        const { constant } = value;
        tagged(value.tag).u2(constant.kind === 'string' ? pool.text(constant.value) : pool.constant(constant));
        break;
      }
      case 'enum':
        tagged('e').u2(pool.text(value.descriptor)).u2(pool.text(value.name));
        break;
      case 'class':
        tagged('c').u2(pool.text(value.descriptor));
        break;
      case 'annotation':
        tagged('@');
        this.#annotation(value.annotation);
        break;
      case 'array':
        tagged('[').list(value.values, (element) => this.#elementValue(element));
    }
  }
}

const visibility = (visible: boolean): string => (visible ? 'Visible' : 'Invisible');
