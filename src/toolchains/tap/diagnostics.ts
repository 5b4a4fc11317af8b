import { inspect } from 'node:util';
import { splitLines } from '../../core/text/lines.js';
import type { FailureDetails } from '../results/describe-failure.js';
import type { TapPoint } from './read-streams.js';

type Fields = Readonly<Record<string, unknown>>;

const ERROR_NAME = /^\w*(Error|Exception)\b/;
const SHOWN_FIELDS = ['operator', 'expected', 'wanted', 'actual', 'found', 'diff', 'details'];

/** Describes a failed point. TAP prescribes no keys for its YAML, so each tool has its own. */
export function failureDetailsOf({ result, notes }: TapPoint): FailureDetails {
  const diagnostics = fieldsOf(result.diag);
  const fields = { ...diagnostics, ...fieldsOf(diagnostics.error) };
  const message = messageOf(fields, result.name, notes);
  const shown = SHOWN_FIELDS.filter((key) => key in fields).map(
    (key) => `${key}: ${textOf(fields[key]) || inspect(fields[key], { depth: 4 })}`,
  );
  // Some tools remove the `at` from each frame.
  const stack = splitLines(textOf(fields.stack)).map((line) =>
    /^(?!at )\S.*:\d+:\d+\)?$/.test(line) ? `    at ${line}` : line,
  );
  const place = placeOf(fields.at ?? fields.location);
  const frames = stack.length > 0 || !place ? stack : [`    at ${place}`];
  const printed = result.diag ? [] : notes;
  const output = [message, ...shown, ...frames, ...printed].join('\n');
  const hasTimedOut = fields.failureType === 'testTimeoutFailure' || 'expired' in fields;
  return { ...(hasTimedOut && { kind: 'hang' }), message, output, trace: traceOf(frames, printed) };
}

/** The failure's message, starting with the error's name if the tool gives one. */
function messageOf(fields: Fields, pointName: string, notes: readonly string[]): string {
  // AVA calls every failure an AssertionError, and prints a thrown error among the details.
  const details = Object.values(fieldsOf(fields.details)).map(textOf).join('\n');
  const thrown = /^(\w*Error) \{[^}]*?\bmessage: '(.*)',$/m.exec(details);
  if (thrown && !fields.assertion) return `${thrown[1]}: ${thrown[2]?.replaceAll("\\'", "'")}`;

  const printed = notes.map((note) => note.trim()).find((note) => ERROR_NAME.test(note));
  const text = textOf(fields.message) || textOf(fields.error) || printed || pointName;
  const name = [fields.name, fields.type].map(textOf).find((each) => ERROR_NAME.test(each));
  return name && !text.startsWith(name) ? `${name}: ${text}` : text;
}

/** Bats and Perl name a line in words. */
function traceOf(frames: readonly string[], notes: readonly string[]): string {
  const named = notes.map((note) => note.replace(/(\S{1,200}\.\w+),? line (\d+)/, '$1:$2'));
  return [...frames, ...named].join('\n');
}

function placeOf(at: unknown): string {
  const { file, fileName = file, line, lineNumber = line } = fieldsOf(at);
  return textOf(fileName) ? `${textOf(fileName)}:${textOf(lineNumber)}:1` : textOf(at);
}

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? `${value}`.trim() : '';
}
