import type { Stage } from '../../core/records/report.js';
import type { Usage } from '../../core/records/usage.js';

/** The name that users see for each stage, in the order in which the stages run. */
export const STAGE_NAMES = {
  checkout: 'checkout',
  plan: 'planner',
  explore: 'explorer',
  scan: 'scanners',
  review: 'reviewers',
  judge: 'judge',
  install: 'install',
  run: 'script',
  suite: 'test suite',
  triage: 'check of the test results',
  check: "project's checks",
  compare: 'comparison',
  mutate: 'mutants',
  prove: 'proofs',
  fix: 'fixes',
  build: 'builder',
  rehearse: 'rehearsal',
  publish: 'publishing',
} satisfies Record<Stage, string>;

export const STAGES = Object.keys(STAGE_NAMES) as Stage[];

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 999.5) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 59_950) return `${(milliseconds / 1000).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** Such as `logic 1,200, judge 400`, largest first. Empty when no tokens were spent. */
export function describeTokensByAgent({ byAgent }: Usage): string {
  return Object.entries(byAgent)
    .map(([agent, { inputTokens, outputTokens }]) => ({
      agent,
      tokens: inputTokens + outputTokens,
    }))
    .filter(({ tokens }) => tokens > 0)
    .sort((a, b) => b.tokens - a.tokens)
    .map(({ agent, tokens }) => `${agent} ${tokens.toLocaleString('en-US')}`)
    .join(', ');
}
