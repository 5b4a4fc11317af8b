import { CodeCraftError } from '../../../core/errors.js';
import type { RecipeCommand } from '../../../core/records/recipe.js';
import type { CheckSubject } from '../../checks/definition.js';
import { packageNameOf } from '../manifests/dependency-set.js';
import { readManifests } from '../manifests/manifests.js';
import { readDependencySets, readWorkspaceGroups } from '../manifests/read-dependency-sets.js';

const STUBS = /^types-|-stubs(-|$)/;

/**
 * The packages that the project installs with a type checker: the tool, stubs and plugins, and all
 * of a set that is kept for such tools. `source` is set if a manifest lists the tool.
 */
export async function readToolRequirements(
  tool: string,
  { snapshot, project }: CheckSubject,
  installs: readonly RecipeCommand[],
): Promise<{ requirements: string[]; source?: string }> {
  try {
    const manifests = await readManifests(snapshot, project, installs);
    const sets = [...readDependencySets(manifests), ...readWorkspaceGroups(manifests)];
    const { packages, groups, extras, files } = manifests.requested;
    const [own] = sets
      .filter(({ requirements }) => requirements.some((it) => packageNameOf(it) === tool))
      .toSorted((a, b) => a.requirements.length - b.requirements.length);
    // Optional packages must be there too, or the code that uses them has no types.
    const requested = sets.filter(
      (set) =>
        set.extras?.some((it) => extras.includes(it) || extras.includes('*')) ||
        groups.includes(set.group ?? '') ||
        files.includes(set.label),
    );
    const wanted = [...(own?.purpose === 'other' ? [own] : []), ...requested];
    const isToolOrPlugin = (it: string) => packageNameOf(it).split('-').includes(tool);
    const requirements = [
      ...packages,
      ...(own?.requirements.filter(isToolOrPlugin) ?? []),
      ...wanted.flatMap((set) => set.requirements),
      ...sets.flatMap((set) => set.requirements.filter((it) => STUBS.test(packageNameOf(it)))),
    ];
    return { requirements: [...new Set(requirements)], source: own?.label };
  } catch (error) {
    // The install reports a manifest that cannot be read.
    if (!(error instanceof CodeCraftError)) throw error;
    return { requirements: [] };
  }
}
