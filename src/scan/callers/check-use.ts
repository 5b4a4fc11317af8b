import { isPython } from '../../core/paths/file-roles.js';
import type { Reference, Use } from '../../syntax/modules/module-facts.js';
import {
  type Found,
  followReference,
  type Link,
  type Missing,
} from '../../toolchains/imports/follow-reference.js';
import { isTypeScript } from '../../toolchains/imports/resolve-script.js';
import type { ChangedModules } from './changed-modules.js';
import { callableOf } from './find-callable.js';
import { type Candidate, withImports } from './find-candidates.js';
import { type Checking, findMismatch } from './match-call.js';

/** A use that worked on the base, and does not on the head. */
export type BrokenUse = { readonly path: string; readonly use: Use } & (
  | { readonly rule: 'removed-module'; readonly module: string }
  | { readonly rule: 'removed-name'; readonly missing: Missing; readonly links: readonly Link[] }
  | { readonly rule: 'changed-signature'; readonly callee: Found; readonly problem: string }
);

interface UseSite {
  readonly path: string;
  readonly basePath: string;
  readonly use: Use;
  /** The use's reference, from the module that it imports. */
  readonly reference: Reference;
}

export async function checkUse(
  modules: ChangedModules,
  { file: { path }, facts }: Candidate,
  use: Use,
): Promise<BrokenUse | undefined> {
  const reference = withImports(use.reference, facts);
  const site = { path, basePath: modules.basePathOf(path), use, reference };
  const { module } = reference;
  if (module !== undefined && (await modules.head.resolve(path, module)) === 'missing') {
    const old = await modules.base.resolve(site.basePath, module);
    return typeof old === 'string' ? undefined : lostModule(modules, site, old.path);
  }
  const now = await followReference(modules.head, path, reference);
  if (now.kind === 'missing') return lostName(modules, site, now);
  return now.kind === 'found' ? unfitCall(modules, site, now) : undefined;
}

function lostModule(
  { head }: ChangedModules,
  site: UseSite,
  module: string,
): BrokenUse | undefined {
  const { path, basePath, use, reference } = site;
  const isImporterMoved = basePath !== path && reference.module?.startsWith('.');
  const isBroken = isImporterMoved || !head.tree.files.has(module);
  return isBroken ? { rule: 'removed-module', path, use, module } : undefined;
}

async function lostName(
  modules: ChangedModules,
  site: UseSite,
  missing: Missing,
): Promise<BrokenUse | undefined> {
  const { path, basePath, use, reference } = site;
  // Only the steps up to the lost name need to be known on the base.
  const lost = reference.steps.indexOf(missing.name);
  const steps = lost < 0 ? reference.steps : reference.steps.slice(0, lost + 1);
  const old = await followReference(modules.base, basePath, { ...reference, steps });
  if (old.kind !== 'found') return undefined;
  const isSubmodule = !old.binding && old.name === missing.name;
  if (isSubmodule) return lostModule(modules, site, old.path);
  return { rule: 'removed-name', path, use, missing, links: old.links };
}

async function unfitCall(
  { base, head }: ChangedModules,
  site: UseSite,
  now: Found,
): Promise<BrokenUse | undefined> {
  const { path, basePath, use, reference } = site;
  const after = use.call && (await callableOf(head, now));
  if (!after || !use.call) return undefined;
  // The change may have pointed the import at another file, or have added it.
  const asWritten = await followReference(base, basePath, use.reference);
  const old =
    asWritten.kind === 'found' ? asWritten : await followReference(base, basePath, reference);
  const before = old.kind === 'found' && (await callableOf(base, old));
  if (!before) return undefined;
  const { callee, signature } = after;
  const problem = findMismatch(
    use.call,
    before.signature,
    signature,
    checkingOf(path, callee.path),
  );
  return problem ? { rule: 'changed-signature', path, use, callee, problem } : undefined;
}

function checkingOf(caller: string, callee: string): Checking {
  if (isPython(caller)) return 'python';
  return isTypeScript(caller) && isTypeScript(callee) ? 'compiler' : 'none';
}
