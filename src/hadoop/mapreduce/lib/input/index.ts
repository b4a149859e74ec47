export { FileInputFormatCounter } from '../../counters/builtIn.ts';
export { FileInputFormat, InvalidInputException } from './FileInputFormat.ts';
export { FileSplit } from './FileSplit.ts';
export { KeyValueLineRecordReader, KeyValueTextInputFormat } from './KeyValueTextInputFormat.ts';
export { LineRecordReader } from './LineRecordReader.ts';
export { TextInputFormat } from './TextInputFormat.ts';
export { CombineSequenceFileInputFormat, CombineTextInputFormat } from './combinedFormats.ts';
export { CombineFileInputFormat } from './CombineFileInputFormat.ts';
export { CombineFileRecordReader, CombineFileRecordReaderWrapper } from './CombineFileRecordReader.ts';
export { CombineFileSplit } from './CombineFileSplit.ts';
export { FixedLengthInputFormat } from './FixedLengthInputFormat.ts';
export { DelegatingInputFormat, DelegatingMapper, MultipleInputs } from './MultipleInputs.ts';
export { NLineInputFormat } from './NLineInputFormat.ts';
export {
  SequenceFileAsTextInputFormat,
  SequenceFileInputFormat,
  SequenceFileRecordReader,
} from './SequenceFileInputFormat.ts';
