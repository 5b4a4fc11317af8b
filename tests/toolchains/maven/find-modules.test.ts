import { expect, it } from 'vitest';
import { findProjects } from '../../../src/toolchains/discovery/find-projects.js';
import { affectedProjects } from '../../../src/toolchains/discovery/ownership.js';
import { snapshotOf } from '../../support/change.js';

const pom = (name: string, more = '') =>
  `<project><artifactId>${name}</artifactId>${more}</project>`;
const modules = (...names: string[]) =>
  `<modules><module>${names.join('</module><module>')}</module></modules>`;
const lists = (...names: string[]) => `<packaging>pom</packaging>${modules(...names)}`;
const uses = (name: string) =>
  `<dependencies><dependency><artifactId>${name}</artifactId></dependency></dependencies>`;
const plugin = (name: string) =>
  `<build><plugins><plugin><artifactId>${name}</artifactId></plugin></plugins></build>`;

const FILES = {
  'pom.xml': pom('all', lists('core', 'apps')),
  'core/pom.xml': pom('core', '<parent><artifactId>all</artifactId></parent>'),
  'core/src/it/sample/pom.xml': pom('it'),
  'apps/pom.xml': pom('apps', lists('web')),
  'apps/web/pom.xml': pom('web', uses('core')),
};

async function find(files: Record<string, string>) {
  return findProjects(await snapshotOf({ ...FILES, ...files }), []);
}

it("tests a small build's modules together", async () => {
  expect(await find({})).toMatchObject([{ id: 'maven:', parts: ['apps/web', 'core'] }]);
});

it('tests a module apart if it needs a profile, or a JAR of another', async () => {
  const profile = `<profiles><profile>${modules('extra')}</profile></profiles>`;
  const projects = await find({
    'pom.xml': pom('all', lists('core', 'apps', 'named', 'shaded', 'user') + profile),
    'core/pom.xml': pom('core', plugin('moditect-maven-plugin')),
    'extra/pom.xml': pom('extra'),
    'named/pom.xml': pom('named', uses('web')),
    'named/src/main/java/module-info.java': '',
    'shaded/pom.xml': pom('shaded', plugin('maven-shade-plugin')),
    'user/pom.xml': pom('user', uses('shaded')),
  });

  expect(projects).toMatchObject([
    { id: 'maven:', parts: ['apps/web', 'core', 'shaded'] },
    { id: 'maven:extra', dependsOn: [] },
    { id: 'maven:named', dependsOn: ['maven:'] },
    { id: 'maven:user', dependsOn: ['maven:'] },
  ]);
});

it('tests only the affected modules of a large build', async () => {
  const names = Array.from({ length: 20 }, (_, at) => `part${at}`);
  const projects = await find({
    'pom.xml': pom('all', lists('core', 'apps', ...names)),
    ...Object.fromEntries(names.map((name) => [`${name}/pom.xml`, pom(name)])),
  });
  const affected = (path: string) => affectedProjects(projects, [path]).map(({ id }) => id);

  expect(affected('core/Cart.java').toSorted()).toEqual(['maven:apps/web', 'maven:core']);
  expect(affected('apps/pom.xml')).toEqual(['maven:apps/web']);
  expect(affected('pom.xml')).toHaveLength(22);
});
