import { descriptorOfClass } from '../../../classfile/descriptors.ts';
import type { CallSite, Field, MemberReference, Method } from '../../../classfile/model.ts';
import type { ClassSymbol } from '../../model/symbols.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Assembler } from '../assembly/Assembler.ts';
import type { Local } from '../assembly/Label.ts';
import { type Home, simpleMethod } from '../assembly/simpleMethod.ts';
import { memberOf } from '../names.ts';
import type { Nest } from '../Nest.ts';
import type { SurveyedClass } from '../survey.ts';

/** Collects the members of one class. Code anywhere in the nest can add to them. */
export class ClassBuilder implements Home {
  readonly symbol: ClassSymbol;
  readonly descriptor: string;
  readonly line: number;
  readonly fields: Field[] = [];
  readonly methods: Method[] = [];
  /** By what they do; see `reach`. */
  readonly accessors = new Map<string, MemberReference>();
  /** Initializers and `finally` blocks are generated more than once, but a lambda in them is not. */
  readonly lambdaSites = new Map<Node, CallSite>();

  constructor(
    readonly nest: Nest,
    readonly survey: SurveyedClass,
  ) {
    this.symbol = survey.declaration.symbol;
    this.descriptor = descriptorOfClass(this.symbol.internalName);
    this.line = nest.source.lineOf(survey.declaration.start);
  }

  addField(access: number, { name, descriptor }: MemberReference): void {
    this.fields.push({ access, name, descriptor });
  }

  addSimpleMethod(header: Method, emit: (code: Assembler, locals: Local[]) => void): MemberReference {
    this.methods.push(simpleMethod(this, header, emit));
    return memberOf(this.symbol, header.name, header.descriptor);
  }
}
