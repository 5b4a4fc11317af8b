import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { decodeUserText } from '../../config/decode-user-file.js';
import { usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import type { Remote } from '../../core/records/pull-request.js';
import { parseJson } from '../../core/text/json.js';
import { splitLines } from '../../core/text/lines.js';
import { serverUrlOf } from '../../github/urls.js';
import { readGitHubToken } from '../../pipeline/setup/run-context.js';

const MAX_TASKS_FILE_MIB = 400;
const FORMAT_HINT =
  "Give SWE-bench's format, as JSON Lines or one JSON list: each task has `instance_id`, `repo`, `base_commit` and `problem_statement`.";

/** Parsing drops a task's reference answers, such as `patch` and `test_patch`. */
const taskSchema = z.object({
  instance_id: z.string().min(1),
  repo: z.string().regex(/^\w[\w.-]*\/(?!\.+$)[\w.-]+$/, 'expected OWNER/NAME'),
  base_commit: z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'expected a whole commit id'),
  problem_statement: z.string().trim().min(1),
});

export type EvalTask = z.output<typeof taskSchema>;

export async function readTasks(path: string): Promise<EvalTask[]> {
  const tasks = new Map<string, EvalTask>();
  for (const [where, value] of parseRows(await readText(path))) {
    if (value === undefined) throw badTasks(`${path}, ${where}, is not JSON.`);
    const { data: task, error } = taskSchema.safeParse(value);
    if (!task) {
      const [issue] = error.issues;
      throw badTasks(`${path}, ${where}: ${[...(issue?.path ?? []), issue?.message].join(': ')}.`);
    }
    if (tasks.has(task.instance_id))
      throw badTasks(`${path}, ${where}, repeats an \`instance_id\`.`);
    tasks.set(task.instance_id, task);
  }
  if (tasks.size === 0) throw badTasks(`${path} has no task.`);
  return [...tasks.values()];
}

async function readText(path: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats || stats.isDirectory()) throw badTasks(`There is no file ${path}.`);
  if (stats.size > MAX_TASKS_FILE_MIB * 1024 * 1024)
    throw badTasks(`${path} is over ${MAX_TASKS_FILE_MIB} MiB.`);
  return decodeUserText(await readFile(path), path);
}

function parseRows(text: string): [where: string, value: unknown][] {
  const whole = parseJson(text);
  if (whole !== undefined) return [whole].flat().map((value, at) => [`task ${at + 1}`, value]);
  const lines = [...splitLines(text).entries()].filter(([, line]) => line.trim());
  return lines.map(([at, line]) => [`line ${at + 1}`, parseJson(line)]);
}

/** Returns the task's clone in the folder `repos` if that is given, or else its GitHub remote. */
export function remoteOfTask(
  { repo }: EvalTask,
  repos: string | undefined,
  env: Environment,
): Remote {
  if (repos === undefined) {
    return { url: `${serverUrlOf(env)}/${repo}.git`, token: readGitHubToken(env) };
  }
  const names = [repo, repo.replace('/', '__')].flatMap((name) => [name, `${name}.git`]);
  const url = names.map((name) => join(resolve(repos), name)).find(existsSync);
  if (url) return { url };
  const remedy = `Clone it as ${join(repos, repo)}.`;
  throw usageError({ code: 'bad-tasks', message: `${repos} has no ${repo}.`, remedy });
}

function badTasks(message: string): Error {
  return usageError({ code: 'bad-tasks', message, remedy: FORMAT_HINT });
}
