import { addedRanges } from '../../core/records/change.js';
import { inlineCode } from '../../core/text/format.js';
import { mapLineNumber } from '../../core/text/line-diff.js';
import { overlaps, splitLines } from '../../core/text/lines.js';
import type { Found, Link, Missing } from '../../toolchains/imports/follow-reference.js';
import type { ChangedModules } from './changed-modules.js';
import type { BrokenUse } from './check-use.js';
import { findSuccessor } from './find-successor.js';
import { CONSTRUCTORS } from './search-terms.js';

export interface Place {
  readonly path: string;
  readonly line: number;
}

/** What the change did that broke a use. Uses with the same `cause` share one fault. */
export interface Fault {
  /** As a caller writes it, without its class or module. */
  readonly name: string;
  readonly title: string;
  /** A sentence. */
  readonly cause: string;
  /** The changed line that is the cause. A deleted file has none. */
  readonly place?: Place;
  readonly isRenamed?: boolean;
}

export async function describeFault(modules: ChangedModules, broken: BrokenUse): Promise<Fault> {
  switch (broken.rule) {
    case 'removed-module':
      return describeLostModule(modules, broken.path, broken.module);
    case 'changed-signature':
      return describeSignature(modules, broken.callee, broken.problem);
    case 'removed-name':
      return describeLostName(modules, broken.missing, broken.links);
  }
}

async function describeLostName(
  modules: ChangedModules,
  { name, receiver }: Missing,
  links: readonly Link[],
): Promise<Fault> {
  const link = await findBrokenLink(modules, name, links);
  const place = link && placeOfRemoval(modules, link);
  const path = link?.path ?? receiver.path;
  const successor = link?.name === name ? await findSuccessor(modules, link) : undefined;
  const isMember = link?.owner !== undefined;
  const shown =
    name === 'default' && !isMember ? 'The default export' : inlineCode(qualified(link, name));
  const isKept = !isMember && (await modules.head.facts(path))?.locals.has(name);
  const cause = `${shown} is no longer ${isKept ? 'exported by' : 'in'} ${inlineCode(path)}.`;
  const fault = { name, title: `${shown} is gone, but is still used`, cause, place };
  if (!successor) return fault;

  const isRenamed = successor.name !== name;
  const fate = isRenamed
    ? `renamed to ${inlineCode(successor.name)}`
    : `moved to ${inlineCode(successor.path)}`;
  return {
    ...fault,
    cause: `${cause} It was probably ${fate}.`,
    place: isRenamed ? successor : place,
    isRenamed,
  };
}

/** Of the links by which the base reached the name, the first that the change removed. */
async function findBrokenLink(modules: ChangedModules, name: string, links: readonly Link[]) {
  const changed = links.filter((link) => placeOfRemoval(modules, link));
  for (const link of changed.filter((each) => each.name === name)) {
    if (link.owner || !(await modules.head.facts(link.path))?.exports.has(name)) return link;
  }
  return changed.at(-1) ?? links.findLast((link) => link.name === name);
}

function qualified(link: Link | undefined, name: string): string {
  const owner = link?.owner?.name;
  if (!owner || owner === 'default') return name;
  return CONSTRUCTORS.includes(name) ? owner : `${owner}.${name}`;
}

function placeOfRemoval({ edited }: ChangedModules, link: Link): Place | undefined {
  const file = edited.find(({ base }) => base.path === link.path);
  const lines = link.name === '__all__' ? link : { line: link.line, endLine: link.line };
  const hunk = file?.hunks.find(({ base }) => base.endLine >= base.line && overlaps(base, lines));
  const lastLine = splitLines(file?.head.text ?? '').length;
  if (!file || !hunk || lastLine === 0) return undefined;
  const line = mapLineNumber(file.hunks, Math.max(link.line, hunk.base.line));
  return { path: file.path, line: Math.min(line, lastLine) };
}

function describeLostModule(modules: ChangedModules, importer: string, path: string): Fault {
  const shown = path.replace(/\/__init__\.py$/, '/');
  const name = /([^/.]+)(\/index)?(\.[^/]*|\/)$/.exec(shown)?.[1] ?? path;
  const title = `${inlineCode(shown)} is not where an import expects it`;
  if (modules.head.tree.files.has(path)) {
    const from = inlineCode(modules.basePathOf(importer));
    return {
      name,
      title,
      cause: `The file was moved from ${from}, so its relative import of ${inlineCode(shown)} finds nothing.`,
    };
  }
  const movedTo = modules.removed.find(({ base }) => base.path === path)?.movedTo;
  const fate = movedTo ? `was moved to ${inlineCode(movedTo)}` : 'was deleted';
  return { name, title, cause: `${inlineCode(shown)} ${fate}.` };
}

function describeSignature({ change }: ChangedModules, callee: Found, problem: string): Fault {
  const link = callee.links.at(-1);
  const name = qualified(link, callee.name);
  const shown = inlineCode(name === 'default' ? callee.path : name);
  const places = callee.links.toReversed().flatMap((each) => {
    const file = change.files.find(({ path }) => path === each.path);
    const added = file && addedRanges(file).find((range) => overlaps(range, each));
    // A parameter on a line of its own leaves no added line when it is removed.
    const edit = file?.hunks
      .map(({ head }) => head)
      .find(({ line }) => each.line <= line && line <= each.endLine);
    const line = Math.min(Math.max(added?.line ?? Infinity, each.line), edit?.line ?? Infinity);
    return Number.isFinite(line) ? [{ path: each.path, line }] : [];
  });
  return {
    name: name.split('.').at(-1) ?? name,
    title: `A call no longer fits ${shown}`,
    cause: `${shown} ${problem}.`,
    place: places[0],
  };
}
