// A Jest reporter. Before version 27, Jest loads only CommonJS.
const { describe, send } = require('./codecraft_events.cjs');

/**
 * @typedef {{ path: string }} File
 * @typedef {object} Case
 * @property {string[]} ancestorTitles
 * @property {string} title
 * @property {string} status
 * @property {string[]} failureMessages
 * @property {{ matcherResult?: object }[]} [failureDetails]
 * @property {{ line: number } | null} [location]
 * @typedef {object} FileResult
 * @property {Case[]} testResults
 * @property {import('./codecraft_events.cjs').Thrown} [testExecError]
 * @property {string | null} [failureMessage]
 */

module.exports = class Reporter {
  /** @param {File} file */
  onTestStart({ path }) {
    send('started', { file: path });
  }

  /**
   * @param {File} file
   * @param {Case} result
   */
  onTestCaseResult(file, result) {
    this.#report(file, result);
  }

  /**
   * @param {File} file
   * @param {Case} result
   * @param {number} [position] Known only when the file ends. Until then, a retry may follow.
   */
  #report({ path }, result, position) {
    const { ancestorTitles, title, status, failureMessages, failureDetails, location } = result;
    const [stack = ''] = failureMessages;
    const kind = failureDetails?.[0]?.matcherResult ? 'assertion' : undefined;
    const message = stack.split('\n', 1)[0];
    send('result', {
      provisional: position === undefined,
      position,
      file: path,
      names: [...ancestorTitles, title],
      line: location?.line,
      outcome: status === 'passed' || status === 'failed' ? status : 'skipped',
      failure: describe({ message, stack }, kind),
    });
  }

  /**
   * @param {File} file
   * @param {FileResult} result
   */
  onTestResult(file, { testResults, testExecError, failureMessage }) {
    // Jest reports skipped tests, and the final result of retried ones, only here.
    for (const [position, result] of testResults.entries()) this.#report(file, result, position);
    if (testExecError) {
      const error = { message: testExecError.message, stack: failureMessage ?? '' };
      const failure = describe(error, testResults.length > 0 ? 'setup' : 'collection');
      send('result', { file: file.path, names: [], outcome: 'failed', failure });
    }
    send('ended', { file: file.path });
  }

  onRunComplete() {
    send('finished');
  }
};
