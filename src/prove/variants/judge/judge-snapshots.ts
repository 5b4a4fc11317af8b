// Compares two values of any type, as `ValueSnapshot` describes them.
import {
  CONTAINER,
  type ObservedOutcome,
  type ValueSnapshot,
} from '../../../core/records/observations.js';
import type { PlannedVariant } from '../plan/variant.js';
import type { VariantVerdict } from './judge-request.js';

const ABSENT = 'undefined';
const MAX_WHOLE_LENGTH = 300;
const MAX_SHOWN_MEMBERS = 3;
const SERVER_ERROR = 500;
/** An order of operations may round otherwise. */
const SIGNIFICANT_DIGITS = 12;
const TIME_OF_DAY = /\d\d(:|%3A)\d\d(:|%3A)\d\d(\.\d+)?/g;
/** In seconds or in milliseconds. */
const TIMESTAMP = /\b\d{10}(\d{3})?\b/g;
const PORT = /(?<=127\.0\.0\.1|localhost):\d{5}\b/g;
const SECONDS_PER_DAY = 86_400;

type StepVerdict = Omit<VariantVerdict, 'pins'>;

export function judgeSnapshots(
  variant: PlannedVariant,
  [old, changed]: readonly [ObservedOutcome, ObservedOutcome],
  varying: ReadonlySet<string>,
): StepVerdict | undefined {
  const [before, after, step] = [old.snapshot, changed.snapshot, variant.steps.length - 1];
  if (!before || !after || old.status === SERVER_ERROR) return undefined;
  const common = { step, isPromise: before.isPromise };
  const member = differingMembers(before, after).find((it) => !varying.has(it));
  if (member === undefined) return judgeArguments(before, after, common);

  const [was = ABSENT, now = ABSENT] = [before.members[member], after.members[member]];
  const isCrash = changed.status === SERVER_ERROR && !changed.madeError;
  const verdict = {
    kind: isCrash ? 'crash' : 'outcome',
    cause: causeOf(member, was, now),
  } as const;
  const { source } = before;
  if (source && after.source && source.length < MAX_WHOLE_LENGTH && varying.size === 0) {
    const expectation = { kind: 'member', ...common, member: '', source, isEqual: true } as const;
    return { ...verdict, before: source, after: after.source, expectation };
  }
  // Only a primitive can be written down, and a missing part is null for some and undefined for others.
  const isEqual = was !== CONTAINER && (was !== ABSENT || now === CONTAINER);
  const show = (value: string, whole?: string) =>
    member ? `${member.replace(/^\./, '')}: ${value}` : (whole ?? value);
  return {
    ...verdict,
    before: show(was, source ?? summarize(before)),
    after: show(now, after.source ?? summarize(after)),
    expectation: { kind: 'member', ...common, member, source: isEqual ? was : now, isEqual },
  };
}

/** The first members of a value that has no literal. */
function summarize({ members }: ValueSnapshot): string {
  const first = Object.entries(members)
    .filter(([, it]) => it !== CONTAINER)
    .slice(0, MAX_SHOWN_MEMBERS);
  const shown = first.map(([member, source]) => `${member.replace(/^\./, '')}: ${source}`);
  return shown.length > 0 ? `{ ${shown.join(', ')}, … }` : CONTAINER;
}

/** The members nearest the top come first. */
export function differingMembers(before: ValueSnapshot, after: ValueSnapshot): string[] {
  const all = [...new Set([...Object.keys(before.members), ...Object.keys(after.members)])];
  return all.filter((member) => {
    const [was, now] = [before.members[member], after.members[member]];
    if (isSame(was ?? ABSENT, now ?? ABSENT)) return false;
    if (was !== undefined && now !== undefined) return true;
    const holder =
      all.findLast(
        (it) => it !== member && member.startsWith(it) && /[.[]/.test(member.charAt(it.length)),
      ) ?? '';
    return [before, after].every(
      (it) => it.members[holder] === CONTAINER && !it.openEnded.includes(holder),
    );
  });
}

function isSame(before: string, after: string): boolean {
  return before === after || normalize(before) === normalize(after);
}

/** Leaves out what the clock, rounding and the choice of a free port decide. */
function normalize(source: string): string {
  if (/^-?\d+\.\d+$|^-0$/.test(source))
    return String(Number(Number(source).toPrecision(SIGNIFICANT_DIGITS)));
  const year = new Date().getFullYear();
  const isRecent = [year, year + 1].some((it) => source.includes(String(it)));
  const isNow = (digits: string) =>
    Math.abs(Number(digits.slice(0, 10)) - Date.now() / 1000) < SECONDS_PER_DAY;
  return (isRecent ? source.replaceAll(TIME_OF_DAY, '') : source)
    .replaceAll(PORT, '')
    .replaceAll(TIMESTAMP, (it) => (isNow(it) ? '' : it));
}

/** The same for differences of one kind at one depth, whatever the keys and the values are. */
function causeOf(member: string, was: string, now: string): string {
  const kindOf = (source: string) =>
    source.replace(/^-?\d.*/s, 'number').replace(/^'[^'].*/s, 'string');
  const place = /^\.(status|headers|text|body)/.test(member) ? member : member.split(/[.[]/).length;
  return `${place} ${kindOf(was)} ${kindOf(now)}`;
}

function judgeArguments(
  before: ValueSnapshot,
  after: ValueSnapshot,
  common: { readonly step: number; readonly isPromise: boolean },
): StepVerdict | undefined {
  const all = { ...before.changedArguments, ...after.changedArguments };
  const valuesOf = (name: string) => [before, after].map((it) => it.changedArguments[name]?.after);
  const name = Object.keys(all).find((it) => !isSame(valuesOf(it)[0] ?? '', valuesOf(it)[1] ?? ''));
  if (name === undefined) return undefined;
  const [source, now] = valuesOf(name);
  const show = (value?: string) =>
    `leaves ${all[name]?.before} ${value ? `as ${value}` : 'unchanged'}`;
  const expectation = { kind: 'argument', ...common, name, source } as const;
  return {
    kind: 'outcome',
    before: show(source),
    after: show(now),
    cause: 'argument',
    expectation,
  };
}
