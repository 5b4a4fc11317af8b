import type { ModuleFacts } from '../../syntax/modules/module-facts.js';
import type { Modules } from './open-modules.js';

/** Every name that a module offers, with those of the modules that it re-exports. */
export async function exportedNames(modules: Modules, path: string): Promise<Set<string>> {
  const names = new Set<string>();
  const paths = new Set([path]);
  for (const each of paths) {
    const facts = await modules.facts(each);
    if (!facts) continue;
    const own = [...facts.exports.keys()].filter((name) => each === path || name !== 'default');
    for (const name of own) names.add(name);
    for (const module of reexportedBy(facts)) {
      const resolved = await modules.resolve(each, module);
      if (typeof resolved === 'object') paths.add(resolved.path);
    }
  }
  return names;
}

function reexportedBy({ whole, stars }: ModuleFacts): string[] {
  const { module, steps } = whole?.target ?? {};
  return [...(module && steps?.length === 0 ? [module] : []), ...stars.map((star) => star.module)];
}
