export * from './ReentrantLock.ts';
