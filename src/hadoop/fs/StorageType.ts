import { constantsOf, Enum } from '../../java/library/lang/Enum.ts';
import { ArrayList } from '../../java/library/util/ArrayList.ts';
import { defineClass } from '../../java/runtime/classes.ts';

export class StorageType extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.fs.StorageType');
  }

  static readonly RAM_DISK = new StorageType('RAM_DISK');
  static readonly SSD = new StorageType('SSD');
  static readonly DISK = new StorageType('DISK');
  static readonly ARCHIVE = new StorageType('ARCHIVE');
  static readonly PROVIDED = new StorageType('PROVIDED');
  static readonly NVDIMM = new StorageType('NVDIMM');

  static getTypesSupportingQuota(): ArrayList<StorageType> {
    return new ArrayList(constantsOf(StorageType).filter((type) => type !== StorageType.RAM_DISK));
  }

  static parseStorageType(name: string): StorageType {
    return StorageType.valueOf(name.toUpperCase());
  }
}
