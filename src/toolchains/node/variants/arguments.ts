// Marks the lists and objects that a variant passes, to see whether the code changes them.
import type { Json } from '../../../core/records/observations.js';
import type { DataPart, VariantStep } from '../../../core/records/variants.js';
import { withInsertions } from '../../../syntax/statements.js';
import { literal } from './literals.js';

function isContainer(value: Json): boolean {
  return typeof value === 'object' && value !== null;
}

function valuesIn({ kind, value }: DataPart): Json[] {
  return kind !== 'value' && Array.isArray(value) ? value : [value];
}

/** The step's text, with each such literal replaced. Its `name` is unique within the variant. */
export function withArguments(
  { text, statement }: VariantStep,
  step: number,
  replace: (name: string, source: string) => string,
): string {
  const parts = (statement?.data ?? []).filter((part) => valuesIn(part).some(isContainer));
  const replacements = parts.map((part) => {
    const written = valuesIn(part).map((value, at) =>
      isContainer(value) ? replace(`${step}.${part.start}.${at}`, literal(value)) : literal(value),
    );
    return { at: part.start, end: part.end, text: written.join(', ') };
  });
  return withInsertions(text, replacements);
}
