export * from './DefaultHandler.ts';
