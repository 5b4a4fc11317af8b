import { join } from 'node:path';
import type { Report } from '../../src/core/records/report.js';
import { pythonTools } from '../support/python-tools.js';
import { createChange } from './changes.js';
import type { Ratio } from './ratio.js';
import { codecraft, REPORTING, race, time } from './timing.js';

/** The tests keep a core busy. Sleeping ones would make runs side by side look free. */
const TEN_SECOND_SUITE = `import time

import pytest

from names import greet


@pytest.mark.parametrize("number", range(100))
def test_greets_by_name(number):
    end = time.process_time() + 0.1
    while time.process_time() < end:
        assert greet(f"guest {number}") == f"Hello, guest {number}"
`;

const BEFORE = `def greet(name):
    return f"Hello, {name}"
`;

const AFTER = `def greet(name):
    if name is "":
        return "Hello"
    return f"Hello, {name}"
`;

export async function measureAnalysis(scratch: string): Promise<Ratio[]> {
  const cwd = join(scratch, 'suite');
  const base = { 'names.py': BEFORE, 'test_names.py': TEN_SECOND_SUITE };
  await createChange(cwd, base, { 'names.py': AFTER });
  const pytest = join(await pythonTools({ pytest: '9.2.0' }), 'pytest');

  async function analyze(): Promise<number> {
    const flags = [
      '--base=main',
      '--model=none',
      '--compare=off',
      '--mutation-seconds=0',
      ...REPORTING,
    ];
    const { seconds, stdout } = await time(codecraft('analyze', ...flags), { cwd });
    const { fixes, timings }: Report = JSON.parse(stdout);
    if (fixes.length !== 1 || fixes[0]?.status !== 'verified')
      throw new Error('`analyze` verified no fix.');
    return seconds - (timings.install ?? 0) / 1000;
  }

  async function runPlainly(): Promise<number> {
    const env = { PYTHONDONTWRITEBYTECODE: '1' };
    return (await time([pytest, '-p', 'no:cacheprovider'], { cwd, env })).seconds;
  }

  const measure = '`analyze` with one fix, less the install, against one run of the suite';
  return [{ measure, unit: 's', ...(await race(1, analyze, runPlainly)), target: 4 }];
}
