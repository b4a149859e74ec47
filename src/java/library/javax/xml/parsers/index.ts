export * from './DocumentBuilder.ts';
export * from './SAXParser.ts';
