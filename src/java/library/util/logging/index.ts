export * from './formatters.ts';
export * from './handlers.ts';
export * from './Level.ts';
export * from './Logger.ts';
export * from './LogRecord.ts';
