import type { Finding } from '../../src/core/records/finding.js';
import { newSource, type SourceFile } from '../../src/core/text/source.js';
import type { GateContext } from '../../src/gate/context.js';
import { hunksOf } from '../../src/gate/diff.js';
import type { FixTarget } from '../../src/gate/fix-target.js';
import { emptyStack } from '../../src/gate/patch-stack.js';
import { type OpenBatch, type PatchSubmission, verify } from '../../src/gate/verify.js';
import { sampleFinding } from '../support/report.js';

export function source(text: string) {
  return newSource('shop.py', text);
}

/** The file with one piece of its text replaced. */
export function replaced(file: SourceFile, old: string, text: string): SourceFile {
  if (!file.text.includes(old)) throw new Error(`${file.path} does not hold ${old}`);
  return { ...file, text: file.text.replace(old, () => text) };
}

export function editOf(before: SourceFile, old: string, text: string) {
  return { before, after: replaced(before, old, text) };
}

/** A finding on the first line that holds `anchor`. */
export function targetIn(
  head: SourceFile,
  anchor: string,
  { base, ...finding }: Partial<Finding> & { base?: SourceFile } = {},
): FixTarget {
  const line = head.text.split('\n').findIndex((text) => text.includes(anchor)) + 1;
  const { path } = head;
  return {
    finding: sampleFinding({ path, line, ...finding }),
    file: { path, head, base, hunks: hunksOf({ before: base, after: head }) },
  };
}

/** Submits the patches to the gate as one batch, and gives its verdict on each. */
export async function verifyAll(gate: GateContext, ...submissions: PatchSubmission[]) {
  const submitted: Awaited<ReturnType<OpenBatch['submit']>>[] = [];
  let stack = emptyStack(gate);
  const { commits, verdictOn } = await verify({
    kind: 'batch',
    gate,
    async submitAll(batch) {
      for (const submission of submissions) submitted.push(await batch.submit(submission));
      stack = batch.stack;
    },
  });
  return { commits, stack, verdicts: submitted.map((each) => verdictOn(each)) };
}
