import type { Node } from 'web-tree-sitter';
import { complexityOf, lengthOf, nestingOf } from '../../../syntax/complexity.js';
import type { ControlFlow } from '../../../syntax/control-flow.js';
import { nameOf } from '../../../syntax/names.js';
import type { RuleSet, SyntaxRule } from '../rule.js';
import { atDefinition } from '../rule.js';
import { DIALECTS, type Dialect } from './dialects.js';

const MOST_PATHS = 10;
const MOST_LEVELS = 4;
const MOST_FUNCTION_LINES = 60;
const MOST_CLASS_LINES = 300;

const HARD_TO_READ = { severity: 'low', category: 'quality' } as const;

interface Gauge {
  readonly measureOf: (definition: Node, flow: ControlFlow) => number;
  readonly limit: number;
  readonly slack?: number;
  /** Follows the definition's name. */
  readonly says: (measure: number) => string;
}

function overLimit(flow: ControlFlow, gauge: Gauge): SyntaxRule['when'] {
  return (site) => {
    const measure = gauge.measureOf(site.node, flow);
    if (measure <= gauge.limit) return undefined;
    const name = nameOf(site.node);
    return {
      ...atDefinition(site),
      message: `${name ? `\`${name}\`` : 'It'} ${gauge.says(measure)}; the limit is ${gauge.limit}.`,
      measure,
      slack: gauge.slack,
    };
  };
}

function complexFunction({ flow, inFunction, inIf }: Dialect): SyntaxRule {
  const branches = (count: number) => inIf('step()\n').repeat(count);
  return {
    ...HARD_TO_READ,
    id: 'complex-function',
    title: 'Function has too many paths',
    harm: 'Each path needs a test of its own. Move a part of it into another function.',
    on: flow.functions,
    when: overLimit(flow, {
      measureOf: complexityOf,
      limit: MOST_PATHS,
      says: (paths) => `has a cyclomatic complexity of ${paths}`,
    }),
    flags: [inFunction(branches(MOST_PATHS))],
    allows: [inFunction(branches(MOST_PATHS - 1))],
  };
}

function deepNesting({ flow, inFunction, inIf }: Dialect): SyntaxRule {
  const nested = (levels: number): string => (levels > 0 ? inIf(nested(levels - 1)) : 'step()\n');
  return {
    ...HARD_TO_READ,
    id: 'deep-nesting',
    title: 'Blocks are nested deeply',
    harm: 'A reader must keep every condition in mind. Return early, or extract the inner part.',
    on: flow.functions,
    when: overLimit(flow, {
      measureOf: nestingOf,
      limit: MOST_LEVELS,
      says: (levels) => `nests blocks ${levels} deep`,
    }),
    flags: [inFunction(nested(MOST_LEVELS + 1))],
    allows: [inFunction(nested(MOST_LEVELS).repeat(2))],
  };
}

/** A few more lines in what was long already are how any bug in it gets fixed. */
function byLength(limit: number): Gauge {
  return {
    measureOf: lengthOf,
    limit,
    slack: limit / 10,
    says: (lines) => `has ${lines} lines of code`,
  };
}

function longFunction({ flow, inFunction }: Dialect): SyntaxRule {
  return {
    ...HARD_TO_READ,
    id: 'long-function',
    title: 'Function is very long',
    harm: 'Split it into steps that have names.',
    on: flow.functions,
    when: overLimit(flow, byLength(MOST_FUNCTION_LINES)),
    flags: [inFunction('step()\n'.repeat(MOST_FUNCTION_LINES))],
    allows: [inFunction('step()\n\n\n'.repeat(MOST_FUNCTION_LINES / 2))],
  };
}

function longClass({ flow, classes }: Dialect): SyntaxRule[] {
  if (!classes) return [];
  return [
    {
      ...HARD_TO_READ,
      id: 'long-class',
      title: 'Class is very long',
      harm: 'It probably has more than one job.',
      on: classes.types,
      when: overLimit(flow, byLength(MOST_CLASS_LINES)),
      flags: [classes.withFields(MOST_CLASS_LINES)],
      allows: [classes.withFields(MOST_CLASS_LINES / 2)],
    },
  ];
}

export const QUALITY: readonly RuleSet[] = DIALECTS.map((dialect) => ({
  ...dialect.files,
  rules: [
    complexFunction(dialect),
    deepNesting(dialect),
    longFunction(dialect),
    ...longClass(dialect),
  ],
}));
