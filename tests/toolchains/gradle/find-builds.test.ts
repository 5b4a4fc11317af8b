import { expect, it } from 'vitest';
import { findProjects } from '../../../src/toolchains/discovery/find-projects.js';
import { affectedProjects } from '../../../src/toolchains/discovery/ownership.js';
import { snapshotOf } from '../../support/change.js';
import { versionsIn } from '../manifest-recipe.js';

const TEST = 'src/test/java/CartTest.java';
const idsOf = (projects: readonly { id: string }[]) => projects.map(({ id }) => id);

it('takes a build with its subprojects and its build logic as one project', async () => {
  const head = await snapshotOf({
    'package.json': '{ "scripts": { "test": "node --test" } }',
    'settings.gradle.kts': 'pluginManagement { includeBuild("build-logic") }\ninclude("cart")\n',
    'build-logic/settings.gradle.kts': '',
    'buildSrc/settings.gradle.kts': '',
    'cart/build.gradle.kts': '',
    [`cart/${TEST}`]: '',
    'android/settings.gradle': '',
    'android/app/src/main/AndroidManifest.xml': '',
    [`android/app/${TEST}`]: '',
  });
  const projects = await findProjects(head, []);

  expect(idsOf(projects)).toEqual(['node:', 'gradle:']);
  for (const path of ['cart/src/main/java/Cart.java', 'build-logic/src/main/kotlin/a.gradle.kts']) {
    expect(idsOf(affectedProjects(projects, [path]))).toEqual(['gradle:']);
  }
});

it('tests a folder with both a POM and a Gradle build once', async () => {
  const head = await snapshotOf({ 'pom.xml': '<project/>', 'build.gradle': '', [TEST]: '' });
  const declared = [{ path: '', testCommand: './gradlew test' }];

  expect(idsOf(await findProjects(head, []))).toEqual(['maven:']);
  expect(idsOf(await findProjects(head, declared))).toEqual(['gradle:']);
});

it("asks for a Gradle near the wrapper's, and a JDK that it runs on", async () => {
  const versions = await versionsIn({
    'gradle/wrapper/gradle-wrapper.properties': 'distributionUrl=a\\://b/gradle-8.5-all.zip\r\n',
    'build.gradle.kts': '// jvmToolchain(25)\nkotlin { jvmToolchain(11) }\n',
    [TEST]: '',
  });

  expect(versions).toEqual(['gradle ~8.5.0', 'gradle ^8.5.0', 'java 8 - 21!', 'java 11']);
});
