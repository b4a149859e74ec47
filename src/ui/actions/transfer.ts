// Files between the student's computer and the lab's disk.
import { nameOf, resolvePath } from '../../disk/paths.ts';
import { saveDrafts } from '../editor/drafts.ts';
import type { LabFile } from '../editor/tabs.ts';
import { engine } from '../engine/engine.ts';
import { askToConfirm } from '../kit/dialogs.tsx';
import { showFailure } from '../kit/Failure.tsx';
import { announce } from './commands.ts';

export async function upload(files: readonly File[], folder: string): Promise<void> {
  for (const file of files) {
    const path = resolvePath(folder, file.name);
    const question = { title: `Replace ${file.name}?`, description: `${path} exists already.`, confirm: 'Replace' };
    if ((await engine.disk.kindOf(path)) && !(await askToConfirm(question))) continue;
    try {
      announce({ text: `Copying ${file.name}…` });
      await engine.disk.write(path, file);
      announce({ text: `Copied to ${path}` });
    } catch (error) {
      announce({});
      showFailure(`${file.name} could not be copied: ${(error as Error).message}`);
    }
  }
}

export async function pickAndUpload(folder: string): Promise<void> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  await new Promise((picked) => {
    input.addEventListener('change', picked);
    input.click();
  });
  await upload([...input.files!], folder);
}

export function offerDownload(name: string, data: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(data), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function download({ place, path }: LabFile): Promise<void> {
  try {
    await saveDrafts();
    offerDownload(nameOf(path), await engine[place].download(path));
  } catch (error) {
    showFailure(`${path} could not be read: ${(error as Error).message}`);
  }
}
