import semver from 'semver';
import type { Recipe, ToolName } from '../../core/records/recipe.js';

/** Ranges in npm's syntax, all of which a version must meet. */
export type VersionChoice = readonly string[];

/** The tools whose second number marks a release, as the first does for Node and Java. */
const RELEASED_BY_MINOR: readonly ToolName[] = ['python', 'go', 'rust', 'bun', 'maven'];

/**
 * What to look for, best first: each preferred version, and then any that is allowed. An exact
 * version is followed by its release line, since few sources have every patch.
 */
export function versionChoices({ versions }: Recipe, tool: ToolName): VersionChoice[] {
  const own = versions.filter((it) => it.tool === tool && semver.validRange(it.range));
  const required = own.filter(({ isRequired }) => isRequired).map(({ range }) => range);
  const preferred = own.filter(({ isRequired }) => !isRequired).map(({ range }) => range);
  const widen = (range: string) =>
    /^[\s=v~]*\d[\d.x]*\s*$/.test(range) ? releaseLine(tool, range) : range;
  const choices = [...preferred.map((range) => [range, ...required]), required].flatMap((exact) => [
    exact,
    exact.map(widen),
  ]);
  return [...new Map(choices.map((choice) => [choice.join(), choice])).values()];
}

export function meetsChoice(version: string, choice: VersionChoice): boolean {
  const parsed = parseVersion(version);
  return parsed !== null && choice.every((range) => semver.satisfies(parsed, range));
}

/**
 * The newest version in `usualRange` that meets the choice. If none does, the newest patch of the
 * release line that is nearest to it, because `>=25` does not promise that version 30 works.
 */
export function pickVersion(
  tool: ToolName,
  available: readonly string[],
  choice: VersionChoice,
  usualRange = '*',
): string | undefined {
  const newestFirst = available
    .filter((version) => /^[\d.]+$/.test(version) && meetsChoice(version, choice))
    .toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  const usual = newestFirst.find((version) => meetsChoice(version, [usualRange]));
  const older = newestFirst.find((version) => semver.ltr(parseVersion(version) ?? '', usualRange));
  const oldestLine = releaseLine(tool, newestFirst.at(-1) ?? '');
  return usual ?? older ?? newestFirst.find((version) => meetsChoice(version, [oldestLine]));
}

function releaseLine(tool: ToolName, version: string): string {
  const numbers = version.match(/\d+/g) ?? [];
  return numbers.slice(0, RELEASED_BY_MINOR.includes(tool) ? 2 : 1).join('.');
}

function parseVersion(version: string): semver.SemVer | null {
  // Java 8 calls itself `1.8.0_392`.
  return semver.coerce(version.replace(/^1\.(\d)\.0_/, '$1.0.'));
}
