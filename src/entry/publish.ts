import type { Report } from '../core/report.js';
import type { GitHub } from '../github/client.js';
import { publishReport, pullRequestOf } from '../publish/publish.js';
import { startStopwatch } from '../workflows/stopwatch.js';
import { connectTo, remoteOf } from './github.js';
import type { PublishOptions } from './options.js';
import { surroundingsOf } from './surroundings.js';

/** Wires GitHub to publishing. */
export async function publishToGitHub(
  report: Report,
  options: PublishOptions & { readonly github?: GitHub },
): Promise<Report> {
  const pullRequest = pullRequestOf(report);
  const surroundings = surroundingsOf(options);
  const { env, log, sink, redactor, githubToken } = surroundings;
  const github = options.github ?? (await connectTo(pullRequest, surroundings));
  const { pushToken, runUrl } = options;

  const stopwatch = startStopwatch(sink, options.signal);
  const final = await stopwatch.time('publish', () =>
    publishReport(report, {
      github,
      remote: remoteOf(pullRequest, pushToken || githubToken(), options.signal),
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
