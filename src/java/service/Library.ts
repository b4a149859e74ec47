import { packageOf } from '../classfile/descriptors.ts';
import { Access } from '../classfile/model.ts';
import { Flag, has } from '../compiler/model/flags.ts';
import type { ClassSymbol, MethodSymbol, VariableSymbol } from '../compiler/model/symbols.ts';
import { allSupertypes } from '../compiler/types/supertypes.ts';
import type { SignatureIndex } from '../signatures/SignatureIndex.ts';
import { type ClassName, classNameOf } from './classNames.ts';
import type { ClassNotes, LibraryGuide, MemberNotes } from './libraryGuide.ts';

type Member = MethodSymbol | VariableSymbol;

/** The JDK and Hadoop, as the editor presents them. */
export class Library {
  /** The classes that an import can name. */
  readonly classNames: readonly ClassName[];
  readonly #notes: ReadonlyMap<string, ClassNotes>;
  readonly #lacking: ReadonlySet<string>;

  constructor(
    readonly index: SignatureIndex,
    { implemented, lacking }: LibraryGuide,
  ) {
    this.#notes = new Map(Object.entries(implemented));
    this.#lacking = new Set(lacking);
    const topLevel = [...this.#notes.keys(), ...lacking].filter((name) => !name.includes('$'));
    this.classNames = topLevel.map((name) => ({
      ...classNameOf(name),
      origin: index.packages.get(packageOf(name))!,
      isLacking: this.#lacking.has(name),
    }));
  }

  summaryOfClass(internalName: string): string | undefined {
    return this.#notes.get(internalName)?.summary;
  }

  summaryOf(member: Member): string | undefined {
    return this.#notesOn(member).find(({ summary }) => summary)?.summary;
  }

  /** One TypeScript method serves all overloads, so where they differ only in their types the index names them. */
  parameterNamesOf(method: MethodSymbol): readonly string[] | undefined {
    const { length } = method.type.parameters;
    const rivals = method.owner.methods(method.name).filter(({ type }) => type.parameters.length === length);
    const ours = this.#notesOn(method).find(({ parameters }) => parameters?.length === length)?.parameters;
    return rivals.length === 1 && ours ? ours : (this.#namesInIndex(method) ?? ours);
  }

  /** Whether a program that reaches this member of `site` fails in the lab. */
  lacks(site: ClassSymbol, member: Member): boolean {
    // The compiler copies a constant into the class that uses it.
    if (member.kind === 'value' && member.constant !== undefined) return false;
    const isConstructor = member.kind === 'method' && member.isConstructor;
    const needsNoInstance = isConstructor || has(member, Flag.Static);
    if (needsNoInstance && this.#lacking.has(member.owner.internalName)) return true;
    // The notes on a concrete class cover all that it inherits.
    const isCovered = this.#notes.has(site.internalName) && !has(site, Flag.Abstract);
    return this.#notes.get((isCovered ? site : member.owner).internalName)?.lacks?.includes(member.name) ?? false;
  }

  #notesOn(member: Member): MemberNotes[] {
    const owners = member.kind === 'method' && !member.isConstructor ? allSupertypes(member.owner) : [member.owner];
    return owners.flatMap(
      ({ internalName }) => this.#notes.get(internalName)?.members?.filter(({ name }) => name === member.name) ?? [],
    );
  }

  #namesInIndex(method: MethodSymbol): string[] | undefined {
    const { owner, name, type } = method;
    const stubs = this.index
      .findClass(owner.internalName)
      ?.methods.filter((stub) => stub.name === name && !(stub.access & Access.SYNTHETIC));
    // An inner class's constructor starts with the enclosing instance, which the source does not show.
    const names = stubs?.[owner.methods(name).indexOf(method)]?.parameters?.slice(-type.parameters.length);
    return names?.every((parameter) => parameter.name) ? names.map((parameter) => parameter.name!) : undefined;
  }
}
