import type { BlockHealth, FileHealth, Inspection, ReplicaHealth } from '../../../../hdfs/operations/health.ts';
import type { PrintStream } from '../../../../java/library/io/PrintStream.ts';
import type { FSCK_FLAGS } from '../manual.ts';
import { countOf, isCorrupt, isLost, isMissing, soundCountOf, totalLength } from './blocks.ts';

export type FsckFlag = keyof typeof FSCK_FLAGS;

const FILES_PER_DOT = 100;
const LOCATION_FLAGS: readonly FsckFlag[] = ['-locations', '-racks', '-replicaDetails', '-upgradedomains'];

export const isUnderReplicated = (block: BlockHealth, { replication }: FileHealth): boolean =>
  !isLost(block) && soundCountOf(block) < replication;

/** Prints what fsck says of each entry, and sorts the entries for its summary. */
export class FileChecker {
  directories = 0;
  readonly checkedFiles: FileHealth[] = [];
  /** Those that were passed over because they are being written. */
  readonly openFiles: FileHealth[] = [];
  readonly brokenFiles: FileHealth[] = [];
  readonly #listsFiles: boolean;

  constructor(
    private readonly out: PrintStream,
    private readonly inspection: Inspection,
    private readonly flags: ReadonlySet<FsckFlag>,
  ) {
    this.#listsFiles = flags.has('-files');
  }

  check(entry: FileHealth | string): void {
    if (typeof entry === 'string') {
      this.directories++;
      if (this.#listsFiles) this.out.println(`${entry} <dir>`);
    } else if (entry.isOpen && !this.flags.has('-openforwrite')) this.openFiles.push(entry);
    else this.#checkFile(entry);
  }

  #checkFile(file: FileHealth): void {
    const { out } = this;
    const { path, length, replication, blocks } = file;
    this.checkedFiles.push(file);
    if (blocks.some(isLost)) this.brokenFiles.push(file);
    const facts = `${path} ${length} bytes, replicated: replication=${replication}, ${blocks.length} block(s)`;
    if (file.isOpen) out.print(`${facts}, OPENFORWRITE: `);
    else if (this.#listsFiles) out.print(`${facts}: `);
    else if (this.checkedFiles.length % FILES_PER_DOT === 0) out.print('.');

    const complaints = [...blocks.flatMap((block) => this.#complaintsAbout(block, file)), ...this.#lossesOf(file)];
    out.print(complaints.join(''));
    if (!this.#listsFiles) return;
    if (complaints.length === 0) out.println(' OK');
    if (this.flags.has('-blocks'))
      out.println(blocks.map((block, index) => `${index}. ${this.#describe(block)}\n`).join(''));
  }

  #complaintsAbout(block: BlockHealth, file: FileHealth): string[] {
    const { blockPoolId, racks } = this.inspection;
    const name = `${blockPoolId}:${block.name}`;
    const lead = this.#listsFiles ? '' : `\n${file.path}: `;
    const complaints: string[] = [];
    if (isCorrupt(block)) complaints.push(`\n${file.path}: CORRUPT blockpool ${blockPoolId} block blk_${block.id}\n`);
    if (isUnderReplicated(block, file)) {
      const found = (['live', 'decommissioned', 'decommissioning'] as const).map(
        (state) => `${countOf(block, state)} ${state} replica(s)`,
      );
      complaints.push(
        `${lead} Under replicated ${name}. Target Replicas is ${file.replication} but found ${found.join(', ')}.\n`,
      );
    }
    if (block.isMisplaced) {
      const cure = `Block should be additionally replicated on 1 more rack(s). Total number of racks in the cluster: ${racks}`;
      complaints.push(`${lead} Replica placement policy is violated for ${name}. ${cure}\n`);
    }
    return complaints;
  }

  #lossesOf({ path, blocks }: FileHealth): string[] {
    const losses = Object.entries({ MISSING: blocks.filter(isMissing), CORRUPT: blocks.filter(isCorrupt) });
    return losses
      .filter(([, lost]) => lost.length > 0)
      .map(([kind, lost]) => `${kind} ${lost.length} blocks of total size ${totalLength(lost)} B`)
      .map((loss) => (this.#listsFiles ? ` ${loss}\n` : `\n${path}: ${loss}.`));
  }

  #describe(block: BlockHealth): string {
    const start = `${this.inspection.blockPoolId}:${block.name} len=${block.length}`;
    if (isMissing(block)) return `${start} MISSING!`;
    const showsPlaces = LOCATION_FLAGS.some((flag) => this.flags.has(flag));
    const places = showsPlaces ? `  [${block.replicas.map((replica) => this.#placeOf(replica)).join(', ')}]` : '';
    return `${start} Live_repl=${countOf(block, 'live')}${places}`;
  }

  #placeOf({ address, rack, storage, state }: ReplicaHealth): string {
    const { flags } = this;
    return (
      (flags.has('-racks') ? `${rack}/${address}` : `DatanodeInfoWithStorage[${address},${storage},DISK]`) +
      (flags.has('-upgradedomains') ? '(ud=undefined)' : '') +
      (flags.has('-replicaDetails') ? `(${state.toUpperCase()})` : '')
    );
  }
}
