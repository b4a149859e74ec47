// The methods that strings, arrays and classes have in Java without having them as JavaScript members, by signature.
import { waitOn } from '../../library/lang/threads.ts';
import {
  areEqual,
  classOf,
  compareNaturally,
  hashOf,
  identityHashOf,
  identityOf,
  stringOf,
} from '../../runtime/objects.ts';
import { cloneObject } from '../support.ts';

type Implementation = (receiver: never, ...args: never[]) => unknown;

const doNothing = (): void => {};

const FINAL_METHODS: [string, Implementation][] = [
  ['getClass()Ljava/lang/Class;', classOf],
  ['wait()V', waitOn],
  ['wait(J)V', waitOn],
  ['wait(JI)V', waitOn],
  // A waiting thread wakes whenever another has run.
  ['notify()V', doNothing],
  ['notifyAll()V', doNothing],
];

/** These call an override if the receiver has one. */
export const OBJECT_METHODS: ReadonlyMap<string, Implementation> = new Map([
  ...FINAL_METHODS,
  ['hashCode()I', hashOf],
  ['equals(Ljava/lang/Object;)Z', areEqual],
  ['toString()Ljava/lang/String;', stringOf],
  ['compareTo(Ljava/lang/Object;)I', compareNaturally],
  ['clone()Ljava/lang/Object;', (object: { clone?(): unknown }) => object.clone?.() ?? cloneObject(object)],
]);

/** What `super.hashCode()` and its like reach. */
export const SUPER_OBJECT_METHODS: ReadonlyMap<string, Implementation> = new Map([
  ...FINAL_METHODS,
  ['hashCode()I', identityHashOf],
  ['equals(Ljava/lang/Object;)Z', Object.is],
  ['toString()Ljava/lang/String;', identityOf],
  ['clone()Ljava/lang/Object;', cloneObject],
  ['finalize()V', doNothing],
]);
