// With `-source` or `--release`, the syntax of later Java releases is an error.
import type { Log, Place } from './diagnostics/Log.ts';
import { Flag, has } from './model/flags.ts';
import type { CompilationUnit, Node } from './syntax/tree.ts';
import { walk } from './syntax/walk.ts';

/** The release that brought each. */
const FEATURES = {
  'lambda expressions': 8,
  'method references': 8,
  'private interface methods': 9,
  'variables in try-with-resources': 9,
  'switch expressions': 14,
  'multiple case labels': 14,
  'switch rules': 14,
  'text blocks': 15,
  'pattern matching in instanceof': 16,
  records: 16,
  'sealed classes': 17,
};

type Feature = keyof typeof FEATURES;

export function checkSourceLevel(unit: CompilationUnit, release: number, log: Log): void {
  const { source } = unit;
  const reported = new Set<Feature>();
  walk(unit, (node) => {
    for (const [feature, place] of featuresOf(node, source.text)) {
      if (release >= FEATURES[feature] || reported.has(feature)) continue;
      reported.add(feature);
      const problem = `${feature} ${feature.startsWith('pattern') ? 'is' : 'are'} not supported in -source ${release}`;
      log.error(source, place, `${problem}\n(use -source ${FEATURES[feature]} or higher to enable ${feature})`);
    }
  });
}

function* featuresOf(node: Node, text: string): Generator<[Feature, Place]> {
  switch (node.kind) {
    case 'Class':
      if (has(node.modifiers, Flag.Sealed)) yield ['sealed classes', node.start];
      if (node.form === 'record') yield ['records', node];
      for (const member of node.form === 'interface' ? node.members : []) {
        if (member.kind === 'Method' && has(member.modifiers, Flag.Private)) {
          yield ['private interface methods', text.indexOf('(', member.caret)];
        }
      }
      break;
    case 'Lambda':
      yield ['lambda expressions', node];
      break;
    case 'MethodReference':
      yield ['method references', node];
      break;
    case 'Literal':
      if (text.startsWith('"""', node.start)) yield ['text blocks', node];
      break;
    case 'SwitchExpression':
      yield ['switch expressions', node];
      break;
    case 'SwitchCase':
      if (node.labels.length > 1) yield ['multiple case labels', node.labels[0].end];
      if (node.isArrow) yield ['switch rules', text.indexOf('->', node.labels.at(-1)?.end ?? node.start)];
      break;
    case 'InstanceOf':
      if (node.binding) yield ['pattern matching in instanceof', node.binding];
      break;
    case 'Try':
      for (const resource of node.resources) {
        if (resource.kind !== 'Variable') yield ['variables in try-with-resources', resource.end];
      }
  }
}
