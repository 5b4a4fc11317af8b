import type { ClientRequest } from '../../../core/records/observations.js';
import { GROWTH_ROWS, type VariantStep } from '../../../core/records/variants.js';
import { indent } from './python-tree.js';
import { writeRequest } from './write-request.js';

export const IMPORT = /^(from [\w.]+ import \w+|import \w+)$/;

export function toSteps(texts: readonly string[]): VariantStep[] {
  return texts.map((text) => ({ text }));
}

/** Runs `measure` with few rows and with more. The first request only fills caches. */
export function withMoreRows(request: ClientRequest, growth: readonly string[], measure: string[]) {
  const [few, many] = GROWTH_ROWS;
  const code = (texts: readonly string[]) => texts.filter((it) => !IMPORT.test(it)).join('\n');
  const round = `for number in numbers:\n${indent(code(growth))}\n${code(measure)}`;
  return toSteps([
    ...[...growth, ...measure].filter((it) => IMPORT.test(it)),
    writeRequest(request),
    `for numbers in (range(${few}), range(${few}, ${many})):\n${indent(round)}`,
  ]);
}
