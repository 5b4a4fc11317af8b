import { repositoryUrl } from '../core/pull-request.js';
import type { Report } from '../core/report.js';
import { apiUrlOf } from '../github/address.js';
import { connectGitHub } from '../github/client.js';
import { publishReport, pullRequestOf } from '../publish/publish.js';
import { startStopwatch } from '../workflows/stopwatch.js';
import type { PublishOptions } from './options.js';
import { surroundingsOf } from './surroundings.js';

/** Wires GitHub to publishing. */
export async function publishToGitHub(report: Report, options: PublishOptions): Promise<Report> {
  const pullRequest = pullRequestOf(report);
  const { env, log, sink, redactor, githubToken } = surroundingsOf(options);
  const token = githubToken();
  const { pushToken, runUrl } = options;

  const stopwatch = startStopwatch(sink);
  const final = await stopwatch.time('publish', () =>
    publishReport(report, {
      github: connectGitHub({ apiUrl: apiUrlOf(pullRequest.serverUrl, env), token, log }),
      remote: { url: `${repositoryUrl(pullRequest)}.git`, token: pushToken || token },
      // Outside a job, any token is a person's or an App's, whose pushes start CI.
      usesPushToken: Boolean(pushToken) || env.GITHUB_ACTIONS !== 'true',
      env,
      log,
      redactor,
      runUrl,
    }),
  );
  const { total, ...stages } = stopwatch.timings();
  return { ...final, timings: { ...final.timings, ...stages, total: final.timings.total + total } };
}
