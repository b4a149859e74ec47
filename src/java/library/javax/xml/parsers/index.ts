export * from './SAXParser.ts';
