// Regenerates public/signatures from the JDK on the PATH and a folder of Hadoop's jars.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { program } from 'commander';
import { packageOf } from '../../src/java/classfile/descriptors.ts';
import type { ClassFile } from '../../src/java/classfile/model.ts';
import { readClass } from '../../src/java/classfile/readClass.ts';
import { writeClass } from '../../src/java/classfile/writeClass.ts';
import { CATALOGUE_PATH, type Catalogue, packagePath, packClasses } from '../../src/java/signatures/format.ts';
import { hadoopClasses, jdkClasses, type RealClass } from './sources.ts';
import { classesNamedBy, isApiClass, parentsOf, stubOf } from './stub.ts';

const PUBLIC = join(import.meta.dirname, '../../public');

/** The API of the covered packages, and every class that it names. */
function collectStubs(classes: ReadonlyMap<string, RealClass>): Map<string, ClassFile> {
  const stubs = new Map<string, ClassFile>();
  const read = (name: string): ClassFile => readClass(classes.get(name)!.entry.read());
  const isKnown = (name: string): boolean => classes.has(name);

  const whole = new Set([...classes.keys()].filter((name) => classes.get(name)!.isCovered && isApiClass(read(name))));
  for (const name of whole) {
    const stub = stubOf(read(name), true);
    stubs.set(name, stub);
    for (const parent of parentsOf(stub).filter(isKnown)) whole.add(parent);
  }
  for (const stub of stubs.values()) {
    for (const name of [...classesNamedBy(stub), ...(stub.innerClasses ?? []).map((inner) => inner.name)]) {
      if (isKnown(name) && !stubs.has(name)) stubs.set(name, stubOf(read(name), false));
    }
  }
  return stubs;
}

function generate(hadoopJars: string): void {
  const classes = new Map([...hadoopClasses(hadoopJars), ...jdkClasses()]);
  const stubs = collectStubs(classes);
  const packages = new Map<string, Map<string, Uint8Array>>();
  const catalogue: Catalogue = { jdk: [], hadoop: [] };
  for (const name of [...stubs.keys()].sort()) {
    const packageName = packageOf(name);
    if (!packages.has(packageName)) {
      packages.set(packageName, new Map());
      catalogue[classes.get(name)!.origin].push(packageName);
    }
    packages.get(packageName)!.set(name, writeClass(stubs.get(name)!));
  }

  const folder = dirname(join(PUBLIC, CATALOGUE_PATH));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(PUBLIC, CATALOGUE_PATH), `${JSON.stringify(catalogue)}\n`);
  for (const [name, members] of packages) writeFileSync(join(PUBLIC, packagePath(name)), packClasses(members));
  console.log(`${stubs.size} classes in ${packages.size} packages`);
}

program.argument('<hadoop-jars>', "the folder with Hadoop's jars and their dependencies").action(generate).parse();
