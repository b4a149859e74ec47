export * from './exceptions.ts';
export * from './interfaces.ts';
export { MessageDigest } from './MessageDigest.ts';
export { SecureRandom } from './SecureRandom.ts';
