import { posix } from 'node:path';
import type { Finding } from '../core/records/finding.js';
import { truncate } from '../core/text/format.js';

const MAX_SUBJECT_LENGTH = 72;
const MAX_PARAGRAPH_LENGTH = 1000;

export function formatFixMessage(
  finding: Finding,
  evidence: string,
  redact: (text: string) => string,
): string {
  const where = finding.definition ?? posix.basename(finding.path);
  const subject = `Fix ${where}: ${finding.title}`;
  return formatCommitMessage(
    { id: finding.id, subject, paragraphs: [finding.message, evidence] },
    redact,
  );
}

export function formatCommitMessage(
  { id, subject, paragraphs }: { id: string; subject: string; paragraphs: readonly string[] },
  redact: (text: string) => string,
): string {
  const body = paragraphs.map((text) =>
    truncate(disableGitHubSyntax(redact(text)), MAX_PARAGRAPH_LENGTH),
  );
  const head = truncate(disableGitHubSyntax(redact(subject)), MAX_SUBJECT_LENGTH);
  return `${[head, ...body, `CodeCraft-Finding: ${id}`].join('\n\n')}\n`;
}

/** Removes what GitHub would act on: `@name`, `fixes #1`, `GH-1`, an issue's URL, `[skip ci]`. */
function disableGitHubSyntax(text: string): string {
  return text
    .replaceAll(/[\p{C}\s]+/gu, ' ')
    .replaceAll(/[@#`]/g, '')
    .replaceAll(/:\/\/|(?<=\b(?:GH|skip))-/gi, ' ')
    .replaceAll(/\[([^\]]*\b(?:ci|skip)\b[^\]]*)\]/gi, '($1)')
    .trim();
}
