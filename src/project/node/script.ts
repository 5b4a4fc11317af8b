import { type Manifest, requirementsOf } from './manifest.js';

export type FrameworkName = 'vitest' | 'jest' | 'node';

/** How a package's own scripts start its tests. */
export interface TestScript {
  readonly framework: FrameworkName;
  /** The words that start the framework. */
  readonly program: readonly [string, ...string[]];
  /** Those that follow. */
  readonly words: readonly string[];
  readonly variables: Readonly<Record<string, string>>;
  /** The commands before it that build what the tests import. */
  readonly builds: readonly string[];
}

const SCRIPT_NAMES = ['test', 'test:unit', 'test-unit', 'unit', 'test:ci'];
const MOST_NESTED_SCRIPTS = 4;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const OTHER_SCRIPT =
  /^(?:(?:npm|pnpm|yarn)(?: run(?:-script)?)?|node --run)(?: -s| --silent)? ([\w:.-]+)(?: --)?(.*)$/s;
const BUILD = /\b(build|compile|generate|codegen|tsc|tsup|tsdown|rollup|babel|esbuild)\b/;
const CHECK = /noEmit|lint|typecheck/i;

/** By its test script, or failing that by the framework that it installs. */
export function findFramework(manifest: Manifest): TestScript | undefined {
  for (const name of SCRIPT_NAMES) {
    const commands = commandsOf(manifest, name, MOST_NESTED_SCRIPTS);
    for (const [at, command] of commands.entries()) {
      const script = parseCommand(command);
      const builds = commands.slice(0, at).filter((each) => BUILD.test(each) && !CHECK.test(each));
      if (script) return { ...script, builds };
    }
  }
  const framework = (['vitest', 'jest'] as const).find((name) => requirementsOf(manifest)[name]);
  return framework && { framework, program: [framework], words: [], variables: {}, builds: [] };
}

/** The commands of a script and of its `pre` script, with those of the scripts that they call. */
function commandsOf(manifest: Manifest, name: string, depth: number, extra = ''): string[] {
  const { scripts } = manifest;
  if (!Object.hasOwn(scripts, name)) return [];
  const text = [scripts[`pre${name}`], `${scripts[name]}${extra}`].filter(Boolean).join(' && ');
  return text.split(/&&|;(?=\s)/).flatMap((part) => {
    const command = part.trim();
    const [, other = '', rest] = OTHER_SCRIPT.exec(command) ?? [];
    const isExpanded = depth > 0 && Object.hasOwn(scripts, other) && !BUILD.test(other);
    return isExpanded ? commandsOf(manifest, other, depth - 1, rest) : [command];
  });
}

function parseCommand(command: string): Omit<TestScript, 'builds'> | undefined {
  const all = (command.match(WORD) ?? []).map((word) => word.replace(/(["'])(.*?)\1/gs, '$2'));
  const end = all.findIndex((word) => /^\d?[|>]/.test(word));
  const words = end < 0 ? all : all.slice(0, end);
  const start = words.findIndex((word, at) => frameworkAt(word, words.slice(at + 1)));
  const [word = '', ...rest] = words.slice(start);
  const framework = start < 0 ? undefined : frameworkAt(word, rest);
  if (!framework) return undefined;

  const before = words.slice(0, start);
  const assignments = before.flatMap((each) => {
    const [, name, value = ''] = ASSIGNMENT.exec(each) ?? [];
    // A value that the shell would expand is mostly `$NODE_OPTIONS`, which is empty here.
    return name ? [[name, value.replace(/\$\{?\w+\}?/g, '').trim()]] : [];
  });
  const variables: Record<string, string> = Object.fromEntries(assignments);
  // As in `node --experimental-vm-modules node_modules/jest/bin/jest.js`.
  const flags = before.filter((each) => each.startsWith('--experimental-'));
  if (flags.length > 0) variables.NODE_OPTIONS = [variables.NODE_OPTIONS ?? '', ...flags].join(' ');

  if (word === 'react-scripts') {
    return { framework, program: [word, 'test'], words: rest.slice(1), variables };
  }
  return { framework, program: [framework === 'node' ? word : framework], words: rest, variables };
}

function frameworkAt(word: string, rest: readonly string[]): FrameworkName | undefined {
  if (/(^|\/)vitest(\.mjs)?$/.test(word)) return 'vitest';
  if (/(^|\/)jest(\.js)?$/.test(word)) return 'jest';
  if (word === 'react-scripts' && rest[0] === 'test') return 'jest';
  return /^(node|tsx)$/.test(word) && rest.includes('--test') ? 'node' : undefined;
}
