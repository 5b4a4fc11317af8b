// The start of a search whose seeds are single calls, taken out of the tests.
import type { ComparedFunction } from '../../../core/records/comparison.js';
import type { CallReader, VariantWriter } from '../../../core/records/variants.js';
import type { TestedProject } from '../../tested-project.js';
import { type AffectedCode, functionLinesRun } from '../affected-code.js';
import { readHints } from '../plan/hints.js';
import { uneditedTest } from '../plan/plan-variants.js';
import type { PlannedVariant } from '../plan/variant.js';
import type { SearchStart } from '../search-start.js';
import { editCall } from './call-edits.js';
import { chooseTestFiles } from './choose-files.js';
import { orderByPath } from './choose-parents.js';
import { inventCalls, readTestCalls } from './collect-seeds.js';
import { readDictionary } from './dictionary.js';
import { collectKnownValues } from './known-values.js';
import { type RecordedCall, readApplicationRoutes, recordCalls } from './record-calls.js';

const MAX_UNEDITED = 300;
const MAX_PARENTS = 50;
const VARIANTS_PER_ROUND = 4000;
const MAX_PER_PARENT = 600;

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
  const hasOldCode = affected.files.some(({ base }) => base);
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
  const reaching = orderByPath(
    withoutNeedlessInventions(calls, search, recording).map((it) => ({ ...it, coverage })),
    affected,
  );
  const read = async (some: readonly RecordedCall[]) =>
    Promise.all(some.map(async (it) => ({ ...it, test: await reader.withParts(it.variant.test) })));
  const chosen = await read(reaching.slice(0, MAX_UNEDITED));
  const others = await read(
    calls
      .filter((it) => !chosen.some(({ variant }) => variant === it.variant))
      .slice(0, MAX_UNEDITED),
  );
  // A call that throws may be a test of illegal input.
  const parts = [...chosen, ...others].flatMap(({ test, outcome }) =>
    outcome.error ? [] : test.statements.flatMap(({ data = [] }) => data),
  );
  const known = collectKnownValues(parts, reader);
  const sources = {
    writer,
    reader,
    affected,
    known,
    dictionary: readDictionary(affected),
    hints: readHints(affected),
  };
  function edit(parents: readonly PlannedVariant[], round: number) {
    const count = Math.min(
      MAX_PER_PARENT,
      Math.ceil((maxInputs ?? VARIANTS_PER_ROUND) / parents.length),
    );
    return parents.flatMap((parent) => editCall(parent, sources, count, round));
  }

  const unedited = chosen.map(({ test, outcome }) => ({
    ...uneditedTest(test),
    recorded: outcome,
  }));
  return {
    recording,
    unedited: unedited.slice(0, maxInputs && maxInputs / 2),
    firstEdits: () => edit(unedited.slice(0, MAX_PARENTS), 0),
    furtherEdits(results) {
      const measured = results.map((it) => ({
        ...it,
        outcome: it.head.get(it.variant.steps.length - 1),
      }));
      const usable = measured.filter(
        ({ variant, outcome }) => outcome && !outcome.hangs && !variant.isUnrealistic,
      );
      return edit(
        orderByPath(usable, affected)
          .slice(0, MAX_PARENTS)
          .map(({ variant }) => variant),
        1,
      );
    },
  };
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
