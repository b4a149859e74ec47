import { IOException } from './exceptions.ts';

/** The error state of a printer, which never throws an `IOException`. */
export class Trouble {
  happened = false;

  absorb(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      this.happened = true;
    }
  }
}
