import { classifyFile } from '../../core/paths/file-kinds.js';
import type { Snapshot } from '../../core/records/change.js';
import type { SourceFile } from '../../core/text/source.js';
import {
  type Binding,
  INSTANCE,
  type ModuleFacts,
  type Reference,
  type Use,
} from '../../syntax/modules/module-facts.js';
import { readModuleUses } from '../../syntax/modules/read-module.js';
import { readImportGraph } from '../../toolchains/imports/import-graph.js';
import { isModuleFile } from '../../toolchains/imports/open-modules.js';
import type { ChangedModules } from './changed-modules.js';
import { moduleTerms, type SearchTerm } from './search-terms.js';

/** A file of the head, with those of its uses that the change may have broken. */
export interface Candidate {
  readonly file: SourceFile;
  readonly facts: ModuleFacts;
  readonly uses: readonly Use[];
}

/** With more files than this, it is quicker to work out first which ones import the change. */
const MANY_FILES = 60;
const MAX_PARSED_FILES = 2000;
/** How many times a name is followed to another, as in `export { total as sum }`. */
const MAX_RENAMES = 3;
const WORDS_PER_SEARCH = 200;

/** Searches by word, and parses only the files that have one. `unread` are over the limit. */
export async function findCandidates(
  modules: ChangedModules,
  firstTerms: readonly SearchTerm[],
): Promise<{ candidates: Candidate[]; unread: number }> {
  const parsed = new Map<string, Candidate | undefined>();
  const terms = [...firstTerms];
  const all = () => [...parsed.values()].filter((each) => each !== undefined);
  let unread = 0;

  for (let round = 0, latest = firstTerms; round <= MAX_RENAMES && latest.length > 0; round += 1) {
    const read = await readMatching(modules, latest, (path) => !parsed.has(path));
    const allowed = read.files.slice(0, MAX_PARSED_FILES - parsed.size);
    unread = Math.max(unread, read.unread + read.files.length - allowed.length);
    for (const file of allowed) {
      const module = await readModuleUses(file);
      parsed.set(file.path, module && { file, ...module });
    }
    const known = new Set(terms.map(({ word }) => word));
    const isChanged = matcherOf(terms.filter((term) => term.isChanged));
    latest = all()
      .flatMap((candidate) => otherNames(candidate, isChanged))
      .filter(({ word }) => !known.has(word));
    terms.push(...latest);
  }

  const matches = matcherOf(terms);
  const candidates = all().map(({ file, facts, uses }) => {
    const isMoved = modules.basePathOf(file.path) !== file.path;
    const isAffected = ({ reference }: Use): boolean =>
      isMoved || matches(reference) || matches(withImports(reference, facts));
    return { file, facts, uses: uses.filter(isAffected) };
  });
  return { candidates, unread };
}

/** The hand-written files that have one of the terms, and those that moved away from their imports. */
async function readMatching(
  modules: ChangedModules,
  terms: readonly SearchTerm[],
  isNew: (path: string) => boolean,
) {
  const { change, head, removed, isOwn } = modules;
  const moved = new Set(removed.flatMap(({ movedTo }) => movedTo ?? []));
  const found = new Set([...moved, ...(await search(change.head, terms))]);
  const paths = await amongImporters(modules, [...found].filter(isOwn).filter(isNew));
  const { files, unread } = await change.head.readTexts(paths);
  const matches = ({ path, text }: SourceFile): boolean =>
    moved.has(path) ||
    terms.some(({ word, alongside = '' }) => text.includes(word) && text.includes(alongside));
  const kept = head
    .remember(files)
    .filter((file) => matches(file) && !classifyFile({ head: file }));
  return { files: kept, unread };
}

async function search(snapshot: Snapshot, terms: readonly SearchTerm[]): Promise<string[]> {
  const words = [...new Set(terms.map(({ word }) => word))].filter((word) =>
    /^[^\0\n]+$/.test(word),
  );
  const paths: string[] = [];
  while (words.length > 0) {
    const [first = '', ...rest] = words.splice(0, WORDS_PER_SEARCH);
    for (const path of await snapshot.search(first, ...rest)) paths.push(path);
  }
  return paths;
}

/** Nearest first. */
async function amongImporters({ change }: ChangedModules, paths: string[]): Promise<string[]> {
  if (paths.length <= MANY_FILES) return paths;
  const graph = await readImportGraph(change.head);
  if (!graph.isComplete) return paths;
  const distances = graph.importersOf(change.touchedPaths.filter(isModuleFile));
  return paths
    .filter((path) => distances.has(path))
    .sort((a, b) => (distances.get(a) ?? 0) - (distances.get(b) ?? 0));
}

function matcherOf(terms: readonly SearchTerm[]): (reference: Reference) => boolean {
  const words = new Set(terms.map(({ word }) => word));
  const inPaths = [...new Set(terms.filter(({ isModule }) => isModule).map(({ word }) => word))];
  return ({ module, steps }) =>
    steps.some((step) => words.has(step)) ||
    (module !== undefined && inPaths.some((word) => `'${module}'`.includes(word)));
}

/** The names under which a file offers something that changed, or a class that inherits from it. */
function otherNames({ file, facts }: Candidate, isChanged: (reference: Reference) => boolean) {
  const leadsToChange = ({ target, bases = [] }: Binding): boolean => {
    const local = target?.module ? undefined : facts.locals.get(target?.steps[0] ?? '');
    const references = [...(target ? [target] : []), ...bases, ...(local?.bases ?? [])];
    return references.some((each) => {
      const { module, steps } = withImports(each, facts);
      // The methods of an instance, and a module's named exports, are found by their own names.
      if (steps.includes(INSTANCE)) return false;
      const isWhole = steps.every((step) => step === 'default');
      return isChanged({ module: isWhole ? module : undefined, steps: [...steps, ...each.steps] });
    });
  };
  const offered = [...facts.exports, ...(facts.whole ? [['default', facts.whole] as const] : [])];
  return offered
    .filter(([, binding]) => leadsToChange(binding))
    .flatMap(([word]): SearchTerm[] => (word === 'default' ? moduleTerms(file.path) : [{ word }]))
    .map((term) => ({ ...term, isChanged: true }));
}

/** Replaces a name of the file with what it was imported as, so that the file need not be on the base. */
export function withImports(reference: Reference, facts: ModuleFacts): Reference {
  let current = reference;
  for (const seen = new Set<string>(); current.module === undefined; ) {
    const [first = '', ...rest] = current.steps;
    const target = seen.has(first) ? undefined : facts.locals.get(first)?.target;
    if (!target) break;
    seen.add(first);
    current = { ...current, module: target.module, steps: [...target.steps, ...rest] };
  }
  return current;
}
