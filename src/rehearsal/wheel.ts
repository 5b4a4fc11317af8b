import { dirname, join } from 'node:path';
import { z } from 'zod';
import { assetPath } from '../core/assets.js';
import { parseJson } from '../core/text/json.js';
import { splitLines } from '../core/text/lines.js';
import { listSome } from '../core/text/words.js';
import type { Order } from '../toolchains/install.js';
import { treeOf } from '../toolchains/python/install.js';
import { readManifests } from '../toolchains/python/manifests.js';
import { type InstallPlan, planInstall } from '../toolchains/python/plan.js';
import { createVenv, type Venv } from '../toolchains/python/venv.js';
import { layOut } from '../workspace/layout.js';
import { inCopy, type Tree } from '../workspace/tree.js';
import { type EntryPoint, entryPointsBy, helpOf, startEach } from './start.js';
import {
  failed,
  failedCommand,
  type Installed,
  inEmptyPlace,
  logOf,
  type Packed,
  passed,
  type Step,
} from './step.js';

const INSPECTION_MS = 120_000;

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
export async function packWheel(order: Order): Promise<Packed> {
  const plan = planInstall(await readManifests(order.head, order.project));
  const builder = await openVenv(order, plan.pythons);
  const { layout } = builder;
  const folder = join(layout.area, 'dist');
  const built = await builder.run(['uv', 'build', ...plan.indexOptions, `--out-dir=${folder}`]);
  if (built.exitCode !== 0) return failedCommand('uv build', built, layout);
  const name = splitLines((await builder.run(['ls', folder])).output).find((it) =>
    it.endsWith('.whl'),
  );
  if (!name) return failed('The build made no wheel.', logOf(built, layout));

  const wheel = { path: join(folder, name), source: layout.project };
  const next = () => install(inEmptyPlace(order), wheel, plan);
  return { ...passed(name, logOf(built, layout)), next };
}

async function install(order: Order, wheel: Wheel, plan: InstallPlan): Promise<Installed> {
  const venv = await openVenv(order, plan.pythons);
  const { layout, interpreter } = venv;
  const result = await venv.pip(['install', ...plan.indexOptions, wheel.path]);
  const installed = { ...result, output: result.output.replaceAll(dirname(wheel.path), '/dist') };
  if (installed.exitCode !== 0) return failedCommand('uv pip install', installed, layout);

  await layout.seal(layout.area);
  await layout.seal(layout.environment);
  const tree = await treeOf(venv);
  return {
    ...passed(
      `Into an empty environment of Python ${interpreter.version}.`,
      logOf(installed, layout),
    ),
    async next(settings) {
      const found = await inspect(tree, order, wheel);
      if ('status' in found) return found;
      return startEach(tree, order, entryPointsBy(settings, found), settings);
    },
  };
}

async function openVenv(order: Order, pythons: readonly string[]): Promise<Venv> {
  const layout = await layOut(order.sandbox, order.head, order.project.folder);
  return createVenv({ ...order, layout, pythons });
}

/** Reading finds a module that is imported only on some path, which starting would miss. */
async function inspect(tree: Tree, order: Order, wheel: Wheel): Promise<EntryPoint[] | Step> {
  const script = join(tree.layout.tools, 'codecraft_wheel.py');
  await tree.layout.bring(assetPath(import.meta.url, 'codecraft_wheel.py'), script);
  return inCopy(tree, order, { timeoutMs: INSPECTION_MS }, async (copy) => {
    const file = copy.scratch('wheel.json');
    const result = await copy.run({
      argv: ['python3', '-I', script, file, wheel.path, wheel.source],
      folder: '',
    });
    const contents = contentsSchema.safeParse(parseJson(await copy.read(file))).data;
    if (!contents) return failed('The wheel could not be read.', logOf(result, tree.layout));

    const { modules, commands, leftOut } = contents;
    if (leftOut.length > 0) {
      const paths = leftOut.map(({ path }) => path);
      const log = leftOut.map(
        ({ path, user }) => `${user} imports ${path}, which is not in the wheel.`,
      );
      return failed(`The package leaves out ${listSome(paths)}.`, log.join('\n'));
    }
    return [...modules.map(importOf), ...commands.map(helpOf)];
  });
}

function importOf(module: string): EntryPoint {
  const statement = `import ${module}`;
  return { name: statement, argv: ['python3', '-I', '-c', statement], kind: 'import' };
}
