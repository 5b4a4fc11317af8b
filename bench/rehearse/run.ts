// Rehearses real packages from PyPI, and again with one module left out of the wheel.
import { appendFile, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { failedStage } from '../../src/core/records/rehearsal.js';
import { runCommand } from '../support/analyze.js';
import { unpackRelease } from '../support/releases.js';
import { commitAll, git, initRepository } from '../support/repository.js';
import { formatTable, type Row } from '../support/table.js';

/** `lost` is left out by a setting of Hatch, which builds that package. */
const PACKAGES = [
  { name: 'humanize', version: '4.12.1', lost: 'src/humanize/lists.py' },
  { name: 'cachetools', version: '5.5.2' },
  { name: 'tomlkit', version: '0.13.3' },
  { name: 'sqlparse', version: '0.5.3', lost: 'sqlparse/filters/output.py' },
];

async function trial(repository: string, label: string, expected: string): Promise<Row> {
  const { report, stderr } = await runCommand('rehearse', repository, []);
  const [rehearsal] = report?.rehearsals ?? [];
  if (!report || !rehearsal) throw new Error(`${label} was not rehearsed:\n${stderr}`);
  const failure = failedStage(rehearsal);
  if ((failure?.name ?? 'none') !== expected) process.exitCode = 1;
  return {
    Package: label,
    'Failed stage': failure?.name ?? 'none',
    'Last words': (failure ?? rehearsal.stages.at(-1))?.summary ?? '',
    Seconds: Math.round(report.timings.total / 1000),
  };
}

const folder = await mkdtemp(join(tmpdir(), 'codecraft-bench-'));
const rows: Row[] = [];
for (const { name, version, lost } of PACKAGES) {
  console.error(`Rehearsing ${name} in ${folder}`);
  const repository = join(folder, name);
  await initRepository(repository);
  await unpackRelease(repository, name, version);
  await commitAll(repository, `Release ${version}`);
  await git(repository, 'tag', version);
  rows.push(await trial(repository, `${name} ${version}`, 'none'));
  if (!lost) continue;

  const exclusion = `\n[tool.hatch.build.targets.wheel]\nexclude = ["${lost}"]\n`;
  await appendFile(join(repository, 'pyproject.toml'), exclusion);
  rows.push(await trial(repository, `${name}, less one module`, 'start'));
}
console.log(formatTable(rows));
