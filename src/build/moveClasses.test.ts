import { expect, test } from 'vitest';
import { followMoves } from './moveClasses.ts';

const SRC = '/home/hadoop/workspace/P/src/';

/** `files` are at their new paths, with their old texts. */
function changes(files: Record<string, string>, origins: Record<string, string>) {
  const sources = new Map(Object.entries(files).map(([path, text]) => [SRC + path, text]));
  const moves = new Map(Object.entries(origins).map(([path, origin]) => [SRC + path, SRC + origin]));
  return Object.fromEntries(Array.from(followMoves(sources, moves), ([path, text]) => [path.slice(SRC.length), text]));
}

test('a renamed class is renamed where it is meant, and nowhere else', () => {
  const files = {
    'a/Split.java': 'package a; class Map { Map() {} java.util.Map m; String s = "Map"; } // Map',
    'b/User.java': 'package b; import a.Map; class User { Object o = Map.class; }',
    'a/Other.java': 'package a; import java.util.Map; class Other { Map m; }',
  };
  expect(changes(files, { 'a/Split.java': 'a/Map.java' })).toEqual({
    'a/Split.java': 'package a; class Split { Split() {} java.util.Map m; String s = "Map"; } // Map',
    'b/User.java': 'package b; import a.Split; class User { Object o = Split.class; }',
  });
});

test('a class that leaves its package imports its old neighbours, and they import it', () => {
  const files = {
    'b/One.java': 'package a;\r\n\r\nclass One { Two t; }',
    'a/Two.java': 'package a;\n\nclass Two { One o; }',
  };
  expect(changes(files, { 'b/One.java': 'a/One.java' })).toEqual({
    'b/One.java': 'package b;\r\n\r\nimport a.Two;\r\nclass One { Two t; }',
    'a/Two.java': 'package a;\n\nimport b.One;\nclass Two { One o; }',
  });
});

test('imports of a package that is gone are replaced or dropped', () => {
  const user = 'import a.*;\nclass User { One o; }';
  expect(
    changes({ 'b/One.java': 'package a; class One {}', 'User.java': user }, { 'b/One.java': 'a/One.java' }),
  ).toMatchObject({
    'User.java': 'import b.One;\nclass User { One o; }',
  });
  expect(changes({ 'One.java': 'package a; class One {}', 'User.java': user }, { 'One.java': 'a/One.java' })).toEqual({
    'One.java': 'class One {}',
    'User.java': 'class User { One o; }',
  });
});

test('renaming a project changes no source, even one that is in the wrong folder for its package', () => {
  const sources = new Map([[`${SRC}One.java`, 'package a; class One {}']]);
  expect(followMoves(sources, new Map([[`${SRC}One.java`, '/home/hadoop/workspace/Old/src/One.java']])).size).toBe(0);
});
