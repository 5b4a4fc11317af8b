import type { Node } from 'web-tree-sitter';
import { lineNumbers } from '../../core/text/lines.js';
import { complexityOf, countCodeLines, nestingDepthOf } from '../../syntax/complexity.js';
import type { ControlFlow } from '../../syntax/control-flow.js';
import { nameOf } from '../../syntax/definition-names.js';
import { linesOfNode } from '../../syntax/nodes.js';
import { atDefinition, type SyntaxRule } from './rule.js';

const MAX_COMPLEXITY = 10;
const MAX_NESTING = 4;
const MAX_FUNCTION_LINES = 60;
const MAX_CLASS_LINES = 300;

const HARD_TO_READ = { severity: 'low', category: 'quality' } as const;

/** What to measure in one language, and how to write the rules' examples in it. */
interface MeasuredLanguage {
  readonly flow: ControlFlow;
  readonly inFunction: (body: string) => string;
  /** By default, an `if` with braces. */
  readonly inIf?: (body: string) => string;
}

interface Metric {
  readonly measureOf: (definition: Node, flow: ControlFlow) => number;
  readonly limit: number;
  readonly tolerance?: number;
  /** Completes a sentence that starts with the definition's name. */
  readonly describe: (measure: number) => string;
}

function overLimit(flow: ControlFlow, metric: Metric): SyntaxRule['check'] {
  return (node, context) => {
    const measure = metric.measureOf(node, flow);
    if (measure <= metric.limit) return undefined;
    const name = nameOf(node);
    return {
      ...atDefinition(node, context),
      message: `${name ? `\`${name}\`` : 'It'} ${metric.describe(measure)}; the limit is ${metric.limit}.`,
      measure,
      tolerance: metric.tolerance,
    };
  };
}

/** A long definition may grow by a tenth of the limit, since fixing a bug often adds lines. */
function lengthMetric(limit: number): Metric {
  return {
    // Most definitions are within the limit even with their comments and blank lines.
    measureOf: (node, flow) =>
      lineNumbers(linesOfNode(node)).length > limit ? countCodeLines(node, flow) : 0,
    limit,
    tolerance: limit / 10,
    describe: (lines) => `has ${lines} lines of code`,
  };
}

export function functionSizeRules(language: MeasuredLanguage): SyntaxRule[] {
  const { flow, inFunction, inIf = (body) => `if (ready) {\n${body}}\n` } = language;
  const branches = (count: number) => inIf('step()\n').repeat(count);
  const nested = (levels: number): string => (levels > 0 ? inIf(nested(levels - 1)) : 'step()\n');
  return [
    {
      ...HARD_TO_READ,
      id: 'complex-function',
      title: 'Function is too complex',
      harm: 'Each path through it needs its own test. Move part of it into another function.',
      nodeTypes: flow.functions,
      check: overLimit(flow, {
        measureOf: complexityOf,
        limit: MAX_COMPLEXITY,
        describe: (paths) => `has a cyclomatic complexity of ${paths}`,
      }),
      flags: [inFunction(branches(MAX_COMPLEXITY))],
      allows: [inFunction(branches(MAX_COMPLEXITY - 1))],
    },
    {
      ...HARD_TO_READ,
      id: 'deep-nesting',
      title: 'Blocks are nested deeply',
      harm: 'A reader must keep every condition in mind. Return early, or extract the inner part.',
      nodeTypes: flow.functions,
      check: overLimit(flow, {
        measureOf: nestingDepthOf,
        limit: MAX_NESTING,
        describe: (levels) => `nests blocks ${levels} deep`,
      }),
      flags: [inFunction(nested(MAX_NESTING + 1))],
      allows: [inFunction(nested(MAX_NESTING).repeat(2))],
    },
    {
      ...HARD_TO_READ,
      id: 'long-function',
      title: 'Function is very long',
      harm: 'Split it into smaller, named functions.',
      nodeTypes: flow.functions,
      check: overLimit(flow, lengthMetric(MAX_FUNCTION_LINES)),
      flags: [inFunction('step()\n'.repeat(MAX_FUNCTION_LINES))],
      allows: [inFunction('step()\n\n\n'.repeat(MAX_FUNCTION_LINES / 2))],
    },
  ];
}

/** `exampleOf` writes a class with this many fields. */
export function longClassRule(
  flow: ControlFlow,
  nodeTypes: readonly string[],
  exampleOf: (fields: number) => string,
): SyntaxRule {
  return {
    ...HARD_TO_READ,
    id: 'long-class',
    title: 'Class is very long',
    harm: 'It probably has more than one job.',
    nodeTypes,
    check: overLimit(flow, lengthMetric(MAX_CLASS_LINES)),
    flags: [exampleOf(MAX_CLASS_LINES)],
    allows: [exampleOf(MAX_CLASS_LINES / 2)],
  };
}
