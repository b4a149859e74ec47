import { WritableComparator } from 'hadoop/io';
import { Reading } from './Reading';

/** Takes two keys for the same if their stations are. */
export class ByStation extends WritableComparator {
  constructor() {
    super(Reading, true);
  }

  override compare(left: Reading, right: Reading): number {
    return left.station.localeCompare(right.station);
  }
}
