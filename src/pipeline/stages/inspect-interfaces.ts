import { explain } from '../../core/errors.js';
import { matchesGlobs } from '../../core/paths/globs.js';
import type { ApiChange } from '../../core/records/api-change.js';
import type { FindingDraft } from '../../core/records/finding.js';
import type { Skipped } from '../../core/records/report.js';
import { readChangedModules } from '../../scan/callers/changed-modules.js';
import { scanCallers } from '../../scan/callers/scan-callers.js';
import { listApiChanges } from '../../scan/public-api/list-api-changes.js';
import type { Job } from '../job.js';

interface InterfaceResults {
  readonly findings: readonly FindingDraft[];
  readonly skipped: readonly Skipped[];
  readonly checks?: readonly string[];
  readonly apiChanges?: readonly ApiChange[];
}

/** Finds the callers that the change left behind, and lists what it does to a public API. */
export async function inspectInterfaces(job: Job): Promise<InterfaceResults> {
  try {
    return await inspect(job);
  } catch (error) {
    const reason = `The search for callers and API changes did not run. ${explain(error)}`;
    return { findings: [], skipped: [{ stage: 'scan', reason, incomplete: true }] };
  }
}

async function inspect({ change, config, shard, installContext }: Job): Promise<InterfaceResults> {
  // A name may move to a file of another shard, so each shard reads the whole change.
  const whole = change.whole ?? change;
  const isIgnored = matchesGlobs(config.ignore);
  const modules = await readChangedModules(whole, isIgnored);
  if (!modules) return { findings: [], skipped: [] };

  const isFirst = shard?.isFirst ?? true;
  const { toolbox, env } = installContext;
  const [callers, api] = await Promise.all([
    scanCallers(modules),
    isFirst ? listApiChanges(modules, { folder: toolbox.griffe, env }) : undefined,
  ]);
  const has = ({ files }: typeof change, path: string) => files.some((file) => file.path === path);
  return {
    findings: callers.findings.filter(
      ({ path }) => has(change, path) || (isFirst && !has(whole, path)),
    ),
    skipped: [...callers.skipped, ...(api?.skipped ?? [])],
    checks: api?.checks,
    apiChanges: api?.apiChanges.filter(({ path }) => !isIgnored(path)),
  };
}
