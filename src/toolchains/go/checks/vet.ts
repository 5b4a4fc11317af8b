import { join } from 'node:path';
import type { CheckProblem } from '../../../core/ports/checks.js';
import { splitLines } from '../../../core/text/lines.js';
import { findCommands } from '../../../recipe/find-commands.js';
import { uniqueBy } from '../../../recipe/recipe-lines.js';
import { withoutRoot } from '../../../workspace/command-output.js';
import type { WorkingCopy } from '../../../workspace/working-copy.js';
import type { CheckDefinition } from '../../checks/definition.js';
import { locateFile, runTool, stoppedBy } from '../../checks/run-tool.js';
import { parseVet } from './parse-vet.js';

/** A `-vettool` is a program that the workflow builds first. */
const VETS = /^go vet (?!.*-(vettool|json))/;
/** golangci-lint runs the same analyzers unless it is told not to. */
const LINTER_SETTINGS = ['yml', 'yaml', 'toml', 'json'].map((type) => `.golangci.${type}`);
const DISABLES_VET = /^\s*disable:\s*(\[[^\]]*\bgovet\b|(\n\s*[-#].*)*?\n\s*- *govet\b)/m;
const MAX_COMMANDS = 2;

export const GO_VET: CheckDefinition = {
  id: 'go-vet',
  name: 'go vet',
  noun: '`go vet` error',
  inputs: /\.go$/,
  async find(subject) {
    const { files, project } = subject;
    const own = (await findCommands(subject, VETS)).map(({ words, folder, source }) => {
      // Packages that the shell lists are unknown to us.
      const hasTarget = words.slice(2).some((word) => !word.startsWith('-'));
      return { words: hasTarget ? words : [...words, './...'], folder, source, isOwn: true };
    });
    const commands = uniqueBy(own, ({ folder, words }) => [folder, ...words].join(' '));
    if (commands.length > 0) return { commands: commands.slice(0, MAX_COMMANDS), settings: [] };

    const source = files.findNearest(project.folder, LINTER_SETTINGS);
    if (!source || DISABLES_VET.test(await files.read(source))) return undefined;
    const words = ['go', 'vet', './...'];
    return { commands: [{ words, folder: project.folder, source, isOwn: false }], settings: [] };
  },
  open:
    async () =>
    async (copy, { words: [, ...args], folder, isOwn }) => {
      const result = await runTool(copy, { argv: ['go', ...args], folder });
      const problems = parseVet(withoutRoot(result.output, join(copy.root, folder)), (file) =>
        locateFile(copy.root, folder, file),
      );
      const hasReport = result.exitCode === 0 || (result.exitCode === 1 && problems.length > 0);
      if (!hasReport) return stoppedBy(result, copy.root);
      return {
        ending: 'finished',
        problems: isOwn ? problems : await unsuppressed(copy, problems),
      };
    },
};

/** A project that vets through golangci-lint silences it with that tool's comments. */
async function unsuppressed(copy: WorkingCopy, problems: readonly CheckProblem[]) {
  const kept: CheckProblem[] = [];
  for (const problem of problems) {
    const { path, line = 1 } = problem;
    const near = splitLines(await copy.read(path)).slice(Math.max(0, line - 2), line);
    if (!near.some((text) => /\/\/\s?nolint(?!:)|\/\/\s?nolint:\S*\b(govet|all)\b/.test(text))) {
      kept.push(problem);
    }
  }
  return kept;
}
