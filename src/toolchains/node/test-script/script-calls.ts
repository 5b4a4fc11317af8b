// Commands that run other package scripts, or a shell script of their own.
import picomatch from 'picomatch';
import { commandLineOf, programName } from './recognize-commands.js';
import { type ShellWord, textOf } from './split-commands.js';

/** One of the package's scripts with the arguments for it, or else shell text. */
export type ProgramCall =
  | { readonly script: string; readonly words: readonly ShellWord[]; readonly skipsHooks?: boolean }
  | { readonly text: string };

const MANAGER = /^(npm|pnpm|yarn|bun)$/;
const OTHER_PACKAGES =
  /^(turbo|lerna|nx|wsrun|yarn workspaces?) |^(npm|pnpm|yarn|bun)( (?!-- )\S+)*? (-[rwCF]|-ws|--(recursive|workspaces?|workspace-root|filter|prefix|dir|cwd))(=| |$)/;
const CONCURRENTLY_OPTION_WITH_VALUE =
  /^(-[ncpsmlt]|--(names|prefix(-\w+)?|success|max-processes|hide))$/;

export function runsInOtherPackages(words: readonly ShellWord[]): boolean {
  return OTHER_PACKAGES.test(commandLineOf(words));
}

/** The scripts that the command runs, in order, if it does nothing else. */
export function callsOf(
  words: readonly ShellWord[],
  scripts: readonly string[],
): ProgramCall[] | undefined {
  const [first, ...rest] = words;
  const name = programName(first);
  const values = rest.map(({ value }) => value);
  const text = innerScript(words);
  if (text !== undefined) return [{ text }];
  if (name === 'glob') return globCall(rest);
  if (/^(run-[sp]|npm-run-all2?)$/.test(name)) {
    const tasks = values.filter((value) => !/^(-|\d+$)/.test(value));
    return tasks.flatMap((task) => matchingScripts(task, scripts));
  }
  if (name === 'concurrently') {
    return values
      .filter(
        (value, at) =>
          !/^-/.test(value) && !CONCURRENTLY_OPTION_WITH_VALUE.test(values[at - 1] ?? ''),
      )
      .flatMap((text) => {
        const task = /^(?:npm|pnpm|yarn|bun):(.+)/.exec(text)?.[1];
        return task ? matchingScripts(task.replace('*', '{*,*:**}'), scripts) : [{ text }];
      });
  }
  const call = scriptCall(name, rest);
  if (!call || scripts.includes(call.script)) return call && [call];
  return values.includes('--if-present') ? [] : undefined;
}

/** The shell text inside `( )`, `{ }`, `sh -c` or `cross-env-shell`. */
function innerScript([first, ...rest]: readonly ShellWord[]): string | undefined {
  const name = programName(first);
  const [option, text] = rest.map(({ value }) => value);
  if (/^(\(.*\)|\{\s.*\})$/s.test(first?.raw ?? '')) return first?.raw.slice(1, -1);
  if (/^(ba)?sh$/.test(name) && /^-e?c$/.test(option ?? '') && rest.length === 2) return text;
  if (name !== 'cross-env-shell') return undefined;
  const isVariable = ({ value }: ShellWord) => /^\w+=\S*$/.test(value);
  return rest.map((word) => (isVariable(word) ? `export ${word.raw} &&` : word.value)).join(' ');
}

function scriptCall(program: string, words: readonly ShellWord[]) {
  const isNode = program === 'node' && words[0]?.value === '--run';
  if (!isNode && !MANAGER.test(program)) return undefined;
  const at = words.findIndex(({ value }) => !/^(-.*|run|run-script)$/.test(value));
  const name = words[at]?.value;
  // `bun test` is Bun's own test runner.
  if (name === undefined || (program === 'bun' && name === 'test' && at === 0)) return undefined;

  const rest = words.slice(at + 1);
  const dashes = [...rest.map(({ value }) => value), '--'].indexOf('--');
  const before = rest.slice(0, dashes);
  // npm keeps the options before `--` for itself.
  const passed = program === 'npm' ? before.filter(({ value }) => !/^-/.test(value)) : before;
  const own = words.slice(0, at + 1 + dashes).map(({ value }) => value);
  return {
    script: at === 0 && /^(t|tst)$/.test(name) ? 'test' : name,
    words: [...passed, ...rest.slice(dashes + 1)],
    skipsHooks: isNode || own.includes('--ignore-scripts'),
  };
}

/** Expands a task of `npm-run-all`, such as `test:*` or `unit -- --bail`. */
function matchingScripts(task: string, scripts: readonly string[]): ProgramCall[] {
  const [pattern = '', ...rest] = task.trim().split(/\s+/);
  const asPath = (name: string) => name.replaceAll(':', '/');
  const matches = picomatch(asPath(pattern) || '/');
  return scripts
    .filter((name) => matches(asPath(name)))
    .map((name) => ({ text: ['npm run', name, ...rest].join(' ') }));
}

/** Rewrites `glob -c "node --test" "test/**"` without `glob`, since we match patterns ourselves. */
function globCall(words: readonly ShellWord[]): ProgramCall[] | undefined {
  const [option, command, ...patterns] = words;
  const isPlain = patterns.every(({ value }) => !value.startsWith('-'));
  if (!/^(-c|--cmd)$/.test(option?.value ?? '') || !isPlain) return undefined;
  return / --test\b/.test(command?.value ?? '')
    ? [{ text: `${command?.value} ${textOf(patterns)}` }]
    : undefined;
}
