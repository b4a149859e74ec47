export {
  FileAlreadyExistsException,
  InvalidFileTypeException,
  InvalidInputException,
  InvalidJobConfException,
} from './exceptions.ts';
export { JobConf } from './JobConf.ts';
export { Reporter } from './Reporter.ts';
export { YarnChild } from './YarnChild.ts';
