import { posix } from 'node:path';
import { folderOf, relativePath } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import { nearestTo, pathsByExample, type TestWriter } from '../new-test-paths.js';
import { FRAMEWORKS, type FrameworkName } from './frameworks/table.js';
import { readManifest } from './manifest.js';
import { hasTestName, likelyTests } from './package-files.js';
import { findFramework } from './test-script/read-test-script.js';

/** The package's existing tests are looked for among `files`. */
export async function createNodeTestWriter(
  head: Snapshot,
  folder: string,
  files: readonly string[],
  known?: FrameworkName,
): Promise<TestWriter> {
  const manifest = await readManifest(head, folder);
  const name = known ?? findFramework(manifest);
  const style = name && FRAMEWORKS[name].style;
  const likely = likelyTests(folder, files);
  const tests = likely.some(hasTestName) ? likely.filter(hasTestName) : likely;
  const sample = tests[0] && (await readSnapshotText(head, tests[0]));
  const usesImport = sample
    ? /^import\b/m.test(sample)
    : manifest.type === 'module' || name === 'vitest' || name === 'bun';

  return {
    newTestPath: pathsByExample(folder, tests, await head.paths()),
    styleOf(testPath, source) {
      const isTypeScript = /\.[cm]?tsx?$/.test(testPath);
      const isModule =
        !testPath.endsWith('.cjs') && (usesImport || isTypeScript || testPath.endsWith('.mjs'));
      const importPath = relativePath(folderOf(testPath), source).replace(/^(?!\.\.\/)/, './');
      // Node wants the file's real name, and TypeScript under the others wants no extension.
      const specifier =
        style?.name === 'node:test' ? importPath : importPath.replace(/\.tsx?$/, '');
      const stemOf = (path: string): string => posix.basename(path).replace(/\..*/, '');
      const namesakes = tests.filter((test) => stemOf(test) === stemOf(source));
      const example = nearestTo(testPath, namesakes.length > 0 ? namesakes : tests);
      const sentences = [
        style?.advice,
        `Use ${isModule ? '`import`' : '`require`'}; ${posix.basename(source)} is '${specifier}'.`,
        'Give each test a name of its own.',
        example && `${example} shows the project's style.`,
      ];
      return {
        language: isTypeScript ? 'TypeScript' : 'JavaScript',
        framework: style?.name ?? "the project's own",
        conventions: sentences.filter(Boolean).join(' '),
      };
    },
  };
}
