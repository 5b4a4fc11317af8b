// Runs CodeCraft on one pull request of ReviewBench, as its AGENT_CONTRACT.md describes.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../../../dist/entry/bin.js', import.meta.url));
const SETTINGS = fileURLToPath(new URL('settings.yml', import.meta.url));
/** The flags that an entry's `configuration` may set. */
const FLAGS = ['model', 'depth', 'severity', 'max-tokens', 'max-minutes'];
/** Each provider's key, and the variable for its address. */
const URL_NAMES = {
  GEMINI_API_KEY: 'GOOGLE_GEMINI_BASE_URL',
  GROQ_API_KEY: 'GROQ_BASE_URL',
  OPENAI_API_KEY: 'OPENAI_BASE_URL',
  ANTHROPIC_API_KEY: 'ANTHROPIC_BASE_URL',
};
const MAX_REPORT_BYTES = 2 ** 28;

/** @param {string} name */
function required(name) {
  const value = process.env[name];
  if (value) return value;
  console.error(`${name} is not set. ReviewBench sets it for each pull request.`);
  return process.exit(2);
}

const [base, head, out, agent] = [
  required('RB_BASE'),
  required('RB_HEAD'),
  required('RB_OUT'),
  required('RB_AGENT'),
];
/** @type {{ title: string, body: string | null }} */
const { title, body } = JSON.parse(readFileSync(required('RB_PR_JSON'), 'utf8'));

// A branch's description is read from its commits, and the checkout is ours to change.
const identity = ['-c', 'user.name=CodeCraft', '-c', 'user.email=codecraft@localhost'];
execFileSync(
  'git',
  [...identity, 'commit', '--quiet', '--allow-empty', '--no-verify', '--file=-'],
  {
    input: `${title}\n\n${body ?? ''}`,
  },
);

const command = process.env.RB_CONFIG_COMMAND ?? 'analyze';
const flags = FLAGS.flatMap((flag) => {
  const value = process.env[`RB_CONFIG_${flag.toUpperCase().replace('-', '_')}`];
  return value ? `--${flag}=${value}` : [];
});
console.log(`command=${command} ${flags.join(' ')}`);
const urlName =
  Object.entries(URL_NAMES).find(([key]) => process.env[key])?.[1] ?? URL_NAMES.OPENAI_API_KEY;
const { stdout } = spawnSync(
  process.execPath,
  [BIN, command, `--base=${base}`, `--config=${SETTINGS}`, '--format=json', ...flags],
  {
    env: { [urlName]: process.env.RB_MODEL_BASE_URL, ...process.env },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: MAX_REPORT_BYTES,
  },
);
if (!stdout) process.exit(1);

/** @type {import('../../../src/index.js').Report} */
const report = JSON.parse(stdout);
// An outage must lead to a retry, and not count as a review that found nothing.
if (
  report.usage.models.length === 0 &&
  report.skipped.some(({ stage, incomplete }) => stage === 'review' && incomplete)
) {
  console.error('No model answered.');
  process.exit(1);
}
const findings = report.findings.map(({ path, line, endLine, title, message }) => ({
  file: path,
  start_line: line,
  end_line: endLine,
  message: `${title}. ${message}`,
  producer: agent,
}));
const pr = {
  repo: `https://github.com/${required('RB_NWO')}`,
  pr_number: Number(required('RB_PR_NUMBER')),
  base,
  head,
};
writeFileSync(out, JSON.stringify({ pr, agent, findings }));
