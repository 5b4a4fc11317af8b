import type { Report } from '../core/records/report.js';
import { connectToGitHub, gitRemoteOf } from '../entry/github.js';
import { surroundingsOf } from '../entry/surroundings.js';
import type { GitHub } from '../github/client.js';
import { repositoryOf } from '../publish/draft.js';
import { publishWork } from '../publish/issue.js';
import { publishReport, pullRequestOf } from '../publish/publish.js';
import { traced } from '../telemetry/trace.js';
import type { PublishOptions } from './options.js';
import { startStopwatch } from './stopwatch.js';

const PERSONAL_TOKEN = /^(?:gh[pou]|github_pat)_/;

/** Wires GitHub to publishing. */
export async function publishToGitHub(
  report: Report,
  options: PublishOptions & { readonly github?: GitHub },
): Promise<Report> {
  const isWork = Boolean(report.repair ?? report.build);
  const address = isWork ? repositoryOf(report) : pullRequestOf(report);
  const context = surroundingsOf(options);
  const { env, log, sink, redactor, githubToken } = context;
  const github = options.github ?? (await connectToGitHub(address, context));
  const { pushToken, runUrl, signal } = options;
  const remote = gitRemoteOf(address, pushToken || githubToken(), signal);
  // Outside a job, any token is a person's or an App's, whose pushes start CI.
  const usesPushToken =
    Boolean(pushToken) || env.GITHUB_ACTIONS !== 'true' || PERSONAL_TOKEN.test(githubToken());
  const pushClient = pushToken
    ? await connectToGitHub(address, surroundingsOf({ ...options, token: pushToken }))
    : undefined;
  const settings = { github, pushClient, remote, usesPushToken, env, log, redactor, runUrl };
  const deliver = () => (isWork ? publishWork : publishReport)(report, settings);

  const stopwatch = startStopwatch(sink, signal);
  const final = await traced('publish', context, () => stopwatch.time('publish', deliver));
  const { total, ...stages } = stopwatch.timings();
  return { ...final, timings: { ...final.timings, ...stages, total: final.timings.total + total } };
}
