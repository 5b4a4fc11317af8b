import type { ApiChange } from '../../core/records/api-change.js';
import { exportedNames } from '../../toolchains/imports/exported-names.js';
import {
  classesOf,
  definitionOf,
  type Found,
  memberOf,
  type Outcome,
} from '../../toolchains/imports/follow-reference.js';
import type { Modules } from '../../toolchains/imports/open-modules.js';
import type { ChangedModules } from '../callers/changed-modules.js';
import { isPrivateName } from './changed-surface.js';
import { compareDeclarations } from './compare-declarations.js';

export type EntryPoints = ReadonlyMap<string, string | undefined>;

/** What one public name stands for on each side. */
interface Pair {
  readonly name: string;
  readonly old: Found;
  readonly now: Found;
  readonly depth: number;
}

/** How far members are followed, as in `z.iso.Date.parse`. */
const MAX_DEPTH = 4;

/** Compares what two versions of a package export. A definition is listed once, under its shortest name. */
export async function compareExports(
  modules: ChangedModules,
  manifestPath: string,
  { before, after }: { readonly before: EntryPoints; readonly after: EntryPoints },
): Promise<ApiChange[]> {
  const changes: ApiChange[] = [];
  const pending: Pair[] = [];
  const moduleAt = (path: string): Found => ({ kind: 'found', path, name: '', links: [] });
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const [old, now] = [before.get(name), after.get(name)];
    const path = old ?? now ?? manifestPath;
    if (!after.has(name)) changes.push({ path, name, kind: 'removed', isBreaking: true });
    else if (!before.has(name)) changes.push({ path, name, kind: 'added', isBreaking: false });
    else if (old && now) pending.push({ name, old: moduleAt(old), now: moduleAt(now), depth: 0 });
  }

  const seen = new Set<string>();
  function isFirst(kind: string, { path, name, binding }: Found): boolean {
    const key = JSON.stringify([kind, path, name, binding?.line]);
    return !seen.has(key) && Boolean(seen.add(key));
  }

  // The loop also visits the members that it adds, so shorter names come first.
  for (const pair of pending) {
    if (!isFirst('changed', pair.now)) continue;
    const { pairs, oneSided } = await compareMembers(modules, pair);
    const listed = oneSided.filter(({ kind, found }) => isFirst(kind, found));
    changes.push(
      ...(await compareOwn(modules, pair)),
      ...listed.map(({ found, ...rest }) => ({ path: found.path, ...rest })),
    );
    pending.push(...pairs);
  }
  return changes;
}

async function compareOwn(
  { base, head }: ChangedModules,
  { name, old, now }: Pair,
): Promise<ApiChange[]> {
  const [before, after] = [await definitionOf(base, old), await definitionOf(head, now)];
  if (!before?.binding || !after?.binding) return [];
  const differences = compareDeclarations(before.binding, after.binding);
  if (differences.length === 0) return [];
  const detail = differences.map((each) => each.detail).join(', ');
  const isBreaking = differences.some((each) => each.isBreaking);
  const shown = name.replace(/\.constructor$/, '');
  return [{ path: after.path, name: shown, kind: 'changed', detail, isBreaking }];
}

async function compareMembers(
  { base, head }: ChangedModules,
  { name: owner, old, now, depth }: Pair,
) {
  const pairs: Pair[] = [];
  const oneSided: (Omit<ApiChange, 'path'> & { found: Found })[] = [];
  const members =
    depth < MAX_DEPTH ? [...(await namesIn(base, old)), ...(await namesIn(head, now))] : [];
  for (const member of new Set(members)) {
    const [was, is] = [
      await publicMember(base, old, member),
      await publicMember(head, now, member),
    ];
    const name = `${owner}.${member}`;
    if (was.kind === 'found' && is.kind === 'found') {
      pairs.push({ name, old: was, now: is, depth: depth + 1 });
    } else if (was.kind === 'found' && is.kind === 'missing') {
      oneSided.push({ found: was, name, kind: 'removed', isBreaking: member !== 'constructor' });
    } else if (was.kind === 'missing' && is.kind === 'found') {
      // Code that builds a value of this type now lacks the member.
      oneSided.push({
        found: is,
        name,
        kind: 'added',
        isBreaking: is.binding?.isRequired === true,
      });
    }
  }
  return { pairs, oneSided };
}

async function namesIn(modules: Modules, found: Found): Promise<string[]> {
  const exported = found.binding ? [] : await exportedNames(modules, found.path);
  const definition = await definitionOf(modules, found);
  const { classes } = definition ? await classesOf(modules, definition) : { classes: [] };
  const members = classes.flatMap(({ binding }) => [...(binding?.members?.keys() ?? [])]);
  return [...exported, ...members].filter((name) => !isPrivateName(name));
}

async function publicMember(modules: Modules, owner: Found, name: string): Promise<Outcome> {
  const { binding } = owner;
  const missing = { kind: 'missing', name, receiver: owner } as const;
  if (binding?.kind === 'type') {
    const member = binding.members?.get(name);
    if (member) return { ...owner, name, binding: member };
    return binding.members && !binding.isOpen ? missing : { kind: 'unknown' };
  }
  const outcome = await memberOf(modules, { ...owner, links: [] }, name);
  return outcome.kind === 'found' && outcome.binding?.isPrivate ? missing : outcome;
}
