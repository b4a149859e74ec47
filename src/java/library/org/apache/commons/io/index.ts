export * from './FilenameUtils.ts';
export * from './FileUtils.ts';
export * from './IOUtils.ts';
