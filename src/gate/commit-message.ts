import { posix } from 'node:path';
import type { Finding } from '../core/records/finding.js';
import { truncate } from '../core/text/format.js';

const MAX_SUBJECT_LENGTH = 72;
const MAX_PARAGRAPH_LENGTH = 1000;

/** The untrusted text of a commit's message. */
export interface CommitText {
  /** Absent for a commit that only adds passing tests. */
  readonly findingId?: string;
  readonly subject: string;
  readonly paragraphs: readonly string[];
}

export function describeFix(finding: Finding, evidence: string): CommitText {
  const subject = `Fix ${finding.definition ?? posix.basename(finding.path)}: ${finding.title}`;
  return { findingId: finding.id, subject, paragraphs: [finding.message, evidence] };
}

export function formatCommitMessage(
  { findingId, subject, paragraphs }: CommitText,
  redact: (text: string) => string,
): string {
  const body = paragraphs.map((text) =>
    truncate(disableGitHubSyntax(redact(text)), MAX_PARAGRAPH_LENGTH),
  );
  const head = truncate(disableGitHubSyntax(redact(subject)), MAX_SUBJECT_LENGTH);
  const trailer = findingId === undefined ? [] : [`CodeCraft-Finding: ${findingId}`];
  return `${[head, ...body, ...trailer].join('\n\n')}\n`;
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
