import { resolveConfig } from '../config/resolve.js';
import type { Model } from '../core/ports/model.js';
import { selectModels } from '../model/select.js';
import { readConfigFile } from './local-settings.js';
import { readMcpServers } from './mcp-settings.js';
import type { RepairEntryOptions } from './repair.js';
import { surroundingsOf } from './surroundings.js';

/** What every job of a command that runs many is given. */
export type ServiceOptions = Omit<RepairEntryOptions, 'issue'> & { readonly signal: AbortSignal };

/** Refuses bad settings at the start, and not with the first job. Gives the first model. */
export async function checkService(options: ServiceOptions): Promise<Model | undefined> {
  const surroundings = surroundingsOf(options);
  await readMcpServers(options.mcpConfig, surroundings);
  const file = options.configFile ? await readConfigFile(options.configFile) : {};
  const { model } = resolveConfig(file, options.settings ?? {});
  const [first] = selectModels(model, surroundings.env).models;
  if (!first) surroundings.log.info('There is no model, so a repair only names the likely places.');
  return first;
}
