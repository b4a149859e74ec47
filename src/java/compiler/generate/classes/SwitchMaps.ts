import { descriptorOfClass } from '../../../classfile/descriptors.ts';
import { Access, type ClassFile, type MemberReference } from '../../../classfile/model.ts';
import type { ClassSymbol, VariableSymbol } from '../../model/symbols.ts';
import type { Assembler } from '../assembly/Assembler.ts';
import { Label } from '../assembly/Label.ts';
import { simpleMethod } from '../assembly/simpleMethod.ts';
import { descriptorOf, memberOf, referenceTo } from '../names.ts';
import type { Nest } from '../Nest.ts';

const MISSING_CONSTANT = 'java/lang/NoSuchFieldError';

export const ordinalOf = (type: ClassSymbol): MemberReference => memberOf(type, 'ordinal', '()I');

/**
 * An enum may be compiled again with its constants in another order, so a switch looks the ordinal up in an array that
 * is filled at run time. The arrays live in an extra class, the `Outer$1` that students find beside their own.
 */
export class SwitchMaps {
  readonly #name: string;
  readonly #constants = new Map<ClassSymbol, VariableSymbol[]>();

  constructor(private readonly nest: Nest) {
    const taken = new Set([...nest.builders.keys()].map(({ internalName }) => internalName));
    const nameFor = (number: number): string => `${nest.top.symbol.internalName}$${number}`;
    let number = 1;
    while (taken.has(nameFor(number))) number++;
    this.#name = nameFor(number);
  }

  /** The field that holds the array for an enum. */
  mapOf(type: ClassSymbol): MemberReference {
    if (!this.#constants.has(type)) this.#constants.set(type, []);
    return memberOf(this.#name, `$SwitchMap$${type.internalName.replaceAll('/', '$')}`, '[I');
  }

  /** What the array holds for a constant; never zero. Call `mapOf` first. */
  keyOf(constant: VariableSymbol): number {
    const constants = this.#constants.get(constant.owner)!;
    return constants.indexOf(constant) + 1 || constants.push(constant);
  }

  /** Undefined if nothing switches on an enum. */
  toClassFile(): ClassFile | undefined {
    if (this.#constants.size === 0) return undefined;
    const { symbol, line } = this.nest.builders.get(this.nest.top.symbol)!;
    const hidden = Access.STATIC | Access.SYNTHETIC;
    const types = [...this.#constants.keys()];
    const initializer = simpleMethod(
      { descriptor: descriptorOfClass(this.#name), line },
      { access: Access.STATIC, name: '<clinit>', descriptor: '()V' },
      (code) => types.forEach((type) => this.#fill(code, type)),
    );
    return {
      version: this.nest.version,
      access: Access.SUPER | Access.SYNTHETIC,
      name: this.#name,
      superName: 'java/lang/Object',
      interfaces: [],
      fields: types.map((type) => ({ access: hidden | Access.FINAL, name: this.mapOf(type).name, descriptor: '[I' })),
      methods: [initializer],
      enclosingMethod: { owner: symbol.internalName, method: null },
      innerClasses: [{ name: this.#name, outerName: null, simpleName: null, access: hidden }],
    };
  }

  #fill(code: Assembler, type: ClassSymbol): void {
    code.use('invokestatic', memberOf(type, 'values', `()[${descriptorOf(type.erasure)}`));
    code.apply('arraylength', 1, 'I');
    code.newArray('[I');
    code.use('putstatic', this.mapOf(type));
    for (const constant of this.#constants.get(type)!) {
      const [start, missing, next] = [
        code.position,
        code.handlerLabel(descriptorOfClass(MISSING_CONSTANT)),
        new Label(),
      ];
      code.use('getstatic', this.mapOf(type));
      code.use('getstatic', referenceTo(constant));
      code.use('invokevirtual', ordinalOf(type));
      code.pushInt(this.keyOf(constant));
      code.storeElement('I');
      const end = code.position;
      code.jump(next);
      code.place(missing);
      code.handlers.push({ start, end, target: code.position, catchType: MISSING_CONSTANT });
      code.pop();
      code.place(next);
    }
  }
}
