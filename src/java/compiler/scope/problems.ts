// The messages for a name that cannot be used.
import { message, type Message, type MessagePart } from '../diagnostics/message.ts';
import { kindName } from '../diagnostics/render.ts';
import type { JavaSymbol, Member, PackageSymbol, VariableSymbol } from '../model/symbols.ts';
import type { Type } from '../model/types.ts';
import { ownerOf } from '../types/members.ts';

/** Where a name was looked for: in a type, in a package, or in the type of a variable. */
export type Location = Type | PackageSymbol | VariableSymbol;

export function cannotFind(kind: string, name: MessagePart, location?: Location): Message {
  const place = location && describeLocation(location);
  if (!place) return message`cannot find symbol\nsymbol: ${kind} ${name}`;
  return message`cannot find symbol\nsymbol:   ${kind} ${name}\nlocation: ${place}`;
}

function describeLocation(location: Location): Message | undefined {
  switch (location.kind) {
    case 'value':
      return message`variable ${location} of type ${location.type}`;
    case 'package':
      return message`package ${location}`;
    case 'class':
      return location.symbol.name
        ? message`${location.symbol.isInterface ? kindName(location.symbol) : 'class'} ${location}`
        : undefined;
    case 'intersection':
      return undefined;
    default:
      return message`class ${location}`;
  }
}

export function ambiguous(name: string, one: Member, other: Member): Message {
  const describe = (member: Member): Message => {
    const isTopLevel = member.kind === 'classSymbol' && member.header.nesting === 'top';
    return message`${kindName(member)} ${member} in ${isTopLevel ? member.packageName : ownerOf(member)}`;
  };
  return message`reference to ${name} is ambiguous\nboth ${describe(one)} and ${describe(other)} match`;
}

export function notStatic(symbol: JavaSymbol | 'this' | 'super'): Message {
  const kind = typeof symbol === 'string' ? 'variable' : kindName(symbol).replace('-', ' ');
  return message`non-static ${kind} ${nameOf(symbol)} cannot be referenced from a static context`;
}

export function beforeSuper(what: MessagePart): Message {
  return message`cannot reference ${what} before supertype constructor has been called`;
}

export function alreadyDefined(symbol: JavaSymbol, owner: Member | string): Message {
  const place = typeof owner === 'string' ? owner : message`${kindName(owner)} ${owner}`;
  return message`${kindName(symbol).replace('-', ' ')} ${nameOf(symbol)} is already defined in ${place}`;
}

/** A type variable that is spoken of as a declaration needs no `where` clause. */
function nameOf(symbol: JavaSymbol | string): MessagePart {
  return typeof symbol !== 'string' && symbol.kind === 'variable' ? symbol.name : symbol;
}
