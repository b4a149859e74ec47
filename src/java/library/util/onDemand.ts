// Classes that the basic interfaces refer to but must not import: they are large, or they extend those interfaces.
import { libraryClass } from '../../runtime/classes.ts';
import type { ImmutableCollections } from './ImmutableCollections.ts';

const onDemand =
  <Type>(name: string) =>
  (): Type =>
    libraryClass(name) as Type;

export const immutables = onDemand<typeof ImmutableCollections>('java.util.ImmutableCollections');
