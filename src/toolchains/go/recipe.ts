import { posix } from 'node:path';
import semver from 'semver';
import type { Snapshot } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import type { Recipe, ToolVersion } from '../../core/records/recipe.js';
import type { InstallRequest } from '../../workspace/install-request.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import { defaultCommand, ownTestCommands, pickOptions, versionLine } from '../own-commands.js';
import { parseDirectives } from './go-mod.js';

const WITH_SKIP = '>=1.20';
const TEST_COMMAND = /^(go test|richgo test|gotest|gotestsum)\b(?!.* -(bench|fuzz|c)[ =])/;
/** `-race` is left out: it is several times slower, and its failures seldom repeat. */
const OPTIONS = {
  withValue: /^--?(tags|p|parallel|vet|mod|ldflags|gcflags)$/,
  switches: /^--?short(=true)?$/,
};

export async function readGoRecipe(head: Snapshot, project: Project): Promise<Partial<Recipe>> {
  const { folder, workspace } = project;
  const source = posix.join(folder, 'go.mod');
  const sources = [source, posix.join(workspace ?? folder, 'go.work')];
  const versions = sources.map(async (path) => {
    const text = await readSnapshotText(head, path);
    const minimumIn = (directive: string) => {
      const version = /\d+(\.\d+){1,2}/.exec(parseDirectives(text, directive)[0]?.[0] ?? '')?.[0];
      return version && `>=${version}`;
    };
    return [
      ...versionLine('go', minimumIn('go'), path, 'required'),
      ...versionLine('go', minimumIn('toolchain'), path, 'preferred'),
    ];
  });
  return {
    versions: withSkipOption((await Promise.all(versions)).flat()),
    installCommands: [defaultCommand(folder, source, 'go mod download')],
    testCommands: [defaultCommand(folder, source, 'go test ./...')],
  };
}

/** Starting a package again needs `-skip`, which came with Go 1.20. Later releases build older code. */
function withSkipOption(versions: readonly ToolVersion[]): ToolVersion[] {
  const isMet = versions.some(
    ({ range, isRequired }) => isRequired && semver.subset(range, WITH_SKIP),
  );
  return [
    ...versions,
    ...versionLine('go', isMet ? undefined : WITH_SKIP, 'CodeCraft', 'required'),
  ];
}

/** The options of the project's own `go test` that decide what is built, and how it runs. */
export function ownGoOptions(request: Pick<InstallRequest, 'recipe' | 'project'>): string[] {
  const [words = []] = ownTestCommands(request, TEST_COMMAND);
  const end = words.indexOf('-args');
  return pickOptions(end < 0 ? words : words.slice(0, end), OPTIONS);
}
