import { stringify } from 'yaml';
import type { Project } from '../core/records/project.js';
import type { Service } from '../core/records/recipe.js';
import { inlineCode } from '../core/text/format.js';
import { recipeSettingsOf } from './recipe-settings.js';
import type { ConfigOverrides } from './schema.js';

/** The settings that can fix a project's set-up, as a user would write them. */
export interface SetupSettings
  extends Pick<
    ConfigOverrides,
    'services' | 'versions' | 'system-packages' | 'setup-command' | 'prepare-command'
  > {
  readonly 'test-env'?: Readonly<Record<string, string>>;
}

type WrittenService = NonNullable<SetupSettings['services']>[number];

/** Adds `later` to `earlier`. A list of services is always whole, so it replaces the earlier one. */
export function mergeSetupSettings(earlier: SetupSettings, later: SetupSettings): SetupSettings {
  const both = (key: keyof SetupSettings) => earlier[key] && later[key];
  const commands = new Set([earlier['prepare-command'], later['prepare-command']]);
  const packages = new Set([earlier, later].flatMap((it) => it['system-packages'] ?? []));
  return {
    ...earlier,
    ...later,
    ...(both('versions') && { versions: { ...earlier.versions, ...later.versions } }),
    ...(both('test-env') && { 'test-env': { ...earlier['test-env'], ...later['test-env'] } }),
    ...(both('system-packages') && { 'system-packages': [...packages] }),
    ...(both('prepare-command') && { 'prepare-command': [...commands].join(' && ') }),
  };
}

/** The project as it would be if the settings file had these settings for it. */
export function withSetupSettings(project: Project, written: SetupSettings): Project {
  const { settings } = project;
  return {
    ...project,
    settings: {
      ...settings,
      setupCommand: written['setup-command'] ?? settings.setupCommand,
      prepareCommand: written['prepare-command'] ?? settings.prepareCommand,
      recipe: { ...settings.recipe, ...recipeSettingsOf(written) },
    },
  };
}

/** Such as "add `services: [postgres]` to `.codecraft.yml`". Each setting is one line of YAML. */
export function describeSetupSettings(written: SetupSettings, folder: string): string {
  const settings = folder ? { projects: [{ path: folder, ...written }] } : written;
  const lines = Object.entries(settings).map(([key, value]) => {
    const yaml = stringify(value, { collectionStyle: 'flow', lineWidth: 0, ...ONE_LINE });
    return inlineCode(`${key}: ${yaml.trim()}`);
  });
  return `add ${new Intl.ListFormat('en').format(lines)} to \`.codecraft.yml\``;
}

const ONE_LINE = {
  flowCollectionPadding: false,
  blockQuote: false,
  doubleQuotedAsJSON: true,
  singleQuote: false,
} as const;

export function toWrittenService(service: Service): WrittenService {
  const { kind, flavor, version, host, port, user, password, databases, extensions } = service;
  const tag = version && (flavor === 'pgvector' ? `:pg${version}` : `:${version}`);
  const image = `${flavor ?? kind}${tag ?? ''}`;
  const fields = {
    ...{ host, port, user, password, 'replica-set': service.replicaSet },
    databases: databases && [...databases],
    extensions: extensions && [...extensions],
  };
  return Object.values(fields).some((value) => value !== undefined) ? { image, ...fields } : image;
}
