// Preloaded into each process of `node --test`. Node names the file of what a process prints, but
// for a test it names the file with the `test()` call, which may be a helper.
const { writeSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const MARKER = '<codecraft: a test file starts>\n';
const OPTION = ` --require ${JSON.stringify(__filename)}`;
const { env } = process;

if (isMainThread && env.NODE_OPTIONS?.includes(OPTION)) {
  // The processes that a test starts must not print it.
  env.NODE_OPTIONS = env.NODE_OPTIONS.replace(OPTION, '');
  if (!env.NODE_OPTIONS) delete env.NODE_OPTIONS;
  if (env.NODE_TEST_CONTEXT) writeSync(1, MARKER);
}

function markChildProcesses() {
  env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''}${OPTION}`;
}

module.exports = { MARKER, markChildProcesses };
