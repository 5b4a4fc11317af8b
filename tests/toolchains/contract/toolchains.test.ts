import { describe, expect, it } from 'vitest';
import { isTestFile } from '../../../src/core/paths/file-roles.js';
import { isProtected } from '../../../src/gate/static/protected-files.js';
import { LANGUAGES, languageOf } from '../../../src/syntax/languages.js';
import { findProjects } from '../../../src/toolchains/discovery/find-projects.js';
import { ownerOf } from '../../../src/toolchains/discovery/ownership.js';
import { findTestFiles } from '../../../src/toolchains/discovery/test-files.js';
import {
  LANGUAGE_TOOLCHAINS,
  languageToolchainOf,
  TOOLCHAINS,
} from '../../../src/toolchains/table.js';
import { snapshotOf } from '../../support/change.js';
import { expectContract, filesOf } from './expect-contract.js';
import { SAMPLES } from './samples.js';

it('has exactly one test dialect for each language that can be parsed', () => {
  const dialects = new Set(LANGUAGE_TOOLCHAINS.map(({ dialect }) => dialect));
  const withDialect = [...dialects].flatMap(({ languages }) => languages);

  expect(withDialect.toSorted()).toEqual(LANGUAGES.map(({ name }) => name).toSorted());
});

describe.for(Object.entries(TOOLCHAINS))('the %s toolchain', ([kind, toolchain]) => {
  const samples = SAMPLES[toolchain.kind] ?? [];
  const language = languageToolchainOf(toolchain.kind);

  it('is listed under its own kind, and has a sample', () => {
    expect(toolchain.kind).toBe(kind);
    expect(samples).not.toEqual([]);
  });

  it.for(samples)('finds the project and tells its files apart, with $name', async (sample) => {
    const { fault, newTest } = sample;
    const files = filesOf(sample);
    const head = await snapshotOf(files);
    const [testFile = ''] = sample.tests.passes.split('::');

    const projects = await findProjects(head, sample.declared ?? []);

    expect(ownerOf(projects, fault.path)).toMatchObject({ id: sample.id, kind });
    expect([fault.path, 'notes.md'].map(toolchain.isSource)).toEqual([true, false]);
    expect(toolchain.isInstallInput(fault.path, files[fault.path] ?? '')).toBe(false);
    expect([testFile, newTest.path, fault.path].map(isTestFile)).toEqual([true, true, false]);
    if (!language) return;

    expect(await findTestFiles(head, [testFile, fault.path], language.testFiles)).toEqual([
      testFile,
    ]);
    expect(language.dialect.languages).toContain(languageOf(testFile)?.name);
    const manifests = Object.keys(files).filter((path) => toolchain.isInstallInput(path, ''));
    if (!sample.declared) expect(manifests).not.toEqual([]);
    expect(manifests.filter((path) => !isProtected(path))).toEqual([]);
    expect(isProtected(fault.path)).toBe(false);
  });

  // `toolchains.slow.test.ts` runs the other samples.
  it.for(samples.filter(({ isFast }) => isFast))(
    'installs and runs tests with $name',
    expectContract,
  );
});
