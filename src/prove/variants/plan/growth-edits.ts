import { markCode } from '../../../core/records/request-values.js';
import type { TestStatement, VariantWriter } from '../../../core/records/variants.js';
import { containsLine } from '../../../core/text/lines.js';
import type { RequestSeed } from '../request-seed.js';
import { showStatement } from './statement-edits.js';
import type { PlannedVariant, VariantEdit } from './variant.js';

/** A row may be built over a few statements before the one that saves it. */
const MAX_STATEMENTS = 4;
const MAX_GROWTHS = 14;

/** The ways to add rows that the request may read: copy one, or repeat the statements that made one. */
export async function editRowCount(
  { steps }: PlannedVariant,
  seed: RequestSeed,
  writer: VariantWriter,
): Promise<VariantEdit[]> {
  const { reader } = writer;
  if (reader.kind !== 'tests') return [];
  const { file, recorded } = seed.seedTest;
  const growths: VariantEdit[] = seed.growths.map(({ name, statements, once = [] }) => ({
    name: `with more ${name} rows`,
    rank: 0,
    steps: [...steps, ...once.map((text) => ({ text }))],
    growth: statements,
  }));
  for (const line of recorded.insertLines.toReversed()) {
    const statements = flatten(await reader.readStatements(file, line));
    const last = statements.findIndex(
      (it) => containsLine(it, line) && !containsLine(it, seed.line),
    );
    for (let length = 1; length <= Math.min(MAX_STATEMENTS, last + 1); length += 1) {
      const run = statements.slice(last + 1 - length, last + 1);
      growths.push({
        name: `with ${showStatement(run[0]?.text ?? '')} repeated`,
        rank: 0,
        growth: run.map((statement) => withNumberedStrings(statement, writer, reader.counter)),
      });
    }
  }
  return growths.slice(0, MAX_GROWTHS);
}

function flatten(statements: readonly TestStatement[]): TestStatement[] {
  return statements
    .flatMap((it) => (it.block === 'scope' ? flatten(it.body ?? []) : it))
    .filter(({ checked }) => checked === undefined);
}

/** Names must often be unique. */
function withNumberedStrings(
  { text, parts }: TestStatement,
  writer: VariantWriter,
  counter: string,
): string {
  const isUnique = /name|title|slug|mail|code|key|label|\.\d$/i;
  return parts.reduceRight((edited, { start, end, slot, value }) => {
    if (typeof value !== 'string' || !isUnique.test(slot) || !/^[a-z]/i.test(value)) return edited;
    const numbered = writer.literal(value.replace(/^\w+/, (word) => word + markCode(counter)));
    return edited.slice(0, start) + numbered + edited.slice(end);
  }, text);
}
