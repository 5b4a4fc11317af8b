// Writes new tests into a file that has only what they need of their seeds' file.
import { groupBy } from '../../../core/group-by.js';
import type { SeedTest, SurroundingLevel } from '../../../core/records/variants.js';
import { literal } from './literals.js';
import { indent } from './script-tree.js';
import type { TestStyle } from './test-styles.js';

const NAMED_IMPORT = /^(import (?:type )?\{ )(.*)( \} from .*)$/s;
/** A comment that chooses the file's environment, or how its JSX is compiled. */
const DIRECTIVE =
  /^\/\*(?:(?!\*\/)[\s\S])*?@(?:(?:jest|vitest)-environment|jsx)[\s\S]*?\*\/|^\/\/ *@vitest-environment.*/gm;
const IMPORT = /^import\b|^(const|let|var) .*\brequire\(|^['"]use strict/;

export interface NewTest {
  readonly seed: SeedTest;
  readonly title: string;
  readonly statements: readonly string[];
  /** The levels that it is in, from the one that is being written. */
  readonly levels: readonly SurroundingLevel[];
}

export function parameterOf({ surroundings }: SeedTest): string {
  return surroundings?.parameter ?? 't';
}

/** `imports` are added to the file's own. `others` are further seeds whose code the tests have. */
export function writeModule(
  tests: readonly Omit<NewTest, 'levels'>[],
  style: TestStyle,
  imports: readonly string[],
  others: readonly SeedTest[] = [],
): string {
  const empty = others.map((seed) => ({ seed, title: '', statements: [] }));
  const all = [...tests, ...empty].map((it) => ({
    ...it,
    levels: it.seed.surroundings?.levels ?? [],
  }));
  const own = statementsOf(all);
  const end = own.findLastIndex((text) => IMPORT.test(text)) + 1;
  const directives = all[0]?.seed.file.text.match(DIRECTIVE) ?? [];
  const header = [...directives, ...joinImports([...own.slice(0, end), ...imports])].join('\n');
  const parts = [header, own.slice(end).join('\n'), ...writeInner(all, style, 0)];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/** The statements of the level that all these tests are in, each once and in the file's order. */
function statementsOf(tests: readonly NewTest[]): string[] {
  const all = new Map(
    tests.flatMap(({ levels }) => levels[0]?.statements ?? []).map((it) => [it.at, it.text]),
  );
  return [...all].sort(([a], [b]) => a - b).map(([, text]) => text);
}

function writeInner(tests: readonly NewTest[], style: TestStyle, depth: number): string[] {
  const inner = tests.map((test) => ({ ...test, levels: test.levels.slice(1) }));
  return [...groupBy(inner, ({ levels }) => levels[0]?.at).values()].flatMap((group) => {
    const [level] = group[0].levels;
    if (!level) return group.flatMap((test) => (test.title ? writeTest(test, style, depth) : []));
    const { groupFunction } = level;
    const opening = groupFunction ? `${groupFunction}('with its set-up', function () {` : '{';
    const own = statementsOf(group).map((text) => indent(text, depth + 1));
    const body = [own.join('\n'), ...writeInner(group, style, depth + 1)].join('\n\n');
    return [indent(opening, depth), body, indent(groupFunction ? '});' : '}', depth)].join('\n');
  });
}

function writeTest({ seed, title, statements }: NewTest, style: TestStyle, depth: number): string {
  const { testFunction = 'test', parameter } = seed.surroundings ?? {};
  const given = style.assertsOnParameter ? parameterOf(seed) : (parameter ?? '');
  const body = [...statements, ...(style.assertsOnParameter ? [`${given}.end();`] : [])];
  const has = (pattern: RegExp) => body.some((text) => pattern.test(text));
  // Mocha's hooks and tests share their `this`.
  const callback = has(/\bthis\./) ? `function (${given})` : `(${given}) =>`;
  const opening = `${testFunction}(${literal(title)}, ${has(/\bawait\b/) ? 'async ' : ''}${callback} {`;
  return [
    indent(opening, depth),
    ...body.map((text) => indent(text, depth + 1)),
    indent('});', depth),
  ].join('\n');
}

/** Names that come from one module go on one line. */
function joinImports(lines: readonly string[]): string[] {
  const keyOf = (line: string) => line.replace(NAMED_IMPORT, '$1$3').replaceAll('"', "'");
  const byModule = groupBy([...lines.entries()], ([at, line]) =>
    NAMED_IMPORT.test(line) ? keyOf(line) : at,
  );
  return [...byModule.values()].map((same) => {
    const names = new Set(same.map(([, line]) => NAMED_IMPORT.exec(line)?.[2]));
    return same[0][1].replace(
      NAMED_IMPORT,
      (_, start, _own, end) => start + [...names].join(', ') + end,
    );
  });
}
