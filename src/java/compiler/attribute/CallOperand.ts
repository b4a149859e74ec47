import type { MessagePart } from '../diagnostics/message.ts';
import { checkCall, isPoly, type ChosenCall } from '../overload/invocation.ts';
import type { Expression } from '../syntax/tree.ts';
import { Inference } from '../inference/Inference.ts';
import { withSolutions } from '../inference/Variable.ts';
import { checkArguments } from '../overload/applicability.ts';
import { Operand, Value } from './Operand.ts';
import type { Target } from './Target.ts';

/** A call or a creation whose method is known. One that needs no target is finished at once. */
export function callOperand(chosen: ChosenCall, tree: Expression): Operand {
  if (isPoly(chosen.call, chosen.choice)) return new GenericCall(chosen);
  checkCall(chosen);
  return Value.of(chosen.call.scope, tree);
}

class GenericCall extends Operand {
  constructor(private readonly chosen: ChosenCall) {
    super(chosen.call.scope, chosen.node);
  }

  get type(): undefined {
    return undefined;
  }

  /** The type that it would have by itself. */
  override get description(): MessagePart {
    const { call, choice } = this.chosen;
    const inference = new Inference();
    const { returnType } = checkArguments(call, choice, choice.phase, { inference, trial: {}, fail: () => {} });
    inference.complete();
    return withSolutions(returnType);
  }

  protected apply(target?: Target): void {
    checkCall(this.chosen, target?.type.kind === 'error' && !target.trial ? undefined : target);
  }
}
