import { posix } from 'node:path';
import { isWithin } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { type Definition, outline } from '../../syntax/outline.js';
import { createPathAllocator, type TestWriter, topicWords } from '../new-test-paths.js';
import { readMembers } from './manifests.js';

/** A new test is an integration test, because any other would need an edit of the code's file. */
export async function createRustTestWriter(head: Snapshot, folder: string): Promise<TestWriter> {
  const allocatePath = createPathAllocator(await head.paths());
  const crates = (await readMembers(head, folder))
    .filter((member) => member.package)
    .toSorted((a, b) => b.folder.length - a.folder.length);
  const crateOf = (path = '') => crates.find((it) => isWithin(it.folder, path)) ?? crates.at(-1);
  return {
    newTestPath(topic, source) {
      const tests = posix.join(crateOf(source)?.folder ?? folder, 'tests');
      return allocatePath((number) => `${tests}/${topicWords(topic).join('_')}${number}.rs`);
    },
    styleOf(testPath) {
      const crate = crateOf(testPath);
      const name = (crate?.lib?.name ?? crate?.package?.name)?.replaceAll('-', '_');
      return {
        language: 'Rust',
        framework: 'cargo test',
        conventions:
          `It is an integration test, so use only the public items of the crate${name ? ` \`${name}\`` : ''} ` +
          'and the standard library. Write `#[test]` functions at the top level of the file.',
      };
    },
  };
}

/** The outline by plain names, in which a definition starts at its attributes. */
export async function rustTestDefinitions(file: SourceFile): Promise<Definition[]> {
  const lines = splitLines(file.text);
  return (await outline(file)).definitions.map((definition) => {
    let { line } = definition;
    while (/^\s*(#\[.*\]|\/\/\/.*)\s*$/.test(lines[line - 2] ?? '')) line -= 1;
    return { ...definition, line, name: definition.name.replace(/.*\./, '') };
  });
}
