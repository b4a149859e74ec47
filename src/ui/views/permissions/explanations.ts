import type { Deed, Role, Step, UserAccess } from '../../../engine/workbench/pictures/access.ts';
import { accessSymbol } from '../../../hdfs/modes.ts';

export const DEEDS: Readonly<Record<Deed, { readonly column: string; readonly verb: string }>> = {
  read: { column: 'Read', verb: 'read' },
  append: { column: 'Append', verb: 'append to' },
  list: { column: 'List', verb: 'list' },
  create: { column: 'Create in', verb: 'create files in' },
  chmod: { column: 'chmod', verb: 'change the mode of' },
  delete: { column: 'Delete', verb: 'delete' },
};

const ROLES: Readonly<Record<Role, string>> = {
  unchecked: 'unchecked',
  owner: 'owner',
  acl: 'by the ACL',
  group: 'group',
  other: 'others',
};

export const describeRole = (role: Role, { isSuperuser }: UserAccess): string =>
  isSuperuser ? 'superuser' : ROLES[role];

const lettersOf = (bits: number): string => accessSymbol(bits).match(/\w/g)!.join(' and ');

/** What the NameNode asks at a step, in a few words. */
export function describeNeed({ needs, rule, entry }: Step): string {
  if (needs !== 0) return `needs ${lettersOf(needs)}`;
  if (rule === 'ownership') return 'needs to own it';
  return entry.isDirectory ? 'needs to empty it' : 'its own bits do not matter';
}

/** Why the walk ended as it did. */
export function explain(user: UserAccess, { entry, role, lacks, rule, refusal }: Step): string {
  if (user.isSuperuser) return `${user.name} is the superuser of HDFS and passes every check, whatever the bits say.`;
  if (!refusal) return 'Every check on the way passes.';
  if (lacks !== 0) {
    const lacking = `${lettersOf(lacks)} on ${entry.path}`;
    if (role === 'acl') return `The ACL and its mask do not give ${user.name} ${lacking}.`;
    return `${user.name} gets only the bits for ${role === 'other' ? 'others' : `the ${role}`}, which lack ${lacking}.`;
  }
  if (rule === 'ownership') return `No bit allows that: only the owner, ${entry.owner}, and the superuser may.`;
  if (rule === 'sticky') return `${entry.path} has the sticky bit, so users may delete only what they own in it.`;
  return rule === 'contents'
    ? `${user.name} may not delete all that is inside.`
    : 'No single entry of the ACL gives all of it.';
}
