import type { VariantWriter } from '../../../core/records/variants.js';
import type { InstalledWorkspace } from '../../../workspace/working-copy.js';
import type { FrameworkName } from '../frameworks/table.js';
import { withParts } from './editable-parts.js';
import { inventCalls } from './invent-calls.js';
import { equivalentsOf, isConstant, literal, UNDEFINED } from './literals.js';
import { needsValues, readCalls } from './read-calls.js';
import { readRoutes } from './routes.js';
import { styleOfTests } from './test-styles.js';
import { countTypeErrors } from './type-errors.js';
import { writeBatch } from './write-batch.js';
import { writeProof } from './write-proof.js';

export function createVariantWriter(
  installed: InstalledWorkspace,
  framework: FrameworkName,
): VariantWriter {
  return {
    reader: {
      kind: 'calls',
      needsValues,
      readCalls,
      readRoutes,
      async withParts(seed) {
        const statements = seed.statements.map((it) => withParts(seed.file.path, it));
        return { ...seed, statements: await Promise.all(statements) };
      },
      inventCalls: (request) => inventCalls(request, styleOfTests(request.example, framework)),
      countTypeErrors: (files, timeoutMs) => countTypeErrors(installed, files, timeoutMs),
      absent: UNDEFINED,
      isConstant,
      equivalentsOf,
    },
    literal,
    writeBatch: async (source, groups, share) =>
      writeBatch(groups, styleOfTests(source, framework), share),
    async writeProof(variant, expectation, words) {
      const style = styleOfTests(variant.test.file, framework);
      return { text: writeProof(variant, expectation, words, style) };
    },
  };
}
