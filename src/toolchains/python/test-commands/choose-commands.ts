import { groupByJson } from '../../../core/group-by.js';
import type { Recipe } from '../../../core/records/recipe.js';
import type { PythonManifests } from '../manifests/manifests.js';
import { guessTestCommands } from './guess-commands.js';
import { mergeCommands } from './merge-commands.js';
import { parseTestCommand } from './parse-test-command.js';
import type { ProjectFiles } from './project-files.js';
import { commandWords, isNamedByProject, type PythonTestCommand } from './test-command.js';

export interface CommandCandidate {
  readonly command: PythonTestCommand;
  /** Whether the project runs no other tests, so that any that it leaves out are left out on purpose. */
  readonly isExhaustive: boolean;
  /** Whether the project also names a command for another runner. */
  readonly hasOtherRunner?: boolean;
}

/** The commands to try, the likeliest first: those that the project names, and then our guesses. */
export async function listCommandCandidates(
  files: ProjectFiles,
  manifests: PythonManifests,
  recipe: Pick<Recipe, 'testCommands' | 'variables'>,
): Promise<CommandCandidate[]> {
  const text = [...manifests.texts].flatMap(([name, it]) => (name.endsWith('.lock') ? [] : it));
  const settings = files.paths.filter((path) => /(^|\/)\.?pytest\.(ini|toml)$/.test(path));
  const texts = [...text, ...settings, ...(await Promise.all(settings.map(files.read)))];
  const guesses = await guessTestCommands(files, texts.join('\n'), recipe.variables);

  const named = recipe.testCommands.filter(isNamedByProject);
  const parsed = await Promise.all(named.map((command) => parseTestCommand(command, files)));
  const all = parsed.filter((it) => it !== undefined);
  const candidates = mergeIntoCandidates(all, files.folder);
  candidates.push(...guesses.map((command) => ({ command, isExhaustive: false })));
  const keyOf = ({ command }: CommandCandidate) => [command.folder, ...commandWords(command)];
  // A runner that we cannot start, such as nose, may have tests of its own.
  const hasUnknownRunner = named.some(({ words }, at) => !parsed[at] && words[0] !== 'pytest');
  return [...groupByJson(candidates, keyOf).values()].map(([first]) => ({
    ...first,
    isExhaustive: first.isExhaustive && !hasUnknownRunner,
    hasOtherRunner:
      (hasUnknownRunner && all.length > 0) ||
      all.some(({ runner }) => runner !== first.command.runner),
  }));
}

function mergeIntoCandidates(
  [first, ...others]: readonly PythonTestCommand[],
  folder: string,
  isFirst = true,
): CommandCandidate[] {
  if (!first) return [];
  const { merged, rest } = mergeCommands([first, ...others], folder);
  // Only pytest can be given targets besides those that it discovers.
  const dropsTargets = merged.runner !== 'pytest' && Boolean(merged.extraTargets?.length);
  const isExhaustive = isFirst && rest.length === 0 && !dropsTargets;
  const later = mergeIntoCandidates(rest, folder, false);
  // One run of pytest finds the tests of several unittest commands.
  if (merged.runner === 'unittest' && !isExhaustive) return later;
  return [{ command: merged, isExhaustive }, ...later];
}
