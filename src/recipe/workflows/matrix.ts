import { fieldsOf } from '../formats/toml.js';
import type { YamlValue } from '../formats/yaml.js';
import { uniqueBy } from '../recipe-lines.js';
import { UNKNOWN } from '../shell/trace.js';
import { OTHER_SYSTEM_PENALTY, penaltyOf, rankVariants } from '../variants.js';
import { type ExpressionContexts, evaluateValue } from './expressions.js';

export type MatrixRow = Readonly<Record<string, unknown>>;

/** GitHub's own limit. */
const MAX_ROWS = 256;
const MAX_CHOSEN_ROWS = 16;
const VERSION_VALUE = /^[^\s/]{0,12}\d\.[\dx][^\s/]*$|^(\W*|py)\d+$/;
/** With one shard's number, a command would run only a part of the suite. */
const SHARD_KEY = /shard|split|chunk|slice|batch|^(part|group|ci.node|node.(index|total))/i;
const PLATFORM_KEY = /^(os|runner|runs-on|platform|arch|name)$/i;

/** The rows that run on Linux, the most ordinary first. Undefined if the matrix is computed. */
export function readMatrix(
  matrix: YamlValue,
  contexts: ExpressionContexts,
): MatrixRow[] | undefined {
  const data = resolve(matrix.data(), contexts);
  if (data === UNKNOWN) return undefined;
  const { include, exclude, ...axes } = Object.fromEntries(fieldsOf(data));

  let rows: MatrixRow[] = Object.keys(axes).length > 0 ? [{}] : [];
  for (const [key, values] of Object.entries(axes)) {
    const all = [values].flat();
    const kept = rows.slice(0, Math.ceil(MAX_ROWS / all.length));
    rows = kept.flatMap((row) => all.map((value) => ({ ...row, [key]: value }))).slice(0, MAX_ROWS);
  }
  rows = rows.filter((row) => !rowsOf(exclude).some((it) => agrees(row, it, Object.keys(it))));

  const added: MatrixRow[] = [];
  for (const extra of rowsOf(include)) {
    const keys = Object.keys(extra).filter((key) => Object.hasOwn(axes, key));
    if (!rows.some((row) => agrees(row, extra, keys))) added.push(extra);
    rows = rows.map((row) => (agrees(row, extra, keys) ? { ...row, ...extra } : row));
  }
  // Rows that only `include` adds are usually special cases.
  const ranked = [rows, added].flatMap((part) =>
    rankVariants(part.map(withoutShards), describeRow),
  );
  const ordered = ranked.toSorted((a, b) => penaltyOf(describeRow(a)) - penaltyOf(describeRow(b)));
  if (ordered.length === 0) return [{}];
  return ordered.filter((row) => penaltyOf(describeRow(row)) < OTHER_SYSTEM_PENALTY);
}

/** The best row for each thing that the matrix tests, such as each package or each test folder. */
export function distinctRows(rows: readonly MatrixRow[]): MatrixRow[] {
  const subjectOf = (row: MatrixRow) =>
    Object.entries(row).filter(
      ([key, value]) =>
        !PLATFORM_KEY.test(key) && !/version/i.test(key) && !VERSION_VALUE.test(String(value)),
    );
  const distinct = uniqueBy(rows, (row) => JSON.stringify(subjectOf(row)));
  const [best] = distinct;
  if (!best || distinct.length <= MAX_CHOSEN_ROWS) return distinct;
  // The rows that are cut may be parts of the suite. A last row stands for them, and names no part.
  const countOf = (key: string) => new Set(distinct.map((row) => JSON.stringify(row[key]))).size;
  const [widest = ''] = subjectOf(best)
    .map(([key]) => key)
    .toSorted((a, b) => countOf(b) - countOf(a));
  return [...distinct.slice(0, MAX_CHOSEN_ROWS), { ...best, [widest]: UNKNOWN }];
}

/** The rows that are as ordinary as this one, and differ from it only in one version. */
export function interchangeableRows(
  row: MatrixRow,
  rows: readonly MatrixRow[],
  keys: readonly string[],
): MatrixRow[] {
  const penalty = penaltyOf(describeRow(row));
  const others = (it: MatrixRow) =>
    Object.keys(it).filter(
      (key) => !keys.includes(key) && !PLATFORM_KEY.test(key) && !/tox|nox/i.test(key),
    );
  return rows.filter(
    (it) =>
      penaltyOf(describeRow(it)) === penalty && agrees(it, row, [...others(it), ...others(row)]),
  );
}

/** A row's values, and the names of its flags that are on, such as `experimental`. */
export function describeRow(row: MatrixRow): string {
  const words = Object.entries(row).map(([key, value]) => {
    if (typeof value === 'object') return describeRow(Object.fromEntries(fieldsOf(value)));
    return String(value) === 'true' ? key : String(value);
  });
  return words.join(' ');
}

function resolve(data: unknown, contexts: ExpressionContexts): unknown {
  if (typeof data === 'string') return evaluateValue(data, contexts);
  if (Array.isArray(data)) return data.map((item) => resolve(item, contexts));
  return Object.fromEntries(fieldsOf(data).map(([key, value]) => [key, resolve(value, contexts)]));
}

function rowsOf(list: unknown): MatrixRow[] {
  const rows = [list].flat().map((item) => Object.fromEntries(fieldsOf(item)));
  return rows.filter((row) => Object.keys(row).length > 0).slice(0, MAX_ROWS);
}

function agrees(row: MatrixRow, other: MatrixRow, keys: readonly string[]): boolean {
  return keys.every((key) => JSON.stringify(row[key]) === JSON.stringify(other[key]));
}

function withoutShards(row: MatrixRow): MatrixRow {
  const isShard = (key: string) => SHARD_KEY.test(key) && /^[\d/]+$/.test(String(row[key]));
  return Object.fromEntries(
    Object.entries(row).map(([key, value]) => [key, isShard(key) ? UNKNOWN : value]),
  );
}
