import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { ChangedFile } from '../../../src/core/records/change.js';
import type { Project } from '../../../src/core/records/project.js';
import { newSource } from '../../../src/core/text/source.js';
import { splitWork } from '../../../src/pipeline/shards/split-work.js';

function project(folder: string, ...dependsOn: string[]): Project {
  return { id: folder, folder, kind: 'python', dependsOn, settings: {} };
}

function file(path: string, endLine = 1): ChangedFile {
  const hunks = [{ base: { line: 1, endLine: 0 }, head: { line: 1, endLine } }];
  return { path, head: newSource(path, ''), hunks };
}

function split(projects: Project[], files: ChangedFile[], total: number) {
  return splitWork({ projects, affected: projects }, files, total).map((part) => ({
    projects: part.projects.map(({ id }) => id),
    files: part.files.map(({ path }) => path),
  }));
}

const PROJECTS = [project('lib'), project('api', 'lib'), project('web'), project('cli')];

it('gives each file to one shard, which has its project and all related projects', () => {
  const entry = fc.tuple(
    fc.constantFrom('lib', 'api', 'web', 'cli', 'docs'),
    fc.integer({ min: 1, max: 900 }),
  );
  const property = fc.property(
    fc.array(entry),
    fc.integer({ min: 1, max: 7 }),
    (entries, total) => {
      const files = entries.map(([folder, size], at) => file(`${folder}/${at}.py`, size));
      const parts = split(PROJECTS, files, total);

      expect(split(PROJECTS, files.toReversed(), total)).toEqual(parts);
      expect(parts.flatMap((part) => part.files).sort()).toEqual(
        files.map(({ path }) => path).sort(),
      );
      const installs = parts.flatMap((part) => part.projects);
      expect(new Set(installs).size).toBe(PROJECTS.length);
      if (total <= 3) expect(installs).toHaveLength(PROJECTS.length);
      for (const part of parts) {
        expect(part.projects.includes('lib')).toBe(part.projects.includes('api'));
        const folders = part.files.map((path) => path.replace(/\/.*/, ''));
        expect(folders.filter((it) => it !== 'docs' && !part.projects.includes(it))).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

it("spreads a single project's files by size, and does not install it on idle shards", () => {
  const files = [file('web/a.py', 90), file('web/b.py', 40), file('web/c.py', 40)];
  expect(split([project('web')], files, 2).map((part) => part.files)).toEqual([
    ['web/a.py'],
    ['web/b.py', 'web/c.py'],
  ]);
  expect(split([project('web')], files, 4).at(-1)).toEqual({ projects: [], files: [] });
});
