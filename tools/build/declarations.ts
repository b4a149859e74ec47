// The editor's knowledge of the library: declarations that the compiler derives from our own source.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve, sep } from 'node:path';
import { DECLARATIONS, type Declarations } from '../../src/ui/editor/declarations.ts';
import { libraryPackages } from './packages.ts';

const IMPORTED_FILE = /(?:from |import\()['"](\.[^'"]+)\.ts['"]/g;

export function buildDeclarations(site: string): void {
  const packages = libraryPackages().filter(({ module }) => /^(hadoop|java)\/(?!rehearsal)/.test(module));
  const folder = mkdtempSync(join(tmpdir(), 'howdah-declarations-'));
  try {
    emitDeclarations(
      packages.map(({ index }) => resolve(index)),
      folder,
    );
    const declarations: Declarations = { modules: {}, files: {} };
    const include = (file: string): void => {
      if (file in declarations.files || !existsSync(join(folder, file))) return;
      const text = (declarations.files[file] = readFileSync(join(folder, file), 'utf8'));
      for (const [, path] of text.matchAll(IMPORTED_FILE)) include(posix.join(file, '..', `${path}.d.ts`));
    };
    for (const { module, index } of packages) {
      include((declarations.modules[module] = index.replaceAll(sep, '/').replace(/\.ts$/, '.d.ts')));
    }
    writeFileSync(join(site, DECLARATIONS), JSON.stringify(declarations));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function emitDeclarations(files: readonly string[], outDir: string): void {
  const compilerOptions = {
    noEmit: false,
    noCheck: true,
    incremental: false,
    declaration: true,
    emitDeclarationOnly: true,
    types: [],
    rootDir: resolve('.'),
    outDir,
  };
  const project = join(outDir, 'tsconfig.json');
  writeFileSync(project, JSON.stringify({ extends: resolve('tsconfig.json'), compilerOptions, files, include: [] }));
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', project], { stdio: 'inherit' });
}
