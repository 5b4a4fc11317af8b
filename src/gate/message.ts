import { posix } from 'node:path';
import type { Finding } from '../core/records/finding.js';
import { truncate } from '../core/text/words.js';

const SUBJECT_LENGTH = 72;
const PARAGRAPH_LENGTH = 1000;

export function fixMessage(
  finding: Finding,
  evidence: string,
  redact: (text: string) => string,
): string {
  const where = finding.definition ?? posix.basename(finding.path);
  const subject = `Fix ${where}: ${finding.title}`;
  return commitMessage(
    { id: finding.id, subject, paragraphs: [finding.message, evidence] },
    redact,
  );
}

export function commitMessage(
  { id, subject, paragraphs }: { id: string; subject: string; paragraphs: readonly string[] },
  redact: (text: string) => string,
): string {
  const body = paragraphs.map((text) => truncate(inert(redact(text)), PARAGRAPH_LENGTH));
  const head = truncate(inert(redact(subject)), SUBJECT_LENGTH);
  return `${[head, ...body, `CodeCraft-Finding: ${id}`].join('\n\n')}\n`;
}

export const TESTS_MESSAGE =
  'Test the changed lines that the suite missed\n\nEach test passed three times, and again with the whole suite.\n';

/** GitHub acts on a commit message: `@name`, `fixes #1`, `GH-1`, an issue's URL, `[skip ci]`. */
function inert(text: string): string {
  return text
    .replaceAll(/[\p{C}\s]+/gu, ' ')
    .replaceAll(/[@#`]/g, '')
    .replaceAll(/:\/\/|(?<=\b(?:GH|skip))-/gi, ' ')
    .replaceAll(/\[([^\]]*\b(?:ci|skip)\b[^\]]*)\]/gi, '($1)')
    .trim();
}
