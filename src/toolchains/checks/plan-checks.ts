// A pull request may set a check up, move its settings or replace it, but not switch it off.
import { resolveIn } from '../../core/paths/relative-paths.js';
import type { FileWrite, Snapshot } from '../../core/records/change.js';
import { ECOSYSTEMS } from '../../recipe/command-kinds.js';
import { openFiles, type RecipeFiles } from '../../recipe/files.js';
import type { CheckScope, InstallTarget } from '../../workspace/install-request.js';
import type { CheckCommand, CheckDefinition, CheckSetup } from './definition.js';

export interface PlannedCheck {
  readonly definition: CheckDefinition;
  readonly setup: CheckSetup;
  /** The base's settings files, if the change removes them. Every run gets them back. */
  readonly restored: readonly FileWrite[];
  readonly newSettings: readonly string[];
  isAffectedBy(paths: readonly string[]): Promise<boolean>;
}

/** How the head and the base set one check up. */
interface FoundCheck {
  readonly definition: CheckDefinition;
  readonly own?: CheckSetup;
  readonly old?: CheckSetup;
}

type PlanRequest = Pick<InstallTarget, 'head' | 'base' | 'project' | 'projects' | 'checkScope'>;

/** Reads how one commit sets a check up. */
async function findSetup(
  definition: CheckDefinition,
  snapshot: Snapshot,
  { project, projects }: Pick<PlanRequest, 'project' | 'projects'>,
  touchedPaths: readonly string[],
): Promise<CheckSetup | undefined> {
  const files = await openFiles(snapshot);
  const ecosystem = ECOSYSTEMS.get(project.kind);
  return definition.find({ files, snapshot, project, projects, ecosystem, touchedPaths });
}

/** The checks that the base or the head sets up, and whose kind of file the change touches. */
export async function planChecks(
  request: PlanRequest,
  definitions: readonly CheckDefinition[],
): Promise<PlannedCheck[]> {
  const { head, base, checkScope } = request;
  if (!checkScope) return [];

  const found: FoundCheck[] = [];
  for (const definition of definitions.filter(({ id }) => !checkScope.skipped.includes(id))) {
    const touched = checkScope.touchedPaths.filter((path) => definition.inputs.test(path));
    if (!touched.some(checkScope.isRelated)) continue;
    const own = await findSetup(definition, head, request, touched);
    const old = base && (await findSetup(definition, base, request, touched));
    found.push({ definition, own, old });
  }

  const isReplaced = ({ definition, own }: FoundCheck) =>
    !own && found.some((it) => it.own && !it.old && it.definition.noun === definition.noun);
  const planned = found.filter((it) => !isReplaced(it)).map((it) => plan(it, request, checkScope));
  return withoutUnusedTools((await Promise.all(planned)).flat());
}

/** Beside a checker that the project runs, another's settings are usually only for an editor. */
function withoutUnusedTools(planned: readonly PlannedCheck[]): PlannedCheck[] {
  const isUsed = ({ setup }: PlannedCheck) =>
    setup.hasHook || setup.commands.some((it) => it.isOwn);
  const nouns = planned.filter(isUsed).map(({ definition }) => definition.noun);
  return planned.filter((it) => isUsed(it) || !nouns.includes(it.definition.noun));
}

async function plan(
  { definition, own, old }: FoundCheck,
  { head, base = head }: PlanRequest,
  { isRelated }: CheckScope,
): Promise<PlannedCheck[]> {
  const setup = own ?? old;
  if (!setup) return [];
  const sides = [await openFiles(head), await openFiles(base)] as const;
  const commands = chooseCommands(setup, old, ...sides);
  if (commands.length === 0) return [];

  const removed = own?.settings.length ? [] : (old?.settings ?? []);
  const restored = removed.map(async (path) => ({ path, state: await base.read(path) }));
  const isAffectedIn = (files: RecipeFiles, path: string) =>
    definition.isAffectedBy?.(path, files, setup) ?? true;
  async function isAffectedBy(paths: readonly string[]): Promise<boolean> {
    for (const path of paths.filter((it) => definition.inputs.test(it) && isRelated(it))) {
      if ((await isAffectedIn(sides[0], path)) || (await isAffectedIn(sides[1], path))) return true;
    }
    return false;
  }
  return [
    {
      definition,
      setup: { ...setup, commands },
      restored: await Promise.all(restored),
      newSettings: old ? [] : setup.settings,
      isAffectedBy,
    },
  ];
}

/** The base's own commands hold, unless the change has moved what they name. */
function chooseCommands(
  setup: CheckSetup,
  old: CheckSetup | undefined,
  head: RecipeFiles,
  base: RecipeFiles,
): readonly CheckCommand[] {
  const isRemoved = setup === old;
  const isGone = (path: string | undefined) =>
    path !== undefined &&
    base.exists(path) &&
    !head.exists(path) &&
    !(old?.settings.includes(path) && (isRemoved || setup.settings.length === 0));
  const isUsable = ({ folder, words }: CheckCommand) =>
    ['.', ...words].every((word) => !isGone(resolveIn(folder, word.replace(/^--[\w-]+=/, ''))));
  const trusted = old?.commands.filter(({ isOwn }) => isOwn) ?? [];
  if (trusted.length > 0 && trusted.every(isUsable)) return trusted;
  return setup.commands.filter(isUsable);
}
