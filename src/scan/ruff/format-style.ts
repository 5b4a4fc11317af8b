import { posix } from 'node:path';
import { z } from 'zod';
import { memoize } from '../../core/memoize.js';
import { readSource, type Snapshot } from '../../core/records/change.js';
import { lenient } from '../lenient-schema.js';
import { readToml } from './read-toml.js';
import type { RuffSettings } from './settings.js';

/** How a project formats one file, expressed as Ruff's settings. */
export interface FormatStyle {
  readonly tool: 'Black' | 'ruff format';
  readonly settings: NonNullable<RuffSettings['format']>;
}

/** Files in which a project names the tools that it runs. */
const TOOLING_FILE =
  /^(?:pyproject\.toml|\.pre-commit-config\.ya?ml|(?:.*requirements.*|requirements\/.*)\.(?:txt|in)|Pipfile|Makefile|justfile|tox\.ini|noxfile\.py|setup\.(?:cfg|py)|\.github\/workflows\/[^/]+)$/;
const RUNS_RUFF_FORMAT = /\bruff(?:[ -]|["'], ["'])format\b/;
const RUNS_BLACK =
  /\bid: black\b|psf\/black\b|^[ \t]*black(?:\[\w+\])?(?: *[=<>~]| [.-]|\r?$)|(?<!profile ?= ?)["']black(?:\[\w+\])?(?: *[=<>~][^"']*)?["']/m;
const MAX_TOOLING_FILES = 40;

const blackSchema = z.object({
  'line-length': lenient(z.int().min(1).max(320)),
  'skip-string-normalization': lenient(z.boolean()),
  'skip-magic-trailing-comma': lenient(z.boolean()),
  exclude: lenient(z.string()),
  'extend-exclude': lenient(z.string()),
  'force-exclude': lenient(z.string()),
});
const pyprojectSchema = z.object({ tool: z.object({ black: blackSchema }) });
type BlackSettings = z.output<typeof blackSchema>;

/** Returns a function that gives a file's style, or `undefined` if no formatter covers it. */
export function createStyleReader(snapshot: Snapshot) {
  const blackOf = memoize(readBlack);
  const toolingText = memoize(() => readTooling(snapshot));

  async function readBlack(folder: string): Promise<BlackSettings | undefined> {
    const toml = await readToml(snapshot, posix.join(folder, 'pyproject.toml'));
    const own = pyprojectSchema.safeParse(toml).data?.tool.black;
    return own ?? (folder === '.' ? undefined : blackOf(posix.dirname(folder)));
  }

  return async (path: string, ruff: RuffSettings): Promise<FormatStyle | undefined> => {
    const tools = await toolingText();
    if (ruff.configuresFormat || RUNS_RUFF_FORMAT.test(tools)) {
      return ruff.format && { tool: 'ruff format', settings: ruff.format };
    }
    const black = await blackOf(posix.dirname(path));
    if (!black && !RUNS_BLACK.test(tools)) return undefined;
    return blackStyle({ ...black, ...blackFlags(tools) }, path);
  };
}

async function readTooling(snapshot: Snapshot): Promise<string> {
  const paths = (await snapshot.paths()).filter((path) => TOOLING_FILE.test(path));
  // Shortest paths first, so that the files at the root are within the limit.
  const first = paths.sort((a, b) => a.length - b.length).slice(0, MAX_TOOLING_FILES);
  const sources = await Promise.all(first.map((path) => readSource(snapshot, path)));
  return sources.map((source) => source?.text.replaceAll(/#.*/g, '') ?? '').join('\n');
}

/** Reads Black's options from a command line or a pre-commit hook. */
function blackFlags(tools: string): BlackSettings {
  const calls = tools.match(/\bid: black\b(?:(?!\b(?:id|repo):)[\s\S]){0,400}|\bblack -.*/g) ?? [];
  const flags = calls.join(' ');
  const length = /(?:--line-length|\B-l)\W{0,30}([1-2]?\d\d)\b/.exec(flags)?.[1];
  return {
    ...(length && Number(length) > 0 && { 'line-length': Number(length) }),
    ...(/--skip-string-normalization|\B-S\b/.test(flags) && { 'skip-string-normalization': true }),
  };
}

async function blackStyle(black: BlackSettings, path: string): Promise<FormatStyle | undefined> {
  const exclusions = [black.exclude, black['extend-exclude'], black['force-exclude']];
  for (const pattern of exclusions) {
    if (pattern && (await mayExclude(pattern, path))) return undefined;
  }
  const format = {
    'quote-style': black['skip-string-normalization'] ? 'preserve' : 'double',
    'skip-magic-trailing-comma': black['skip-magic-trailing-comma'],
  } as const;
  return { tool: 'Black', settings: { 'line-length': black['line-length'], format } };
}

/** Black treats a multi-line pattern as verbose. A pattern that RE2 rejects counts as a match. */
async function mayExclude(pattern: string, path: string): Promise<boolean> {
  const { RE2JS } = await import('re2js');
  const compact = pattern.includes('\n') ? pattern.replaceAll(/#.*|\s|\(\?x\)/g, '') : pattern;
  try {
    return RE2JS.compile(compact).matcher(`/${path}`).find();
  } catch {
    return true;
  }
}
