import { expect, it } from 'vitest';
import { mavenTestCommand } from '../../../src/toolchains/maven/test-command.js';
import { versionsIn, withTestCommands } from '../manifest-recipe.js';

const plugin = (name: string, configuration: string) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><configuration>${configuration}</configuration></plugin>`;

it("reads versions from a module's parent, the enforcer's rules and the wrapper", async () => {
  const rules =
    '<requireJavaVersion><version>[1.8,22)</version></requireJavaVersion>' +
    '<requireMavenVersion><version>3.6.3</version></requireMavenVersion>';
  const versions = await versionsIn({
    'pom.xml': `<project><artifactId>shop</artifactId><packaging>pom</packaging>
      <modules><module>cart</module></modules><properties><jdk>11</jdk></properties>
      <build><plugins>${plugin('compiler', `<release>\${jdk}</release>`)}
      ${plugin('enforcer', `<rules>${rules}</rules>`)}</plugins></build></project>`,
    'cart/pom.xml': '<project><parent><artifactId>shop</artifactId></parent></project>',
    '.mvn/wrapper/maven-wrapper.properties': 'distributionUrl=a/apache-maven-3.9.6-bin.zip\r\n',
  });

  expect(versions).toEqual([
    'java >=11!',
    'java 11 - 17',
    'java >=8 <22!',
    'maven >=3.6.3!',
    'maven 3.9.6',
  ]);
});

it('avoids a JDK that cannot compile for an old release', async () => {
  const pom = '<project><properties><java.version>1.6</java.version></properties></project>';

  expect(await versionsIn({ 'pom.xml': pom })).toContain('java 8 - 11!');
});

it("keeps the profiles and properties of the project's command for the whole build", () => {
  const request = withTestCommands(
    'mvn test --projects core -Psubset',
    './mvnw -B verify -P h2,release -Dzone=UTC -Dmaven.test.failure.ignore=false',
  );

  const { argv } = mavenTestCommand(request, ['test'], []);

  expect(argv.slice(-3)).toEqual(['-Ph2', '-Dzone=UTC', 'test']);
  expect(argv.join(' ')).not.toMatch(/subset|ignore=false/);
});
