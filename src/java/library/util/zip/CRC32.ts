import crc32 from 'crc-32';
import { defineClass } from '../../../runtime/classes.ts';
import { RunningChecksum } from './Checksum.ts';

export class CRC32 extends RunningChecksum {
  static {
    defineClass(this, 'java.util.zip.CRC32');
  }

  constructor() {
    super(crc32.buf);
  }
}
