import { outline } from '../../syntax/outline.js';
import { IN_TEST_FOLDER } from '../discovery/test-files.js';
import { type LanguageToolchain, NO_SKIPS } from '../toolchain.js';
import { findMavenModules, isJvmSource } from './find-modules.js';
import { installMaven } from './install.js';
import { createJavaTestWriter } from './test-writer.js';

export const mavenToolchain: LanguageToolchain = {
  kind: 'maven',
  title: 'Maven',
  findProjects: findMavenModules,
  isSource: isJvmSource,
  isSharedSetting: (name) => name === 'pom.xml',
  isInstallInput: (path) => /(^|\/)pom\.xml$/.test(path),
  testFiles: [
    {
      source: /\.(java|kts?|scala|groovy|clj)$/,
      path: IN_TEST_FOLDER,
      definition: /@\w*Test\b|\bvoid test|\w(Spec|Suite|Specification)\b|\(deftest /,
    },
  ],
  commandPrograms: /^(mvn|\.\/mvnw)$/,
  installedPrograms: /^(javac?|mvn)$/,
  install: installMaven,
  createTestWriter: createJavaTestWriter,
  writesTestsFor: (path) => path.endsWith('.java'),
  dialect: {
    languages: ['java'],
    nameOf: (parts) => /^\w*/.exec(parts.findLast((part) => /^\w/.test(part)) ?? '')?.[0] ?? '',
    definitionsOf: async (file) =>
      (await outline(file)).definitions.map((it) => ({ ...it, name: it.name.replace(/.*\./, '') })),
    assertion: /\b(assert\w+|fail)\((?!true\))|^\s*assert\s/,
    forbidden: [
      [/@(Disabled|Enabled|Ignore)|\bassum(e[A-Z]\w*|ingThat)\(/, NO_SKIPS],
      [/@DisplayName/, 'Leave out `@DisplayName`: tests are told apart by their methods.'],
    ],
  },
  testSettings: /^(pom\.xml|junit-platform\.properties)$/i,
  fixRules: {
    protectedNames: [/^(pom\.xml|mvnw(\.cmd)?|junit-platform\.properties)$/],
    protectedFolders: ['.mvn'],
    testImport: /^import (static )?org\.(junit|testng)\b/m,
    testRunDetection: /\b(?:junit|surefire)\b/gi,
    skippedTest: /@(?:Disabled|Ignore)\b/gi,
    suppression: /\bNO(?:SONAR|PMD)\b|@Suppress\w*Warnings/g,
  },
};
