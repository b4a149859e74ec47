import { defineClass } from '../../java/runtime/classes.ts';

type Long = bigint | number;

/** Which machines hold one block of a file. */
export class BlockLocation {
  static {
    defineClass(this, 'org.apache.hadoop.fs.BlockLocation');
  }

  readonly #names: string[];
  readonly #hosts: string[];
  readonly #topologyPaths: string[];
  readonly #offset: bigint;
  readonly #length: bigint;
  readonly #corrupt: boolean;

  constructor(
    names: string[] | null = null,
    hosts: string[] | null = null,
    ...rest: [] | [Long, Long, boolean?] | [topologyPaths: string[] | null, Long, Long, boolean?]
  ) {
    const hasTopology = typeof rest[0] === 'object';
    const [offset = 0, length = 0, corrupt = false] = rest.slice(hasTopology ? 1 : 0) as [Long?, Long?, boolean?];
    this.#names = names ?? [];
    this.#hosts = hosts ?? [];
    this.#topologyPaths = Array.isArray(rest[0]) ? rest[0] : [];
    this.#offset = BigInt(offset);
    this.#length = BigInt(length);
    this.#corrupt = corrupt;
  }

  /** The host name of each machine with a replica. */
  getHosts(): string[] {
    return this.#hosts;
  }

  getCachedHosts(): string[] {
    return [];
  }

  /** The address and port of each DataNode with a replica. */
  getNames(): string[] {
    return this.#names;
  }

  /** The same addresses, each after its rack. */
  getTopologyPaths(): string[] {
    return this.#topologyPaths;
  }

  /** Where in the file the block starts. */
  getOffset(): bigint {
    return this.#offset;
  }

  getLength(): bigint {
    return this.#length;
  }

  isCorrupt(): boolean {
    return this.#corrupt;
  }

  isStriped(): boolean {
    return false;
  }

  toString(): string {
    return [this.#offset, `${this.#length}${this.#corrupt ? '(corrupt)' : ''}`, ...this.#hosts].join(',');
  }
}
