import { isPython } from '../../core/paths/file-roles.js';
import type { LineRange } from '../../core/text/lines.js';
import {
  type Binding,
  INSTANCE,
  type ModuleFacts,
  type Reference,
  type StarImport,
} from '../../syntax/modules/module-facts.js';
import type { Modules } from './open-modules.js';

/** A definition, an import or a re-export that a reference passes. */
export interface Link extends LineRange {
  readonly path: string;
  readonly name: string;
  /** The class or object of which it is a member. */
  readonly owner?: Found;
  /** Absent for a star import or `__all__`. */
  readonly binding?: Binding;
}

/** A definition or, without a `binding`, a module. */
export interface Found {
  readonly kind: 'found';
  readonly path: string;
  readonly name: string;
  readonly binding?: Binding;
  readonly isInstance?: boolean;
  /** For a member, what it was taken from. */
  readonly receiver?: Found;
  readonly links: readonly Link[];
}

export interface Missing {
  readonly kind: 'missing';
  readonly name: string;
  readonly receiver: Found;
}

export type Outcome = Found | Missing | { readonly kind: 'unknown' };

const UNKNOWN = { kind: 'unknown' } as const;
/** Ends the search in modules that import each other in a circle. */
const MAX_LINKS = 40;

/** Follows a reference in the file at `path` through imports, re-exports and base classes. */
export async function followReference(
  modules: Modules,
  path: string,
  { module, steps }: Reference,
  links: readonly Link[] = [],
): Promise<Outcome> {
  if (links.length > MAX_LINKS) return UNKNOWN;
  const [first = '', ...rest] = steps;
  let outcome: Outcome =
    module === undefined
      ? await localOf(modules, { kind: 'found', path, name: '', links }, first)
      : await moduleAt(modules, path, module, links);
  for (const step of module === undefined ? rest : steps) {
    if (outcome.kind !== 'found') break;
    outcome = await memberOf(modules, outcome, step);
  }
  return outcome;
}

async function moduleAt(
  modules: Modules,
  importer: string,
  module: string,
  links: readonly Link[],
) {
  const resolved = await modules.resolve(importer, module);
  if (typeof resolved === 'string') return UNKNOWN;
  return { kind: 'found', path: resolved.path, name: '', links } satisfies Found;
}

async function localOf(modules: Modules, file: Found, name: string): Promise<Outcome> {
  const facts = await modules.facts(file.path);
  const binding = facts?.locals.get(name);
  if (binding) return enter(modules, file, name, binding);
  if (!facts || facts.isOpen) return UNKNOWN;
  if (isPython(file.path)) return fromStars(modules, file, facts, name);
  return { kind: 'missing', name, receiver: file };
}

/** An alias of something unknown still exists. */
async function enter(modules: Modules, at: Found, name: string, binding: Binding, owner?: Found) {
  const { path } = at;
  const link = { path, name, binding, owner, line: binding.line, endLine: binding.endLine };
  const links = [...at.links, link];
  const found: Found = { kind: 'found', path, name, binding, links };
  const target: Outcome = binding.target
    ? await followReference(modules, path, binding.target, links)
    : found;
  return target.kind === 'unknown' ? found : target;
}

export async function memberOf(modules: Modules, from: Found, name: string): Promise<Outcome> {
  const { binding } = from;
  if (!binding && name !== INSTANCE) return exportOf(modules, from, name);
  if (name === INSTANCE) {
    const target = await definitionOf(modules, from);
    const isClass = target?.binding?.kind === 'class' && !target.isInstance;
    return isClass ? { ...target, isInstance: true } : UNKNOWN;
  }
  const hasMembers = binding?.kind === 'class' || binding?.kind === 'object';
  return hasMembers ? inheritedMember(modules, from, name) : UNKNOWN;
}

