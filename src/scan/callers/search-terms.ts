import { posix } from 'node:path';
import { isPython } from '../../core/paths/file-roles.js';
import type { SourceFile } from '../../core/text/source.js';
import type { Binding, ModuleFacts } from '../../syntax/modules/module-facts.js';
import { exportedNames } from '../../toolchains/imports/exported-names.js';
import { moduleOf } from '../../toolchains/imports/import-rules.js';
import { editsOnlyBodies } from './body-edits.js';
import type { ChangedModules } from './changed-modules.js';

/** A word that any file which the change can break must contain. */
export interface SearchTerm {
  readonly word: string;
  /** It is part of a module's path, and not a name in code. */
  readonly isModule?: boolean;
  /** The file must contain this too. */
  readonly alongside?: string;
  /** The name still exists, so it may be used under another name. */
  readonly isChanged?: boolean;
}

export const CONSTRUCTORS = ['__init__', 'constructor'];
/** The ways to import a folder's `index.js` from inside it. */
const INDEX_IMPORTS = ['.', './', '..', '../', '../..', '../../'].flatMap((path) => [
  `'${path}'`,
  `"${path}"`,
]);

/** Empty for a change that removes no name and changes no signature. */
export async function findSearchTerms(modules: ChangedModules): Promise<SearchTerm[]> {
  const terms = modules.removed.flatMap(({ base }) => moduleTerms(base.path));
  for (const file of modules.edited) {
    if (await editsOnlyBodies(file)) continue;
    const before = await modules.base.facts(file.base.path);
    const after = await modules.head.facts(file.path);
    if (!before || !after) continue;
    terms.push(...changedTerms(file.base, before, after));
    for (const word of await lostStarNames(modules, file.base.path, before, after)) {
      terms.push({ word, isChanged: true });
    }
  }
  return terms;
}

export function moduleTerms(path: string): SearchTerm[] {
  const name = posix.basename(moduleOf(path.replace(/\.d(\.\w+)$/, '$1')));
  const words = /(^|\/)index\.[^/]+$/.test(path) ? [name, './index', ...INDEX_IMPORTS] : [name];
  return words.filter(Boolean).map((word) => ({ word, isModule: true }));
}

function changedTerms({ path }: SourceFile, before: ModuleFacts, after: ModuleFacts): SearchTerm[] {
  const terms = [
    ...compareNames(before.locals, after.locals),
    ...compareNames(before.exports, after.exports),
    ...(before.whole ? compareBindings('default', before.whole, after.whole) : []),
    ...(before.starNames?.names ?? [])
      .filter((name) => after.starNames?.names.includes(name) === false)
      .map((word) => ({ word })),
  ];
  return terms.flatMap((term): SearchTerm[] => {
    if (term.word === 'default') return moduleTerms(path).map((each) => ({ ...term, ...each }));
    const isImport = before.locals.get(term.word)?.target?.module !== undefined;
    if (!isImport || path.endsWith('__init__.py')) return [term];
    // Dropping an import is common, and its name is in many files that have nothing to do with this.
    if (isPython(path)) return [{ ...term, alongside: posix.basename(moduleOf(path)) }];
    return before.exports.has(term.word) ? [term] : [];
  });
}

type Names = ReadonlyMap<string, Binding> | undefined;

function compareNames(before: Names, after: Names): SearchTerm[] {
  return [...(before ?? [])].flatMap(([name, old]) => compareBindings(name, old, after?.get(name)));
}

function compareBindings(name: string, before: Binding, after: Binding | undefined): SearchTerm[] {
  if (!after) return [{ word: name }];
  const members = compareNames(before.members, after.members);
  const named = members.filter(({ word }) => !CONSTRUCTORS.includes(word));
  const shapeOf = ({ kind, signature, target, bases, members }: Binding): string =>
    JSON.stringify([
      kind,
      signature,
      target,
      bases,
      CONSTRUCTORS.map((it) => members?.get(it)?.signature),
    ]);
  const own = shapeOf(before) === shapeOf(after) ? [] : [{ word: name, isChanged: true }];
  // The members of a type are left to the compiler, since no receiver is known to be of that type.
  return before.kind === 'type' ? [] : [...own, ...named];
}

async function lostStarNames(
  { base }: ChangedModules,
  path: string,
  before: ModuleFacts,
  after: ModuleFacts,
): Promise<string[]> {
  const isLost = before.stars.some((old) => !after.stars.some((it) => it.module === old.module));
  const isNarrowed = after.starNames !== undefined && before.starNames === undefined;
  return isLost || isNarrowed ? [...(await exportedNames(base, path))] : [];
}
