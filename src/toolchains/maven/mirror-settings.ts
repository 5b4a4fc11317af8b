import { writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { quote } from 'shell-quote';
import type { Environment } from '../../core/ports/environment.js';
import { readMachineFile, withoutCredentials } from '../../workspace/network-settings.js';
import type { Workspace } from '../../workspace/workspace.js';
import { elementsAt, parseElement, textsAt } from '../xml.js';

/** The fields that are copied into the sandbox. Servers, passwords and profiles are not. */
const COPIED_SETTINGS = [
  { section: 'mirrors', item: 'mirror', fields: ['id', 'mirrorOf', 'url', 'blocked'] },
  {
    section: 'proxies',
    item: 'proxy',
    fields: ['id', 'active', 'protocol', 'host', 'port', 'nonProxyHosts'],
  },
];

/** The machine's mirrors and proxies, with no credentials, and a local repository in the sandbox. */
export async function buildSettingsXml(env: Environment, repository: string): Promise<string> {
  const files = [join(env.HOME ?? '/', '.m2', 'settings.xml'), '/etc/maven/settings.xml'];
  const texts = await Promise.all(files.map(readMachineFile));
  const roots = texts.map(parseElement);
  const sections = COPIED_SETTINGS.map(({ section, item, fields }) => {
    const items = roots
      .flatMap((root) => elementsAt(root, section, item))
      .map((element) => {
        const values = fields.flatMap((field) =>
          textsAt(element, field).map((text) =>
            tag(field, escapeXml(field === 'url' ? withoutCredentials(text) : text)),
          ),
        );
        return tag(item, values.join(''));
      });
    return tag(section, items.join(''));
  });
  return tag('settings', tag('localRepository', escapeXml(repository)) + sections.join(''));
}

/** Writes an `mvn` wrapper for PATH, so that the user's own commands get these settings too. */
export async function writeMavenWrapper({
  layout,
  request,
  caches,
  environment,
}: Workspace): Promise<string> {
  const settings = join(layout.tools, 'settings.xml');
  await writeFile(settings, await buildSettingsXml(request.env, join(caches, 'maven')));
  const script = join(layout.tools, 'mvn');
  const path = (environment.path ?? []).join(delimiter);
  const lookUp = `mvn=$(PATH=${quote([path])} command -v mvn) || exit 127`;
  const start = `exec "$mvn" --batch-mode --global-settings ${quote([settings])} "$@"`;
  await writeFile(script, `#!/bin/sh\n${lookUp}\n${start}\n`);
  await layout.copyTool(script, join(layout.tools, 'bin', 'mvn'));
  return join(layout.tools, 'bin');
}

function tag(name: string, content: string): string {
  return `<${name}>${content}</${name}>`;
}

function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
