import { toBytes } from '../../../platform/bytes.ts';
import { remote } from '../../../platform/remote.ts';
import type { Output } from '../../../platform/streams.ts';
import { redirectLog, timestampOf } from '../../util/log.ts';

const BATCH_CHARACTERS = 1 << 14;

/** Takes over an attempt's log, which a container keeps apart from what the attempt prints. */
export class Syslog {
  #pending = '';

  constructor() {
    redirectLog(({ time, level, name, message, trace }) => {
      this.#pending += `${timestampOf(time)} ${level} [main] ${name}: ${message}\n${trace}`;
      if (this.#pending.length > BATCH_CHARACTERS) this.flush();
    });
  }

  flush(): void {
    if (this.#pending !== '') remote<Output>('syslog').write(toBytes(this.#pending));
    this.#pending = '';
  }
}
