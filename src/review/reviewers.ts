import { isTestFile } from '../core/paths/file-roles.js';
import type { Category, Severity } from '../core/records/finding.js';

export interface Reviewer {
  /** The instructions that tell the reviewer what to look for. */
  readonly brief: string;
  /** The brief in one line, for the combined reviewer and for users. */
  readonly summary: string;
  /** The highest severity that this reviewer's findings can have, whatever a model says. */
  readonly worst: Severity;
  readonly reads: (path: string) => boolean;
  /** How many times it may call tools before it answers. */
  readonly maxSteps: number;
}

const PROSE = /\.(md|mdx|rst|txt|adoc)$/i;
const SETTINGS = /\.(json|ya?ml|toml|ini|cfg|xml|properties)$|(^|\/)\.[^/]+$/i;

export function isProse(path: string): boolean {
  return PROSE.test(path);
}

export function isCode(path: string): boolean {
  return !PROSE.test(path) && !SETTINGS.test(path);
}

function isProductCode(path: string): boolean {
  return isCode(path) && !isTestFile(path);
}

export const REVIEWERS = {
  logic: {
    summary:
      'null, boundary and type errors, wrong conditions, code that belies its own description',
    worst: 'critical',
    reads: (path) => !PROSE.test(path),
    maxSteps: 10,
    brief: `You review logic. Look for:
- a null, None or missing value that reaches code which cannot take it;
- boundaries: off by one, empty input, zero, negative numbers, the first and last element;
- type errors, wrong units, lost precision, and comparisons that do not mean what they seem to;
- wrong conditions, swallowed errors, races, and state that is shared by mistake;
- callers, subclasses and stored data elsewhere that rely on what the change alters;
- code that does not do what its name, its docstring or the author's description says.`,
  },
  security: {
    summary: 'the OWASP Top 10, where an outsider controls the input',
    worst: 'critical',
    reads: (path) => !PROSE.test(path) && !isTestFile(path),
    maxSteps: 6,
    brief: `You review security. Follow data that an outsider controls, through the OWASP Top 10:
- broken access control, path traversal and server-side request forgery;
- injection into SQL, shells, templates, HTML or code;
- cryptographic failures, and failures of authentication and sessions;
- insecure design, and misconfiguration such as debug modes or open CORS;
- vulnerable or unverified dependencies, unsafe deserialization and other failures of integrity;
- secrets in logs, missing audit logs, and errors that fail open.
Name who controls the input and what they gain. With no such path there is no finding.`,
  },
  quality: {
    summary: 'design smells, breaches of SOLID and complexity that invite a concrete mistake',
    worst: 'medium',
    reads: isProductCode,
    maxSteps: 2,
    brief: `You review design. Look for what will make the next change go wrong:
- smells: duplicated logic, dead code, long parameter lists, hidden global state;
- breaches of SOLID: a unit with several jobs, a subclass that breaks its parent's contract,
  a type switch that every new case must edit, a bloated interface, policy tied to a detail;
- complexity: more than ten branches in a function, or deep nesting.
Name the concrete mistake that the design invites. Taste, naming and formatting are no findings.`,
  },
  performance: {
    summary: 'N+1 queries, quadratic work, leaks, missing caching, blocking calls in async code',
    worst: 'high',
    reads: isProductCode,
    maxSteps: 3,
    brief: `You review performance. Look for:
- N+1 queries, and any request or file access inside a loop;
- quadratic or worse work on input that can grow;
- leaks: files, connections, tasks and listeners never released, and caches with no bound;
- missing caching, where the same costly result is computed again and again;
- blocking calls in async code.
Name the size of input at which it hurts. Small constant gains are no findings.`,
  },
  documentation: {
    summary: 'docstrings, comments and examples that the change makes untrue',
    worst: 'medium',
    reads: (path) => !SETTINGS.test(path) && !isTestFile(path),
    maxSteps: 2,
    brief: `You review documentation. Look for:
- a docstring, comment or example that the change has made untrue;
- parameters, results or exceptions that are documented wrongly;
- a new public function whose use cannot be guessed, and that has no documentation.
Name what a reader would get wrong. Wording and grammar are no findings.`,
  },
} satisfies Record<Category, Reviewer>;
