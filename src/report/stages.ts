import type { Stage } from '../core/records/report.js';

/** What a user calls each stage, in the order of a run. */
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
  compare: 'comparison',
  prove: 'proofs',
  fix: 'fixes',
  build: 'builder',
  rehearse: 'rehearsal',
  publish: 'publishing',
} satisfies Record<Stage, string>;

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 999.5) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 59_950) return `${(milliseconds / 1000).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
