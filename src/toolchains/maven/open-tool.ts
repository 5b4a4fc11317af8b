import { findProgram, type ToolchainProgram } from '../../workspace/find-program.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { OpenedTool } from '../build-tool.js';
import { JDK, withQuickStart } from '../jvm/jdk.js';
import { ownVariable } from '../own-commands.js';
import { writeMavenWrapper } from './mirror-settings.js';

const MAVEN: ToolchainProgram = {
  title: 'Maven',
  name: 'mvn',
  tool: 'maven',
  versionArgument: '--version',
  version: /Apache Maven (\d[\w.-]*)/,
  markerPath: 'boot',
  // The rest of `conf` stays unreadable, because its settings may hold credentials.
  readablePaths: ['bin', 'boot', 'lib', 'conf/logging', 'conf/toolchains.xml'],
};

export async function openMaven(bare: Workspace): Promise<OpenedTool> {
  const java = await findProgram(bare, JDK);
  const maven = await findProgram(java.workspace, MAVEN);
  const own = ownVariable(bare.request.recipe, 'MAVEN_OPTS');
  return {
    description: `Maven ${maven.version} on Java ${java.version}`,
    workspace: maven.workspace.extend({
      path: [await writeMavenWrapper(maven.workspace)],
      variables: { MAVEN_OPTS: withQuickStart(own) },
    }),
  };
}
