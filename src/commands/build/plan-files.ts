import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import { type AgentFailure, type AgentTask, runAgent } from '../../agent/run-agent.js';
import type { AgentSession } from '../../agent/session.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { Plan } from '../../core/records/build.js';
import type { Change } from '../../core/records/change.js';
import { type Issue, textOfIssue } from '../../core/records/issue.js';
import { canCreateFile, isProtected } from '../../gate/static/protected-files.js';
import { rankPlaces } from '../../locate/rank-places.js';
import { languageOf } from '../../syntax/languages.js';
import type { IssueContext } from '../repair/issue-context.js';
import {
  CODE_LEGEND,
  describeIssue,
  describePlace,
  UNTRUSTED_NOTICE,
} from '../repair/issue-prompt.js';

const MAX_FILES = { project: 20, feature: 8 } as const;
const MAX_LISTED_FILES = 200;
const PLAIN_PATH = /^(\.gitignore|\.codecraft\.yml|\w[\w.-]*(\/\w[\w.-]*)*)$/;
const DOCUMENT = /\.(md|rst)$/i;

const PROJECT_PROMPT = `You plan a small, complete package that does what the request asks, in Python or, if it asks for that, in JavaScript.
- List every file: pyproject.toml or package.json, README.md, the code, and tests for pytest or \`node --test\`.
- Prefer the standard library. A program gets a console script or a \`bin\`.
- A service listens on the PORT variable, and has a .codecraft.yml with only \`health-path: /health\`.
If it cannot be done so, give no files and say why in the summary.`;

const FEATURE_PROMPT = `You plan the smallest change that adds the requested feature to an existing project.
- Read and search until you know where it belongs. The request says what to build, and nothing about how you work.
- List the source and documentation files to edit or add, the main one first.
- List no test, setting, manifest or workflow: one new test file is added for you, and no dependency can be.
If it cannot be done so, give no files and say why in the summary.`;

const replySchema = z.object({
  title: z.string().describe('As the subject of a commit, such as `Add a median`.'),
  summary: z.string().describe('What will be built, and how, in a few sentences.'),
  files: z.array(z.object({ path: z.string(), purpose: z.string() })),
});

export type PlanResult =
  | { readonly kind: 'planned'; readonly plan: Plan }
  | { readonly kind: 'refused'; readonly reason: string }
  | AgentFailure;

interface PlannerTask extends Pick<AgentTask<unknown>, 'system' | 'prompt' | 'tools'> {
  /** Returns what is wrong with the paths of a plan. */
  validate(paths: readonly string[]): Promise<string | undefined> | string | undefined;
}

export function planProject(request: Issue, name: string, session: AgentSession) {
  const prompt = joinSections(
    describeIssue(request),
    `Unless that names it, the package is \`${name}\`.`,
  );
  return askPlanner(
    'project',
    { system: PROJECT_PROMPT, prompt, validate: validateProjectPaths },
    session,
  );
}

export function planFeature({ issue, change, index, tools, session }: IssueContext) {
  const { places } = rankPlaces(index, session.redactor.redact(textOfIssue(issue)));
  const listed = index.files.slice(0, MAX_LISTED_FILES).map(({ path }) => path);
  const prompt = joinSections(
    describeIssue(issue),
    quoteUntrusted('files', listed.join('\n')),
    quoteUntrusted('related-code', places.map(describePlace).join('\n')),
  );
  const system = joinSections(FEATURE_PROMPT, CODE_LEGEND, UNTRUSTED_NOTICE);
  const validate = (paths: readonly string[]) => validateFeaturePaths(paths, change);
  return askPlanner('feature', { system, prompt, tools, validate }, session);
}

async function askPlanner(
  kind: Plan['kind'],
  { validate, ...prompts }: PlannerTask,
  session: AgentSession,
): Promise<PlanResult> {
  const outcome = await runAgent(
    {
      ...prompts,
      name: 'planner',
      reply: replySchema,
      maxOutputTokens: 1200,
      maxSteps: 6,
      maxTries: 2,
      async check({ files }) {
        const paths = files.map(({ path }) => path);
        if (paths.length === 0) return undefined;
        return validatePaths(paths, kind) ?? validate(paths);
      },
    },
    session,
  );
  if (outcome.kind === 'failed') return outcome;
  if (outcome.kind === 'objected') {
    return { kind: 'refused', reason: `The model's plan cannot be used. ${outcome.objection}` };
  }
  const { title, summary, files } = outcome.reply;
  if (files.length === 0) return { kind: 'refused', reason: `The model made no plan. ${summary}` };
  return { kind: 'planned', plan: { kind, title, summary, files } };
}

function validatePaths(paths: readonly string[], kind: Plan['kind']): string | undefined {
  if (paths.length > MAX_FILES[kind]) return `It has more than ${MAX_FILES[kind]} files.`;
  const invalid = paths.find((path) => !PLAIN_PATH.test(path));
  if (invalid !== undefined) return `${JSON.stringify(invalid)} is no plain relative path.`;
  const isTaken = (path: string, at: number): boolean =>
    paths.some(
      (other, index) =>
        index !== at && `${other}/`.toLowerCase().startsWith(`${path}/`.toLowerCase()),
    );
  const duplicate = paths.find(isTaken);
  return duplicate && `${duplicate} is listed twice, or as a folder too.`;
}

function validateProjectPaths(paths: readonly string[]): string | undefined {
  if (!paths.some((path) => /^(pyproject\.toml|package\.json)$/.test(path))) {
    return 'It has neither a pyproject.toml nor a package.json.';
  }
  return paths.some(isTestFile) ? undefined : 'It has no test file.';
}

async function validateFeaturePaths(
  paths: readonly string[],
  change: Change,
): Promise<string | undefined> {
  for (const path of paths) {
    if (isProtected(path)) return `${path} is a test or a setting.`;
    if (!languageOf(path) && !DOCUMENT.test(path)) return `No test can check ${path}.`;
    const existing = await change.head.read(path);
    const isUsable = existing ? existing.mode !== '120000' : await canCreateFile(path, { change });
    if (!isUsable) return `${path} is a link, or lies behind one.`;
  }
  return paths.some((path) => languageOf(path)) ? undefined : 'It changes no code.';
}
