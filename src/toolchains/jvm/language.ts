import { outline } from '../../syntax/outline.js';
import type { ToolchainProgram } from '../../workspace/find-program.js';
import { IN_TEST_FOLDER } from '../discovery/test-files.js';
import { type LanguageToolchain, NO_SKIPS } from '../toolchain.js';
import { createJavaTestWriter } from './test-writer.js';

export const JDK: ToolchainProgram = {
  title: 'A JDK',
  name: 'javac',
  tool: 'java',
  versionArgument: '-version',
  version: /^javac (\d\S*)/m,
  markerPath: 'release',
  readablePaths: ['bin', 'conf', 'include', 'jmods', 'jre', 'lib', 'release'],
  homeVariable: 'JAVA_HOME',
};

const TEST_DEFINITION = /@\w*Test\b|\bvoid test|\w(Spec|Suite|Specification)\b|\(deftest /;

export function isJvmSource(path: string): boolean {
  return /\.(java|kt|scala|groovy)$/.test(path);
}

/** What is the same whichever tool builds the project. */
export const JVM_LANGUAGE = {
  isSource: isJvmSource,
  testFiles: [
    {
      source: /\.(java|kts?|scala|groovy|clj)$/,
      path: IN_TEST_FOLDER,
      definition: TEST_DEFINITION,
    },
  ],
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
} satisfies Partial<LanguageToolchain>;

export const JVM_FIX_RULES = {
  testImport: /^import (static )?(org\.(junit|testng)|kotlin\.test|io\.kotest|spock\.lang)\b/m,
  testRunDetection: /\b(?:junit|surefire|org\.gradle\.test)\b/gi,
  skippedTest: /@(?:Disabled|Ignore)\b/gi,
  suppression: /\bNO(?:SONAR|PMD)\b|@Suppress\w*Warnings/g,
};

/** Each build is a short-lived JVM, which the optimising compiler only slows down. */
export function withQuickStart(options: string): string {
  // The JVM refuses to start with two garbage collectors.
  const collector = /Use\w+GC\b/.test(options) ? '' : '-XX:+UseSerialGC';
  return ['-XX:TieredStopAtLevel=1', collector, options.trim()].filter(Boolean).join(' ');
}

/** The JDKs that can compile for a release. Version 9 dropped Java 5, 12 Java 6, and 20 Java 7. */
export function jdksFor(release: number): string {
  const newest = { 5: 8, 6: 11, 7: 19 }[Math.max(release, 5)];
  return newest ? `8 - ${newest}` : `>=${release}`;
}

/** Reads `17`, `1.8` or Gradle's `VERSION_1_8`. */
export function releaseIn(text = ''): number | undefined {
  const digits = /(?:1[._](?=\d))?(\d+)/.exec(text)?.[1];
  return digits ? Number(digits) : undefined;
}
