import { dirname, join } from 'node:path';
import { z } from 'zod';
import { listSome } from '../core/text/format.js';
import { parseJson } from '../core/text/json.js';
import { splitLines } from '../core/text/lines.js';
import {
  openPythonWorkspace,
  runPip,
  snapshotPythonWorkspace,
} from '../toolchains/python/install/venv.js';
import {
  allIndexOptions,
  type InstallPlan,
  planInstall,
} from '../toolchains/python/manifests/install-plan.js';
import { readManifests } from '../toolchains/python/manifests/manifests.js';
import type { InstallRequest } from '../workspace/install-request.js';
import type { InstalledWorkspace } from '../workspace/working-copy.js';
import type { Argv } from '../workspace/workspace.js';
import {
  commandLog,
  failed,
  failedCommand,
  type InstallStageResult,
  type PackageStageResult,
  passed,
  type StageResult,
  withoutProjectFiles,
} from './stage-result.js';
import { type EntryPoint, helpEntryPoint, startEntryPoints } from './start-entry-points.js';

const INSPECTION_TIMEOUT_MS = 120_000;

const contentsSchema = z.object({
  modules: z.array(z.string()),
  commands: z.array(z.string()),
  leftOut: z.array(z.object({ path: z.string(), importer: z.string() })),
});

interface Wheel {
  readonly path: string;
  readonly source: string;
}

/** Builds the wheel from the source archive, as an installer would, so both must be complete. */
export async function packWheel(request: InstallRequest): Promise<PackageStageResult> {
  const plan = planInstall(await readManifests(request.head, request.project));
  const { workspace } = await openPythonWorkspace(request, plan);
  const { layout } = workspace;
  const dist = join(layout.runFolder, 'dist');
  const build: Argv = ['uv', 'build', ...plan.indexOptions, `--out-dir=${dist}`];
  const built = await workspace.install(layout.folder, build);
  if (built.exitCode !== 0) return failedCommand('uv build', built, layout);
  const listing = await workspace.install(layout.folder, ['ls', dist]);
  const name = splitLines(listing.output).find((it) => it.endsWith('.whl'));
  if (!name) return failed('The build made no wheel.', commandLog(built, layout));

  const wheel = { path: join(dist, name), source: join(layout.root, layout.folder) };
  const next = () => installWheel(withoutProjectFiles(workspace.request), wheel, plan);
  return { ...passed(name, commandLog(built, layout)), next };
}

async function installWheel(
  request: InstallRequest,
  wheel: Wheel,
  plan: InstallPlan,
): Promise<InstallStageResult> {
  const python = await openPythonWorkspace(request, plan);
  const { layout } = python.workspace;
  const pip = await runPip(python.workspace, ['install', ...allIndexOptions(plan), wheel.path]);
  const result = { ...pip, output: pip.output.replaceAll(dirname(wheel.path), '/dist') };
  if (result.exitCode !== 0) return failedCommand('uv pip install', result, layout);

  const installed = await snapshotPythonWorkspace(python);
  await layout.makeReadOnly(layout.packagesFolder);
  const summary = `Into an empty environment of Python ${python.interpreter.version}.`;
  return {
    ...passed(summary, commandLog(result, layout)),
    async next(settings) {
      const found = await inspectWheel(installed, wheel);
      return 'status' in found ? found : startEntryPoints(installed, found, settings);
    },
  };
}

/** Reading the wheel finds a missing module that is imported lazily, which starting would miss. */
async function inspectWheel(
  installed: InstalledWorkspace,
  wheel: Wheel,
): Promise<EntryPoint[] | StageResult> {
  const { layout } = installed;
  const script = await layout.copyAsset(import.meta.url, 'codecraft_inspect_wheel.py');
  return installed.withCopy({ timeoutMs: INSPECTION_TIMEOUT_MS }, async (copy) => {
    const file = copy.scratch('wheel.json');
    const result = await copy.run({
      argv: ['python3', '-I', script, file, wheel.path, wheel.source],
      folder: '',
    });
    const contents = contentsSchema.safeParse(parseJson(await copy.read(file))).data;
    if (!contents) return failed('The wheel could not be read.', commandLog(result, layout));

    const { modules, commands, leftOut } = contents;
    if (leftOut.length > 0) {
      const paths = leftOut.map(({ path }) => path);
      const log = leftOut.map(
        ({ path, importer }) => `${importer} imports ${path}, which is not in the wheel.`,
      );
      return failed(`The package leaves out ${listSome(paths)}.`, log.join('\n'));
    }
    return [...modules.map(importEntryPoint), ...commands.map(helpEntryPoint)];
  });
}

function importEntryPoint(module: string): EntryPoint {
  const statement = `import ${module}`;
  return { name: statement, argv: ['python3', '-I', '-c', statement], kind: 'import' };
}
