import type { FileContext } from '../file-context.js';
import { normalizeName, type SecretCandidate } from '../secret.js';
import { CREDENTIAL_NAME_END } from './assignments.js';

const CREDENTIAL_HEADING = new RegExp(`${CREDENTIAL_NAME_END}$`, 'i');

/** Finds the cells of a CSV or TSV file whose column heading suggests a credential. */
export function findCsvCells(text: string, { path }: FileContext): SecretCandidate[] {
  if (!/\.[ct]sv$/i.test(path)) return [];
  const [header = ''] = /^.*/.exec(text) ?? [];
  const separator = /[\t,;]/.exec(header)?.[0] ?? ',';
  const cell = new RegExp(`(?:^|${separator}) *(?:"([^"]*)"|([^${separator}]*))`, 'dg');
  const cellsOf = (row: string) =>
    Array.from(row.matchAll(cell), (match) => ({
      value: (match[1] ?? match[2] ?? '').trimEnd(),
      offset: (match.indices?.[1] ?? match.indices?.[2])?.[0] ?? 0,
    }));

  const names = cellsOf(header).map(({ value }) => normalizeName(value));
  if (!names.some((name) => CREDENTIAL_HEADING.test(name))) return [];
  return [...text.matchAll(/(?<=\n).+/g)].flatMap(({ 0: row, index }) =>
    cellsOf(row).flatMap(({ value, offset }, column): SecretCandidate[] => {
      const name = names[column] ?? '';
      if (!CREDENTIAL_HEADING.test(name)) return [];
      const start = index + offset;
      return [{ name, value, position: 'possible', start, end: start + value.length }];
    }),
  );
}
