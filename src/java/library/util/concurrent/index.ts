export { ConcurrentHashMap, ConcurrentMap } from './ConcurrentHashMap.ts';
export { CopyOnWriteArrayList } from './CopyOnWriteArrayList.ts';
export * from './exceptions.ts';
export * from './Executors.ts';
export * from './FutureTask.ts';
export * from './queues.ts';
export * from './synchronizers.ts';
export { ThreadLocalRandom } from './ThreadLocalRandom.ts';
export { TimeUnit } from './TimeUnit.ts';
