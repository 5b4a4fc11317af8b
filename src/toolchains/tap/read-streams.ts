import { stripVTControlCharacters } from 'node:util';
import { Parser, type Result } from 'tap-parser';

/** An `ok` or `not ok` line, with the subtest that it closes. */
export interface TapPoint {
  readonly result: Result;
  /** The comments between the point before it and this one. */
  readonly comments: readonly string[];
  /** The comments and other text that follow it, where tools without YAML explain a failure. */
  readonly notes: string[];
  readonly subtest?: TapStream;
}

/** One TAP document or subtest. */
export interface TapStream {
  readonly name: string;
  readonly points: TapPoint[];
  /** The comments after the last point and before the plan. */
  lastComments: string[];
  /** A subtest that no point closes. */
  openSubtest?: TapStream;
  plan?: { readonly count: number; readonly isFirst: boolean };
  version?: number;
  bailOut?: string;
}

const MAX_LINE_LENGTH = 2000;
const MAX_NOTES = 200;
const VERSION = /^TAP version \d+$/;
const PLAN = /^\d+\.\.\d+(\s+#.*)?$/;
const POINT = /^(not )?ok( |$)/;

/** The TAP documents in a text, which may have other output before, between and inside them. */
export function readStreams(text: string): TapStream[] {
  // The parser stalls at any other line separator, such as that of a progress bar.
  const lines = stripVTControlCharacters(text.replace(/^\uFEFF/, ''))
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => line.slice(0, MAX_LINE_LENGTH));
  return splitDocuments(lines).map((document) => {
    const parser = new Parser();
    const stream = listenTo(parser);
    for (const line of document) parser.write(`${line}\n`);
    // Without this, the parser would invent a plan for a document that has no points.
    parser.syntheticPlan = true;
    parser.end();
    return stream;
  });
}

/** A loop over test files prints several documents, and the parser would read only the first. */
function splitDocuments(lines: readonly string[]): string[][] {
  const documents: string[][] = [];
  let seen = { version: false, plan: false, point: false, isClosed: false };
  let current: string[] = [];
  for (const line of lines) {
    const [version, plan, point] = [VERSION.test(line), PLAN.test(line), POINT.test(line)];
    const hasBegun = seen.version || seen.plan || seen.point;
    if ((version && hasBegun) || (plan && seen.plan) || (point && seen.isClosed)) {
      documents.push(current);
      current = [];
      seen = { version: false, plan: false, point: false, isClosed: false };
    }
    current.push(line);
    seen.isClosed ||= plan && (seen.point || /^1\.\.0\b/.test(line));
    seen.version ||= version;
    seen.plan ||= plan;
    seen.point ||= point;
  }
  return seen.version || seen.plan || seen.point ? [...documents, current] : documents;
}

function listenTo(parser: Parser): TapStream {
  const stream: TapStream = { name: parser.name, points: [], lastComments: [] };
  const addNote = (line: string) => {
    const notes = stream.points.at(-1)?.notes;
    if (notes && notes.length < MAX_NOTES) notes.push(line.trimEnd());
  };
  parser.on('version', (version: number) => {
    stream.version = version;
  });
  parser.on('plan', ({ start, end }: { start: number; end: number }) => {
    stream.plan = { count: end - start + 1, isFirst: stream.points.length === 0 };
  });
  parser.on('bailout', (reason: string) => {
    stream.bailOut = reason.trim();
  });
  parser.on('child', (child: Parser) => {
    child.syntheticPlan = true;
    stream.openSubtest = listenTo(child);
  });
  parser.on('extra', addNote);
  parser.on('comment', (line: string) => {
    // What follows a closing plan is a summary, and the parser adds a comment of its own at the end.
    if (stream.plan?.isFirst === false || parser.results) return;
    const comment = line.replace(/^\s*# ?/, '').trimEnd();
    stream.lastComments.push(comment);
    addNote(comment);
  });
  parser.on('assert', (result: Result) => {
    const { lastComments: comments, openSubtest: subtest } = stream;
    stream.points.push({ result, comments, notes: [], subtest });
    stream.lastComments = [];
    stream.openSubtest = undefined;
  });
  return stream;
}
