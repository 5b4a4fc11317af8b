import { dirname, join } from 'node:path';
import { z } from 'zod';
import { assetPath } from '../core/assets.js';
import { parseJson } from '../core/text/json.js';
import { splitLines } from '../core/text/lines.js';
import { listSome } from '../core/text/words.js';
import type { InstallRequest } from '../toolchains/install.js';
import { treeOf } from '../toolchains/python/install.js';
import { type InstallPlan, planInstall } from '../toolchains/python/install-plan.js';
import { readManifests } from '../toolchains/python/manifests.js';
import { createVenv, type Venv } from '../toolchains/python/venv.js';
import { createLayout } from '../workspace/layout.js';
import { type InstalledWorkspace, inCopy } from '../workspace/working-copy.js';
import {
  commandLog,
  failed,
  failedCommand,
  type InstallStageResult,
  type PackageStageResult,
  passed,
  type RehearsalStageResult,
  withoutProjectFiles,
} from './stage-result.js';
import {
  chooseEntryPoints,
  type EntryPoint,
  helpEntryPoint,
  startEntryPoints,
} from './start-entry-points.js';

const INSPECTION_TIMEOUT_MS = 120_000;

const contentsSchema = z.object({
  modules: z.array(z.string()),
  commands: z.array(z.string()),
  leftOut: z.array(z.object({ path: z.string(), user: z.string() })),
});

interface Wheel {
  readonly path: string;
  readonly source: string;
}

/** The wheel is built from the source archive, as an installer would, so both must be whole. */
export async function packWheel(request: InstallRequest): Promise<PackageStageResult> {
  const plan = planInstall(await readManifests(request.head, request.project));
  const builder = await openVenv(request, plan.pythonVersions);
  const { layout } = builder;
  const folder = join(layout.runFolder, 'dist');
  const built = await builder.run(['uv', 'build', ...plan.indexOptions, `--out-dir=${folder}`]);
  if (built.exitCode !== 0) return failedCommand('uv build', built, layout);
  const name = splitLines((await builder.run(['ls', folder])).output).find((it) =>
    it.endsWith('.whl'),
  );
  if (!name) return failed('The build made no wheel.', commandLog(built, layout));

  const wheel = { path: join(folder, name), source: layout.project };
  const next = () => installWheel(withoutProjectFiles(request), wheel, plan);
  return { ...passed(name, commandLog(built, layout)), next };
}

async function installWheel(
  request: InstallRequest,
  wheel: Wheel,
  plan: InstallPlan,
): Promise<InstallStageResult> {
  const venv = await openVenv(request, plan.pythonVersions);
  const { layout, interpreter } = venv;
  const result = await venv.pip(['install', ...plan.indexOptions, wheel.path]);
  const installed = { ...result, output: result.output.replaceAll(dirname(wheel.path), '/dist') };
  if (installed.exitCode !== 0) return failedCommand('uv pip install', installed, layout);

  await layout.makeReadOnly(layout.runFolder);
  await layout.makeReadOnly(layout.packagesFolder);
  const installedWorkspace = await treeOf(venv);
  return {
    ...passed(
      `Into an empty environment of Python ${interpreter.version}.`,
      commandLog(installed, layout),
    ),
    async next(settings) {
      const found = await inspectWheel(installedWorkspace, request, wheel);
      if ('status' in found) return found;
      return startEntryPoints(
        installedWorkspace,
        request,
        chooseEntryPoints(settings, found),
        settings,
      );
    },
  };
}

async function openVenv(request: InstallRequest, pythons: readonly string[]): Promise<Venv> {
  const layout = await createLayout(request.sandbox, request.head, request.project.folder);
  return createVenv({ ...request, layout, pythons });
}

/** Reading finds a module that is imported only on some path, which starting would miss. */
async function inspectWheel(
  installedWorkspace: InstalledWorkspace,
  request: InstallRequest,
  wheel: Wheel,
): Promise<EntryPoint[] | RehearsalStageResult> {
  const script = join(installedWorkspace.layout.tools, 'codecraft_wheel.py');
  await installedWorkspace.layout.copyTool(
    assetPath(import.meta.url, 'codecraft_wheel.py'),
    script,
  );
  return inCopy(installedWorkspace, request, { timeoutMs: INSPECTION_TIMEOUT_MS }, async (copy) => {
    const file = copy.scratch('wheel.json');
    const result = await copy.run({
      argv: ['python3', '-I', script, file, wheel.path, wheel.source],
      folder: '',
    });
    const contents = contentsSchema.safeParse(parseJson(await copy.read(file))).data;
    if (!contents)
      return failed('The wheel could not be read.', commandLog(result, installedWorkspace.layout));

    const { modules, commands, leftOut } = contents;
    if (leftOut.length > 0) {
      const paths = leftOut.map(({ path }) => path);
      const log = leftOut.map(
        ({ path, user }) => `${user} imports ${path}, which is not in the wheel.`,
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
