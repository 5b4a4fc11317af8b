import { posix } from 'node:path';
import { groupBy } from '../core/group-by.js';
import { truncate } from '../core/text/format.js';
import { contains } from '../core/text/lines.js';
import type { CodeUnit } from './code-index.js';
import type { IssueClues, IssueFrame, IssueMention } from './parse-issue.js';

/** Something in the issue that points at a unit. For scale, the best word match has strength 1. */
export interface Signal {
  readonly unit: CodeUnit;
  readonly strength: number;
  readonly reason: string;
}

const STRENGTHS = {
  frame: 2,
  qualifiedName: 1.5,
  codeName: 1,
  plainName: 0.2,
  owner: 0.35,
  phrase: 0.7,
  file: 0.35,
  callee: 0.3,
};

/** Each frame further from the error multiplies the strength by this. */
const FRAME_DECAY = 0.7;
/** A phrase that occurs in more units than this is too common to be useful. */
const MAX_PHRASE_MATCHES = 8;
const CONSTRUCTORS = ['__init__', '__new__', '__post_init__', 'constructor'];

export function findSignals(units: readonly CodeUnit[], clues: IssueClues): Signal[] {
  const byPath = groupBy(units, ({ path }) => path);
  const byName = groupBy(units, ({ ownName = '' }) => ownName);
  const direct = [
    ...frameSignals(clues.frames, byPath),
    ...clues.mentions.flatMap((mention) => nameSignals(mention, byName)),
  ];
  const callees = direct.flatMap((signal) => calleeSignals(signal, byName));
  return [
    ...direct,
    // A helper with many callers is no likelier than one with a single caller.
    ...strongestBy(callees, 'unit'),
    ...classSignals(units, clues.mentions),
    ...fileSignals(clues, byPath),
    ...clues.phrases.flatMap((phrase) => phraseSignals(phrase, units)),
  ];
}

type UnitLookup = ReadonlyMap<string, readonly CodeUnit[]>;

/** The frames of other packages do not count towards the distance from the error. */
function frameSignals(frames: readonly IssueFrame[], byPath: UnitLookup): Signal[] {
  const traced = frames
    .toSorted((a, b) => a.depth - b.depth)
    .flatMap((frame) => filesAt(frame.path, byPath).flatMap((units) => unitAt(frame, units) ?? []));
  return [...new Set(traced)].map((unit, step) => ({
    unit,
    strength: STRENGTHS.frame * FRAME_DECAY ** step,
    reason: step === 0 ? 'The trace ends in it.' : 'The trace passes through it.',
  }));
}

/** The reporter may run another release, so a function's name is trusted over a line number. */
function unitAt(frame: IssueFrame, units: readonly CodeUnit[]): CodeUnit | undefined {
  const { line, function: name } = frame;
  const sameNamed = units.filter(({ ownName }) => name !== undefined && ownName === name);
  const distance = (unit: CodeUnit): number => Math.max(unit.line - line, line - unit.endLine, 0);
  const [nearest] = sameNamed.toSorted((a, b) => distance(a) - distance(b));
  return nearest ?? units.findLast((unit) => contains(unit, { line, endLine: line }));
}

/** Finds the files whose paths share the longest ending with a path from the reporter's machine. */
function filesAt(path: string, byPath: UnitLookup): (readonly CodeUnit[])[] {
  const parts = path.split('/').reverse();
  const overlaps = [...byPath]
    .filter(([own]) => posix.basename(own) === parts[0])
    .map(([own, units]) => {
      const ownParts = own.split('/').reverse();
      const differsAt = ownParts.findIndex((part, at) => part !== parts[at]);
      const shared = differsAt === -1 ? ownParts.length : differsAt;
      // The name alone is not enough where folders differ: `json/decoder.py`, `shop/decoder.py`.
      const isWhole = differsAt === -1 || shared === parts.length;
      return { units, shared: shared > 1 || isWhole ? shared : 0 };
    });
  const longest = Math.max(1, ...overlaps.map(({ shared }) => shared));
  return overlaps.filter(({ shared }) => shared === longest).map(({ units }) => units);
}

