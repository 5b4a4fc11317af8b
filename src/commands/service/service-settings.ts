import { resolveConfig } from '../../config/resolve.js';
import type { Model } from '../../core/ports/model.js';
import { readMcpServers } from '../../entry/mcp-settings.js';
import { surroundingsOf } from '../../entry/surroundings.js';
import { selectModels } from '../../model/select.js';
import { readConfigFile } from '../../pipeline/setup/local-settings.js';
import type { RepairCommandOptions } from '../repair/repair-command.js';

/** What every job of a command that runs many is given. */
export type ServiceOptions = Omit<RepairCommandOptions, 'issue'> & { readonly signal: AbortSignal };

/** Refuses bad settings at the start, and not with the first job. Gives the first model. */
export async function checkServiceSettings(options: ServiceOptions): Promise<Model | undefined> {
  const context = surroundingsOf(options);
  await readMcpServers(options.mcpConfig, context);
  const file = options.configFile ? await readConfigFile(options.configFile) : {};
  const { model } = resolveConfig(file, options.settings ?? {});
  const [first] = selectModels(model, context.env).models;
  if (!first) context.log.info('There is no model, so a repair only names the likely places.');
  return first;
}
