import type { Report } from '../core/records/report.js';
import { repositoryOf } from '../publish/draft-pull-request.js';
import { publishRepairOrBuild } from '../publish/publish-repair-or-build.js';
import { publishReport, pullRequestOf } from '../publish/publish-report.js';
import { withTrace } from '../telemetry/with-trace.js';
import { createRunContext, type RunContextOptions } from './setup/run-context.js';
import { startStopwatch } from './stopwatch.js';

const PERSONAL_TOKEN = /^(?:gh[pou]|github_pat)_/;

/** Posts a review, or opens the draft pull request of a repair or a feature. */
export async function publishToGitHub(report: Report, options: RunContextOptions): Promise<Report> {
  const isDraft = Boolean(report.repair ?? report.build);
  const address = isDraft ? repositoryOf(report) : pullRequestOf(report);
  const context = createRunContext(options);
  const { env, log, sink, redactor, githubToken } = context;
  const github = await context.connectToGitHub(address);
  const { pushToken, runUrl, signal } = options;
  const remote = context.gitRemote(address, pushToken);
  // Outside GitHub Actions, every token belongs to a person or an App, so its pushes start CI.
  const usesPushToken =
    Boolean(pushToken) || env.GITHUB_ACTIONS !== 'true' || PERSONAL_TOKEN.test(githubToken());
  const pushClient = pushToken ? await context.connectToGitHub(address, pushToken) : undefined;
  const settings = { github, pushClient, remote, usesPushToken, env, log, redactor, runUrl };
  const deliver = () => (isDraft ? publishRepairOrBuild : publishReport)(report, settings);

  const stopwatch = startStopwatch(sink, signal);
  const final = await withTrace('publish', context, () => stopwatch.time('publish', deliver));
  const { total, ...stages } = stopwatch.timings();
  return { ...final, timings: { ...final.timings, ...stages, total: final.timings.total + total } };
}
