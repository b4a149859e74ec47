import { remote } from '../../../platform/remote.ts';
import { NamedCounter } from '../../mapreduce/Counter.ts';
import { isComplete } from './mapperState.ts';
import { type AssistantService, CREW } from './protocol.ts';
import type { Quarantine } from './Quarantine.ts';
import { watchCounters } from './sliceCounters.ts';
import { type Route, SlicedInput, type Slicing } from './SlicedInput.ts';

const crew = remote<AssistantService>(CREW);

/** Maps slices for the lead. It leaves as soon as the mapper does anything but write records and count. */
export class Assistant extends SlicedInput {
  constructor(
    slicing: Slicing,
    private readonly quarantine: Quarantine,
  ) {
    super(slicing);
  }

  protected *route(): Route {
    const { task, collector } = this.slicing;
    const { counters } = task.reporter;
    for (let slice, following = -1; (slice = crew.claim()) !== null; following = slice + 1) {
      if (slice !== following) yield* this.rehearse(this.shortlyBefore(slice), slice);
      const before = this.snapshot();
      if (!isComplete(before)) return;
      const counted = watchCounters(counters);
      this.quarantine.hasPrinted = false;
      collector.buffer.clear();
      yield this.startOf(slice + 1);
      const after = this.snapshot();
      if (!isComplete(after) || this.#hasShownItself()) return;
      crew.deliver(slice, {
        before: [...before],
        after: [...after],
        counters: counted(),
        records: collector.buffer.pack(),
      });
    }
  }

  /** Reading a counter is a way to learn of earlier records. */
  #hasShownItself(): boolean {
    const counters = [...this.slicing.task.reporter.counters].flatMap((group) => [...group]);
    const { wasBreached, hasPrinted } = this.quarantine;
    return wasBreached || hasPrinted || counters.some((counter) => counter instanceof NamedCounter && counter.wasRead);
  }
}
