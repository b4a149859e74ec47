export { BufferedInputStream } from './BufferedInputStream.ts';
export { BufferedOutputStream } from './BufferedOutputStream.ts';
export { ByteArrayInputStream } from './ByteArrayInputStream.ts';
export { ByteArrayOutputStream } from './ByteArrayOutputStream.ts';
export { DataInput } from './DataInput.ts';
export { DataInputStream } from './DataInputStream.ts';
export { DataOutput } from './DataOutput.ts';
export { DataOutputStream } from './DataOutputStream.ts';
export { File, FileFilter, FilenameFilter } from './File.ts';
export { FileInputStream } from './FileInputStream.ts';
export { FileOutputStream } from './FileOutputStream.ts';
export { FilterInputStream } from './FilterInputStream.ts';
export { FilterOutputStream } from './FilterOutputStream.ts';
export { InputStream } from './InputStream.ts';
export { OutputStream } from './OutputStream.ts';
export { PrintStream } from './PrintStream.ts';
export { PrintWriter } from './PrintWriter.ts';
export { PushbackInputStream } from './PushbackInputStream.ts';
export { RandomAccessFile } from './RandomAccessFile.ts';
export { Reader } from './Reader.ts';
export { SequenceInputStream } from './SequenceInputStream.ts';
export { Writer } from './Writer.ts';
export * from './exceptions.ts';
export * from './interfaces.ts';
export {
  BufferedReader,
  CharArrayReader,
  FileReader,
  InputStreamReader,
  LineNumberReader,
  PushbackReader,
  StringReader,
} from './readers.ts';
export * from './writers.ts';
