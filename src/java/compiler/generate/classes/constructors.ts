import type { Code, Method } from '../../../classfile/model.ts';
import { closingOf, constructorCallOf } from '../../flow/trees.ts';
import { Flag, has } from '../../model/flags.ts';
import { constructorName } from '../../model/symbols.ts';
import type { ConstructorCall, MethodDeclaration, NewObject } from '../../syntax/tree.ts';
import type { Local } from '../assembly/Label.ts';
import { Body } from '../code/Body.ts';
import { emitArguments } from '../code/calls.ts';
import { anonymousParametersOf, callConstructor, emitExplicitOuter } from '../code/creation.ts';
import { emitStatements } from '../code/statements.ts';
import { classNameOf, descriptorOf, memberOf, referenceTo, STRING } from '../names.ts';
import type { ClassBuilder } from './ClassBuilder.ts';
import { emitInitializers } from './initializers.ts';

const ENUM_CONSTRUCTOR = memberOf('java/lang/Enum', constructorName, `(${STRING}I)V`);

/** The part of a constructor before `this` can be used. Its parameters are those of `Nest.constructorOf`. */
class Prologue {
  readonly body: Body;
  readonly #self: Local;
  readonly #enumParameters: Local[];

  constructor(builder: ClassBuilder, declareParameters: (body: Body) => void) {
    const { symbol, nest } = builder;
    const body = new Body(builder);
    this.body = body;
    this.#self = body.code.declareParameter('uninitializedThis', body.debugName('this', symbol.type));
    this.#enumParameters = has(symbol, Flag.Enum) ? [STRING, 'I'].map((type) => body.code.declareParameter(type)) : [];
    const outer = nest.outerOf(symbol);
    if (outer) body.declareInstance(outer, nest.outerField(symbol).name);
    declareParameters(body);
    for (const variable of nest.capturesOf(symbol)) body.declareParameter(variable);
  }

  /** These are set first, since the superclass's constructor may call a method that needs them. */
  storeHiddenFields(): void {
    const { code, nest, owner } = this.body;
    const outer = nest.outerOf(owner.symbol);
    for (const held of [...(outer ? [outer] : []), ...nest.capturesOf(owner.symbol)]) {
      code.load(this.#self);
      this.body.load(held);
      code.use(
        'putfield',
        held.kind === 'value' ? nest.captureField(owner.symbol, held) : nest.outerField(owner.symbol),
      );
    }
  }

  /** @param emitCall Pushes the remaining arguments and calls the other constructor. */
  finish(emitCall: () => void): void {
    const { code, owner } = this.body;
    for (const local of [this.#self, ...this.#enumParameters]) code.load(local);
    emitCall();
    this.#self.type = owner.descriptor;
    this.body.bind(owner.symbol, this.#self, owner.symbol.erasure);
  }
}

export function constructorCodeOf(builder: ClassBuilder, declaration: MethodDeclaration): Code {
  const block = declaration.body!;
  const call = constructorCallOf(declaration);
  const isInitial = call?.keyword !== 'this';
  const prologue = new Prologue(builder, (body) => {
    for (const { symbol } of declaration.parameters) body.declareParameter(symbol);
  });
  const { body } = prologue;
  body.at(call ? block.statements[0] : block);
  if (isInitial) prologue.storeHiddenFields();
  prologue.finish(() => (call ? emitConstructorCall(body, call) : body.code.use('invokespecial', ENUM_CONSTRUCTOR)));
  if (isInitial) emitInitializers(body, false);
  emitStatements(body, block.statements.slice(call ? 1 : 0));
  if (has(declaration.symbol, Flag.Compact)) storeComponents(body, declaration);
  body.at(closingOf(block));
  return body.finish();
}

function emitConstructorCall(body: Body, call: ConstructorCall): void {
  const { method } = call.invocation!;
  const { outer, keyword } = call;
  const ownOuter = body.nest.outerOf(body.owner.symbol);
  callConstructor(body, method.owner, method.type.parameters, {
    method,
    emitOuter:
      keyword === 'this' ? () => body.load(ownOuter!) : outer && (() => emitExplicitOuter(body, outer, method.owner)),
    emitArguments: () => {
      emitArguments(body, call);
      body.at(call);
    },
  });
}

function storeComponents(body: Body, constructor: MethodDeclaration): void {
  body.at(constructor);
  body.owner.survey.declaration.components.forEach(({ symbol }, index) => {
    body.load(symbol.owner);
    body.load(constructor.parameters[index].symbol);
    body.code.use('putfield', referenceTo(symbol));
  });
}

/** It only hands its arguments to the superclass. */
export function anonymousConstructorOf(builder: ClassBuilder, creation: NewObject): Method {
  const { method, type } = creation.invocation!;
  const declared = anonymousParametersOf(creation);
  let parameters: Local[] = [];
  const prologue = new Prologue(builder, ({ code }) => {
    parameters = declared.map((parameter) => code.declareParameter(descriptorOf(parameter)));
  });
  const { body } = prologue;
  const explicitOuter = creation.outer && parameters.shift();
  body.at(creation.body!);
  prologue.storeHiddenFields();
  prologue.finish(() =>
    callConstructor(body, method.owner, method.type.parameters, {
      method,
      emitOuter: explicitOuter && (() => body.code.load(explicitOuter)),
      emitArguments: () => parameters.forEach((local) => body.code.load(local)),
    }),
  );
  emitInitializers(body, false);
  const { name, descriptor } = builder.nest.constructorOf(builder.symbol, declared);
  return { access: 0, name, descriptor, exceptions: type.thrown.map(classNameOf), code: body.finish() };
}
