import { groupBy } from '../core/group-by.js';
import { classifyByPath, classifyFile } from '../core/paths/file-kinds.js';
import { isTestFile } from '../core/paths/file-roles.js';
import type { Snapshot } from '../core/records/change.js';
import type { CodePlace } from '../core/records/repair.js';
import { contains, type LineRange, splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { languageOf } from '../syntax/languages.js';
import { type Definition, outline } from '../syntax/outline.js';
import { countTerms, type TermCounts } from './bm25.js';
import { createTermReader } from './search-terms.js';

/** A function, a class or a file's top level, with what the ranking needs to know about it. */
export interface CodeUnit extends CodePlace {
  readonly kind: 'function' | 'class' | 'top-level';
  /** Its name without the enclosing classes. */
  readonly ownName?: string;
  /** Other definitions of the same name: overloads, or a property's other accessors. */
  readonly overloads: readonly LineRange[];
  /** Its source, without the lines of the units inside it. */
  readonly text: string;
  readonly terms: TermCounts;
  /** The names that it calls. */
  readonly calls: ReadonlySet<string>;
  /** The approximate number of branches and loops. */
  readonly branches: number;
}

export interface CodeIndex {
  readonly files: readonly SourceFile[];
  readonly units: readonly CodeUnit[];
  /** How many files were left out, because there is too much code. */
  readonly unread: number;
}

/** A longer function is treated as a module, so the functions inside it are indexed separately. */
const MAX_ENCLOSING_LINES = 120;
const CALLED_NAME = /([\p{L}_$][\p{L}\p{N}_$]{0,79})\(/gu;
const BRANCH = /^[ \t}]*(?:(?:else )?if|elif|for|while|case|except|catch)\b/gm;

/** Indexes the hand-written code, except tests. */
export async function indexCode(
  head: Snapshot,
  isIgnored: (path: string) => boolean,
): Promise<CodeIndex> {
  const paths = (await head.paths()).filter((path) => isIndexed(path) && !isIgnored(path));
  const { files: read, unread } = await head.readTexts(paths);
  const files = read.filter((file) => !classifyFile({ head: file }));
  const termsOf = createTermReader();
  const units: CodeUnit[][] = [];
  for (const file of files) units.push(await splitIntoUnits(file, termsOf));
  return { files, units: units.flat(), unread };
}

function isIndexed(path: string): boolean {
  const isDeclaration = /\.(pyi|d\.[cm]?ts)$/.test(path);
  return Boolean(languageOf(path)) && !isDeclaration && !isTestFile(path) && !classifyByPath(path);
}

async function splitIntoUnits(
  file: SourceFile,
  termsOf: (text: string) => string[],
): Promise<CodeUnit[]> {
  const lines = splitLines(file.text);
  const definitions = withoutNestedHelpers((await outline(file)).definitions);
  // An inner definition comes later in the list, so it takes its lines from the outer one.
  const owners = lines.map(() => '');
  for (const { name, line, endLine } of definitions) owners.fill(name, line - 1, endLine);

  const byName = groupBy([...lines.keys()], (at) => owners[at] ?? '');
  return [...byName].flatMap(([name, own]): CodeUnit | [] => {
    const text = own.map((at) => lines[at]).join('\n');
    if (text.trim() === '') return [];
    // The longest of several overloads or property accessors represents them all.
    const [definition, ...overloads] = definitions
      .filter((each) => each.name === name)
      .toSorted((a, b) => sizeOf(b) - sizeOf(a));
    const calls = [...text.matchAll(CALLED_NAME)].map(([, called = '']) => called);
    return {
      path: file.path,
      function: definition?.name,
      ownName: definition?.name.split('.').at(-1),
      kind: definition?.kind ?? 'top-level',
      line: definition?.line ?? 1,
      endLine: definition?.endLine ?? lines.length,
      overloads,
      text,
      terms: countTerms(termsOf(text)),
      calls: new Set(calls),
      branches: text.match(BRANCH)?.length ?? 0,
    };
  });
}

/** Drops nested helpers, which count as part of the function around them. */
function withoutNestedHelpers(definitions: readonly Definition[]): Definition[] {
  let enclosing: Definition | undefined;
  return definitions.filter((definition) => {
    if (enclosing && contains(enclosing, definition)) return false;
    const isShort = sizeOf(definition) < MAX_ENCLOSING_LINES;
    if (definition.kind === 'function' && isShort) enclosing = definition;
    return true;
  });
}

function sizeOf({ line, endLine }: Definition): number {
  return endLine - line;
}
