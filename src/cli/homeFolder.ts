import { chmodSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Lab } from '../commands/Lab.ts';
import { LOGIN_USER, ROOT } from '../disk/Accounts.ts';
import { HOME } from '../platform/places.ts';
import type { ScratchBackend } from './ScratchBackend.ts';

export async function copyHomeIn(folder: string, lab: Lab, backend: ScratchBackend, target = HOME): Promise<void> {
  const disk = lab.disk.as(LOGIN_USER);
  // Links are left out: one could lead to any file of the host.
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const [from, to] = [join(folder, entry.name), `${target}/${entry.name}`];
    if (entry.isDirectory()) {
      disk.makeDirectory(to);
      await copyHomeIn(from, lab, backend, to);
    } else if (entry.isFile()) {
      const { size, mode } = statSync(from);
      disk.write(to, await lab.store.contents.adopt(size, (blob) => backend.link(blob, from)));
      if (mode & 0o100) disk.change(to, { mode: 0o755 });
    } else console.error(`howdah: left out ${from}, which is neither a file nor a folder`);
  }
}

export async function copyHomeOut(lab: Lab, folder: string, source = HOME): Promise<void> {
  const disk = lab.disk.as(ROOT);
  mkdirSync(folder);
  for (const { name, kind, mode } of disk.status(source) ? disk.list(source) : []) {
    const [from, to] = [`${source}/${name}`, join(folder, name)];
    if (kind === 'directory') await copyHomeOut(lab, to, from);
    else {
      await writeFile(to, lab.store.contents.stream(disk.read(from)));
      chmodSync(to, mode & 0o100 ? 0o755 : 0o644);
    }
  }
}
