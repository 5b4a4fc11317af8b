import { posix } from 'node:path';
import { isPython } from '../../core/paths/file-roles.js';
import { addedRanges } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { splitLines } from '../../core/text/lines.js';
import {
  classesOf,
  type Found,
  followReference,
} from '../../toolchains/imports/follow-reference.js';
import { moduleOf } from '../../toolchains/imports/import-rules.js';
import type { ChangedModules } from './changed-modules.js';
import type { BrokenUse } from './check-use.js';
import type { Candidate } from './find-candidates.js';

/** Files that can make a module appear: by building it, installing it, or giving it another path. */
const BUILD_SETTINGS =
  /(^|\/)(\.gitignore|package\.json|pyproject\.toml|setup\.(py|cfg)|Pipfile|Makefile|requirements[^/]*\.(txt|in)|[^/]+\.config\.\w+)$/;
const SILENCED =
  /@ts-(expect-error|ignore)\b|\b(type|pyright|ty):\s*ignore\b|disable=.*\bno-(name|member)/;
/** The built-ins that a module is most likely to have defined for itself, or a test to patch. */
const PYTHON_BUILT_INS =
  /^(__\w+__|open|input|print|range|str|bytes|int|zip|map|filter|next|callable|super|breakpoint|a(iter|next)|\w*(Error|Warning|ExceptionGroup))$/;

/** Whether the code may work all the same, in a way that following its imports does not show. */
export async function isDoubtful(
  modules: ChangedModules,
  broken: BrokenUse,
  caller: Candidate,
  candidates: readonly Candidate[],
): Promise<boolean> {
  const { line, reference } = broken.use;
  const lines = splitLines(caller.file.text);
  const above = lines[line - 2]?.includes('@ts-') ? lines[line - 2] : '';
  if (SILENCED.test(`${above} ${lines[line - 1]}`)) return true;
  if (broken.rule === 'removed-module') return isProvidedOtherwise(modules, broken.module);

  const { name, receiver } = broken.rule === 'removed-name' ? broken.missing : broken.callee;
  const isReplaced = candidates.some(({ facts }) => facts.patched.has(name));
  if (isReplaced && (broken.rule === 'removed-name' || receiver)) return true;
  if (reference.mayBeSubclass && receiver?.binding) {
    if (await isInSubclass(modules, receiver, name, candidates)) return true;
  }
  return broken.rule === 'removed-name' && mayStillExist(broken, caller, lines[line - 1] ?? '');
}

function mayStillExist(
  { missing: { name, receiver }, links, use }: Extract<BrokenUse, { rule: 'removed-name' }>,
  { file, facts }: Candidate,
  lineText: string,
): boolean {
  if (isProbed(name, file.text)) return true;
  // An object of settings is often filled in at run time, and one of functions seldom is.
  const owner = links.find((link) => link.name === name)?.owner;
  if (owner?.binding?.kind === 'object' && links.at(-1)?.binding?.kind === 'value') return true;

  const isOwnName =
    receiver.path === file.path && !receiver.binding && use.reference.steps[0] === name;
  if (!isPython(file.path)) {
    return isOwnName
      ? name in globalThis
      : receiver.binding !== undefined && name in Object.prototype;
  }
  // Ruff reports a name that is not defined, unless the file has a star import.
  if (isOwnName && facts.stars.length === 0) return true;
  const isBuiltIn = (isOwnName || /\bpatch\b/.test(lineText)) && PYTHON_BUILT_INS.test(name);
  return isBuiltIn || /^__(?!version__|all__)\w+__$/.test(name);
}

function isProvidedOtherwise({ change }: ChangedModules, path: string): boolean {
  const name = escaped(posix.basename(moduleOf(path)));
  const mention = new RegExp(`(?<![\\w-])${name.replaceAll('_', '[-_]')}(?![\\w-])`, 'i');
  return change.files
    .filter((file) => BUILD_SETTINGS.test(file.path))
    .some((file) => {
      const lines = splitLines(file.head.text);
      return addedRanges(file).some((range) => mention.test(sliceLines(lines, range).join('\n')));
    });
}

/** Whether the file tests for the name before it relies on it. */
function isProbed(name: string, text: string): boolean {
  const word = escaped(name);
  const path = `[\\w$.?]*\\b${word}`;
  const probes = [
    `\\b(hasattr|getattr)\\([^()]*['"]${word}['"]`,
    `['"]${word}['"] in\\b`,
    `\\btypeof ${path}\\s*[=!]=`,
    `\\.${word}\\s*(\\?\\.\\(|\\|\\||\\?\\?|&&)`,
    `\\bif \\(!?${path}\\)`,
    `\\.${word}\\b(?!\\s*\\().{0,30}(\\bundefined\\b|Undefined\\()`,
  ];
  return new RegExp(probes.join('|')).test(text);
}

/** `self` may be of a subclass that has the member, or that mixes in a class which has it. */
async function isInSubclass(
  { head }: ChangedModules,
  receiver: Found,
  name: string,
  candidates: readonly Candidate[],
): Promise<boolean> {
  const own = (await classesOf(head, receiver)).classes.map(({ binding }) => binding);
  const isDefinedElsewhere = candidates.some(({ facts }) =>
    [...facts.locals.values()].some((it) => it.members?.has(name) && !own.includes(it)),
  );
  if (!isDefinedElsewhere) return false;
  for (const { file, facts } of candidates) {
    const others = [...facts.locals].filter(([, it]) => it.kind === 'class' && !own.includes(it));
    for (const [className] of others) {
      const found = await followReference(head, file.path, { steps: [className] });
      const { classes } = found.kind === 'found' ? await classesOf(head, found) : { classes: [] };
      const hasName = classes.some(
        (it) => !own.includes(it.binding) && it.binding?.members?.has(name),
      );
      const isRelated = classes.some((it) => it.binding === receiver.binding);
      if (hasName && (isRelated || /Mixin/.test(receiver.name))) return true;
    }
  }
  return false;
}

function escaped(text: string): string {
  return text.replaceAll(/\W/g, '\\$&');
}
