import { resolveConfig } from '../../config/resolve.js';
import type { Model } from '../../core/ports/model.js';
import { selectModels } from '../../model/select-models.js';
import type { JobOptions } from '../../pipeline/setup/job-options.js';
import { readConfigFile } from '../../pipeline/setup/local-settings.js';
import { createRunContext } from '../../pipeline/setup/run-context.js';
import { readMcpServers } from '../repair/repair-command.js';

/** Rejects bad settings at startup rather than on the first job. Returns the first model. */
export async function checkServiceSettings(options: JobOptions): Promise<Model | undefined> {
  const context = createRunContext(options);
  await readMcpServers(options.mcpConfig, context);
  const file = options.configFile ? await readConfigFile(options.configFile) : {};
  const { model } = resolveConfig(file, options.settings ?? {});
  const [first] = selectModels(model, context.env).models;
  if (!first) context.log.info('There is no model, so a repair only names the likely places.');
  return first;
}
