import { expect, test } from 'vitest';
import { systemClock } from '../platform/clock.ts';
import { MemoryBackend } from '../storage/MemoryBackend.ts';
import { Store } from '../storage/Store.ts';
import { Accounts } from './Accounts.ts';
import { Disk } from './Disk.ts';

async function open(backend = new MemoryBackend()) {
  const store = await Store.open(backend);
  const accounts = new Accounts(store);
  const disk = new Disk(store, systemClock, accounts);
  return {
    store,
    accounts,
    root: disk.as('root'),
    alice: disk.as('alice'),
    bob: disk.as('bob'),
    carol: disk.as('carol'),
  };
}

test('files, moves and accounts are there after a restart', async () => {
  const backend = new MemoryBackend();
  const before = await open(backend);
  before.alice.makeDirectory('/tmp/a/b', { parents: true });
  before.alice.write('/tmp/a/b/f', await before.store.contents.add('kept'));
  before.alice.rename('/tmp/a', '/home/alice/moved');
  before.accounts.addUser('dave', ['staff']);
  await before.store.commit();

  const { alice, accounts, store } = await open(backend);
  await store.collectGarbage();
  expect(alice.list('/tmp')).toEqual([]);
  expect(await store.contents.read(alice.read('/home/alice/moved/b/f'))).toEqual(new TextEncoder().encode('kept'));
  expect(accounts.groupsOf('dave')).toEqual(['staff']);
});

test('owner, group and others each get their own part of the mode', async () => {
  const { root, alice, bob, carol } = await open();
  alice.write('/tmp/f', []);
  alice.change('/tmp/f', { group: 'students', mode: 0o421 });
  const rights = [root, alice, bob, carol].map((disk) => [4, 2, 1].filter((access) => disk.permits('/tmp/f', access)));
  expect(rights).toEqual([[4, 2, 1], [4], [2], [1]]);
  expect(() => bob.read('/tmp/f')).toThrow('Permission denied');
  expect(() => bob.change('/tmp/f', { mode: 0o777 })).toThrow('Operation not permitted');
  expect(() => alice.change('/tmp/f', { owner: 'bob' })).toThrow('Operation not permitted');
  expect(() => alice.change('/tmp/f', { group: 'staff' })).toThrow('Operation not permitted');
});

test('a closed folder hides what is in it, and a sticky one protects it', async () => {
  const { alice, bob } = await open();
  alice.write('/home/alice/f', []);
  alice.change('/home/alice', { mode: 0o700 });
  expect(bob.status('/home/alice/f')).toBeNull();
  expect(() => bob.read('/home/alice/f')).toThrow('Permission denied');
  alice.write('/tmp/f', []);
  expect(() => bob.remove('/tmp/f')).toThrow('Operation not permitted');
  expect(() => bob.rename('/tmp/f', '/tmp/g')).toThrow('Operation not permitted');
});

test('a refused removal or move changes nothing', async () => {
  const { root, alice } = await open();
  alice.makeDirectory('/tmp/d');
  alice.write('/tmp/d/a', []);
  root.makeDirectory('/tmp/d/locked/inner', { parents: true });
  expect(() => alice.remove('/tmp/d', { recursive: true })).toThrow('Permission denied');
  expect(() => alice.rename('/tmp/d', '/tmp/d/e')).toThrow('Invalid argument');
  expect(() => alice.rename('/tmp/d/a', '/tmp/d/locked')).toThrow('Is a directory');
  expect(() => root.remove('/', { recursive: true })).toThrow('Operation not permitted');
  expect(alice.list('/tmp/d').map(({ name }) => name)).toEqual(['a', 'locked']);
});

test('malformed arguments are refused', async () => {
  const { alice } = await open();
  alice.write('/tmp/../../tmp//f', []);
  expect(() => alice.write('relative', [])).toThrow('Invalid argument');
  expect(() => alice.write(`/tmp/${'é'.repeat(128)}`, [])).toThrow('File name too long');
  expect(() => alice.write('/tmp/f', [{ blob: '1', offset: -1, length: 1 }])).toThrow('Invalid argument');
  expect(() => alice.change('/tmp/f', { mode: 1.5 })).toThrow('Invalid argument');
  expect(alice.list('/tmp')).toMatchObject([{ name: 'f', size: 0, mode: 0o644 }]);
});
