// Turns a slice into the statements of a seed, and the code that has to stay around them.
import type { Node } from 'web-tree-sitter';
import type { SurroundingLevel, Surroundings } from '../../../core/records/variants.js';
import { contains } from '../../../syntax/nodes.js';
import { type Insertion, withInsertions } from '../../../syntax/statements.js';
import type { Piece } from './pieces.js';
import { dedent, MEMBERS, rootOf, WRAPPERS } from './script-tree.js';
import type { Site } from './sites.js';
import type { Slice, SlicedScope } from './slice.js';
import { roleOf } from './test-calls.js';

/** Each variant has a copy of what moves into its test. */
const MAX_MOVED_LENGTH = 700;
const MAX_SEED_LENGTH = 4000;

/** Stands for the value of a reference in `SeedCode`, by its position. */
export const PLACEHOLDER = /(\.\.\.)?__given(\d+)/g;

export interface SeedCode {
  /** Statements, of which the last gives the observed value. */
  readonly text: string;
  /** Such as `row.input`. */
  readonly references: readonly string[];
  readonly surroundings: Surroundings;
}

/** `lines` are the file's. Undefined if the pieces cannot be put in one function. */
export function writeSeedCode(
  site: Site,
  slice: Slice,
  lines: readonly string[],
): SeedCode | undefined {
  const { scopes, observed, given, testFunction, parameter } = slice;
  const staying = findStaying(scopes);
  const moved = scopes.flatMap(({ kept }) => kept.filter((it) => !staying.has(it)));
  const names = moved.flatMap(({ declares }) => declares);
  const hasGiven = ({ node }: Piece) => given.some((it) => contains(node, it));
  if (new Set(names).size < names.length || [...staying].some(hasGiven)) return undefined;

  const references: string[] = [];
  const replacements = given.map((name) => replaceReference(name, references));
  function textOf({ node, before, after, removals }: Piece): string {
    const { startIndex: start, endIndex } = node;
    const edits = [...removals, ...replacements.filter(({ at }) => start <= at && at < endIndex)];
    const shifted = edits.map(({ at, end = at, text }) => ({
      at: at - start,
      end: end - start,
      text,
    }));
    return before + dedent(withInsertions(node.text, shifted), node, lines) + after;
  }

  const wait = site.isAwaited && observed.node.type !== 'await_expression' ? 'await ' : '';
  const text = [...moved.map(textOf), `${wait}${textOf(observed)};`].join('\n');
  const levels = scopes
    .filter(({ kind }) => kind === 'group')
    .map(
      ({ block, kept }): SurroundingLevel => ({
        at: block.type === 'program' ? -1 : block.startIndex,
        groupFunction: groupFunctionOf(block),
        statements: kept
          .filter((it) => staying.has(it))
          .map((piece) => ({ at: piece.node.startIndex, text: textOf(piece) })),
      }),
    )
    .filter(({ statements }, at) => at === 0 || statements.length > 0);
  const hasHooks = [...staying].some(({ kind }) => kind === 'hook');
  const surroundings = { levels, testFunction, parameter, hasHooks };
  return text.length <= MAX_SEED_LENGTH ? { text, references, surroundings } : undefined;
}

/** Imports, hooks and settings stay where they are, and so does all that they use. */
function findStaying(scopes: readonly SlicedScope[]): Set<Piece> {
  const outside = scopes.flatMap(({ kind, kept }) => (kind === 'group' ? kept : []));
  const variables = new Set(outside.flatMap((it) => (it.kind === 'variable' ? it.declares : [])));
  const touches = ({ uses }: Piece, names: ReadonlySet<string>) =>
    uses.some(({ text }) => names.has(text));
  const staying = new Set(
    outside.filter(
      (piece) =>
        /fixed|hook/.test(piece.kind) ||
        piece.node.text.length > MAX_MOVED_LENGTH ||
        (piece.kind === 'effect' && !touches(piece, variables)),
    ),
  );
  // A set's iterator also visits what is added meanwhile.
  for (const { uses, declares, kind } of staying) {
    const used = new Set(uses.map(({ text }) => text));
    const held = new Set(kind === 'variable' ? declares : []);
    for (const piece of outside) {
      const isUsed = piece.declares.some((name) => used.has(name));
      if (isUsed || (piece.kind === 'effect' && touches(piece, held))) staying.add(piece);
    }
  }
  return staying;
}

/** Takes all of `row.input[0]`, since other parts of the row may have no literal. */
function replaceReference(name: Node, references: string[]): Insertion {
  let whole = name;
  while (whole.parent && extendsReference(whole.parent, whole)) whole = whole.parent;
  if (!references.includes(whole.text)) references.push(whole.text);
  const key = name.type === 'shorthand_property_identifier' ? `${name.text}: ` : '';
  const text = `${key}__given${references.indexOf(whole.text)}`;
  return { at: whole.startIndex, end: whole.endIndex, text };
}

function extendsReference(outer: Node, inner: Node): boolean {
  if (outer.firstNamedChild?.id !== inner.id) return false;
  // The brackets of an `if` are part of its syntax.
  if (WRAPPERS.includes(outer.type)) return !outer.parent?.type.endsWith('_statement');
  const { parent } = outer;
  const isTarget = ['function', 'left'].some(
    (field) => parent?.childForFieldName(field)?.id === outer.id,
  );
  return MEMBERS.includes(outer.type) && !isTarget;
}

function groupFunctionOf({ parent }: Node): string {
  const call = parent?.parent?.parent;
  return call && roleOf(call) === 'group' ? rootOf(call).text : '';
}
