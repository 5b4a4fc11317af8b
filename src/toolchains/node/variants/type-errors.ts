// Asks the project's own compiler whether new tests make legal calls.

import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import {
  folderOf,
  foldersUpFrom,
  isWithin,
  relativePath,
} from '../../../core/paths/relative-paths.js';
import { encodeSource, newSource, type SourceFile } from '../../../core/text/source.js';
import type { InstalledWorkspace } from '../../../workspace/working-copy.js';
import { programFolders } from '../runner/build-steps.js';
import { isTypeScript } from './script-tree.js';

/** The likeliest to cover the tests first. */
const SETTINGS = ['spec.', 'test.', 'vitest.', 'app.', ''].map((kind) => `tsconfig.${kind}json`);
const MAX_DECLARATION_FILES = 50;
const ERROR = /^(.+?)\(\d+,\d+\): error TS(\d+):.*/gm;
/** A name, a module or its types are missing. That comes from settings that leave the tests out. */
const MISSING_TYPES = /^(2304|2307|258\d|259\d|2688|7016|1259|1378|2835|5097)$/;
const UNTYPED_IMPORT = /TS(2307|7016):.* module '(?!node:|vitest|@jest|supertest|tape?')/;
/** After an error in the settings or in any file's syntax, the compiler checks no types. */
const STOPS_CHECK = /^(\S*\.json\(\d+,\d+\): )?error TS|: error TS1(0\d\d|1[0-3]\d):/m;
const NO_REPORT = 'no report';
const PROGRAM_NOT_FOUND = 127;

export async function countTypeErrors(
  installed: InstalledWorkspace,
  files: readonly SourceFile[],
  timeoutMs: number,
): Promise<Map<string, number> | undefined> {
  const typed = files.filter(({ path }) => isTypeScript(path));
  const paths = await installed.request.head.paths();
  const candidates = foldersUpFrom(folderOf(typed[0]?.path ?? '')).flatMap((folder) =>
    SETTINGS.map((name) => posix.join(folder, name)),
  );
  const own = candidates.find((path) => paths.includes(path));
  if (typed.length === 0 || !own) return undefined;

  const folder = folderOf(own);
  const declarations = paths.filter(
    (path) =>
      /(globals?|env)\.d\.ts$|(^|\/)@?types\/.*\.d\.ts$/.test(path) && isWithin(folder, path),
  );
  const checked = [
    ...typed.map(({ path }) => path),
    ...declarations.slice(0, MAX_DECLARATION_FILES),
  ];
  const settings = newSource(
    posix.join(folder, 'tsconfig.codecraft.json'),
    JSON.stringify({
      extends: `./${posix.basename(own)}`,
      compilerOptions: {
        ...{
          noEmit: true,
          strictNullChecks: true,
          skipLibCheck: true,
          rootDir: installed.layout.root,
        },
        ...{
          composite: false,
          incremental: false,
          emitDeclarationOnly: false,
          tsBuildInfoFile: null,
        },
      },
      files: checked.map((path) => relativePath(folder, path)),
      include: [],
    }),
  );
  const overlay = [...typed, settings].map((file) => ({
    path: file.path,
    state: encodeSource(file),
  }));
  const report = await installed.withCopy({ overlay, timeoutMs }, async (copy) => {
    const file = copy.scratch('type-errors');
    const { ending, exitCode } = await copy.run({
      argv: ['sh', '-c', 'tsc --pretty false --project "$1" >"$2"', 'sh', settings.path, file],
      folder: '',
      path: programFolders(copy.root, folderOf(typed[0]?.path ?? '')),
      needsServices: false,
    });
    if (exitCode === PROGRAM_NOT_FOUND) return undefined;
    return ending === 'timed-out' || (exitCode ?? 3) > 2 ? NO_REPORT : copy.read(file);
  });
  return report === undefined
    ? undefined
    : countByFile(
        report,
        typed.map(({ path }) => path),
      );
}

/** A file is left out if the compiler lacks the types of what it calls. */
function countByFile(report: string, paths: readonly string[]): Map<string, number> {
  // Nothing may be taken for legal because the check did not happen.
  if (report === NO_REPORT || STOPS_CHECK.test(report)) return new Map(paths.map((it) => [it, 1]));
  const byFile = groupBy([...report.matchAll(ERROR)], ([, path]) => path);
  const counts = paths.flatMap((path) => {
    const all = byFile.get(path) ?? [];
    const { length } = all.filter(([, , code = '']) => !MISSING_TYPES.test(code));
    const isUntyped = all.some(([line]) => UNTYPED_IMPORT.test(line));
    return length === 0 && isUntyped ? [] : [[path, length] as const];
  });
  return new Map(counts);
}
