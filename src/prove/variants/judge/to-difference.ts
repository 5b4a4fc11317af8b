import { posix } from 'node:path';
import type { Difference } from '../../../core/records/comparison.js';
import { showCode, urlOf } from '../../../core/records/request-values.js';
import { truncate } from '../../../core/text/format.js';
import { containsLine } from '../../../core/text/lines.js';
import { definitionAt } from '../../../syntax/outline.js';
import { outlineWithUnnamed } from '../../../syntax/unnamed-functions.js';
import { wordsOfName } from '../../name-words.js';
import { wordsIn } from '../../reach/changed-code.js';
import { type AffectedCode, changedLinesRun } from '../affected-code.js';
import type { PlanContext } from '../plan/plan-variants.js';
import type { PlannedVariant } from '../plan/variant.js';
import { routeNameOf } from '../request-seed.js';
import type { VariantResult } from '../variant-result.js';
import type { VariantVerdict } from './judge-request.js';

const HUGE_NUMBER = /(?<![.\d])\d{6}/;
const MAX_BODY_LENGTH = 80;
const MAX_TEXT_LENGTH = 600;
const MAX_SET_UP_LENGTH = 300;

/** The end of a test's name. */
const TEST_NAME_ENDINGS: Partial<Record<Difference['kind'], string>> = {
  crash: 'does not crash',
  'new-route': 'does not crash',
  hang: 'does not hang',
  access: 'refuses this caller',
  queries: 'has a fixed query count',
};

export interface JudgedResult extends VariantResult {
  readonly verdict: VariantVerdict;
  readonly subject: string;
}

/** The variant's route, or else the changed function that it ran first, or else its test. */
export function subjectOf({ variant, coverage }: VariantResult, affected: AffectedCode): string {
  const { seed, test, key } = variant;
  if (seed) return showCode(routeNameOf(seed));
  return changedLinesRun(affected, coverage, key)[0]?.names[0] ?? calleeOf(variant) ?? test.name;
}

function calleeOf({ steps }: PlannedVariant): string | undefined {
  return steps
    .at(-1)
    ?.statement?.data?.find(({ kind }) => kind === 'observed')
    ?.name.replace(/^\./, '');
}

/** No caller may get more than before, whatever the rows are. A huge number may exhaust any code. */
export function isLegal({ variant, verdict }: JudgedResult): boolean {
  const exhausts = verdict.kind === 'hang' || verdict.error?.classes[0] === 'RangeError';
  const isHuge = exhausts && variant.edits.some((edit) => HUGE_NUMBER.test(edit));
  return verdict.kind === 'access' || !(variant.isUnrealistic || isHuge);
}

export async function toDifference(
  result: JudgedResult,
  { writer, affected }: PlanContext,
  isAsserted: boolean,
): Promise<Difference[]> {
  const { variant, verdict, subject } = result;
  const { kind, pins, before, after, expectation, error, check } = verdict;
  const place = locate(result, affected);
  if (!place) return [];
  const route = variant.seed && subject;
  const name = definitionAt(await outlineWithUnnamed(place.file.head), place.line)?.name ?? subject;
  const words = `${route ?? name} ${TEST_NAME_ENDINGS[kind] ?? 'behaves as before'}`;
  const proof = await writer.writeProof(variant, expectation, words);
  const difference: Difference = {
    path: place.file.path,
    line: place.line,
    function: name,
    kind,
    pins,
    route,
    call: truncate(describeCall(variant, verdict), MAX_TEXT_LENGTH),
    before: truncate(before, MAX_TEXT_LENGTH),
    after: truncate(after, MAX_TEXT_LENGTH),
    test: proof.text,
    variantOf: { path: variant.test.file.path, testName: proof.name },
    ...(variant.repeatsCall && { followsCall: true }),
    isLegal: isLegal(result),
    isPublic: route !== undefined || !/\b_[a-z]/i.test(stepOf(variant, verdict)),
    isAsserted,
    error: route ? undefined : error,
    check,
  };
  return [difference];
}

/** The changed line in the traceback or, failing that, the one that the variant most likely ran. */
function locate({ variant, verdict, coverage }: JudgedResult, affected: AffectedCode) {
  for (const { path, line } of verdict.error?.frames.toReversed() ?? []) {
    const around = affected.lines.find(
      ({ file, body }) => file.path === path && body && containsLine(body, line),
    );
    if (around) return { file: around.file, line };
  }
  const { text = '', lines: inHandler = [] } = variant.seed?.handler ?? {};
  const firstLines = affected.files.map((file) => ({
    file,
    line: Math.max(1, file.hunks[0]?.head.line ?? 1),
  }));
  const words = new Set(wordsIn(text));
  const templates = firstLines.filter(({ file }) => !affected.lines.some((it) => it.file === file));
  // Django finds the template of `AuthorListView` by its name, `author_list.html`.
  const handlerWords = wordsOfName(variant.seed?.routeEntry?.handler.name ?? '');
  const rendered = templates.filter(
    ({ file: { path } }) =>
      text.includes(posix.basename(path)) ||
      wordsOfName(posix.parse(path).name).every((word) => handlerWords.includes(word)),
  );
  return [
    ...(verdict.expectation.kind === 'text' && variant.edits.length === 0 ? rendered : []),
    ...changedLinesRun(affected, coverage, variant.key),
    ...inHandler,
    ...rendered,
    ...affected.lines.filter(({ names }) => names.some((name) => words.has(name))),
    // Any other change to a function would have shown in the coverage.
    ...affected.lines.filter(({ body }) => !body),
    ...templates,
    ...firstLines,
  ][0];
}

function stepOf({ steps }: PlannedVariant, { expectation }: VariantVerdict): string {
  return steps['step' in expectation ? expectation.step : 0]?.text.replaceAll(/\s+/g, ' ') ?? '';
}

/** A call that was taken out of its test needs little set-up, and then that says more than notes do. */
function describeSteps({ steps }: PlannedVariant, notes: string): string {
  const texts = steps.map(({ text }) =>
    text
      .replaceAll(/\s*\n\s*(?=\.)/g, '')
      .replaceAll(/\s*\n\s*/g, ' ')
      .replace(/;$/, ''),
  );
  const whole = texts.join('; ');
  return whole.length <= MAX_SET_UP_LENGTH || texts.length === 1 ? whole : texts.at(-1) + notes;
}

function describeCall(variant: PlannedVariant, verdict: VariantVerdict): string {
  const { request, edits } = variant;
  const notes = edits.length > 0 ? ` (${edits.join(', ')})` : '';
  if (variant.recorded) return describeSteps(variant, notes);
  if (!request) return stepOf(variant, verdict) + notes;
  const body =
    request.body && truncate(showCode(JSON.stringify(request.body.value)), MAX_BODY_LENGTH);
  return [request.method, showCode(urlOf(request)), body].filter(Boolean).join(' ') + notes;
}
