import { groupBy } from '../../../core/group-by.js';
import { interleave } from '../../../core/interleave.js';
import type { ObservedOutcome } from '../../../core/records/observations.js';
import { containsLine } from '../../../core/text/lines.js';
import type { ChangedLine } from '../../reach/changed-code.js';
import { type AffectedCode, type Coverage, changedLinesRun } from '../affected-code.js';
import { codeOf, type PlannedVariant } from '../plan/variant.js';
import { distanceOfText } from './choose-files.js';

const EVEN_SHARE = 0.35;

/** A call that has run on the head. */
export interface MeasuredCall {
  readonly variant: PlannedVariant;
  readonly outcome: ObservedOutcome | undefined;
  readonly coverage: Coverage;
}

export interface ParentCall extends MeasuredCall {
  /** The changed lines that it runs, and the changed options that it passes. */
  readonly traits: readonly (ChangedLine | string)[];
}

/** The calls that reach the change. Those that take other paths come first, for each function in turn. */
export function orderByPath<Call extends MeasuredCall>(
  calls: readonly Call[],
  affected: AffectedCode,
): (Call & ParentCall)[] {
  const functions = [
    ...groupBy(affected.lines, ({ file, body }) => `${file.path} ${body?.line}`).values(),
  ];
  const described = calls.map((measured) => {
    const { variant, coverage } = measured;
    const code = codeOf(variant);
    const linesRun = changedLinesRun(affected, coverage, variant.key);
    const options = changedOptionsIn(variant, affected);
    const call = { ...measured, traits: [...linesRun, ...options] };
    const penalty =
      2 * Number(linesRun.length === 0) +
      Number(Boolean(call.outcome?.error)) -
      Math.sign(options.length) / 2;
    return { call, code, options, penalty, distance: distanceOfText(code, affected.distances) };
  });
  described.sort(
    (a, b) => a.penalty - b.penalty || a.distance - b.distance || a.code.length - b.code.length,
  );

  const perFunction = functions.map(([{ file, body }]) => {
    const paths = described.flatMap(({ call, code, options }) => {
      const all = call.coverage.get(file.path)?.byTest?.[call.variant.key] ?? [];
      const lines = all.filter((line) => !body || containsLine(body, line));
      const callees = code.match(/\w+(?=\()/g)?.slice(-2);
      // No coverage shows the use of a constant, so then the kind of result has to tell calls apart.
      const kind = body ? options : `${callees} ${kindOf(call.outcome)}`;
      return body && lines.length === 0
        ? []
        : { call, callees: String(callees), path: `${[...new Set(lines)].sort()} ${kind}` };
    });
    const byPath = [...groupBy(paths, ({ path }) => path).values()];
    const spread = byPath.map((same) =>
      interleave([...groupBy(same, ({ callees }) => callees).values()]),
    );
    return interleave(spread).map(({ call }) => call);
  });
  return interleave(perFunction);
}

/** The keys of a call that the changed lines name. No counter shows a branch within a statement. */
function changedOptionsIn({ steps }: PlannedVariant, { changedText }: AffectedCode): string[] {
  const keys = new Set(steps.flatMap(({ text }) => text.match(/\b\w{3,}(?=: )/g) ?? []));
  return [...keys].filter((key) => new RegExp(`\\.${key}\\b`).test(changedText)).sort();
}

function kindOf({ error, snapshot }: Partial<ObservedOutcome> = {}): string {
  return error
    ? 'error'
    : (snapshot?.members[''] ?? '').replace(/^(['\d-]).*/s, (it) => String(/^'/.test(it)));
}

/** Each parent's part of a round's variants. One that few others can stand in for gets more. */
export function sharesOf(parents: readonly ParentCall[]): number[] {
  const traits = parents.map((it) => it.traits);
  const byTrait = groupBy(traits.flat(), (it) => it);
  const rarities = traits.map((all) =>
    Math.max(0, ...all.map((it) => 1 / (byTrait.get(it)?.length ?? 1))),
  );
  const total = rarities.reduce((sum, it) => sum + it, 0);
  return rarities.map((it) =>
    total > 0 ? EVEN_SHARE / parents.length + ((1 - EVEN_SHARE) * it) / total : 1 / parents.length,
  );
}
