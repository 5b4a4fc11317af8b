// What a developer would set up by hand, for a project whose tests no workflow runs.
import { posix } from 'node:path';
import { folderOf } from '../../core/paths/relative-paths.js';
import type { RecipeVariable, Service, SetupCommand } from '../../core/records/recipe.js';
import { sourceAt } from '../files.js';
import { toRecipeCommand, uniqueVariables } from '../recipe-lines.js';
import { asReplicaSet } from '../services/find-services.js';
import { readPackageScripts } from '../tasks/package-scripts.js';
import type { RecipeSubject } from '../test-runs.js';
import { useExample } from './env-example.js';
import { guessServices, readNearbyContainers } from './guess-services.js';
import type { ProjectHints } from './project-hints.js';
import { serversInSettings } from './settings-servers.js';

export interface LocalSetup {
  readonly services: readonly Service[];
  readonly variables: readonly RecipeVariable[];
  /** What the project will load from its `.env` files by itself. */
  readonly dotenv: readonly RecipeVariable[];
  readonly commands: readonly SetupCommand[];
}

interface PrismaSchema {
  readonly source: string;
  readonly servers: readonly Service[];
  readonly hasMigrations: boolean;
}

const PRISMA_SCHEMAS = ['prisma/schema.prisma', 'schema.prisma'];
const MIGRATION_SCRIPTS = [
  'db:migrate:test',
  'migrate:test',
  'db:migrate',
  'migration:run',
  'migrate',
];

/** `given` are the variables that a task such as `make test` sets. */
export async function readLocalSetup(
  subject: RecipeSubject,
  hints: ProjectHints,
  given: readonly RecipeVariable[],
): Promise<LocalSetup> {
  const example = useExample(hints);
  const variables = uniqueVariables([...given, ...example.variables]);
  const effective = uniqueVariables([...variables, ...hints.committed, ...example.written]);
  const dotenv = effective.slice(variables.length);
  const prisma = await readPrismaSchema(subject);
  const containers = await readNearbyContainers(subject.files, subject.project.folder);
  const declared = prisma?.servers ?? [];
  const guessed = guessServices(hints, {
    variables,
    dotenv,
    composed: containers.flatMap(({ servers }) => servers),
    declared,
    inSettings: serversInSettings(hints, effective),
  });
  // Prisma writes to MongoDB in transactions.
  const services = prisma ? guessed.map(asReplicaSet) : guessed;

  const initialize = containers
    .filter(({ servers }) => servers.some((it) => guessed.includes(it)))
    .flatMap(({ initCommands }) => initCommands)
    .map((it): SetupCommand => ({ ...toRecipeCommand(it), kind: 'database' }));
  const hasSchema = services.some(
    ({ kind }) => kind === 'postgres' || kind === 'mysql' || kind === declared[0]?.kind,
  );
  const generate = prisma ? [command(subject, 'generate', 'prisma generate', prisma.source)] : [];
  const migrate = hasSchema ? await findMigration(subject, prisma) : [];
  const commands = [...example.commands, ...initialize, ...generate, ...migrate];
  return { services, variables, dotenv, commands };
}

async function readPrismaSchema({
  files,
  project,
}: RecipeSubject): Promise<PrismaSchema | undefined> {
  const path = files.find(project.folder, PRISMA_SCHEMAS);
  if (!path || project.kind !== 'node') return undefined;
  const text = await files.read(path);
  const match = /provider *= *"(postgres|mysql|mongodb)/.exec(text);
  const source = sourceAt(path, text, match?.index ?? 0);
  const kinds = (['postgres', 'mysql', 'mongodb'] as const).filter((kind) => kind === match?.[1]);
  const hasMigrations = files.hasFolder(posix.join(folderOf(path), 'migrations'));
  return { source, hasMigrations, servers: kinds.map((kind) => ({ kind, source })) };
}

/** Django's test runner migrates by itself. Other projects expect that the developer has. */
async function findMigration(
  subject: RecipeSubject,
  prisma: PrismaSchema | undefined,
): Promise<SetupCommand[]> {
  const { files, project } = subject;
  const step = (text: string, source: string) => [command(subject, 'database', text, source)];
  if (prisma)
    return step(prisma.hasMigrations ? 'prisma migrate deploy' : 'prisma db push', prisma.source);
  const alembic = files.find(project.folder, ['alembic.ini']);
  if (project.kind === 'python') return alembic ? step('alembic upgrade head', alembic) : [];
  const scripts = await readPackageScripts(files, project.folder);
  const name = MIGRATION_SCRIPTS.find((it) => scripts.get(it));
  const script = project.kind === 'node' && name && scripts.get(name);
  return script ? step(`npm run ${name}`, `${script.path}:${script.line}`) : [];
}

function command(
  { project }: RecipeSubject,
  kind: SetupCommand['kind'],
  text: string,
  source: string,
): SetupCommand {
  return {
    ...toRecipeCommand({
      words: text.split(' '),
      folder: project.folder,
      source,
      variables: new Map(),
    }),
    kind,
  };
}
