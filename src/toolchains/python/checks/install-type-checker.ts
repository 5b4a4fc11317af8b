import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { parseJson } from '../../../core/text/json.js';
import { uniqueBy } from '../../../recipe/recipe-lines.js';
import { installError } from '../../../workspace/install-error.js';
import { pinnedRequirement } from '../../../workspace/toolbox.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { dateOfChange, uploadLimit } from '../install/package-date.js';
import { runPip } from '../install/venv.js';
import { packageNameOf } from '../manifests/dependency-set.js';
import { planInstall } from '../manifests/install-plan.js';
import { readManifests } from '../manifests/manifests.js';
import type { TypeCheckerSigns } from './find-type-checker.js';

/** A name with versions, and no path, URL or option. */
const PLAIN_REQUIREMENT = /^[a-z\d][\w.-]*(\[[\w, .-]*\])?\s*($|[<>=!~;(][^@]*$)/i;
/** Large tools that are often listed beside a type checker, and that no code imports. */
const OTHER_TOOL =
  /^(mypy|pyright|basedpyright|ty|pyrefly|ruff|black|isort|pylint|flake8.*|pre-commit.*|tox.*|nox|uv|pip|poetry|twine|sphinx.*|mkdocs.*)$/;
/** Earlier packages download Pyright each time they run, and checks have no network. */
const OLDEST_PYRIGHT = 'pyright>=1.1.390';

const listSchema = z.array(
  z.object({
    name: z.string(),
    version: z.string(),
    editable_project_location: z.string().optional(),
  }),
);

/**
 * Installs what the venv lacks for a type check into a folder of its own, so that the tests' packages
 * stay as they are. Returns that folder.
 */
export async function installTypeChecker(
  workspace: Workspace,
  tool: TypeCheckerSigns['id'],
  requirements: readonly string[],
): Promise<string> {
  const { layout, request } = workspace;
  const target = join(layout.packagesFolder, tool);
  const listed = await runPip(workspace, ['list', '--format=json', '--quiet']);
  const installed = listSchema.safeParse(parseJson(listed.output)).data ?? [];
  const names = installed.map(({ name }) => packageNameOf(name));

  const plain = uniqueBy(
    requirements.filter((it) => PLAIN_REQUIREMENT.test(it)),
    packageNameOf,
  );
  const declared = plain.find((it) => packageNameOf(it) === tool);
  const others = plain.filter(
    (it) => !names.includes(packageNameOf(it)) && !OTHER_TOOL.test(packageNameOf(it)),
  );
  // The machine may have no Node.js, with which Pyright runs.
  const needed = tool === 'pyright' ? ['pyright[nodejs]', OLDEST_PYRIGHT] : [];
  const own = [...needed, ...(names.includes(tool) ? [] : [declared ?? pinnedRequirement(tool)])];
  if (own.length + others.length === 0) return target;

  const plan = planInstall(await readManifests(request.head, request.project));
  const limit = declared && uploadLimit(request, plan, await dateOfChange(request));
  const pins = installed.map(({ name, version }) => `${name}==${version}`);
  const locked = plan.constraints.filter((pin) => !names.includes(packageNameOf(pin)));
  // A published copy of the project would hide its sources.
  const local = installed.flatMap((it) => (it.editable_project_location ? it.name : []));
  const optionFor = async (option: string, lines: readonly string[]) => {
    const path = join(layout.tools, `${tool}-${option}.txt`);
    await writeFile(path, lines.join('\n'));
    return `--${option}=${path}`;
  };
  const common = [`--target=${target}`, ...plan.indexOptions, await optionFor('excludes', local)];
  const asProject = [
    await optionFor('constraints', [...pins, ...locked]),
    ...(limit ? [`--exclude-newer=${limit.toISOString()}`] : []),
  ];

  const install = (...args: string[]) => runPip(workspace, ['install', ...common, ...args]);
  if ((await install(...asProject, ...own, ...others)).exitCode === 0) return target;
  // The check is still of use without some stubs, since the base then lacks them too.
  if (own.length === 0 || (await install(...asProject, ...own)).exitCode === 0) return target;
  const pinned = await install(...needed, pinnedRequirement(tool));
  if (pinned.exitCode === 0) return target;
  throw installError(`Installing ${tool}`, pinned, layout);
}
