import type { XmlElement } from '@rgrove/parse-xml';
import type { TestResult } from '../../core/ports/tests.js';
import { type FailureDetails, kindOfError } from '../results/failure.js';
import { childrenOf, parseElement, textsAt } from '../xml.js';

/** One `testcase`, as its tool wrote it. */
export interface Case {
  readonly name: string;
  readonly className: string;
  /** The names of the suites around it, outermost first. */
  readonly suites: readonly string[];
  readonly file?: string;
  readonly outcome: TestResult['outcome'];
  readonly account?: FailureDetails;
}

const MOST_DEPTH = 32;
/** Surefire's marks of a test that passed only when it was tried again count too. */
const FAULTS = ['failure', 'error', 'flakyFailure', 'flakyError'];
const NOT_RUN = /^(skipped|disabled|notrun)$/;
const MOST_PRINTED = 600;

/** The cases of a JUnit report, or nothing if the text is no such report. */
export function parseReport(text: string): Case[] | undefined {
  const root = parseElement(text);
  return root && /^testsuites?$/.test(root.name) ? casesIn(root, [], undefined, 0) : undefined;
}

function casesIn(
  element: XmlElement,
  outer: readonly string[],
  outerFile: string | undefined,
  depth: number,
): Case[] {
  const { name = '', file = outerFile } = element.attributes;
  if (element.name === 'testcase') return [caseOf(element, outer, file)];
  if (depth >= MOST_DEPTH || !/^testsuites?$/.test(element.name)) return [];
  const suites = element.name === 'testsuite' && name ? [...outer, name] : outer;
  return childrenOf(element).flatMap((child) => casesIn(child, suites, file, depth + 1));
}

function caseOf(element: XmlElement, suites: readonly string[], file?: string): Case {
  const { name = '', classname = '', status = '' } = element.attributes;
  const children = childrenOf(element);
  const fault = children.find((child) => FAULTS.includes(child.name));
  const skip = children.find((child) => child.name === 'skipped');
  const named = { name, className: classname, suites, file };
  // Node marks a test that is expected to fail with both.
  if (fault && skip?.attributes.type !== 'todo') {
    return { ...named, outcome: 'failed', account: accountOf(fault, element) };
  }
  return { ...named, outcome: skip || NOT_RUN.test(status) ? 'skipped' : 'passed' };
}

function accountOf(fault: XmlElement, testCase: XmlElement): FailureDetails {
  const trace = fault.text.trim();
  const message = messageOf(fault, trace);
  const printed = ['system-out', 'system-err'].flatMap((name) => textsAt(testCase, name));
  const output = [trace || message, ...printed.map((text) => text.slice(-MOST_PRINTED))].join('\n');
  return { kind: kindOf(fault, message), message, output, trace };
}

/** With the error's name in front, wherever the tool has put it. */
function messageOf({ attributes }: XmlElement, trace: string): string {
  const { type = '', message = '' } = attributes;
  const cause = /^ *cause: \[?(\w*Error\b.*)/m.exec(trace)?.[1];
  const name = /(?:^|\.)([\w$]*(?:Error|Exception|Failure))$/.exec(type.slice(-200))?.[1];
  if (!name || message.startsWith(name)) return cause ?? (message.trim() || trace);
  return message.trim() ? `${name}: ${message.trim()}` : name;
}

/** Many tools write every error as a `failure`, so its name says more than its element. */
function kindOf(fault: XmlElement, message: string): FailureDetails['kind'] {
  if (/^collection failure/.test(message)) return 'collection';
  if (/^failed on (setup|teardown)/.test(message)) return 'setup';
  const kind = kindOfError(message);
  return kind === 'assertion' && /error$/i.test(fault.name) ? 'exception' : kind;
}
