import { posix } from 'node:path';
import { z } from 'zod';
import { isSafeRelativePath } from '../../../core/paths/relative-paths.js';
import type { CheckRequest, CheckRun } from '../../../core/ports/checks.js';
import type { FileWrite } from '../../../core/records/change.js';
import type { Service } from '../../../core/records/recipe.js';
import { inlineCode } from '../../../core/text/format.js';
import { parseJson } from '../../../core/text/json.js';
import { DEFAULT_PORTS } from '../../../recipe/services/containers.js';
import { withoutRoot } from '../../../workspace/command-output.js';
import { serverRowOf } from '../../../workspace/services/table.js';
import type { InstalledWorkspace, WorkingCopy } from '../../../workspace/working-copy.js';
import { describeCommand } from '../../checks/open-checks.js';
import { stoppedBy } from '../../checks/run-tool.js';
import { venvPython } from '../install/venv.js';

/** One run of `codecraft_django_migrations.py` or `codecraft_alembic_migrations.py`. */
interface MigrationRun {
  readonly folder: string;
  /** The words before a subcommand such as `migrate`. */
  readonly program: readonly string[];
  /** The file, relative to `folder`, without which a version has no migrations to check. */
  readonly marker: string;
  readonly input: object;
  /** Set if even the comparison with the models needs a migrated database. */
  readonly alwaysApplies?: boolean;
  isMigration(path: string): boolean;
}

const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);
const path = z.string().refine(isSafeRelativePath);

const reportSchema = z.object({
  isStopped: z.boolean(),
  note: optional(z.string()),
  problems: z.array(
    z.object({
      path: optional(path),
      line: optional(z.int().min(1)),
      code: z.string(),
      key: z.string(),
      title: z.string(),
      message: z.string(),
      output: z.string(),
      command: optional(z.string()),
      fix: optional(
        z.object({
          files: z.array(z.object({ path, text: z.string() })),
          caution: optional(z.string()),
        }),
      ),
    }),
  ),
});

/** Copies a checking script to the sandbox, and returns the function that runs it. */
export async function openMigrationScript({ layout, request }: InstalledWorkspace, name: string) {
  await layout.copyAsset(import.meta.url, 'codecraft_migration_check.py');
  const script = await layout.copyAsset(import.meta.url, name);
  const servers = Object.fromEntries(request.recipe.services.map((it) => [it.kind, accountOf(it)]));

  return async (
    copy: WorkingCopy,
    run: MigrationRun,
    versions: CheckRequest,
  ): Promise<CheckRun> => {
    const { folder, marker } = run;
    const { overlay, baseOverlay } = versions;
    const scratch = copy.scratch('database');

    async function runStep(step: 'prepare' | 'check', applies: boolean): Promise<CheckRun> {
      if (!(await copy.list()).includes(posix.join(folder, marker))) {
        return { ending: 'finished', problems: [] };
      }
      const report = copy.scratch('report.json');
      const result = await copy.run({
        // Bytecode of the base could be taken for the head's.
        argv: [venvPython(layout), '-B', script],
        folder,
        input: { ...run.input, root: copy.root, marker, step, applies, scratch, report, servers },
      });
      const text = await copy.read(report);
      const parsed = reportSchema.safeParse(parseJson(text)).data;
      if (!parsed) return stoppedBy(result, copy.root);
      const problems = parsed.problems.map(({ command, ...problem }) => ({
        ...problem,
        kind: 'fault' as const,
        path: problem.path ?? posix.join(folder, marker),
        message: withoutRoot(problem.message, copy.root),
        output: withoutRoot(problem.output, copy.root),
        command:
          command && describeCommand({ folder, words: [...run.program, ...command.split(' ')] }),
      }));
      if (!parsed.isStopped) return { ending: 'finished', problems, note: parsed.note };
      const note = `It stopped at ${inlineCode(problems[0]?.message ?? 'an error')}.`;
      return { ending: 'stopped', problems, note };
    }

    const edited = [...overlay, ...(baseOverlay ?? [])];
    if (!baseOverlay || !edited.some((write) => run.isMigration(write.path))) {
      return runStep('check', run.alwaysApplies === true);
    }
    const undo = (writes: readonly FileWrite[]) =>
      Promise.all(writes.map(async (it) => ({ ...it, state: await request.head.read(it.path) })));
    await copy.write([...(await undo(overlay)), ...baseOverlay]);
    const base = await runStep('prepare', true);
    if (base.ending === 'timed-out') return base;
    await copy.write([...(await undo(baseOverlay)), ...overlay]);
    if (base.ending === 'finished') return runStep('check', true);

    const head = await runStep('check', false);
    const note = `No migration was applied, because the base's cannot be. ${base.note}`;
    return head.ending === 'finished' ? { ...head, note } : head;
  };
}

function accountOf(service: Service) {
  const { kind, port = DEFAULT_PORTS[kind], password = '' } = service;
  return { port, user: service.user || serverRowOf(service).defaults.user, password };
}
