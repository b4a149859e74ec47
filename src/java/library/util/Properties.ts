import { defineClass, instantiate, loadLibraryClass } from '../../runtime/classes.ts';
import { stringOf } from '../../runtime/objects.ts';
import { InputStream } from '../io/InputStream.ts';
import { OutputStream } from '../io/OutputStream.ts';
import type { Printer } from '../io/Printer.ts';
import { type Reader, readAllText } from '../io/Reader.ts';
import type { Writer } from '../io/Writer.ts';
import { NullPointerException } from '../lang/exceptions.ts';
import { ISO_8859_1 } from '../nio/charset/codecs.ts';
import { ConcurrentHashMap } from './concurrent/ConcurrentHashMap.ts';
import type { Enumeration } from './Enumeration.ts';
import { HashSet } from './HashSet.ts';
import { Hashtable } from './Hashtable.ts';
import type { JavaSet } from './JavaSet.ts';
import { escapeNonAscii, formatComment, formatProperty, parseProperties } from './propertiesFormat.ts';

const LONGEST_LISTED = 40;

/** Settings that are read from and written to a `.properties` file. Java keeps them in a ConcurrentHashMap, hence their order. */
export class Properties extends ConcurrentHashMap<unknown, unknown> {
  static {
    defineClass(this, 'java.util.Properties', [Hashtable]);
  }

  protected readonly defaults: Properties | null;

  constructor(defaults: Properties | number | null = null) {
    super(typeof defaults === 'number' ? defaults : 8);
    this.defaults = typeof defaults === 'number' ? null : defaults;
  }

  getProperty(key: string, fallback: string | null = null): string | null {
    const value = this.get(key);
    return typeof value === 'string' ? value : (this.defaults?.getProperty(key) ?? fallback);
  }

  setProperty(key: string, value: string): unknown {
    return this.put(key, value);
  }

  stringPropertyNames(): JavaSet<string> {
    const names = new HashSet<string>();
    for (const name of [...(this.defaults?.stringPropertyNames() ?? []), ...this.keySet()]) {
      if (typeof name === 'string' && this.getProperty(name) !== null) names.add(name);
    }
    return names;
  }

  propertyNames(): Enumeration<string> {
    const names = new Hashtable<string, string>();
    for (const name of [...(this.defaults?.stringPropertyNames() ?? []), ...this.keySet()] as string[])
      names.put(name, name);
    return names.keys();
  }

  /** A stream of bytes is read as ISO 8859-1. */
  load(source: InputStream | Reader): void {
    if (source === null) throw new NullPointerException('inStream parameter is null');
    const text = source instanceof InputStream ? ISO_8859_1.decode(source.readAllBytes()) : readAllText(source);
    for (const [key, value] of parseProperties(text)) this.put(key, value);
  }

  store(out: OutputStream | Writer, comment: string | null): void {
    // Every program has system properties, and few need the calendar.
    const date = stringOf(instantiate(loadLibraryClass('java.util.Date')));
    const entries = Array.from(this.entrySet(), (entry) =>
      formatProperty(entry.getKey() as string, entry.getValue() as string),
    );
    const text = [comment === null ? '' : formatComment(comment), formatComment(date), ...entries].join('');
    if (out instanceof OutputStream) out.write(ISO_8859_1.encode(escapeNonAscii(text)));
    else out.write(text);
    out.flush();
  }

  list(out: Printer): void {
    out.println('-- listing properties --');
    for (const name of this.stringPropertyNames()) {
      const value = this.getProperty(name)!;
      out.println(`${name}=${value.length > LONGEST_LISTED ? `${value.slice(0, LONGEST_LISTED - 3)}...` : value}`);
    }
  }
}
