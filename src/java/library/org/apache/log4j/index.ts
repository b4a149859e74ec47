export * from './configurators.ts';
export * from './Level.ts';
export * from './Logger.ts';
