import { distance } from 'fastest-levenshtein';
import type { ChangedFile } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import type { Binding, ModuleFacts } from '../../syntax/modules/module-facts.js';
import type { Link } from '../../toolchains/imports/follow-reference.js';
import type { ChangedModules } from './changed-modules.js';

interface Successor {
  readonly path: string;
  readonly name: string;
  readonly line: number;
}

const MIN_SIMILARITY = 0.7;
const MAX_COMPARED_LENGTH = 2000;

/** The new definition that a lost one was probably renamed or moved to. */
export async function findSuccessor(
  modules: ChangedModules,
  lost: Link,
): Promise<Successor | undefined> {
  const file = modules.edited.find(({ base }) => base.path === lost.path);
  const facts = await modules.base.facts(lost.path);
  if (!file || !facts || !lost.binding) return undefined;
  const old = definitionIn(facts, lost.binding);

  for (const other of lost.owner ? [] : modules.change.files) {
    if (other.path === file.path || !other.head.text.includes(lost.name)) continue;
    const moved = (await addedNames(modules, other)).get(lost.name);
    if (moved?.kind === old.kind && !moved.target?.module) {
      return { path: other.path, name: lost.name, line: moved.line };
    }
  }

  const oldCode = codeOf(file.base, old, lost.name);
  const scored = [...(await addedNames(modules, file, lost.owner?.name))]
    .filter(([, { kind }]) => kind === old.kind)
    .flatMap(([name, binding]) => {
      const code = similarity(oldCode, codeOf(file.head, binding, name));
      const spelling = similarity(lost.name.toLowerCase(), name.toLowerCase());
      // One short line is much like another, so there the names must be alike too.
      const isShort = old.line === old.endLine && old.kind !== 'function';
      const isAlike = isShort ? code > 0.95 && spelling > 0.2 : code >= MIN_SIMILARITY;
      const successor = { path: file.path, name, line: binding.line, score: code + spelling / 2 };
      return isAlike || spelling >= MIN_SIMILARITY ? [successor] : [];
    });
  return scored.sort((a, b) => b.score - a.score)[0];
}

/** The names that the change adds to a file, or to one of its classes. */
async function addedNames({ base, head }: ChangedModules, file: ChangedFile, owner?: string) {
  const namesIn = (facts: ModuleFacts | undefined): Map<string, Binding> => {
    const all = new Map([...(facts?.exports ?? []), ...(facts?.locals ?? [])]);
    return owner === undefined ? all : new Map(all.get(owner)?.members);
  };
  const before = namesIn(file.base && (await base.facts(file.base.path)));
  return new Map([...namesIn(await head.facts(file.path))].filter(([name]) => !before.has(name)));
}

/** What `export { total }` exports. */
function definitionIn({ locals }: ModuleFacts, binding: Binding): Binding {
  const { module, steps = [] } = binding.target ?? {};
  return (module === undefined && steps.length === 1 && locals.get(steps[0] ?? '')) || binding;
}

function codeOf({ text }: SourceFile, binding: Binding, name: string): string {
  const code = sliceLines(splitLines(text), binding).join('');
  return code.replace(name, '').replaceAll(/\s/g, '').slice(0, MAX_COMPARED_LENGTH);
}

function similarity(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length, 1);
}
