// Abstract methods and instance fields leave no trace in a JavaScript class, so they are read from the source.
import { type ESTree, parseAst } from 'vite';

const DEFINITION = /define(?:Class|Interface)\(\s*this,\s*'([^']+)'/;

function namesDeclaredBy(member: ESTree.ClassElement): string[] {
  if (member.type === 'MethodDefinition' && member.kind === 'constructor') {
    return member.value.params.flatMap((parameter) => {
      if (parameter.type !== 'TSParameterProperty') return [];
      const { parameter: pattern } = parameter;
      const binding = pattern.type === 'AssignmentPattern' ? pattern.left : pattern;
      return binding.type === 'Identifier' ? [binding.name] : [];
    });
  }
  return 'key' in member && member.key.type === 'Identifier' && !member.static ? [member.key.name] : [];
}

/** The names of the instance members of each library class, by the class's Java name. */
export function declaredMembers(sources: readonly string[]): Map<string, string[]> {
  const members = new Map<string, string[]>();
  for (const source of sources.filter((text) => DEFINITION.test(text))) {
    for (const statement of parseAst(source, { lang: 'ts' }).body) {
      const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
      if (node?.type !== 'ClassDeclaration') continue;
      const name = DEFINITION.exec(source.slice(node.start, node.end))?.[1];
      if (name) members.set(name, node.body.body.flatMap(namesDeclaredBy));
    }
  }
  return members;
}
