import type { ClassFile } from '../../classfile/model.ts';
import { ClassSymbol } from '../model/symbols.ts';
import { ClassFileCompleter } from './ClassFileCompleter.ts';

/** Somewhere that compiled classes come from. */
export interface ClassSource {
  findClass(internalName: string): ClassFile | undefined;
  /** @param name With dots. */
  hasPackage(name: string): boolean;
}

/** The symbols of compiled classes. A class file is not read until something is asked of its symbol. */
export class ClassTable {
  readonly #symbols = new Map<string, ClassSymbol>();

  /** @param findElsewhere Looks up the classes that this table's classes mention, before the table itself does. */
  constructor(
    public source: ClassSource | undefined,
    private readonly findElsewhere?: (internalName: string) => ClassSymbol | undefined,
  ) {}

  find(internalName: string): ClassSymbol | undefined {
    return this.source?.findClass(internalName) && this.symbolFor(internalName);
  }

  /** The symbol of a class that is taken on trust to exist. */
  symbolFor(internalName: string): ClassSymbol {
    let symbol = this.#symbols.get(internalName);
    if (!symbol) {
      const completer = new ClassFileCompleter(
        () => this.source?.findClass(internalName),
        (name) => this.findElsewhere?.(name) ?? this.symbolFor(name),
        () => symbol!,
      );
      symbol = new ClassSymbol(internalName, completer);
      this.#symbols.set(internalName, symbol);
    }
    return symbol;
  }
}
