import { installWith } from '../build-tool.js';
import { type LanguageToolchain, NO_SKIPS } from '../toolchain.js';
import { GO_VET } from './checks/vet.js';
import { GO_DOWNLOADS } from './dependency-cache.js';
import { findGoModules } from './find-modules.js';
import { isGoSource, listDependencies } from './go-mod.js';
import { downloadModules, prepareGo } from './install.js';
import { openGo } from './open-tool.js';
import { readGoRecipe } from './recipe.js';
import { openGoRunner } from './runner.js';
import { createGoTestWriter } from './test-writer.js';

const GO_IMPORT = /^(?:import)?[ \t]+(?:(\w+) )?"(?:[^"\n]*\/)?(\w+)"[ \t]*\n/gm;

export const goToolchain: LanguageToolchain = {
  kind: 'go',
  title: 'Go',
  listDependencies,
  findProjects: findGoModules,
  isSource: isGoSource,
  isSharedSetting: (name) => /^go\.(mod|sum|work|work\.sum)$/.test(name),
  isInstallInput: (path) => /(^|\/)go\.(mod|sum|work)$/.test(path),
  testFiles: [{ source: /\.go$/, path: /_test\.go$/, definition: /^func (Test|Example|Fuzz)/m }],
  commandPrograms: /^(go|gotestsum)$/,
  installedPrograms: /^(go|gofmt)$/,
  readManifestRecipe: readGoRecipe,
  install: installWith({
    open: openGo,
    download: downloadModules,
    cache: GO_DOWNLOADS,
    prepare: prepareGo,
    openRunner: openGoRunner,
    checks: [GO_VET],
  }),
  checks: [GO_VET],
  createTestWriter: createGoTestWriter,
  dialect: {
    languages: ['go'],
    // A subtest belongs to its function.
    nameOf: ([first = '']) => first.replace(/\/.*/s, ''),
    assertion: /\b\w+\.(Errorf|Fatalf?|Fail|FailNow)\(|\.Error\([^)]|\b(assert|require)\.\w+\(/,
    forbidden: [
      [/\.Skip(f|Now)?\(|^\/\/go:build/m, NO_SKIPS],
      [
        /^func (TestMain|init)\(/m,
        "Leave out `TestMain` and `init`, which affect the others' tests.",
      ],
    ],
    // An unused import does not compile.
    tidy: (text) =>
      text.replaceAll(GO_IMPORT, (line, alias: string | undefined, folder: string) => {
        const isGuess = alias === '_' || (!alias && /^v\d+$/.test(folder));
        return isGuess || text.includes(`${alias ?? folder}.`) ? line : '';
      }),
  },
  disablesTests: /go:build/i,
  fixRules: {
    protectedNames: [/^go\.(mod|work|work\.sum)$/],
    testImport: /^(import)?\s+"testing"$/m,
    testRunDetection: /"testing"|"-?test\.\w+"|"\.test"/gi,
    skippedTest: /\b(?:it|test|describe|suite|t|ctx|context)\.Skip(?:f|Now)\b/gi,
    suppression: /\bnolint\b|\blint:ignore|\/\/go:build/g,
  },
};