function nameSignals({ parts, isCode }: IssueMention, byName: UnitLookup): Signal[] {
  const [name = '', owner] = parts.toReversed();
  const sameNamed = (byName.get(name) ?? []).filter(({ kind }) => kind === 'function');
  const ownersOf = (unit: CodeUnit): string[] => [...classesOf(unit), moduleOf(unit.path)];
  const qualified = sameNamed.filter((unit) => owner && ownersOf(unit).includes(owner));
  const bare = isCode ? STRENGTHS.codeName : STRENGTHS.plainName;
  const [units, strength] =
    qualified.length > 0 ? [qualified, STRENGTHS.qualifiedName] : [sameNamed, bare];
  const reason = isCode ? 'The issue names it.' : 'Its name is a word of the issue.';
  return units.map((unit) => ({ unit, strength: dilute(strength, units), reason }));
}

function classesOf({ function: name = '', kind }: CodeUnit): string[] {
  return name.split('.').slice(0, kind === 'class' ? undefined : -1);
}

function moduleOf(path: string): string {
  const { name, dir } = posix.parse(path);
  return name === '__init__' || name === 'index' ? posix.basename(dir) : name;
}

function classSignals(units: readonly CodeUnit[], mentions: readonly IssueMention[]): Signal[] {
  const names = new Set(mentions.flatMap(({ parts }) => parts));
  return units.flatMap((unit) => {
    const owner = classesOf(unit).find((name) => names.has(name));
    if (!owner) return [];
    return { unit, strength: STRENGTHS.owner, reason: `The issue names \`${owner}\`.` };
  });
}

function fileSignals({ paths, mentions }: IssueClues, byPath: UnitLookup): Signal[] {
  const modules = new Set(mentions.flatMap(({ parts }) => parts.slice(0, -1)));
  const isModule = (path: string): boolean => modules.has(posix.parse(path).name);
  const files = new Set([
    ...paths.flatMap((path) => filesAt(path, byPath)),
    ...[...byPath].filter(([path]) => isModule(path)).map(([, units]) => units),
  ]);
  const strength = dilute(STRENGTHS.file, [...files]);
  return [...files].flat().map((unit) => ({ unit, strength, reason: 'The issue names its file.' }));
}

function phraseSignals(phrase: string, units: readonly CodeUnit[]): Signal[] {
  const matches = units.filter(({ text }) => text.includes(phrase));
  if (matches.length > MAX_PHRASE_MATCHES) return [];
  const reason = `It has the text "${truncate(phrase, 60)}".`;
  return matches.map((unit) => ({ unit, strength: dilute(STRENGTHS.phrase, matches), reason }));
}

/** People name the function that they called, and the fault is often in one that it calls. */
function calleeSignals({ unit: caller, strength }: Signal, byName: UnitLookup): Signal[] {
  const reason = `\`${caller.function ?? caller.path}\` calls it.`;
  const names = [...caller.calls].filter((name) => name !== caller.ownName);
  return names.flatMap((name) => {
    const sameNamed = (byName.get(name) ?? []).flatMap((unit) => calledFunctions(unit, byName));
    const neighbours = sameNamed.filter(({ path }) => path === caller.path);
    const units = neighbours.length > 0 ? neighbours : sameNamed;
    const passedOn = dilute(STRENGTHS.callee * Math.min(1, strength), units);
    return units.map((unit) => ({ unit, strength: passedOn, reason }));
  });
}

/** Resolves a call to a class to that class's constructors. */
function calledFunctions(unit: CodeUnit, byName: UnitLookup): CodeUnit[] {
  if (unit.kind === 'function') return [unit];
  return CONSTRUCTORS.flatMap((name) => byName.get(name) ?? []).filter(
    (each) => each.path === unit.path && each.function === `${unit.function}.${each.ownName}`,
  );
}

/** Keeps the strongest of the signals that share a key. */
export function strongestBy(signals: readonly Signal[], key: 'unit' | 'reason'): Signal[] {
  const weakestFirst = signals.toSorted((a, b) => a.strength - b.strength);
  return [...new Map(weakestFirst.map((signal) => [signal[key], signal])).values()];
}

/** A clue that matches many units is weaker evidence for each. */
function dilute(strength: number, among: readonly unknown[]): number {
  return strength / Math.sqrt(among.length);
}
