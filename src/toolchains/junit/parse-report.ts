import type { XmlElement } from '@rgrove/parse-xml';
import type { TestResult } from '../../core/ports/tests.js';
import { type FailureDetails, kindOfError } from '../results/describe-failure.js';
import { childrenOf, parseElement, textsAt } from '../xml.js';

export interface JUnitCase {
  readonly name: string;
  readonly className: string;
  /** The names of the suites around it, outermost first. */
  readonly suites: readonly string[];
  readonly file?: string;
  readonly outcome: TestResult['outcome'];
  readonly details?: FailureDetails;
}

const MAX_DEPTH = 32;
/** The `flaky` elements are Surefire's, for a test that passed only on a retry. */
const FAILURE_ELEMENTS = ['failure', 'error', 'flakyFailure', 'flakyError'];
const NOT_RUN = /^(skipped|disabled|notrun)$/;
const MAX_PRINTED_LENGTH = 600;

/** The cases of a JUnit report, or nothing if the text is no such report. */
export function parseReport(text: string): JUnitCase[] | undefined {
  const root = parseElement(text);
  return root && /^testsuites?$/.test(root.name) ? casesIn(root, [], undefined, 0) : undefined;
}

function casesIn(
  element: XmlElement,
  outer: readonly string[],
  outerFile: string | undefined,
  depth: number,
): JUnitCase[] {
  const { name = '', file = outerFile } = element.attributes;
  if (element.name === 'testcase') return [caseOf(element, outer, file)];
  if (depth >= MAX_DEPTH || !/^testsuites?$/.test(element.name)) return [];
  const suites = element.name === 'testsuite' && name ? [...outer, name] : outer;
  return childrenOf(element).flatMap((child) => casesIn(child, suites, file, depth + 1));
}

function caseOf(element: XmlElement, suites: readonly string[], file?: string): JUnitCase {
  const { name = '', classname = '', status = '' } = element.attributes;
  const children = childrenOf(element);
  const failure = children.find((child) => FAILURE_ELEMENTS.includes(child.name));
  const skip = children.find((child) => child.name === 'skipped');
  const named = { name, className: classname, suites, file };
  // Node marks a test that is expected to fail as both failed and skipped.
  if (failure && skip?.attributes.type !== 'todo') {
    return { ...named, outcome: 'failed', details: failureDetailsOf(failure, element) };
  }
  return { ...named, outcome: skip || NOT_RUN.test(status) ? 'skipped' : 'passed' };
}

function failureDetailsOf(failure: XmlElement, testCase: XmlElement): FailureDetails {
  const trace = failure.text.trim();
  const message = messageOf(failure, trace);
  const printed = ['system-out', 'system-err'].flatMap((name) => textsAt(testCase, name));
  const output = [trace || message, ...printed.map((text) => text.slice(-MAX_PRINTED_LENGTH))].join(
    '\n',
  );
  return { kind: kindOf(failure, message), message, output, trace };
}

/** The failure's message, starting with the error's name, which tools put in different places. */
function messageOf({ attributes }: XmlElement, trace: string): string {
  const { type = '', message: whole = '' } = attributes;
  // Gradle starts the message with the error's full name.
  const message = type.includes('.') ? whole.replace(`${type}: `, '') : whole;
  const cause = /^ *cause: \[?(\w*Error\b.*)/m.exec(trace)?.[1];
  // This type is Node's wrapper around every thrown error, and not the error's name.
  if (type === 'testCodeFailure' && cause) return cause.replace(' [Error]:', ':');
  const name = /(?:^|\.)([\w$]*(?:Error|Exception|Failure))$/.exec(type.slice(-200))?.[1];
  if (!name || message.startsWith(name)) return cause ?? (message.trim() || trace);
  return message.trim() ? `${name}: ${message.trim()}` : name;
}

/** Many tools write every error as a `failure`, so its name says more than its element. */
function kindOf(failure: XmlElement, message: string): FailureDetails['kind'] {
  if (/^collection failure/.test(message)) return 'collection';
  if (/^failed on (setup|teardown)/.test(message)) return 'setup';
  const kind = kindOfError(message);
  return kind === 'assertion' && /error$/i.test(failure.name) ? 'exception' : kind;
}
