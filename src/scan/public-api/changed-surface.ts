import { isPython, isTestFile } from '../../core/paths/file-roles.js';
import type { SourceFile } from '../../core/text/source.js';
import type { Binding, ModuleFacts } from '../../syntax/modules/module-facts.js';
import { readModuleFacts } from '../../syntax/modules/read-module.js';
import { isModuleFile } from '../../toolchains/imports/open-modules.js';
import { editsOnlyBodies } from '../callers/body-edits.js';
import type { ChangedModules } from '../callers/changed-modules.js';

const ALL_STATEMENT = /^\s*__all__\b[^[(\n]*(?:[[(][^\])]*)?/gm;

/**
 * The files whose definitions, signatures or exports differ, among those that `isShipped`. With
 * none, the public API is the same, and nothing more needs to be read.
 */
export async function findChangedSurfaces(
  { change, removed }: ChangedModules,
  isShipped: (path: string) => Promise<boolean>,
): Promise<string[]> {
  const paths: string[] = [];
  const counts = async (path: string) => !isTestFile(path) && (await isShipped(path));
  for (const path of removed.flatMap(({ base, movedTo }) => [base.path, movedTo ?? base.path])) {
    if (await counts(path)) paths.push(path);
  }
  for (const file of change.files) {
    const { path, base, head, kind } = file;
    if (kind || !isModuleFile(path) || (await editsOnlyBodies(file)) || !(await counts(path)))
      continue;
    const after = await surfaceOf(head);
    // A file that does not parse gets its own finding, and says nothing of what it offers.
    if (after !== undefined && after !== (base && (await surfaceOf(base)))) paths.push(path);
  }
  return [...new Set(paths)];
}

async function surfaceOf(file: SourceFile): Promise<string | undefined> {
  const facts = await readModuleFacts(file);
  if (!facts) return undefined;
  const { locals, exports, whole, stars } = facts;
  const offered = isPython(file.path)
    ? [shapesOf(offeredByPython(file, facts)), file.text.match(ALL_STATEMENT)]
    : [shapesOf([...exports]), shapesOf([...locals]), whole && shapeOf(whole)];
  return JSON.stringify([offered, stars.map(({ module }) => module)]);
}

function offeredByPython({ path, text }: SourceFile, { exports }: ModuleFacts) {
  const listed = text.match(ALL_STATEMENT)?.join() ?? '';
  return [...exports].filter(([name, { kind, target }]) => {
    if (listed.includes(name) || kind === 'class') return true;
    return !isPrivateName(name) && (target?.module === undefined || path.endsWith('__init__.py'));
  });
}

export function isPrivateName(name: string): boolean {
  return /^[_#]/.test(name) && !name.endsWith('__');
}

function shapesOf(bindings: readonly (readonly [string, Binding])[]): string[] {
  return bindings.map(([name, binding]) => `${name}:${shapeOf(binding)}`).sort();
}

function shapeOf({
  kind,
  target,
  signature,
  declaration,
  bases,
  isRequired,
  members,
}: Binding): string {
  const visible = [...(members ?? [])].filter(
    ([name, it]) => !it.isPrivate && !isPrivateName(name),
  );
  const parameters = signature?.parameters.map(({ name, isRequired }) => [name, isRequired]);
  return [
    kind,
    JSON.stringify([target, parameters, declaration, bases, isRequired]),
    shapesOf(visible),
  ].join();
}
