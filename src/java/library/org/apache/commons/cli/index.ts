export * from './CommandLine.ts';
export * from './exceptions.ts';
export * from './HelpFormatter.ts';
export * from './Option.ts';
export * from './parsers.ts';
