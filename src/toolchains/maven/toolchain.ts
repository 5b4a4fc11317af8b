import { pathsIn } from '../../core/paths/relative-paths.js';
import { installWith } from '../build-tool.js';
import { withMockingAgent } from '../jvm/jdk.js';
import { isJvmSource, JVM_FIX_RULES, JVM_LANGUAGE } from '../jvm/language.js';
import type { LanguageToolchain } from '../toolchain.js';
import { MAVEN_DOWNLOADS } from './dependency-cache.js';
import { findMavenModules } from './find-modules.js';
import { downloadDependencies } from './install.js';
import { openMaven } from './open-tool.js';
import { listDependencies } from './poms.js';
import { readMavenRecipe } from './recipe.js';
import { openMavenRunner } from './runner.js';

const install = installWith({
  open: openMaven,
  download: downloadDependencies,
  cache: MAVEN_DOWNLOADS,
  prepare: withMockingAgent,
  openRunner: openMavenRunner,
});

export const mavenToolchain: LanguageToolchain = {
  ...JVM_LANGUAGE,
  kind: 'maven',
  title: 'Maven',
  listDependencies,
  findProjects: findMavenModules,
  isSharedSetting: (name) => name === 'pom.xml',
  isInstallInput: (path) => /(^|\/)pom\.xml$/.test(path),
  commandPrograms: /^(mvn|\.\/mvnw)$/,
  installedPrograms: /^(javac?|mvn)$/,
  readManifestRecipe: readMavenRecipe,
  async install(request, openCommandRunner) {
    const paths = pathsIn(request.project.folder, await request.head.paths());
    if (paths.some(isJvmSource)) return install(request, openCommandRunner);
    return { kind: 'no-project', reason: 'It has no code of its own.' };
  },
  testSettings: /^(pom\.xml|junit-platform\.properties)$/i,
  fixRules: {
    ...JVM_FIX_RULES,
    protectedNames: [/^(pom\.xml|mvnw(\.cmd)?|junit-platform\.properties)$/],
    protectedFolders: ['.mvn'],
  },
};
