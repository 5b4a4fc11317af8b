import type { Node } from 'web-tree-sitter';
import { contains } from '../surroundings.js';
import { type Call, type Dialect, expressionOf } from './dialect.js';
import { isNamespace, isSanitiser, type Origin, originOf, worstOrigin } from './origin.js';
import { variableOf } from './variables.js';

/** Stands for each value in a `Text`'s wording. */
export const HOLE = '\u{FFFC}';

const FORMAT_VERB = /%(?:\d\$)?[-+# \d.]*[a-zA-Z]|\{\d*\}/g;
const HARMLESS_VERB = /[dfxXobtq]$/;
const MOST_STEPS = 300;
const MOST_BEFORE = 200;

export interface Hole {
  readonly node: Node;
  readonly origin: Origin;
  /** The last of the wording that leads up to it. */
  readonly before: string;
}

export interface Text {
  /** All that is written out, with `HOLE` for each value. Alternatives follow one another. */
  readonly wording: string;
  /** Whether values are put among written text, as against a literal or one bare value. */
  readonly isBuilt: boolean;
  readonly holes: readonly Hole[];
  /** The worst among the holes. */
  readonly origin: Origin;
}

type Piece = string | Node;

interface Search {
  readonly dialect: Dialect;
  readonly seen: Set<number>;
  hasJoined: boolean;
}

/** Takes a value apart, through variables, concatenation, templates and formatting calls. */
export function textOf(node: Node | null | undefined, dialect: Dialect): Text {
  const search = { dialect, seen: new Set<number>(), hasJoined: false };
  const holes: Hole[] = [];
  let wording = '';
  for (const piece of piecesOf(node, search)) {
    if (typeof piece !== 'string') {
      holes.push({
        node: piece,
        origin: originOf(piece, dialect),
        before: wording.slice(-MOST_BEFORE),
      });
    }
    wording += typeof piece === 'string' ? piece : HOLE;
  }
  return {
    wording,
    isBuilt: search.hasJoined && holes.length > 0 && wording.length > holes.length,
    holes,
    origin: worstOrigin(holes.map(({ origin }) => origin)),
  };
}

function piecesOf(node: Node | null | undefined, search: Search): Piece[] {
  if (!node || search.seen.has(node.id)) return [];
  if (search.seen.size >= MOST_STEPS) return [node];
  search.seen.add(node.id);

  const expression = expressionOf(node, search.dialect);
  switch (expression.kind) {
    case 'text':
      return [expression.text];
    case 'name':
      return unlessBare(node, piecesOfVariable(node, search));
    case 'call':
      return unlessBare(node, piecesOfCall(expression, search));
    case 'joined':
    case 'either':
    case 'collection':
      search.hasJoined ||= expression.kind === 'joined';
      return expression.parts.flatMap((part) => piecesOf(part, search));
    default:
      return [node];
  }
}

/** A name or a call that holds no written text is itself the hole, so checks on it count. */
function unlessBare(node: Node, pieces: Piece[]): Piece[] {
  return pieces.some((piece) => typeof piece === 'string' && /\w|</.test(piece)) ? pieces : [node];
}

function piecesOfVariable(name: Node, search: Search): Piece[] {
  const variable = variableOf(name, search.dialect);
  const bindings = (variable?.bindings ?? []).filter(
    ({ value }) => !contains(value, name) && !isLater(value, name, variable?.scope),
  );
  const isOwn = bindings.every(
    ({ kind, field }) => kind !== 'parameter' && kind !== 'item' && field === undefined,
  );
  if (!isOwn) return [];
  const pieces = bindings.flatMap(({ value }) => piecesOf(value, search));
  search.hasJoined ||= bindings.some(({ kind }) => kind === 'appended');
  // `sort = allowed.has(x) ? x : 'id'`, or a check on the name, clears all of its parts.
  if (originOf(name, search.dialect) !== 'constant') return pieces;
  return pieces.filter((piece) => typeof piece === 'string');
}

/** What a local variable gets further down does not reach this use. */
function isLater(value: Node | null | undefined, use: Node, scope: Node | undefined): boolean {
  if (!value || !scope?.parent || scope.type.includes('class')) return false;
  return value.startIndex > use.startIndex;
}

function piecesOfCall({ callee, receiver, values }: Call, search: Search): Piece[] {
  const { dialect } = search;
  if (isSanitiser(callee, dialect)) return [];
  const parts = isNamespace(receiver, dialect) ? values : [receiver, ...values];
  if (dialect.keepers.test(callee) && !dialect.formatters.test(callee)) {
    return piecesOf(parts[0], search);
  }
  if (!dialect.formatters.test(callee)) return [];
  search.hasJoined = true;
  const [first = [], ...rest] = parts.map((part) => piecesOf(part, search));
  return /format|printf/i.test(callee) ? fillIn(first, rest) : [...first, ...rest.flat()];
}

/** Puts each value at its verb. One that is printed as a number, or quoted, is dropped. */
function fillIn(format: readonly Piece[], values: readonly Piece[][]): Piece[] {
  const waiting = [...values];
  const filled = format.flatMap((piece) => {
    if (typeof piece !== 'string') return [piece];
    const verbs = piece.match(FORMAT_VERB) ?? [];
    return piece.split(FORMAT_VERB).flatMap((words, index) => {
      const verb = verbs[index];
      if (!verb) return [words];
      const value = waiting.shift() ?? [verb];
      return HARMLESS_VERB.test(verb) ? [words, verb] : [words, ...value];
    });
  });
  return [...filled, ...waiting.flat()];
}
