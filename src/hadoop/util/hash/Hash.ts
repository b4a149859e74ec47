import { defineClass } from '../../../java/runtime/classes.ts';
import { jenkinsHash, murmurHash } from './algorithms.ts';

/** A fast hash of bytes, not a cryptographic one. */
export abstract class Hash {
  static {
    defineClass(this, 'org.apache.hadoop.util.hash.Hash');
  }

  static readonly INVALID_HASH = -1;
  static readonly JENKINS_HASH = 0;
  static readonly MURMUR_HASH = 1;

  constructor(private readonly algorithm: (bytes: Uint8Array, seed: number) => number) {}

  static getInstance(type: number): Hash | null {
    return [JenkinsHash, MurmurHash][type]?.getInstance() ?? null;
  }

  static parseHashType(name: string): number {
    return ['jenkins', 'murmur'].indexOf(name.toLowerCase());
  }

  hash(bytes: Uint8Array, ...given: [] | [seed: number] | [length: number, seed: number]): number {
    return this.algorithm(given.length === 2 ? bytes.subarray(0, given[0]) : bytes, given.at(-1) ?? -1);
  }
}

export class JenkinsHash extends Hash {
  static {
    defineClass(this, 'org.apache.hadoop.util.hash.JenkinsHash');
  }

  constructor() {
    super(jenkinsHash);
  }

  static override getInstance(): Hash {
    return new JenkinsHash();
  }
}

export class MurmurHash extends Hash {
  static {
    defineClass(this, 'org.apache.hadoop.util.hash.MurmurHash');
  }

  constructor() {
    super(murmurHash);
  }

  static override getInstance(): Hash {
    return new MurmurHash();
  }
}
