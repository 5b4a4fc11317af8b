import { parse } from 'shell-quote';
import type { RecipeCommand } from '../../../src/core/records/recipe.js';

export function commandOf(shell: string, folder = ''): RecipeCommand {
  const words = parse(shell, (name) => `$${name}`).flatMap((word) => {
    if (typeof word === 'string') return word;
    return 'pattern' in word ? word.pattern : [];
  });
  return { words, shell, folder, source: 'Makefile:2' };
}

/** A workflow whose job runs these commands. */
export function workflowRunning(...commands: string[]) {
  const steps = commands.map((run) => ({ run }));
  const workflow = { on: 'pull_request', jobs: { test: { 'runs-on': 'ubuntu-latest', steps } } };
  return { '.github/workflows/test.yml': JSON.stringify(workflow) };
}
