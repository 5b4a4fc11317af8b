import type { Node } from 'web-tree-sitter';
import { contains } from '../../../syntax/nodes.js';
import type { CallExpression, Dialect } from './dialect.js';
import { dialectOf, expressionOf } from './select-dialect.js';
import { isNamespace, isSanitiser, type Origin, originOf, worstOrigin } from './value-origin.js';
import { variableOf } from './variables.js';

/** Marks each inserted value in a template's `literalText`. */
export const HOLE = '\u{FFFC}';

const FORMAT_VERB = /%(?:\d\$)?[-+# \d.]*[a-zA-Z]|\{\d*\}/g;
const HARMLESS_VERB = /[dfxXobtq]$/;
const MAX_STEPS = 300;
const MAX_PREFIX_LENGTH = 200;

export interface TemplateHole {
  readonly node: Node;
  readonly origin: Origin;
  /** The end of the literal text that precedes the hole. */
  readonly before: string;
}

export interface StringTemplate {
  /** The literal text, with `HOLE` for each value. Alternatives are concatenated. */
  readonly literalText: string;
  /** True when values are inserted into literal text, false for a literal or one bare value. */
  readonly isBuilt: boolean;
  readonly holes: readonly TemplateHole[];
  /** The least trusted origin among the holes. */
  readonly origin: Origin;
}

type Piece = string | Node;

interface SplitState {
  readonly seen: Set<number>;
  hasJoined: boolean;
}

/** Splits a string into text and holes, following variables, concatenation and formatting. */
export function templateOf(node: Node | null | undefined): StringTemplate {
  const state = { seen: new Set<number>(), hasJoined: false };
  const holes: TemplateHole[] = [];
  let literalText = '';
  for (const piece of piecesOf(node, state)) {
    if (typeof piece !== 'string') {
      const before = literalText.slice(-MAX_PREFIX_LENGTH);
      holes.push({ node: piece, origin: originOf(piece), before });
    }
    literalText += typeof piece === 'string' ? piece : HOLE;
  }
  return {
    literalText,
    isBuilt: state.hasJoined && holes.length > 0 && literalText.length > holes.length,
    holes,
    origin: worstOrigin(holes.map(({ origin }) => origin)),
  };
}

function piecesOf(node: Node | null | undefined, state: SplitState): Piece[] {
  if (!node || state.seen.has(node.id)) return [];
  if (state.seen.size >= MAX_STEPS) return [node];
  state.seen.add(node.id);

  const expression = expressionOf(node);
  switch (expression.kind) {
    case 'text':
      return [expression.text];
    case 'name':
      return piecesOrHole(node, piecesOfVariable(node, state));
    case 'call':
      return piecesOrHole(node, piecesOfCall(expression, dialectOf(node), state));
    case 'joined':
    case 'either':
    case 'collection':
      state.hasJoined ||= expression.kind === 'joined';
      return expression.parts.flatMap((part) => piecesOf(part, state));
    default:
      return [node];
  }
}

/** A name or call without literal text becomes a hole itself, so that validation of it counts. */
function piecesOrHole(node: Node, pieces: Piece[]): Piece[] {
  return pieces.some((piece) => typeof piece === 'string' && /\w|</.test(piece)) ? pieces : [node];
}

function piecesOfVariable(name: Node, state: SplitState): Piece[] {
  const variable = variableOf(name);
  const bindings = (variable?.bindings ?? []).filter(
    ({ value }) => !contains(value, name) && !isAssignedLater(value, name, variable?.scope),
  );
  const isOwn = bindings.every(
    ({ kind, field }) => kind !== 'parameter' && kind !== 'item' && field === undefined,
  );
  if (!isOwn) return [];
  const pieces = bindings.flatMap(({ value }) => piecesOf(value, state));
  state.hasJoined ||= bindings.some(({ kind }) => kind === 'appended');
  // If the variable is validated, as in `sort = allowed.has(x) ? x : 'id'`, all its parts are safe.
  if (originOf(name) !== 'constant') return pieces;
  return pieces.filter((piece) => typeof piece === 'string');
}

/** A value that a local variable is assigned further down does not reach this use. */
function isAssignedLater(
  value: Node | null | undefined,
  use: Node,
  scope: Node | undefined,
): boolean {
  if (!value || !scope?.parent || scope.type.includes('class')) return false;
  return value.startIndex > use.startIndex;
}

function piecesOfCall(call: CallExpression, dialect: Dialect, state: SplitState): Piece[] {
  const { callee, receiver, values } = call;
  if (isSanitiser(callee, dialect)) return [];
  const parts = isNamespace(receiver) ? values : [receiver, ...values];
  if (dialect.passThroughs.test(callee) && !dialect.formatters.test(callee)) {
    return piecesOf(parts[0], state);
  }
  if (!dialect.formatters.test(callee)) return [];
  state.hasJoined = true;
  const [first = [], ...rest] = parts.map((part) => piecesOf(part, state));
  return /format|printf/i.test(callee) ? applyFormat(first, rest) : [...first, ...rest.flat()];
}

/** Puts each value at its format verb. A value that is printed as a number or quoted is dropped. */
function applyFormat(format: readonly Piece[], values: readonly Piece[][]): Piece[] {
  const remaining = [...values];
  const filled = format.flatMap((piece) => {
    if (typeof piece !== 'string') return [piece];
    const verbs = piece.match(FORMAT_VERB) ?? [];
    return piece.split(FORMAT_VERB).flatMap((words, index) => {
      const verb = verbs[index];
      if (!verb) return [words];
      const value = remaining.shift() ?? [verb];
      return HARMLESS_VERB.test(verb) ? [words, verb] : [words, ...value];
    });
  });
  return [...filled, ...remaining.flat()];
}
