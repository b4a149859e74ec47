import { describe, expect, test } from 'vitest';
import { MINUTE, TestCluster } from './testing.ts';

const ONE_RACK = ['/a', '/a', '/a', '/a'];
const FILE = { mode: 0o666, umask: 0o022, overwrite: false, replication: 3, blockSize: 8 };

const holdersOf = ({ client, hdfs }: TestCluster, path: string) =>
  client.locateBlocks(path)[0].nodes.map(({ address }) => hdfs.dataNodes().find((node) => node.address === address)!);

describe('placement', () => {
  test('puts the second replica on another rack, and the third beside it', async () => {
    const cluster = await TestCluster.start(['/a', '/a', '/b', '/b', '/c', '/c']);
    await cluster.create('/f', 'x'.repeat(400));
    for (const { nodes } of cluster.client.locateBlocks('/f')) {
      const [first, second, third] = nodes.map(({ rack }) => rack);
      expect([first === second, second === third]).toEqual([false, true]);
    }
  });

  test('spreads old blocks when a second rack appears', async () => {
    const cluster = await TestCluster.start(ONE_RACK);
    await cluster.create('/f', 'text');
    cluster.revive(cluster.hdfs.addDataNode('/b'));
    expect(cluster.client.clusterStatus().misplaced).toBe(1);
    cluster.wait(MINUTE);
    expect(holdersOf(cluster, '/f').map(({ rack }) => rack)).toEqual(['/a', '/a', '/b']);
  });

  test('refuses a write when no DataNode answers', async () => {
    const cluster = await TestCluster.start(['/a']);
    cluster.hdfs.stopDataNode(cluster.hdfs.dataNodes()[0]);
    await expect(cluster.create('/f', 'text')).rejects.toThrow('1 datanode(s) running and 1 node(s) are excluded');
  });
});

describe('a DataNode that stops', () => {
  test('counts as live for ten and a half minutes, and then its blocks are copied', async () => {
    const cluster = await TestCluster.start(ONE_RACK);
    await cluster.create('/f', 'text');
    const [victim] = holdersOf(cluster, '/f');
    cluster.hdfs.stopDataNode(victim);
    cluster.wait(10.5 * MINUTE - 1);
    expect(holdersOf(cluster, '/f')).toContain(victim);
    expect(await cluster.read('/f')).toBe('text');
    cluster.wait(1);
    expect(cluster.client.clusterStatus().underReplicated).toBe(1);
    cluster.wait(3000);
    expect(holdersOf(cluster, '/f').map((node) => node.isRunning)).toEqual([true, true, true]);
    cluster.revive(victim);
    expect(holdersOf(cluster, '/f')).toHaveLength(3);
  });

  test('comes back without the blocks that grew in its absence', async () => {
    const cluster = await TestCluster.start(['/a', '/a']);
    await cluster.create('/f', 'old');
    const [absent, present] = cluster.hdfs.dataNodes();
    cluster.hdfs.stopDataNode(absent);
    await cluster.append('/f', 'new');
    cluster.hdfs.stopDataNode(present);
    cluster.revive(absent);
    expect(await cluster.read('/f')).toBeNull();
  });

  test('is decommissioned once its blocks are elsewhere', async () => {
    const cluster = await TestCluster.start(ONE_RACK);
    await cluster.create('/f', 'text');
    const [leaving] = holdersOf(cluster, '/f');
    const service = () => cluster.client.dataNodeReports().find(({ name }) => name === leaving.name)!.service;
    cluster.client.excludeNodes([leaving.address]);
    expect(service()).toBe('decommissioning');
    cluster.wait(MINUTE);
    expect(service()).toBe('decommissioned');
  });
});

test('a corrupt replica goes unnoticed until it is read, and is then replaced', async () => {
  const cluster = await TestCluster.start(['/a', '/a', '/a']);
  await cluster.create('/f', 'text');
  const { block } = cluster.hdfs.corruptReplica('/f')!;
  cluster.wait(MINUTE);
  expect(cluster.client.clusterStatus().withCorruptReplicas).toBe(0);
  expect(await cluster.read('/f')).toBe('text');
  expect(cluster.client.clusterStatus()).toMatchObject({ withCorruptReplicas: 1, underReplicated: 1 });
  cluster.wait(3000);
  expect(cluster.client.clusterStatus()).toMatchObject({ withCorruptReplicas: 0, underReplicated: 0 });
  expect(block.row.replicas.map(({ damage }) => damage)).toEqual([undefined, undefined, undefined]);
});

describe('start-up safe mode', () => {
  test('holds while blocks are missing, and for the extension after that', async () => {
    const cluster = await TestCluster.start(['/a'], { safeModeExtension: 30_000 });
    await cluster.create('/f', 'x'.repeat(24));
    const [node] = cluster.hdfs.dataNodes();
    cluster.hdfs.stopDataNode(node);
    cluster.restartNameNode();
    cluster.wait(60 * MINUTE);
    expect(() => cluster.client.remove('/f', false)).toThrow('The reported blocks 0 needs additional 2 blocks');
    cluster.revive(node);
    cluster.wait(10_000);
    expect(cluster.hdfs.safeModeReason()).toContain('automatically in 20 seconds');
    cluster.wait(20_000);
    expect(cluster.hdfs.safeModeReason()).toBeNull();
  });

  test('replaces manual safe mode at a restart, but not at a reload', async () => {
    const cluster = await TestCluster.start(ONE_RACK);
    cluster.client.safeMode('enter');
    await cluster.reload();
    expect(cluster.client.safeMode('get')).toBe(true);
    cluster.restartNameNode();
    expect(cluster.client.safeMode('get')).toBe(false);
  });
});

describe('a lease', () => {
  test('keeps a second writer out', async () => {
    const { hdfs } = await TestCluster.start(ONE_RACK);
    const lease = hdfs.as('hadoop', 'first').create('/f', FILE);
    expect(() => hdfs.as('hadoop', 'second').append('/f', false)).toThrow('currently owned by first');
    expect(() => hdfs.as('hadoop', 'second').complete(lease)).toThrow('Holder second does not have any open files');
  });

  test('ends with the page, and what was written stays', async () => {
    const cluster = await TestCluster.start(ONE_RACK);
    await cluster.create('/source', 'text');
    const lease = cluster.client.create('/f', FILE);
    cluster.client.write(lease, cluster.client.open('/source')[0].content!);
    expect(cluster.client.status('/f')!.length).toBe(0);
    await cluster.reload();
    expect(cluster.client.status('/f')!.length).toBe(4);
    expect(cluster.client.listOpenFiles()).toEqual([]);
  });
});

test('the balancer fills a new node', async () => {
  const cluster = await TestCluster.start(['/a', '/a'], { capacity: 1000 });
  await cluster.create('/f', 'x'.repeat(480), 2);
  cluster.revive(cluster.hdfs.addDataNode('/a'));
  expect(cluster.client.balance(1).isBalanced).toBe(true);
  for (const { used } of cluster.client.dataNodeReports()) expect(Math.abs(used - 320)).toBeLessThanOrEqual(10);
  expect(await cluster.read('/f')).toBe('x'.repeat(480));
});
