import type { LogSink } from '../core/ports/log.js';
import type { Report, Stage } from '../core/records/report.js';
import { inSpan } from '../telemetry/spans.js';

/** Announces stages as they start and finish, and keeps their times. */
export interface Stopwatch {
  time<Result>(stage: Stage, work: () => Promise<Result>): Promise<Result>;
  timings(): Report['timings'];
}

export function startStopwatch(sink: LogSink, signal?: AbortSignal): Stopwatch {
  const start = performance.now();
  const spent: Partial<Record<Stage, number>> = {};

  return {
    async time(stage, work) {
      const stageStart = performance.now();
      sink({ type: 'stage-started', stage });
      try {
        const result = await inSpan(stage, { 'codecraft.stage': stage }, work);
        // A cancelled stage's partial result depends on timing, and must not be reported.
        signal?.throwIfAborted();
        return result;
      } finally {
        const milliseconds = Math.round(performance.now() - stageStart);
        spent[stage] = (spent[stage] ?? 0) + milliseconds;
        sink({ type: 'stage-finished', stage, milliseconds });
      }
    },
    timings: () => ({ ...spent, total: Math.round(performance.now() - start) }),
  };
}
