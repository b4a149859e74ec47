// Java's variant of UTF-8: each UTF-16 unit is encoded by itself, and zero takes two bytes (JVMS 4.4.7).

export function encodeModifiedUtf8(text: string): Uint8Array {
  const bytes = new Uint8Array(3 * text.length);
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit > 0 && unit < 0x80) {
      bytes[length++] = unit;
      continue;
    }
    if (unit < 0x800) {
      bytes[length++] = 0xc0 | (unit >> 6);
    } else {
      bytes[length++] = 0xe0 | (unit >> 12);
      bytes[length++] = 0x80 | ((unit >> 6) & 0x3f);
    }
    bytes[length++] = 0x80 | (unit & 0x3f);
  }
  return bytes.subarray(0, length);
}

/** Null if the bytes are malformed. */
export function decodeModifiedUtf8(bytes: Uint8Array): string | null {
  const units: number[] = [];
  for (let index = 0; index < bytes.length;) {
    let unit = bytes[index++];
    if (unit >= 0x80) {
      if (unit < 0xc0 || unit >= 0xf0) return null;
      const end = index + (unit < 0xe0 ? 1 : 2);
      for (unit &= 0x1f; index < end; index++) {
        if (bytes[index] >> 6 !== 0b10) return null;
        unit = (unit << 6) | (bytes[index] & 0x3f);
      }
    }
    units.push(unit);
  }
  return String.fromCharCode.apply(null, units);
}
