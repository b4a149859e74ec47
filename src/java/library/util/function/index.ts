export * from './consumers.ts';
export * from './functions.ts';
export * from './predicates.ts';
export * from './specialisations.ts';
