import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { timeOwnSuite } from '../../../bench/repos/own-suite.js';
import { hasAllMeasurements } from '../../../bench/repos/trial.js';
import { temporaryDirectory } from '../../support/directory.js';
import { reportWith, SHOP, sampleTrial } from './samples.js';

describe('hasAllMeasurements', () => {
  const plain = { repository: SHOP };
  const timed = { repository: SHOP, ownSuite: '/suites/acme+shop' };

  it('refuses a crash, and the results of another commit', () => {
    expect(hasAllMeasurements(sampleTrial(), plain, {})).toBe(true);
    expect(hasAllMeasurements(sampleTrial({ report: undefined }), plain, {})).toBe(false);
    expect(hasAllMeasurements(sampleTrial({ commit: SHOP.base }), plain, {})).toBe(false);
  });

  it('needs each time that is asked for, unless there was no suite run to time', () => {
    const warm = { warm: true };
    const whole = sampleTrial({ ownSuiteSeconds: 9, warmReport: reportWith(200) });
    expect(hasAllMeasurements(sampleTrial(), timed, {})).toBe(false);
    expect(hasAllMeasurements(sampleTrial(), plain, warm)).toBe(false);
    expect(hasAllMeasurements(whole, timed, warm)).toBe(true);
    expect(hasAllMeasurements(sampleTrial({ report: reportWith(0) }), timed, warm)).toBe(true);
  });
});

describe('timeOwnSuite', () => {
  it.each([
    ['the time that the last line states', 'echo ok; echo seconds=4000.5', 4000.5],
    ['the wall time otherwise', 'echo seconds=4000.5; echo ok', expect.closeTo(0, -3)],
    ['no time for a failure', 'echo seconds=4000.5; exit 1', undefined],
  ])('gives %s', async (_, script, seconds) => {
    const executable = join(await temporaryDirectory({ suite: `#!/bin/sh\n${script}\n` }), 'suite');
    await chmod(executable, 0o755);
    expect((await timeOwnSuite(executable)).seconds).toEqual(seconds);
  });
});
