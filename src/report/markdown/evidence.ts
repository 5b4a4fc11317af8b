import { isFromSuite } from '../../core/ports/tests.js';
import type { Evidence, Finding, ProvenEvidence } from '../../core/records/finding.js';
import { languageOf } from './links.js';
import { type Block, code, codeBlock, codeList, link, safeText } from './syntax.js';

const EVIDENCE_LABELS = {
  proven: 'Proven by a failing test',
  scanned: 'Matched by a scanner',
  reviewed: "A model's claim, not proven",
} satisfies Record<Evidence['kind'], string>;

export function evidenceLabel(evidence: Evidence): string {
  if (isFromSuite(evidence)) return 'Shown by a test run';
  const isBuild = evidence.kind === 'proven' && evidence.command !== undefined;
  return isBuild ? 'Proven by a failing command' : EVIDENCE_LABELS[evidence.kind];
}

/** Such as `High 8.9`. */
export function severityLabel({ severity, score }: Finding): string {
  return `${severity.charAt(0).toUpperCase()}${severity.slice(1)} ${score.toFixed(1)}`;
}

/** `maxLength` limits a test's source. Test output and quoted code get a third of it. */
export function evidenceBlocks({ evidence, path, rule }: Finding, maxLength: number): Block[] {
  const maxQuoted = Math.floor(maxLength / 3);
  switch (evidence.kind) {
    case 'proven':
      return [
        ...testBlocks(evidence, maxLength),
        codeBlock(evidence.output, 'text', maxQuoted),
        otherFailures(evidence),
      ];
    case 'scanned':
      if (isFromSuite(evidence)) return [`The rule is ${code(rule)}.`];
      return [`Rule ${link(code(rule), evidence.url)} of ${code(evidence.scanner)} matches here.`];
    case 'reviewed':
      return [
        codeBlock(evidence.quote, languageOf(path), maxQuoted),
        `How it would fail: ${safeText(evidence.failure, maxQuoted)}`,
        'No test or scanner confirms this.',
      ];
  }
}

function testBlocks({ test, testPath, command }: ProvenEvidence, maxLength: number): Block[] {
  if (command) return [`The command ${code(command, 500)} fails:`];
  if (testPath === undefined) return [`The test ${code(test, 500)} fails:`];
  return [
    `Save this as ${code(testPath)} to run it:`,
    codeBlock(test, languageOf(testPath), maxLength),
    'It fails:',
  ];
}

function otherFailures({ alsoFailing = [] }: ProvenEvidence): Block {
  return alsoFailing.length > 0 && `Also failing here: ${codeList(alsoFailing)}.`;
}
