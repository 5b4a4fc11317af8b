import { groupBy } from '../core/group-by.js';
import type { CodePlace, PlaceRanking } from '../core/records/repair.js';
import { sumOf } from './bm25.js';
import type { CodeIndex, CodeUnit } from './code-index.js';
import { parseIssueClues } from './parse-issue.js';
import { findSignals, type Signal, strongestBy } from './ranking-signals.js';
import { measureSimilarity, type TextSimilarity } from './text-similarity.js';

const MAX_FILES = 5;
const MAX_PLACES = 10;
const MAX_REASONS = 3;

/** Classes and file headers share many words with an issue, but contain few bugs. */
const KIND_PRIORS = { function: 1, class: 0.5, 'top-level': 0.5 } as const;
const AUXILIARY_FOLDER = /(^|\/)(docs?|examples?|samples?|demos?|bench(marks?)?|scripts|tools)\//;
const AUXILIARY_PRIOR = 0.5;
/** Code with no branches, such as a wrapper, is seldom the cause. */
const NO_BRANCH_PRIOR = 0.55;
/** A file's second place adds this fraction of its score, the third the square of it, and so on. */
const FILE_DECAY = 0.3;

/** Ranks files and functions by how well they match an issue's text, without a model. */
export function rankPlaces(
  { units }: CodeIndex,
  text: string,
  ruledOut: readonly CodePlace[] = [],
): PlaceRanking {
  const similarities = measureSimilarity(units, text);
  const signals = groupBy(findSignals(units, parseIssueClues(text)), ({ unit }) => keyOf(unit));
  const excluded = new Set(ruledOut.map(keyOf));
  const places = units
    .filter((unit) => !excluded.has(keyOf(unit)))
    .map((unit) => scoreUnit(unit, signals.get(keyOf(unit)) ?? [], similarities.get(unit)))
    .filter(({ score }) => score > 0)
    .sort(likeliestFirst);

  const files = [...groupBy(places, ({ path }) => path)].map(([path, own]) => ({
    path,
    score: sumOf(own.map(({ score }, at) => score * FILE_DECAY ** at)),
  }));
  return {
    files: normalizeScores(files.sort(likeliestFirst).slice(0, MAX_FILES)),
    places: normalizeScores(places.slice(0, MAX_PLACES)),
  };
}

function keyOf({ path, function: name }: CodePlace): string {
  return `${path}\0${name}`;
}

function scoreUnit(unit: CodeUnit, all: readonly Signal[], similarity?: TextSimilarity) {
  const { path, function: name, line, endLine } = unit;
  // Each reason counts once, however often the issue repeats it.
  const signals = strongestBy(all, 'reason');
  const evidence = (similarity?.score ?? 0) + sumOf(signals.map(({ strength }) => strength));

  const words = similarity?.words.map((word) => `\`${word}\``).join(', ');
  const reasons = signals.sort((a, b) => b.strength - a.strength).map(({ reason }) => reason);
  const wording = words ? `It shares the issue's ${words}.` : "Its file has the issue's words.";
  return {
    path,
    function: name,
    line,
    endLine,
    score: evidence * priorOf(unit),
    reasons: [...reasons.slice(0, MAX_REASONS - 1), ...(similarity?.score ? [wording] : [])],
  };
}

function priorOf({ kind, path, branches }: CodeUnit): number {
  const complexity = branches / (branches + 2);
  const logic = NO_BRANCH_PRIOR + (1 - NO_BRANCH_PRIOR) * complexity;
  return KIND_PRIORS[kind] * logic * (AUXILIARY_FOLDER.test(path) ? AUXILIARY_PRIOR : 1);
}

function likeliestFirst(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}

function normalizeScores<Item extends { score: number }>(items: readonly Item[]): Item[] {
  const best = items[0]?.score ?? 1;
  return items.map((item) => ({ ...item, score: Math.round((100 * item.score) / best) / 100 }));
}
