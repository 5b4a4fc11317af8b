// Loaded first in every Node process of a run that measures coverage or observes variants.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');

/**
 * What `measurements.ts` asks for. Its paths are absolute.
 * @typedef {object} Request
 * @property {string} root
 * @property {string} output The file to append records to.
 * @property {string} framework
 * @property {string[]} coverage
 * @property {{ stopAfterMs: number, variants?: string[] }} [observe]
 */

const OPTION = `--require ${JSON.stringify(__filename)}`;

/** @type {Request} */
const request = JSON.parse(readFileSync(join(__dirname, 'measurements.json'), 'utf8'));
const { env } = process;

if (request.observe) require('./codecraft_observer.cjs').start(request, request.observe);
else if (request.coverage.length > 0) require('./codecraft_coverage.cjs').start(request);

// A script that sets `NODE_OPTIONS` itself drops our option, and then a reporter loads this file.
if ((request.observe || request.coverage.length > 0) && !env.NODE_OPTIONS?.includes(__filename)) {
  env.NODE_OPTIONS = `${OPTION} ${env.NODE_OPTIONS ?? ''}`.trim();
}