async function inheritedMember(modules: Modules, from: Found, name: string): Promise<Outcome> {
  const { classes, isComplete } = await classesOf(modules, from);
  const [owner, ...others] = classes.filter((each) => each.binding?.members?.has(name));
  const member = owner?.binding?.members?.get(name);
  if (!owner || !member) return isComplete ? { kind: 'missing', name, receiver: from } : UNKNOWN;
  // With several bases, the order of the search may differ from ours.
  const hasSeveralBases = classes.some((each) => (each.binding?.bases?.length ?? 0) > 1);
  const isSure = owner === from || !hasSeveralBases || (isComplete && others.length === 0);
  const sure: Binding = isSure ? member : { ...member, kind: 'value', target: undefined };
  const outcome = await enter(modules, owner, name, sure, owner);
  return outcome.kind === 'found' ? { ...outcome, receiver: from } : outcome;
}

/** The thing itself or, for a module, what it sets `module.exports` to. */
export async function definitionOf(modules: Modules, found: Found): Promise<Found | undefined> {
  if (found.binding) return found;
  const whole = (await modules.facts(found.path))?.whole;
  const outcome = whole && (await enter(modules, found, 'default', whole));
  return outcome?.kind === 'found' ? definitionOf(modules, outcome) : undefined;
}

/** A class and its ancestors. They are complete if their members are all that it has. */
export async function classesOf(modules: Modules, start: Found) {
  const classes = [start];
  let isComplete = true;
  for (const { binding, path, links } of classes) {
    isComplete &&= !binding?.isOpen;
    for (const reference of binding?.bases ?? []) {
      const outcome = await followReference(modules, path, reference, links);
      const base = outcome.kind === 'found' ? await definitionOf(modules, outcome) : undefined;
      if (base?.binding?.kind !== 'class' || base.isInstance) isComplete = false;
      else if (!classes.some((each) => each.binding === base.binding)) classes.push(base);
    }
  }
  return { classes, isComplete };
}

async function exportOf(modules: Modules, module: Found, name: string): Promise<Outcome> {
  const facts = await modules.facts(module.path);
  if (!facts) return UNKNOWN;
  const binding = facts.exports.get(name);
  // In `__init__.py`, `from . import cart` binds a name to the submodule of that name.
  const isCircular = module.links.some((link) => link.binding === binding && link.name === name);
  if (module.links.length > MAX_LINKS) return UNKNOWN;
  if (binding && !isCircular) return enter(modules, module, name, binding);
  if (name === 'default' && facts.isCommonJs) return module;

  const outcome = facts.whole
    ? await enter(modules, module, 'default', facts.whole).then((whole) =>
        whole.kind === 'found' ? memberOf(modules, whole, name) : UNKNOWN,
      )
    : await fromStars(modules, module, facts, name);
  if (outcome.kind === 'found') return outcome;
  return (await submoduleOf(modules, module, name)) ?? (facts.isOpen ? UNKNOWN : outcome);
}

async function submoduleOf(
  modules: Modules,
  { path, links }: Found,
  name: string,
): Promise<Outcome | undefined> {
  const resolved = path.endsWith('__init__.py')
    ? await modules.resolve(path, `.${name}`)
    : 'missing';
  if (resolved === 'missing') return undefined;
  return resolved === 'unknown' ? UNKNOWN : { kind: 'found', path: resolved.path, name, links };
}

async function fromStars(modules: Modules, module: Found, facts: ModuleFacts, name: string) {
  let outcome: Outcome = { kind: 'missing', name, receiver: module };
  // `export *` leaves out the default. In Python, the last import wins.
  const stars = name === 'default' && !isPython(module.path) ? [] : facts.stars.toReversed();
  for (const star of stars) {
    const found = await fromStar(modules, module, star, name);
    if (found?.kind === 'found') return found;
    if (found?.kind === 'unknown') outcome = UNKNOWN;
  }
  return outcome;
}

async function fromStar(
  modules: Modules,
  module: Found,
  star: StarImport,
  name: string,
): Promise<Outcome | undefined> {
  const source = await moduleAt(modules, module.path, star.module, module.links);
  if (source.kind === 'unknown') return UNKNOWN;
  const isVisited = module.links.some((it) => it.path === source.path && it.name === `*${name}`);
  const listed = (await modules.facts(source.path))?.starNames;
  if (isVisited || (listed && !listed.names.includes(name))) return undefined;
  const links = [...module.links, { ...star, path: module.path, name: `*${name}` }];
  if (listed) links.push({ ...listed, path: source.path, name: '__all__' });
  return exportOf(modules, { ...source, links }, name);
}
