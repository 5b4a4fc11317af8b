// The start of a search whose seeds are single calls, taken out of the tests.

import { groupBy } from '../../../core/group-by.js';
import type { ChangedFile } from '../../../core/records/change.js';
import type { ComparedFunction } from '../../../core/records/comparison.js';
import type { CallReader, VariantWriter } from '../../../core/records/variants.js';
import { containsLine, type LineRange, splitLines } from '../../../core/text/lines.js';
import { outline } from '../../../syntax/outline.js';
import { type ChangedLine, wordsIn } from '../../reach/changed-code.js';
import type { TestedProject } from '../../tested-project.js';
import { type AffectedCode, functionLinesRun } from '../affected-code.js';
import { readHints } from '../plan/hints.js';
import { uneditedTest } from '../plan/plan-variants.js';
import type { SearchStart } from '../search-start.js';
import { editCall, setUpOf } from './call-edits.js';
import { chooseTestFiles } from './choose-files.js';
import { orderByPath, type ParentCall, sharesOf } from './choose-parents.js';
import { inventCalls, readTestCalls } from './collect-seeds.js';
import { readDictionary } from './dictionary.js';
import { collectKnownValues } from './known-values.js';
import { type RecordedCall, readApplicationRoutes, recordCalls } from './record-calls.js';

const MAX_READ = 300;
const MAX_PARENTS = 50;
const VARIANTS_PER_ROUND = 4000;
const MAX_PER_PARENT = 1200;

export interface CallSearch {
  readonly project: TestedProject;
  readonly writer: VariantWriter;
  readonly reader: CallReader;
  readonly affected: AffectedCode;
  readonly functions: readonly ComparedFunction[];
  readonly recordingMs: number;
  readonly maxInputs?: number;
}

export async function startFromCalls(search: CallSearch): Promise<SearchStart | undefined> {
  const { project, writer, reader, affected, functions, recordingMs, maxInputs } = search;
  const routes = await readApplicationRoutes(project, reader);
  const hasOldCode = await editsOldCode(affected);
  const files =
    hasOldCode || routes.head.length > 0 ? await chooseTestFiles(project, affected) : [];
  const [example] = files;
  if (!example) return undefined;
  const seeds = [
    ...(await inventCalls(project, reader, functions, example)),
    ...(await readTestCalls(project, reader, files, affected)),
  ];
  const { recording, calls } = await recordCalls(project, search, seeds, {
    routes,
    stopAfterMs: recordingMs,
  });

  const { coverage } = recording;
  const wanted = withoutNeedlessInventions(calls, search, recording).map((it) => ({
    ...it,
    coverage,
  }));
  const reaching = await withParts(orderByPath(wanted, affected), reader);
  const keys = new Set(reaching.map(({ variant }) => variant.key));
  const others = await withParts(
    calls.filter(({ variant }) => !keys.has(variant.key)),
    reader,
  );
  // A test's call that throws may be one with illegal input.
  const parts = [...reaching, ...others].flatMap(({ variant, outcome }) =>
    outcome.error && variant.test.origin !== 'invented'
      ? []
      : variant.test.statements.flatMap(({ data = [] }) => data),
  );
  const [dictionary, hints] = [readDictionary(affected), readHints(affected)];
  const sources = {
    writer,
    reader,
    affected,
    dictionary,
    hints,
    known: collectKnownValues(parts, reader),
    callsBySetUp: groupBy(
      reaching.map(({ variant }) => variant),
      setUpOf,
    ),
  };

  function edit(ordered: readonly ParentCall[], round: number) {
    const parents = ordered.slice(0, MAX_PARENTS);
    const shares = sharesOf(parents);
    return parents.flatMap(({ variant }, at) => {
      const count = Math.ceil((shares[at] ?? 0) * (maxInputs ?? VARIANTS_PER_ROUND));
      return editCall(variant, sources, Math.min(MAX_PER_PARENT, count), round);
    });
  }
  return {
    recording,
    unedited: reaching.slice(0, maxInputs && maxInputs / 2).map(({ variant }) => variant),
    firstEdits: () => edit(reaching, 0),
    furtherEdits(results) {
      const measured = results.map((it) => ({
        ...it,
        outcome: it.head.get(it.variant.steps.length - 1),
      }));
      const usable = measured.filter(
        ({ variant, outcome }) => outcome && !outcome.hangs && !variant.isUnrealistic,
      );
      return edit(orderByPath(usable, affected), 1);
    },
  };
}

/** A new function at a file's top level can change nothing until some edited line calls it. */
async function editsOldCode({ files, lines }: AffectedCode): Promise<boolean> {
  for (const file of files) {
    const own = lines.filter((it) => it.file === file);
    const { definitions } = await outline(file.head);
    const oldWords = new Set(wordsIn(file.base?.text ?? ''));
    const isNew = ({ line }: ChangedLine): boolean => {
      const outer = definitions.find((it) => containsLine(it, line));
      return outer?.kind === 'function' && !oldWords.has(outer.name) && isDeclared(file, outer);
    };
    if (file.base && (own.length === 0 || !own.every(isNew))) return true;
  }
  return false;
}

/** A member of an object or a prototype may be called by code that did not change. */
function isDeclared({ head }: ChangedFile, { line }: LineRange): boolean {
  return /^(export )?(async )?(function|const)\b/.test(splitLines(head.text)[line - 1] ?? '');
}

/** Reads the data of the first calls. */
function withParts<Call extends RecordedCall>(calls: readonly Call[], reader: CallReader) {
  const read = calls.slice(0, MAX_READ).map(async (call) => {
    const test = await reader.withParts(call.variant.test);
    return {
      ...call,
      variant: { ...uneditedTest(test), key: call.variant.key, recorded: call.outcome },
    };
  });
  return Promise.all(read);
}

/** The callers of a function that tests reach may rule out inputs which its types allow. */
function withoutNeedlessInventions(
  calls: readonly RecordedCall[],
  { affected }: CallSearch,
  { coverage }: SearchStart['recording'],
): RecordedCall[] {
  const isInvented = ({ variant }: RecordedCall) => variant.test.origin === 'invented';
  const linesOf = ({ variant }: RecordedCall) => functionLinesRun(affected, coverage, variant.key);
  const tested = new Set(calls.filter((it) => !isInvented(it)).flatMap(linesOf));
  return calls.filter((it) => !isInvented(it) || linesOf(it).some((line) => !tested.has(line)));
}
