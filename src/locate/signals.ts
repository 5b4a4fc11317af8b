import { posix } from 'node:path';
import { groupBy } from '../core/groups.js';
import { contains } from '../core/text/lines.js';
import { truncate } from '../core/text/words.js';
import type { Clues, Frame, Mention } from './clues.js';
import type { Unit } from './code-index.js';

/** Something in the issue that points at a unit. For scale, the best word match has strength 1. */
export interface Signal {
  readonly unit: Unit;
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
const MOST_HOLDERS = 8;
const CONSTRUCTORS = ['__init__', '__new__', '__post_init__', 'constructor'];

export function findSignals(units: readonly Unit[], clues: Clues): Signal[] {
  const byPath = groupBy(units, ({ path }) => path);
  const byName = groupBy(units, ({ ownName = '' }) => ownName);
  const direct = [
    ...inFrames(clues.frames, byPath),
    ...clues.mentions.flatMap((mention) => named(mention, byName)),
  ];
  return [
    ...direct,
    ...strongest(direct.flatMap((signal) => calledBy(signal, byName))),
    ...inNamedOwners(units, clues.mentions),
    ...inNamedFiles(clues, byPath),
    ...clues.phrases.flatMap((phrase) => holding(phrase, units)),
  ];
}

type Lookup = ReadonlyMap<string, readonly Unit[]>;

/** The frames of other packages do not count towards the distance from the error. */
function inFrames(frames: readonly Frame[], byPath: Lookup): Signal[] {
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
function unitAt({ line = 0, function: name }: Frame, units: readonly Unit[]): Unit | undefined {
  const namesakes = units.filter(({ ownName }) => name !== undefined && ownName === name);
  const distance = (unit: Unit): number => Math.max(unit.line - line, line - unit.endLine, 0);
  const [nearest] = namesakes.toSorted((a, b) => distance(a) - distance(b));
  return nearest ?? units.findLast((unit) => contains(unit, { line, endLine: line }));
}

/** Finds the files whose paths share the longest ending with a path from the reporter's machine. */
function filesAt(path: string, byPath: Lookup): (readonly Unit[])[] {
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

function named({ parts, isCode }: Mention, byName: Lookup): Signal[] {
  const [name = '', owner] = parts.toReversed();
  const namesakes = (byName.get(name) ?? []).filter(({ kind }) => kind === 'function');
  const ownersOf = (unit: Unit): string[] => [...classesOf(unit), moduleOf(unit.path)];
  const qualified = namesakes.filter((unit) => owner && ownersOf(unit).includes(owner));
  const bare = isCode ? STRENGTHS.codeName : STRENGTHS.plainName;
  const [units, strength] =
    qualified.length > 0 ? [qualified, STRENGTHS.qualifiedName] : [namesakes, bare];
  const reason = isCode ? 'The issue names it.' : 'Its name is a word of the issue.';
  return units.map((unit) => ({ unit, strength: shared(strength, units), reason }));
}

function classesOf({ function: name = '', kind }: Unit): string[] {
  return name.split('.').slice(0, kind === 'class' ? undefined : -1);
}

function moduleOf(path: string): string {
  const { name, dir } = posix.parse(path);
  return name === '__init__' || name === 'index' ? posix.basename(dir) : name;
}

function inNamedOwners(units: readonly Unit[], mentions: readonly Mention[]): Signal[] {
  const names = new Set(mentions.flatMap(({ parts }) => parts));
  return units.flatMap((unit) => {
    const owner = classesOf(unit).find((name) => names.has(name));
    if (!owner) return [];
    return { unit, strength: STRENGTHS.owner, reason: `The issue names \`${owner}\`.` };
  });
}

function inNamedFiles({ paths, mentions }: Clues, byPath: Lookup): Signal[] {
  const modules = new Set(mentions.flatMap(({ parts }) => parts.slice(0, -1)));
  const isModule = (path: string): boolean => modules.has(posix.parse(path).name);
  const files = new Set([
    ...paths.flatMap((path) => filesAt(path, byPath)),
    ...[...byPath].filter(([path]) => isModule(path)).map(([, units]) => units),
  ]);
  const strength = shared(STRENGTHS.file, [...files]);
  return [...files].flat().map((unit) => ({ unit, strength, reason: 'The issue names its file.' }));
}

function holding(phrase: string, units: readonly Unit[]): Signal[] {
  const holders = units.filter(({ text }) => text.includes(phrase));
  if (holders.length > MOST_HOLDERS) return [];
  const reason = `It has the text "${truncate(phrase, 60)}".`;
  return holders.map((unit) => ({ unit, strength: shared(STRENGTHS.phrase, holders), reason }));
}

/** People name the function that they called, and the fault is often in one that it calls. */
function calledBy({ unit: caller, strength }: Signal, byName: Lookup): Signal[] {
  const reason = `\`${caller.function ?? caller.path}\` calls it.`;
  const names = [...caller.calls].filter((name) => name !== caller.ownName);
  return names.flatMap((name) => {
    const namesakes = (byName.get(name) ?? []).flatMap((unit) => bodiesOf(unit, byName));
    const neighbours = namesakes.filter(({ path }) => path === caller.path);
    const units = neighbours.length > 0 ? neighbours : namesakes;
    const passedOn = shared(STRENGTHS.callee * Math.min(1, strength), units);
    return units.map((unit) => ({ unit, strength: passedOn, reason }));
  });
}

/** Resolves a call to a class to that class's constructors. */
function bodiesOf(unit: Unit, byName: Lookup): Unit[] {
  if (unit.kind === 'function') return [unit];
  return CONSTRUCTORS.flatMap((name) => byName.get(name) ?? []).filter(
    (each) => each.path === unit.path && each.function === `${unit.function}.${each.ownName}`,
  );
}

/** Keeps one signal for each unit, so that a helper with many callers does not rank higher. */
function strongest(signals: readonly Signal[]): Signal[] {
  const rising = signals.toSorted((a, b) => a.strength - b.strength);
  return [...new Map(rising.map((signal) => [signal.unit, signal])).values()];
}

/** A clue that matches many units is weaker evidence for each. */
function shared(strength: number, among: readonly unknown[]): number {
  return strength / Math.sqrt(among.length);
}
