export { AbstractCollection } from './AbstractCollection.ts';
export { ImmutableCollections } from './ImmutableCollections.ts';
