import { remote } from '../platform/remote.ts';
import type { ContentStore } from './ContentStore.ts';

export type ContentService = Pick<ContentStore, 'add' | 'read' | 'release'>;

/** The content store as confined code sees it. Calls copy the bytes; a megabyte or so at a time is efficient. */
export const contents = remote<ContentService>('contents');
