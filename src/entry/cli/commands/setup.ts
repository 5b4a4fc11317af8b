import { Option, type Command as Program } from 'commander';
import type { DoctorOptions } from '../../../commands/doctor/run-check.js';
import type { InitOptions } from '../../../commands/init/init-workflow.js';
import { KEY_PROVIDERS, WORKFLOW_PATH } from '../../../commands/init/workflow-template.js';
import type { CliFlags, CommandRunner, OutputFlags } from '../command-runner.js';
import { outputFormatOption } from '../shared-flags.js';

const REPO_PATH = ['--repo-path <folder>', 'the repository (default: this folder)'] as const;
const CONFIG = ['--config <file>', 'read this settings file instead'] as const;

/** Adds `init`, `doctor`, `rules` and `agents`. */
export function addSetupCommands(program: Program, run: CommandRunner): void {
  program
    .command('init')
    .description(`write ${WORKFLOW_PATH}`)
    .addOption(
      new Option('--provider <name>', 'whose key the workflow passes')
        .choices(KEY_PROVIDERS)
        .default('gemini'),
    )
    .option('--minimal', 'only review pull requests: no comment commands, issues or merge queue')
    .option('--force', 'replace the file if it exists')
    .option(...REPO_PATH)
    .action((flags: InitOptions) =>
      run.simple({}, async (env) => {
        const { initWorkflow } = await import('../../../commands/init/init-workflow.js');
        return initWorkflow(flags, env);
      }),
    );

  program
    .command('doctor')
    .description("check the tools, sandbox, settings and keys, and print each project's recipe")
    .option('--offline', 'send no request, and download nothing')
    .option('--model <provider/id>', "check this model and not the settings' own")
    .option(...REPO_PATH)
    .option(...CONFIG)
    .option('--no-sandbox', 'check for runs without the sandbox')
    .option('--cache-dir <folder>', 'where tools, dependencies and model replies are kept')
    .addOption(outputFormatOption().default('text'))
    .action((flags: DoctorOptions & OutputFlags) =>
      run.simple(flags, async (env) => {
        const { runDoctor } = await import('../../../commands/doctor/doctor.js');
        const output = await runDoctor(flags, env);
        return { ...output, isIncomplete: !output.data.ok };
      }),
    );

  program
    .command('rules')
    .description('list the rules, or explain one')
    .argument('[filter...]', "a rule's id; or words of ids and titles, languages and categories")
    .option(...REPO_PATH)
    .option(...CONFIG)
    .addOption(outputFormatOption().default('text'))
    .action((words: string[], flags: CliFlags) =>
      run.simple(flags, async (env) => {
        const { listRules } = await import('../../../commands/rules/list-rules.js');
        return listRules(words.join(' '), flags, env);
      }),
    );

  program
    .command('agents')
    .description('list the model agents, and what each does')
    .addOption(outputFormatOption().default('text'))
    .action((flags: OutputFlags) =>
      run.simple(flags, async () => {
        const { listAgents } = await import('../../../commands/agents/list-agents.js');
        return listAgents();
      }),
    );
}
