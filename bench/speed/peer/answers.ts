// Valid replies, in each reviewer's own format, that report the same faults.
import { stringify } from 'yaml';
import type { Suspect } from './hosted-change.js';

export const TITLE = 'Fails on empty input';
const SUMMARY = 'Fixes and features.';
const MESSAGE = 'An empty value reaches this line, which then gives a wrong result.';

export function answerCodeCraft(prompt: string, suspects: readonly Suspect[]): string {
  if (prompt.startsWith('You judge claims')) {
    const verdict = { reason: MESSAGE, stands: true, severity: 'medium', sameAs: null };
    const verdicts = suspects.map((_, at) => ({ claim: at + 1, ...verdict }));
    return JSON.stringify({ verdicts });
  }
  if (prompt.startsWith('You tell a reviewer'))
    return JSON.stringify({ summary: SUMMARY, flow: [] });
  const reviewer = /^<reviewer name="(logic|quick)">$/m.exec(prompt)?.[1];
  const shown = suspects.filter(({ line, code }) => prompt.includes(`\n${line} +| ${code}`));
  const findings = (reviewer ? shown : []).map(({ path, line, code }) => ({
    path,
    line,
    quote: code,
    failure: 'With an empty string, the result is wrong.',
    title: `${TITLE} at line ${line}`,
    message: MESSAGE,
    severity: 'medium',
    fix: null,
    ...(reviewer === 'quick' && { category: 'logic' }),
  }));
  return JSON.stringify({ findings });
}

export function answerPeer(prompt: string, suspects: readonly Suspect[]): string {
  const kind = Object.entries(PEER_REPLIES).find(([field]) => prompt.includes(`${field}:`));
  if (!kind) throw new Error(`pr-agent asked something new:\n${prompt.slice(0, 500)}`);
  const shown = suspects.filter(({ path }) => prompt.includes(`## File: '${path}'`));
  // Python reads YAML 1.1, in which a bare `Yes` is no string.
  return stringify(kind[1](shown), { version: '1.1' });
}

/** By a field that only its own prompt asks for. */
const PEER_REPLIES: Record<string, (suspects: readonly Suspect[]) => object> = {
  key_issues_to_review: (suspects) => ({
    review: {
      'estimated_effort_to_review_[1-5]': 2,
      relevant_tests: 'Yes',
      key_issues_to_review: suspects.map(({ path, line }) => ({
        relevant_file: path,
        issue_header: TITLE,
        issue_content: MESSAGE,
        start_line: line,
        end_line: line,
      })),
      security_concerns: 'No',
    },
  }),
  suggestion_score: (suspects) => ({
    code_suggestions: suspects.map(({ path, line }) => ({
      suggestion_summary: `${TITLE} at line ${line}`,
      relevant_file: path,
      relevant_lines_start: line,
      relevant_lines_end: line,
      suggestion_score: 8,
      why: MESSAGE,
    })),
  }),
  one_sentence_summary: (suspects) => ({
    code_suggestions: suspects.map(({ path, line, code }) => ({
      relevant_file: path,
      language: 'python',
      existing_code: code,
      suggestion_content: MESSAGE,
      improved_code: `${code}  # checked`,
      one_sentence_summary: `${TITLE} at line ${line}`,
      label: 'possible issue',
    })),
  }),
  type: (suspects) => ({
    type: ['Enhancement'],
    title: 'The next release',
    description: SUMMARY,
    pr_files: suspects.map(({ path }) => ({
      filename: path,
      changes_summary: 'Edited.',
      changes_title: 'Edited',
      label: 'enhancement',
    })),
  }),
};
