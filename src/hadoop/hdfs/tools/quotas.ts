// The four commands of dfsadmin that set and clear quotas.
import { IllegalArgumentException, NumberFormatException } from '../../../java/library/lang/exceptions.ts';
import { Invocation } from '../../fs/shell/Invocation.ts';
import { StorageType } from '../../fs/StorageType.ts';
import { TraditionalBinaryPrefix } from '../../util/TraditionalBinaryPrefix.ts';
import { pathIn } from '../DistributedFileSystem.ts';
import { HdfsConstants } from '../protocol/HdfsConstants.ts';
import { FAILURE, type HdfsTool } from './HdfsTool.ts';

const { QUOTA_DONT_SET, QUOTA_RESET } = HdfsConstants;

export const quotaCommand =
  (name: 'setQuota' | 'clrQuota' | 'setSpaceQuota' | 'clrSpaceQuota') =>
  (tool: HdfsTool, args: string[]): number => {
    const [sets, isSpace] = [name.startsWith('set'), name.includes('Space')];
    const [, typeName] = isSpace && args.includes('-storageType') ? args.splice(args.indexOf('-storageType'), 2) : [];
    const shell = new Invocation(name, args, tool.getConf());
    shell.takeFlags({ least: sets ? 2 : 1 });
    const limit = sets ? parseLimit(args.shift()!) : QUOTA_RESET;
    const type = typeName === undefined ? undefined : storageType(typeName);
    shell.each(({ path }) => {
      const hdfs = tool.hdfs(path);
      if (type) tool.nameNode(path).setQuota(hdfs[pathIn](path), 'space', sets ? Number(limit) : null, type);
      else hdfs.setQuota(path, isSpace ? QUOTA_DONT_SET : limit, isSpace ? limit : QUOTA_DONT_SET);
    }, shell.matches());
    return shell.status === 0 ? 0 : FAILURE;
  };

function parseLimit(text: string): bigint {
  try {
    return TraditionalBinaryPrefix.string2long(text);
  } catch (error) {
    if (!(error instanceof NumberFormatException)) throw error;
    throw new IllegalArgumentException(`"${text}" is not a valid value for a quota.`);
  }
}

function storageType(name: string): string {
  const available = StorageType.getTypesSupportingQuota();
  if ([...available].some((type) => type.name() === name.toUpperCase())) return name.toUpperCase();
  throw new IllegalArgumentException(
    `Storage type ${name} is not available. Available storage types are ${available.toString()}`,
  );
}
