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
  let remaining: readonly PythonTestCommand[] = all;
  const candidates: CommandCandidate[] = [];
  for (let [first, ...others] = remaining; first; [first, ...others] = remaining) {
    const { merged, rest } = mergeCommands([first, ...others], files.folder);
    const isExhaustive = remaining === all && rest.length === 0;
    // One run of pytest finds the tests of several unittest commands.
    if (merged.runner !== 'unittest' || isExhaustive)
      candidates.push({ command: merged, isExhaustive });
    remaining = rest;
  }
  const unique = new Map<string, CommandCandidate>();
  for (const each of [
    ...candidates,
    ...guesses.map((command) => ({ command, isExhaustive: false })),
  ]) {
    const key = [each.command.folder, ...commandWords(each.command)].join(' ');
    const hasOtherRunner = all.some(({ runner }) => runner !== each.command.runner);
    if (!unique.has(key)) unique.set(key, { ...each, hasOtherRunner });
  }
  return [...unique.values()];
}
