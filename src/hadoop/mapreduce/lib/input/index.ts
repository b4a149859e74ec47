export { FileInputFormatCounter } from '../../counters/builtIn.ts';
export { FileInputFormat, InvalidInputException } from './FileInputFormat.ts';
export { FileSplit } from './FileSplit.ts';
export { KeyValueLineRecordReader, KeyValueTextInputFormat } from './KeyValueTextInputFormat.ts';
export { LineRecordReader } from './LineRecordReader.ts';
export { TextInputFormat } from './TextInputFormat.ts';
