import { decodeText } from '../../nio/charset/Charset.ts';

/** An XML file names its own encoding, in a byte order mark or in its first line. */
export function decodeXml(bytes: Uint8Array): string {
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(decodeText(bytes.subarray(0, 100)))?.[1];
  return decodeText(bytes, bytes[0] >= 0xfe ? 'UTF-16' : (declared ?? 'UTF-8'));
}
