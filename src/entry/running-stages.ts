import type { LogEvent, LogSink } from '../core/ports/log.js';
import type { Stage } from '../core/records/report.js';
import { STAGE_NAMES } from '../report/wording/time-and-tokens.js';

const QUIET_MS = 30_000;

/** Keeps track of the stages that have started and not yet finished. */
export function trackStages() {
  // This is a list rather than a map, because a stage may be running more than once.
  const running: { readonly stage: Stage; readonly since: number }[] = [];
  return {
    note(event: LogEvent): void {
      if (event.type === 'message') return;
      const at = running.findIndex(({ stage }) => stage === event.stage);
      if (event.type === 'stage-started') running.push({ stage: event.stage, since: Date.now() });
      else if (at >= 0) running.splice(at, 1);
    },
    /** Such as `install (1 min 5 s), reviewers (12 s)`. Empty if no stage is running. */
    describe: (): string =>
      running
        .filter((each) => each === running.find(({ stage }) => stage === each.stage))
        .map(({ stage, since }) => STAGE_NAMES[stage] + formatElapsed(Date.now() - since))
        .join(', '),
  };
}

function formatElapsed(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  if (seconds < 1) return '';
  return seconds < 60 ? ` (${seconds} s)` : ` (${Math.floor(seconds / 60)} min ${seconds % 60} s)`;
}

/** Adds a line to a log that has been quiet for half a minute while a stage runs. */
export function withSignsOfLife(write: LogSink): { readonly sink: LogSink; close(): void } {
  const stages = trackStages();
  let timer: NodeJS.Timeout | undefined;
  const close = (): void => clearInterval(timer);

  function writeRunningStages(): void {
    write({ type: 'message', level: 'info', text: `Still running: ${stages.describe()}` });
  }

  return {
    sink(event) {
      write(event);
      // Debug messages are usually hidden, so they do not end the quiet.
      if (event.type === 'message' && event.level === 'debug') return;
      stages.note(event);
      close();
      if (stages.describe()) timer = setInterval(writeRunningStages, QUIET_MS).unref();
    },
    close,
  };
}
