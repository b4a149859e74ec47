import { type Class, defineInterface } from '../../../runtime/classes.ts';
import { lambda } from '../../../runtime/lambda.ts';
import type { Accepts } from './shapes.ts';

function consumerInterface(name: string): Class<Accepts<unknown[]>> {
  abstract class Action {
    static {
      defineInterface(this, `java.util.function.${name}`, { functional: 'accept' });
    }

    abstract accept(...args: unknown[]): void;

    andThen(next: Action): Action {
      return lambda(Action, (...args: unknown[]) => {
        this.accept(...args);
        next.accept(...args);
      });
    }
  }
  return Action;
}

export const Consumer = consumerInterface('Consumer');
export const BiConsumer = consumerInterface('BiConsumer');
export const IntConsumer = consumerInterface('IntConsumer');
export const LongConsumer = consumerInterface('LongConsumer');
export const DoubleConsumer = consumerInterface('DoubleConsumer');
export const ObjIntConsumer = consumerInterface('ObjIntConsumer');
export const ObjLongConsumer = consumerInterface('ObjLongConsumer');
export const ObjDoubleConsumer = consumerInterface('ObjDoubleConsumer');
