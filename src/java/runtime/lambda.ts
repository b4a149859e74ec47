import { type Class, infoOf, registerClass } from './classes.ts';

type Body = (...args: never[]) => unknown;

const lambdaClasses = new WeakMap<Class, new (body: Body) => unknown>();

/** Makes an instance of a functional interface, default methods included, from a function. */
export function lambda<Instance>(type: Class<Instance>, body: Body): Instance {
  let Lambda = lambdaClasses.get(type);
  if (!Lambda) {
    const { name, functional } = infoOf(type)!;
    Lambda = class {
      [method: string]: Body;
      constructor(implementation: Body) {
        this[functional!] = implementation;
      }
    };
    registerClass(Lambda, { name: `${name}$$Lambda`, isInterface: false, interfaces: [type], origin: 'java' });
    lambdaClasses.set(type, Lambda);
  }
  return new Lambda(body) as Instance;
}
