export * from './exceptions.ts';
export { DirectoryStream, Files } from './Files.ts';
export * from './options.ts';
export { Path, Paths } from './Path.ts';
