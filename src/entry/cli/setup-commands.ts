import { Option, type Command as Program } from 'commander';
import type { DoctorOptions } from '../../commands/doctor/doctor.js';
import type { InitOptions } from '../../commands/init/init-workflow.js';
import { KEY_PROVIDERS, WORKFLOW_PATH } from '../../commands/init/workflow-template.js';
import type { Environment } from '../../core/ports/environment.js';
import type { CommandOutput } from './answer.js';
import { answerFormatOption } from './shared-flags.js';

interface CommonFlags {
  readonly format?: 'text' | 'json';
  readonly repoPath?: string;
  readonly config?: string;
}

const REPO_PATH = ['--repo-path <folder>', 'the repository (default: this folder)'] as const;
const CONFIG = ['--config <file>', 'read this settings file instead'] as const;

/** The commands that review nothing. Each one's work is imported only when it is asked for. */
export function addSetupCommands(program: Program, finish: (exitCode: number) => void): void {
  async function answer(
    { format }: CommonFlags,
    ask: (env: Environment) => Promise<CommandOutput>,
  ) {
    const { answerInTerminal } = await import('./answer.js');
    finish(await answerInTerminal(format, ask));
  }

  program
    .command('init')
    .description(`write ${WORKFLOW_PATH}`)
    .addOption(
      new Option('--provider <name>', 'whose key the workflow passes')
        .choices(KEY_PROVIDERS)
        .default('gemini'),
    )
    .option('--force', 'replace the file if it exists')
    .option(...REPO_PATH)
    .action((flags: InitOptions) =>
      answer(flags, async (env) =>
        (await import('../../commands/init/init-workflow.js')).initWorkflow(flags, env),
      ),
    );

  program
    .command('doctor')
    .description('check the tools, the sandbox, the settings and the keys')
    .option('--offline', 'send no request, and download nothing')
    .option('--model <provider/id>', "check this model and not the settings' own")
    .option(...REPO_PATH)
    .option(...CONFIG)
    .option('--no-sandbox', 'check for runs without the sandbox')
    .option('--cache-dir <folder>', 'where our own Ruff, uv and pytest are kept')
    .addOption(answerFormatOption().default('text'))
    .action((flags: DoctorOptions & CommonFlags) =>
      answer(flags, async (env) =>
        (await import('../../commands/doctor/doctor.js')).runDoctor(flags, env),
      ),
    );

  program
    .command('rules')
    .description('list the rules, or explain one')
    .argument('[filter...]', "a rule's id; or words of ids and titles, languages and categories")
    .option(...REPO_PATH)
    .option(...CONFIG)
    .addOption(answerFormatOption().default('text'))
    .action((words: string[], flags: CommonFlags) =>
      answer(flags, async (env) => {
        const { listRules } = await import('../../commands/rules/list-rules.js');
        return listRules(words.join(' '), flags, env);
      }),
    );

  program
    .command('agents')
    .description('list the model agents, and what each does')
    .addOption(answerFormatOption().default('text'))
    .action((flags: CommonFlags) =>
      answer(flags, async () =>
        (await import('../../commands/agents/list-agents.js')).listAgents(),
      ),
    );
}
