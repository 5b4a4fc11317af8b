import { installWith } from '../build-tool.js';
import { withMockingAgent } from '../jvm/jdk.js';
import { JVM_FIX_RULES, JVM_LANGUAGE } from '../jvm/language.js';
import type { LanguageToolchain } from '../toolchain.js';
import { GRADLE_DOWNLOADS } from './dependency-cache.js';
import { findGradleBuilds } from './find-builds.js';
import { openGradle } from './open-tool.js';
import { readGradleRecipe } from './recipe.js';
import { downloadDependencies, openGradleRunner } from './runner.js';

const BUILD_FILE =
  /\.gradle(\.kts)?$|\.versions\.toml$|(^|\/)gradle(-wrapper)?\.(properties|lockfile)$/;

export const gradleToolchain: LanguageToolchain = {
  ...JVM_LANGUAGE,
  kind: 'gradle',
  title: 'Gradle',
  listDependencies({ path, text }) {
    const isBuildFile = /\.gradle(\.kts)?$|\.versions\.toml$/.test(path);
    const found = isBuildFile ? text.matchAll(/["']([\w.-]+:[\w.-]+):([^"'\s]+)["']/g) : [];
    return [...found].map(([, name = '', version = '']) => [name, version]);
  },
  findProjects: findGradleBuilds,
  isSharedSetting: (name) => BUILD_FILE.test(name),
  isInstallInput: (path) => BUILD_FILE.test(path) || /(^|\/)buildSrc\//.test(path),
  commandPrograms: /^(gradle|\.\/gradlew)$/,
  installedPrograms: /^(javac?|gradle)$/,
  readManifestRecipe: readGradleRecipe,
  install: installWith({
    open: openGradle,
    download: downloadDependencies,
    cache: GRADLE_DOWNLOADS,
    prepare: withMockingAgent,
    openRunner: openGradleRunner,
  }),
  testSettings: /\.gradle(\.kts)?$/,
  fixRules: {
    ...JVM_FIX_RULES,
    protectedNames: [BUILD_FILE, /^gradlew(\.bat)?$/],
    protectedFolders: ['buildSrc', 'build-logic', 'gradle/wrapper'],
  },
};
