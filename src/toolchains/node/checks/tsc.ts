import { join } from 'node:path';
import semver from 'semver';
import { withoutRoot } from '../../../workspace/command-output.js';
import type { CheckContext, CheckDefinition, CheckSetup } from '../../checks/definition.js';
import { locateFile, resolveTargets, runTool, stoppedBy } from '../../checks/run-tool.js';
import { programFolders } from '../runner/build-steps.js';
import { findTsc, isBuildMode, readPackages } from './find-tsc.js';
import { parseTsc } from './parse-tsc.js';

/** For a project that names no version. Later ones refuse options that many projects still have. */
const PINNED_VERSION = '5.9.3';
const PROGRAM_NOT_FOUND = 127;

const TSC: CheckDefinition = {
  id: 'tsc',
  name: 'tsc',
  noun: 'type error',
  escapes: /\bas (any|unknown|never)\b|[:<]\s*any\b|[\w)\]]!(?![=!])/g,
  inputs:
    /\.([cm]?[jt]sx?|vue)$|(^|\/)(tsconfig[^/]*\.json|package(-lock)?\.json|pnpm-lock\.yaml|(yarn|bun)\.lock)$/,
  async isAffectedBy(path, files, { settings, commands }) {
    if (!/\.[cm]?jsx?$/.test(path)) return true;
    const texts = [...(await files.readMany(settings)), ...commands.flatMap(({ words }) => words)];
    return texts.some((text) => /"(allow|check)Js"\s*:\s*true|^--(allow|check)Js$/.test(text));
  },
  find: findTsc,
  async open(context, setup) {
    const { layout, request } = context.installed;
    const fallback = await installIfUndeclared(context, setup);
    return async (copy, { words, folder }) => {
      const [program = 'tsc', ...args] = words;
      const given = await resolveTargets(copy, folder, args, await request.head.paths());
      // The install may have left the records of an incremental build.
      const force = isBuildMode(words) ? ['--force'] : [];
      const result = await runTool(copy, {
        argv: [program, ...given, ...force, '--pretty', 'false'],
        folder,
        path: [...programFolders(layout.root, folder), ...fallback],
      });
      const { problems, isStopped } = parseTsc(
        withoutRoot(result.output, join(copy.root, folder)),
        (file) => locateFile(copy.root, folder, file),
      );
      const { exitCode = PROGRAM_NOT_FOUND } = result;
      const hasReport = exitCode === 0 || (exitCode <= 2 && /\berror TS\d/.test(result.output));
      if (isStopped || !hasReport) return stoppedBy(result, copy.root, problems);
      return { ending: 'finished', problems };
    };
  },
};

export const NODE_CHECKS = [TSC];

/** Returns the folder of a compiler of ours, if the project's install has none. */
async function installIfUndeclared(
  { installed, workspace }: CheckContext,
  { commands, requirements: [declared] = [] }: CheckSetup,
): Promise<string[]> {
  const { head, project } = installed.request;
  if ((await readPackages(head, project)).typescript) return [];
  const { root, packagesFolder } = installed.layout;
  const prefix = join(packagesFolder, 'typescript');
  const own = join(prefix, 'node_modules', '.bin');
  await installed.withCopy({ timeoutMs: workspace.remainingMs() }, async (copy) => {
    const folders = commands.flatMap(({ folder }) => programFolders(root, folder));
    const isPresent = 'for folder; do [ -x "$folder/tsc" ] && exit; done; exit 1';
    const probe = await runTool(copy, {
      argv: ['sh', '-c', isPresent, 'sh', ...folders, own],
      folder: '',
    });
    if (probe.exitCode === 0 || !commands.some(({ words }) => words[0] === 'tsc')) return;
    const version = declared && semver.validRange(declared) ? declared : PINNED_VERSION;
    const options = ['--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund'];
    const argv = ['npm', 'install', ...options, `typescript@${version}`] as const;
    await workspace.installOrThrow('Installing TypeScript', '..', argv);
  });
  return [own];
}
