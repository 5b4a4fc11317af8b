import { outline } from '../../syntax/outline.js';
import { IN_TEST_FOLDER } from '../discovery/test-files.js';
import { type LanguageToolchain, NO_SKIPS } from '../toolchain.js';
import { createJavaTestWriter } from './test-writer.js';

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
