import { posix } from 'node:path';
import type { Snapshot } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import type { Recipe, ToolVersion } from '../../core/records/recipe.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import { jdksFor, releaseIn } from '../jvm/jdk.js';
import { defaultCommand, versionLine } from '../own-commands.js';
import { textsAt } from '../xml.js';
import { configurationsOf, expandProperties, type ParsedPom, readPomChain } from './poms.js';
import { modulesOf } from './test-command.js';

const RELEASE_PROPERTIES = [
  ...['release', 'testRelease', 'target', 'source'].map((name) => `maven.compiler.${name}`),
  'java.version',
];
const ENFORCER_RULES = [
  ['java', 'requireJavaVersion'],
  ['maven', 'requireMavenVersion'],
] as const;
/** Libraries that read bytecode break on a JDK that is newer than they are. */
const NEWEST_SAFE_JDK = 17;
/** What GitHub's runners have. Plugins refuse an older Maven, such as Debian's. */
const USUAL_MAVEN = '^3.9.6';

export async function readMavenRecipe(head: Snapshot, project: Project): Promise<Partial<Recipe>> {
  const { folder, workspace = folder } = project;
  const chains = await Promise.all(modulesOf(project).map((it) => readPomChain(head, it)));
  // Modules that inherit a version each give its line.
  const lines = chains.flatMap((chain) => [...releaseVersions(chain), ...enforcedVersions(chain)]);
  const distinct = new Map(lines.map((line) => [JSON.stringify(line), line]));
  const source = posix.join(folder, 'pom.xml');
  const wrapper = posix.join(workspace, '.mvn/wrapper/maven-wrapper.properties');
  const wrapped = /^distributionUrl.*apache-maven-(\d+\.\d+\.\d+)/m.exec(
    await readSnapshotText(head, wrapper),
  );
  return {
    versions: [
      ...distinct.values(),
      ...versionLine('maven', wrapped?.[1] ?? USUAL_MAVEN, wrapped ? wrapper : source, 'preferred'),
    ],
    testCommands: [defaultCommand(folder, source, 'mvn test')],
  };
}

/** The JDKs for the newest release that the nearest POM which names any compiles for. */
function releaseVersions(chain: readonly ParsedPom[]): ToolVersion[] {
  for (const pom of chain) {
    const releases = [
      ...RELEASE_PROPERTIES.flatMap((name) => textsAt(pom.root, 'properties', name)),
      ...configurationsOf(pom, 'maven-compiler-plugin').flatMap((configuration) =>
        ['release', 'target', 'source'].flatMap((name) => textsAt(configuration, name)),
      ),
    ].flatMap((text) => releaseIn(expandProperties(text, chain)) ?? []);
    if (releases.length === 0) continue;
    const release = Math.max(...releases);
    const safe = `${release} - ${Math.max(release, NEWEST_SAFE_JDK)}`;
    return [
      ...versionLine('java', jdksFor(release), pom.path, 'required'),
      ...versionLine('java', safe, pom.path, 'preferred'),
    ];
  }
  return [];
}

function enforcedVersions(chain: readonly ParsedPom[]): ToolVersion[] {
  return chain.flatMap((pom) =>
    configurationsOf(pom, 'maven-enforcer-plugin').flatMap((configuration) =>
      ENFORCER_RULES.flatMap(([tool, rule]) =>
        textsAt(configuration, 'rules', rule, 'version').flatMap((text) => {
          const range = expandProperties(text, chain) ?? '';
          const modern =
            tool === 'java' ? range.replace(/(?<![\d.])1\.(\d+)[\d._-]*/g, '$1') : range;
          return versionLine(tool, toNpmRange(modern), pom.path, 'required');
        }),
      ),
    ),
  );
}

/** Converts `[17,22)` and its like. For the enforcer, a plain version is a minimum. */
function toNpmRange(range: string): string | undefined {
  const text = range.replace(/\s/g, '');
  if (/^\d[\d.]*$/.test(text)) return `>=${text}`;
  const parts = [...text.matchAll(/[[(]([\d.]*)(,?)([\d.]*)([\])])/g)].map(
    ([, lowest, comma, highest, closing]) => {
      if (!comma) return lowest;
      const upper = highest && `${closing === ']' ? '<=' : '<'}${highest}`;
      return [lowest && `>=${lowest}`, upper].filter(Boolean).join(' ');
    },
  );
  return parts.filter(Boolean).join(' || ') || undefined;
}
