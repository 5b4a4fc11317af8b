import type { CodeIndex, CodeUnit } from './code-index.js';

/** Go writes `(*Cart).Total` and `func (c *Cart) Total`. */
const METHOD_RECEIVER = /(?:^func\s*)?\((?:\w+ )?\*?(\w+)\)\.?\s*(?=\w)/;

/** Finds the unit that a model names. It may omit a class, or add a module or an inner function. */
export function findNamedUnit(
  { units }: CodeIndex,
  named: { readonly path: string; readonly function?: string | null },
): CodeUnit | undefined {
  const spellings = [named.path, named.path.replace(/^[.ab]?\//, '')];
  const path = spellings.find((each) => units.some((unit) => unit.path === each));
  const own = units.filter((unit) => unit.path === path);
  const written = named.function?.trim();
  if (!written || written === '<module>') return own.find(({ kind }) => kind === 'top-level');
  const name = normalizeName(written);
  if (!name) return undefined;

  const matchers: ((unit: CodeUnit) => boolean)[] = [
    (unit) => unit.function === name,
    (unit) => `.${unit.function}`.endsWith(`.${name}`),
    (unit) => unit.kind === 'function' && `.${name}.`.includes(`.${unit.function}.`),
    // A constant is not a unit, so it resolves to the file's top level.
    (unit) => unit.kind === 'top-level' && unit.text.split(/\W+/).includes(name),
  ];
  const matches = matchers.map((it) => own.filter(it)).find(({ length }) => length > 0);
  return matches?.length === 1 ? matches[0] : undefined;
}

function normalizeName(written: string): string {
  return written
    .replace(METHOD_RECEIVER, '$1.')
    .replace(/\(.*/s, '')
    .replaceAll(/::|#/g, '.')
    .trim();
}
