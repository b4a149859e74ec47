import { strToU8 } from 'fflate';
import { toBytes, toText } from '../../platform/bytes.ts';

/**
 * A string with one character for each byte. The text tools work on these, so a file in any encoding passes through
 * unharmed, and `<` orders lines as `sort` does in the C locale.
 */
export type ByteString = string;

const NON_ASCII = /[^\0-\x7f]/;
// The decoder named latin1 is really Windows-1252, which moves some bytes.
const codeUnits = new TextDecoder('utf-16le');

/** Matches each UTF-8 character of a byte string. */
export const CHARACTERS = /[\xc2-\xf4][\x80-\xbf]+|./gs;

export const packBytes = (bytes: Uint8Array): ByteString => codeUnits.decode(new Uint16Array(bytes));
export const unpackBytes = (bytes: ByteString): Uint8Array => strToU8(bytes, true);

export const toByteString = (text: string): ByteString => (NON_ASCII.test(text) ? packBytes(toBytes(text)) : text);
export const fromByteString = (bytes: ByteString): string =>
  NON_ASCII.test(bytes) ? toText(unpackBytes(bytes)) : bytes;

export const compareStrings = (left: string, right: string): number => (left === right ? 0 : left < right ? -1 : 1);
