import { readFileSync } from 'node:fs';
import { SignatureIndex } from './SignatureIndex.ts';

export const readPublicFile = (path: string): Uint8Array => readFileSync(`public/${path}`);

/** The committed index, for tests. */
export const testIndex = new SignatureIndex(readPublicFile);
