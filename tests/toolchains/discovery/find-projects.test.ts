import { describe, expect, it } from 'vitest';
import type { DeclaredProject, Project } from '../../../src/core/records/project.js';
import { findProjects } from '../../../src/toolchains/discovery/find-projects.js';
import { affectedProjects, ownerOf } from '../../../src/toolchains/discovery/ownership.js';
import { snapshotOf } from '../../support/change.js';
import type { Files } from '../../support/directory.js';

const json = JSON.stringify;
const pyproject = (name: string, more = '') => `[project]\nname = "${name}"\n${more}\n`;

async function find(files: Files, declared: DeclaredProject[] = []) {
  return findProjects(await snapshotOf(files), declared);
}

function graphOf(projects: readonly Project[]) {
  return Object.fromEntries(projects.map(({ id, dependsOn }) => [id, dependsOn]));
}

function affected(projects: readonly Project[], path: string): string[] {
  return affectedProjects(projects, [path]).map(({ id }) => id);
}

describe('Python', () => {
  it('finds one project at the root, and ignores the manifests of tools and fixtures', async () => {
    const projects = await find({
      'setup.py': 'import setuptools',
      'shop.py': '',
      'tests/test_shop.py': '',
      'tests/fixtures/broken/pyproject.toml': '[project',
      'tests/fixtures/broken/test_a.py': '',
      'examples/app/pyproject.toml': pyproject('app'),
      'examples/app/app.py': '',
      'docs/requirements.txt': 'sphinx',
      'docs/conf.py': '',
      'lambda/requirements.txt': 'six',
      'lambda/test_handler.py': '',
      '{{cookiecutter.name}}/package.json': json({ scripts: { test: 'jest' } }),
      'package.json': json({ scripts: { test: 'eslint .' }, devDependencies: { eslint: '9' } }),
    });

    expect(projects).toEqual([
      { id: 'python:', folder: '', kind: 'python', dependsOn: [], settings: {} },
    ]);
    expect(affected(projects, 'static/app.js')).toEqual(['python:']);
  });

  it('needs no manifest, and finds nothing where there is no code', async () => {
    expect(graphOf(await find({ 'app.py': '' }))).toEqual({ 'python:': [] });
    expect(await find({ 'notes.md': '', 'requirements.txt': 'mkdocs' })).toEqual([]);
  });

  it('follows workspaces, paths and names', async () => {
    const tested = (folder: string, manifest: string, name = 'pyproject.toml') => ({
      [`${folder}/${name}`]: manifest,
      [`${folder}/test_it.py`]: '',
    });
    const projects = await find({
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["libs/*"]\nexclude = ["libs/old"]\n',
      ...tested('libs/core', pyproject('Shop.Core')),
      ...tested('libs/api', pyproject('api', 'dependencies = ["shop_core>=1", "six"]')),
      ...tested('libs/old', '[tool.poetry.dependencies]\nx = { path = "../api", develop = true }'),
      ...tested('worker', '-e ../libs/core[fast]  # ours\n', 'requirements.txt'),
      ...tested('typo', '[project'),
    });

    expect(graphOf(projects)).toEqual({
      'python:libs/api': ['python:libs/core'],
      'python:libs/core': [],
      'python:libs/old': ['python:libs/api'],
      'python:typo': [],
      'python:worker': ['python:libs/core'],
    });
    expect(affected(projects, 'libs/api/x.py')).toEqual(['python:libs/api', 'python:libs/old']);
    expect(affected(projects, 'uv.lock')).toHaveLength(4);
  });

  it('makes a package with no tests a part of the project that has them', async () => {
    const projects = await find({
      'tests/test_all.py': '',
      'slim/pyproject.toml': pyproject('slim'),
      'slim/slim.py': '',
    });

    expect(projects).toMatchObject([{ id: 'python:', parts: ['slim'] }]);
  });
});

it("links a Node workspace's members, and leaves out its examples", async () => {
  const projects = await find({
    'package.json': json({ devDependencies: { vitest: '4' } }),
    'pnpm-workspace.yaml': "packages: ['packages/**', 'examples/*', '!**/private']",
    'packages/core/package.json': json({ name: 'core' }),
    'packages/core/src/__tests__/package.json': json({ name: 'core-tests' }),
    'packages/core/src/__tests__/core.ts': '',
    'packages/template/package.json': json({ name: 't', dependencies: { c: 'workspace:core@*' } }),
    'packages/private/package.json': 'not JSON',
    'examples/shop/package.json': json({ dependencies: { core: '*' }, scripts: { test: 'jest' } }),
    'site/package.json': json({ dependencies: { core: '1', t: 'file:../packages/template' } }),
    'site/page.test.js': '',
  });

  expect(graphOf(projects)).toEqual({
    'node:packages/core': [],
    'node:packages/template': ['node:packages/core'],
    'node:site': ['node:packages/template'],
  });
  expect(affected(projects, 'pnpm-lock.yaml')).toHaveLength(3);
  expect(affected(projects, 'site/logo.css')).toEqual(['node:site']);
  expect(affected(projects, 'examples/shop/index.js')).toEqual([]);
});

it('links Go modules that are replaced or share a workspace, and no others', async () => {
  const projects = await find({
    'go.work': 'use (\n\t./a // first\n\t"./b"\n)\n',
    'a/go.mod': 'module example.com/a\n',
    'a/testdata/x/go.mod': 'module x\n',
    'b/go.mod': 'module example.com/b\n',
    'b/b.go': 'package b\nimport "example.com/a/inner"\n',
    'c/go.mod': 'module c\nrequire example.com/a v1.0.0\nreplace example.com/b v1.0.0 => ../b\n',
  });

  expect(graphOf(projects)).toEqual({ 'go:a': [], 'go:b': ['go:a'], 'go:c': ['go:b'] });
  expect(affected(projects, 'go.work')).toHaveLength(3);
});

describe('a repository of two languages', () => {
  const FILES = {
    'pyproject.toml': pyproject('shop'),
    'test_shop.py': '',
    'package.json': json({ workspaces: ['web'], scripts: { test: 'jest' } }),
    'app.test.js': '',
    'web/package.json': json({ name: 'web' }),
    'engine/Cargo.toml': '',
  };

  it("gives each file to its language's project", async () => {
    const projects = await find(FILES);
    const paths = ['a.py', 'a.ts', 'web/a.py', 'web/a.css'];

    expect(paths.map((path) => ownerOf(projects, path)?.id)).toEqual([
      'python:',
      'node:',
      'python:',
      'node:web',
    ]);
    expect(affected(projects, 'package-lock.json')).toEqual(['node:', 'node:web']);
    expect(affected(projects, 'prices.csv')).toEqual(['python:', 'node:']);
  });

  it('assigns a command to the project whose program it names, and covers nested projects with it', async () => {
    const projects = await find(FILES, [
      { path: '.', testCommand: 'npm test', testEnv: ['A'] },
      { path: 'engine/', testCommand: 'cargo nextest run' },
      { path: 'removed', testCommand: 'make' },
    ]);

    expect(Object.fromEntries(projects.map(({ id, settings }) => [id, settings]))).toEqual({
      'python:': { testEnv: ['A'] },
      'node:': { testCommand: 'npm test', testEnv: ['A'] },
      'cargo:engine': { testCommand: 'cargo nextest run' },
    });
  });
});
