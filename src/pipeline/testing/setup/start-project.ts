import { CodeCraftError, explain } from '../../../core/errors.js';
import type { Change } from '../../../core/records/change.js';
import { projectDisplayName } from '../../../core/records/project.js';
import type { Recipe } from '../../../core/records/recipe.js';
import { hideSecretsIn, type Redactor } from '../../../core/secrets/redact.js';
import { openTestedProject, type TestedProject } from '../../../prove/tested-project.js';
import { ownerOf } from '../../../toolchains/discovery/ownership.js';
import { createInstallRequest, installAsRequested } from '../../../toolchains/install.js';
import type { Installation, InstallTarget } from '../../../workspace/install-request.js';
import type { TestAccess } from '../../../workspace/test-access.js';
import type { Job } from '../../job.js';

/** A project's install, and the first run of its suite. */
export interface ProjectStart {
  readonly options: InstallTarget;
  readonly recipe: Recipe;
  readonly access: TestAccess;
  readonly installation: Installation;
  /** Absent if there is no install, or if the run was stopped for the reason in `suiteError`. */
  readonly tested?: TestedProject;
  readonly suiteError?: string;
  readonly milliseconds: number;
}

/** Installs `options.head`, which is the head of `change`, and runs its suite. */
export async function startProject(
  { budget, config, redactor, stopwatch }: Job,
  options: InstallTarget,
  change: Change,
): Promise<ProjectStart> {
  const { project, projects } = options;
  const startedAt = performance.now();
  const request = await createInstallRequest({ ...options, timeoutMs: budget.remainingMs() });
  const { recipe, access } = request;
  const installation = await stopwatch.time('install', () => installAsRequested(request));
  const finish = (suite: Pick<ProjectStart, 'tested' | 'suiteError'>): ProjectStart => {
    const milliseconds = performance.now() - startedAt;
    return { options, recipe, access, installation, milliseconds, ...suite };
  };
  if (installation.kind !== 'ready') return finish({});

  const owns = (path: string): boolean => ownerOf(projects, path)?.id === project.id;
  // The project's own files go first, because blame tries equally suspect hunks in order.
  const files = change.files.toSorted((a, b) => Number(owns(b.path)) - Number(owns(a.path)));
  const name = projectDisplayName(project, projects);
  try {
    const tested = await stopwatch.time('suite', () =>
      openTestedProject({
        change: { ...change, files },
        runner: installation.runner,
        budget,
        testTimeoutMs: config['max-test-seconds'] * 1000,
        place: { name, folder: project.folder, owns, recipe },
      }),
    );
    hidePrintedSecrets(tested, redactor);
    return finish({ tested });
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    return finish({ suiteError: explain(error) });
  }
}

/** Pytest shortens long values, and part of a secret is recognised only once the whole is known. */
function hidePrintedSecrets({ suite }: TestedProject, redactor: Redactor): void {
  for (const { failure } of suite.results) {
    if (failure) hideSecretsIn({ text: failure.output, path: '' }, redactor);
  }
}
