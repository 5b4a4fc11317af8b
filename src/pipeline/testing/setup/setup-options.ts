import { type SetupSettings, withSetupSettings } from '../../../config/setup-settings.js';
import { recipeSettingsFor } from '../../../recipe/read-recipe.js';
import type { InstallTarget } from '../../../workspace/install-request.js';
import { allowsOwnServers } from '../../../workspace/own-servers.js';
import type { Job } from '../../job.js';
import type { ProjectStart } from './start-project.js';

/** A suite that runs takes longer than one that fails, and its failures must then be examined. */
const TIME_FOR_RETRY = 3;

export function hasTimeToRetry({ budget }: Job, last: ProjectStart): boolean {
  return budget.remainingMs() > TIME_FOR_RETRY * last.milliseconds;
}

/** The options with these settings added. */
export function optionsWith(options: InstallTarget, settings: SetupSettings): InstallTarget {
  const project = withSetupSettings(options.project, settings);
  const projects = options.projects.map((each) => (each.id === project.id ? project : each));
  return { ...options, project, projects };
}

/** What the user has set is never replaced by a guess, and no guessed command meets their server. */
export function touchesUserSettings(options: InstallTarget, settings: SetupSettings): boolean {
  const { setupCommand, prepareCommand } = options.project.settings;
  const given = recipeSettingsFor(options);
  const mayReachOwnServers = allowsOwnServers(options) || !options.sandbox.confined;
  const isSet = {
    services: given.services,
    versions: given.versions,
    'system-packages': given.systemPackages,
    'test-env': given.variables?.length,
    'setup-command': setupCommand || mayReachOwnServers,
    'prepare-command': prepareCommand || mayReachOwnServers,
  } satisfies Record<keyof SetupSettings, unknown>;
  return Object.entries(isSet).some(([key, value]) => value && key in settings);
}
