import type { TestExpression } from 'unbash';
import type { RecipeFiles } from '../files.js';
import { expandText, type ShellState } from './expand.js';
import { isKnown, resolvePath } from './trace.js';

/** Whether a command succeeds. Undefined if only a real run would tell. */
export type Outcome = boolean | undefined;

export function negate(outcome: Outcome): Outcome {
  return outcome === undefined ? undefined : !outcome;
}

export function allOf(outcomes: readonly Outcome[]): Outcome {
  if (outcomes.includes(false)) return false;
  return outcomes.includes(undefined) ? undefined : true;
}

export function anyOf(outcomes: readonly Outcome[]): Outcome {
  return negate(allOf(outcomes.map(negate)));
}

/** Evaluates the arguments of `test` or `[`. */
export function evaluateTest(
  words: readonly string[],
  folder: string,
  files: RecipeFiles,
): Outcome {
  const [first = '', second = '', third = ''] = words;
  if (first === '!') return negate(evaluateTest(words.slice(1), folder, files));
  if (!words.every(isKnown) || words.length > 3) return undefined;
  if (words.length < 2) return first !== '';
  if (words.length === 3) {
    if (/^(==?|-eq)$/.test(second)) return matchesPattern(first, third);
    return /^(!=|-ne)$/.test(second) ? !matchesPattern(first, third) : undefined;
  }
  if (first === '-z') return second === '';
  if (first === '-n') return second !== '';
  const path = resolvePath(folder, second);
  return /^-[defrsx]$/.test(first) ? files.exists(path) : undefined;
}

/** Evaluates `[[ ... ]]`. */
export function evaluateTestExpression(
  node: TestExpression,
  shell: ShellState,
  files: RecipeFiles,
): Outcome {
  const evaluate = (inner: TestExpression) => evaluateTestExpression(inner, shell, files);
  switch (node.type) {
    case 'TestUnary':
      return evaluateTest([node.operator, expandText(node.operand, shell)], shell.folder, files);
    case 'TestBinary': {
      const words = [expandText(node.left, shell), node.operator, expandText(node.right, shell)];
      return evaluateTest(words, shell.folder, files);
    }
    case 'TestLogical':
      return (node.operator === '&&' ? allOf : anyOf)(node.operands.map(evaluate));
    case 'TestNot':
      return negate(evaluate(node.operand));
    case 'TestGroup':
      return evaluate(node.expression);
  }
}

/** Matches a shell pattern in which only `*` is special. */
export function matchesPattern(text: string, pattern: string): boolean {
  const [start = '', ...parts] = pattern.split('*');
  const end = parts.pop();
  if (end === undefined) return text === pattern;
  return text.startsWith(start) && text.endsWith(end) && parts.every((part) => text.includes(part));
}
