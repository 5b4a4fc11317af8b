// Takes each checked call out of its test, with the set-up that it needs, as a seed for variants.
import type { Node } from 'web-tree-sitter';
import { groupBy } from '../../../core/group-by.js';
import { memoizeWeakly } from '../../../core/memoize.js';
import type { RecordedValues } from '../../../core/records/observations.js';
import type { CallSeed, TestStatement } from '../../../core/records/variants.js';
import { type LineRange, splitLines } from '../../../core/text/lines.js';
import type { SourceFile } from '../../../core/text/source.js';
import { linesOfNode, withoutComments } from '../../../syntax/nodes.js';
import { type Insertion, withInsertions } from '../../../syntax/statements.js';
import { literal } from './literals.js';
import { readRequest } from './read-request.js';
import { isTypeScript, readScript } from './script-tree.js';
import { PLACEHOLDER, type SeedCode, writeSeedCode } from './seed-code.js';
import { simplifySeed } from './simplify.js';
import { expressionOf, findSites, type Site } from './sites.js';
import { createSlicer } from './slice.js';

const EXPECTS_TYPE_ERROR = /@ts-(expect-error|ignore)/;
const DEFINES_HANDLER =
  /\.(use|get|post|put|patch|delete|options|all|on|route|param)\([^;]*(=>|function\b)/;

interface SiteCode extends SeedCode {
  readonly lines: LineRange;
  /** Puts a call before the site. */
  insert(call: string): Insertion[];
}

const readSites = memoizeWeakly((file: SourceFile) =>
  readScript(file, (root) => {
    const [found, lines] = [findSites(root), splitLines(file.text)];
    const slice = createSlicer(root, found);
    return found.sites.flatMap((site): SiteCode[] => {
      const range = linesOfNode(site.statement);
      const above = lines.slice(Math.max(0, range.line - 2), range.endLine).join('\n');
      const sliced = EXPECTS_TYPE_ERROR.test(above) ? undefined : slice(site);
      const code = sliced && writeSeedCode(site, sliced, lines);
      return code ? [{ ...code, lines: range, insert: insertionAt(site) }] : [];
    });
  }),
);

/** Keeps no node, since the tree is freed. */
function insertionAt({ statement, checked }: Site): SiteCode['insert'] {
  const { startIndex, endIndex } = expressionOf(statement) ?? checked;
  if (statement.type === 'expression_statement') {
    return (call) => [{ at: startIndex, text: `void ${call}, ` }];
  }
  return (call) => [
    { at: startIndex, text: `(${call}, ` },
    { at: endIndex, text: ')' },
  ];
}

export async function needsValues(file: SourceFile): Promise<boolean> {
  return (await readSites(file)).some(({ references }) => references.length > 0);
}

/** The file, with each site made to report the values that it is given. No line moves. */
export async function withValueRecording(file: SourceFile): Promise<SourceFile> {
  const scope = isTypeScript(file.path) ? '(globalThis as any)' : 'globalThis';
  const insertions = (await readSites(file)).flatMap(({ references, insert }, site) => {
    const readers = references.map((it) => `() => ${it.replaceAll(/\s+/g, ' ')}`).join(', ');
    const call = `${scope}.process.codecraft.record(${literal(file.path)}, ${site}, [${readers}])`;
    return references.length > 0 ? insert(call) : [];
  });
  return { ...file, text: withInsertions(file.text, insertions) };
}

export async function readCalls(
  file: SourceFile,
  recorded: readonly RecordedValues[],
): Promise<CallSeed[]> {
  const bySite = groupBy(recorded, ({ site }) => site);
  const seeds = new Map<string, CallSeed>();
  for (const [at, site] of (await readSites(file)).entries()) {
    const rows = site.references.length > 0 ? (bySite.get(at) ?? []) : [{ values: [] }];
    const template = rows.length > 0 && (await simplifySeed(file.path, site.text));
    const texts = rows.flatMap(({ values }) => (template && fillIn(template, values)) || []);
    for (const text of texts) {
      const key = `${site.surroundings.levels.at(-1)?.at} ${text}`;
      const seed = seeds.get(key) ?? (await toSeed(file, site, text, seeds.size));
      if (seed) seeds.set(key, seed);
    }
  }
  return [...seeds.values()];
}

/** Undefined if a value that it needs has no literal. */
function fillIn(template: string, values: RecordedValues['values']): string | undefined {
  const needed = [...template.matchAll(PLACEHOLDER)].map(([, , at]) => values[Number(at)]);
  if (!needed.every(Boolean)) return undefined;
  const filled = template.replaceAll(PLACEHOLDER, (_, spread = '', at) => {
    const value = values[Number(at)] ?? '';
    return spread && /^\[.+\]$/.test(value) ? value.slice(1, -1) : spread + value;
  });
  return needed.length > 0
    ? filled.replaceAll(/(, undefined)+(?=\))|\.\.\.\[\](?=\))/g, '')
    : filled;
}

function toSeed(file: SourceFile, site: SiteCode, text: string, number: number) {
  const { lines, surroundings, references } = site;
  return readScript({ path: file.path, text }, (root): CallSeed | undefined => {
    const nodes = withoutComments(root.namedChildren);
    const observed = nodes.at(-1)?.firstNamedChild;
    if (!observed || root.hasError) return undefined;
    const setUp = nodes.slice(0, -1).map((node) => toStatement(node, lines));
    const staying = surroundings.levels.flatMap(({ statements }) => statements);
    const id = `${file.path}#${number}`;
    return {
      file,
      name: file.path,
      recorded: {
        kind: 'test',
        id,
        milliseconds: 0,
        parameters: {},
        fixtures: [],
        insertLines: [],
      },
      statements: [...setUp, { ...toStatement(observed, lines), checked: observed.text }],
      surroundings,
      request: readRequest(observed),
      definesHandlers: [...setUp, ...staying].some((it) => DEFINES_HANDLER.test(it.text)),
      origin: references.length > 0 ? 'table' : undefined,
    };
  });
}

function toStatement({ text }: Node, lines: LineRange): TestStatement {
  return { ...lines, text, parts: [] };
}
