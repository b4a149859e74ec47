/** Lets some tasks wait until another has changed what they share. */
export class Condition {
  #waiting: (() => void)[] = [];

  changed(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  announce(): void {
    for (const resume of this.#waiting.splice(0)) resume();
  }
}
