import { posix } from 'node:path';
import { validRange } from 'semver';
import { foldersUpFrom } from '../core/paths/relative-paths.js';
import { TOOL_NAMES, type ToolName, type ToolVersion } from '../core/records/recipe.js';
import { type RecipeFiles, sourceAt } from './files.js';

/** The names that version managers and Docker images give to each tool. */
const TOOL_ALIASES: Readonly<Record<ToolName, string>> = {
  python: 'python',
  node: 'node|nodejs',
  bun: 'bun',
  go: 'go|golang',
  java: 'java|openjdk|eclipse-temurin|amazoncorretto',
  maven: 'maven',
  gradle: 'gradle',
  rust: 'rust',
};
const NODE_RELEASES = [
  'argon',
  'boron',
  'carbon',
  'dubnium',
  'erbium',
  'fermium',
  'gallium',
  'hydrogen',
  'iron',
  'jod',
  'krypton',
];
/** How many parts of an exact version matter. Any patch release will do. */
const SIGNIFICANT_PARTS: Partial<Record<ToolName, number>> = { node: 1, java: 1 };

const FIRST_LINE = /^[ \t]*(?<version>[^#\s]\S*)/m;
const NAMED_LINE =
  /^[ \t]*(?<tool>[\w-]+)[ \t=]+(?:\[|\{ ?version ?= ?)?[ "']*(?<version>[^\s"',]+)/gm;
const FROM_LINE = /^FROM (?:--\S+ )?(?:\S+\/)?(?<tool>[\w-]+):(?<version>\S+)/gim;

/** In order of precedence. A file without a tool names one on each line. */
const VERSION_FILES: readonly { name: string; pattern: RegExp; tool?: ToolName }[] = [
  { name: '.python-version', pattern: FIRST_LINE, tool: 'python' },
  { name: '.nvmrc', pattern: FIRST_LINE, tool: 'node' },
  { name: '.node-version', pattern: FIRST_LINE, tool: 'node' },
  { name: '.bun-version', pattern: FIRST_LINE, tool: 'bun' },
  { name: '.go-version', pattern: FIRST_LINE, tool: 'go' },
  { name: '.java-version', pattern: FIRST_LINE, tool: 'java' },
  ...['rust-toolchain.toml', 'rust-toolchain'].map((name) => ({
    name,
    pattern: /^(?:[ \t]*channel[ \t]*=[ \t]*["'])?(?<version>\d[\d.]*)/m,
    tool: 'rust' as const,
  })),
  ...['.tool-versions', 'mise.toml', '.mise.toml', '.config/mise.toml', '.sdkmanrc'].map(
    (name) => ({ name, pattern: NAMED_LINE }),
  ),
  { name: 'runtime.txt', pattern: /^(?:python-)?(?<version>\d\S*)/, tool: 'python' },
];

/** A range in npm's syntax. Undefined for a version that moves, such as `stable` or `3.x`. */
export function toRange(tool: ToolName, written: string): string | undefined {
  const text = written.trim().toLowerCase().slice(0, 100);
  const release = NODE_RELEASES.indexOf(text.replace('lts/', ''));
  if (tool === 'node' && release >= 0) return String(4 + 2 * release);
  if (/^[<>~^]/.test(text)) return validRange(text) ? text : undefined;
  if (/pypy|graalpy|conda|nightly|lts/.test(text.replace(/\.lts$/, ''))) return undefined;
  const digits = /(?:^v?|[a-z][-@]?)(\d+(?:\.\d+)*)/.exec(
    tool === 'java' ? text.replace(/(^|-)1\.(?=[5-8]\b)/, '$1').replace(/^[a-z]+64-/, '') : text,
  )?.[1];
  const parts = digits?.split('.').slice(0, SIGNIFICANT_PARTS[tool] ?? 2) ?? [];
  const isVague = parts.length < 2 && /^(python|go|rust)$/.test(tool);
  return isVague ? undefined : (validRange(parts.join('.')) && parts.join('.')) || undefined;
}

/** What the version files in the folder and above it ask for, the nearest first. */
export async function readVersionFiles(files: RecipeFiles, folder: string): Promise<ToolVersion[]> {
  const paths = foldersUpFrom(folder).flatMap((above) =>
    VERSION_FILES.map(({ name }) => posix.join(above, name)),
  );
  return (
    await Promise.all(paths.filter(files.has).map((path) => readVersionFile(files, path)))
  ).flat();
}

/** A file with an unusual name, which a workflow may give, is read as the version of `tool`. */
export async function readVersionFile(
  files: RecipeFiles,
  path: string,
  tool?: ToolName,
): Promise<ToolVersion[]> {
  const format = VERSION_FILES.find(({ name }) => posix.basename(name) === posix.basename(path));
  // Toolchains read their own manifests.
  if (!format && /\.(toml|json|mod|work)$/.test(path)) return [];
  return findVersions(
    path,
    await files.read(path),
    format?.pattern ?? FIRST_LINE,
    format ? format.tool : tool,
  );
}

/** The versions of the images that a folder's Dockerfile starts from. */
export async function readDockerfileVersions(
  files: RecipeFiles,
  folder: string,
): Promise<ToolVersion[]> {
  const path = files.findNearest(folder, ['Dockerfile']);
  const text = await files.read(path);
  const defaults = new Map(
    [...text.matchAll(/^ARG (\w+)=["']?([\w.-]+)/gm)].map(([, name, value]) => [name, value]),
  );
  const filled = text.replace(
    /\$\{?(\w+)\}?/g,
    (all, name) => defaults.get(name)?.slice(0, 100) ?? all,
  );
  return findVersions(path ?? '', filled, FROM_LINE).filter(
    ({ tool }) => tool !== 'maven' && tool !== 'gradle',
  );
}

function findVersions(
  path: string,
  text: string,
  pattern: RegExp,
  onlyTool?: ToolName,
): ToolVersion[] {
  const matches = pattern.global ? [...text.matchAll(pattern)] : [pattern.exec(text)];
  return matches.flatMap((match) => {
    const tool = onlyTool ?? toolNamed(match?.groups?.tool ?? '');
    const range = tool && toRange(tool, match?.groups?.version ?? '');
    if (!match || !range) return [];
    return [{ tool, range, isRequired: false, source: sourceAt(path, text, match.index) }];
  });
}

export function toolNamed(name: string): ToolName | undefined {
  return TOOL_NAMES.find((tool) => TOOL_ALIASES[tool].split('|').includes(name));
}
