import { expect, it } from 'vitest';
import { outcomes, runnerFor, write } from '../project.js';

const timeoutMs = 300_000;
const COORDINATES = '<groupId>shop</groupId><version>1</version>';
const PARENT = `<parent>${COORDINATES}<artifactId>shop</artifactId></parent>`;

const pom = (artifact: string, content: string) =>
  `<project><modelVersion>4.0.0</modelVersion><artifactId>${artifact}</artifactId>${content}</project>`;

const FILES = {
  // As with a parent POM from outside the repository, only the build tells which JDK it needs.
  '.mvn/maven.config': '-Dmaven.compiler.release=21\n',
  '.java-version': '17\n',
  'pom.xml': pom(
    'shop',
    `${COORDINATES}<packaging>pom</packaging>
    <modules><module>prices</module></modules>
    <profiles><profile><id>all</id><modules><module>cart</module></modules></profile></profiles>
    <dependencies><dependency>
      <groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version><scope>test</scope>
    </dependency></dependencies>
    <build><plugins>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.13.0</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.2</version></plugin>
    </plugins></build>`,
  ),
  'prices/pom.xml': pom('prices', PARENT),
  'prices/src/main/java/prices/Prices.java': 'package prices; class Prices {}',
  'prices/src/test/java/prices/PricesTest.java':
    'package prices; public class PricesTest { @org.junit.Test public void exits() { System.exit(1); } }',
  'cart/pom.xml': pom(
    'cart',
    `${PARENT}<dependencies><dependency>${COORDINATES}<artifactId>prices</artifactId></dependency></dependencies>`,
  ),
  'cart/src/main/java/module-info.java': 'module cart {}',
  'cart/src/test/java/module-info.java': 'open module cart.tests { requires junit; }',
  'cart/src/test/java/cart/CartTest.java':
    'package cart; public class CartTest { @org.junit.Test public void adds() {} }',
};

it("tests a profile's Java module, and not the modules that it uses", {
  timeout: 480_000,
}, async () => {
  const runner = await runnerFor(FILES, { id: 'maven:cart', timeoutMs });

  const run = await runner.run({ timeoutMs });

  expect(outcomes(run), run.output).toEqual({
    'cart/src/test/java/cart/CartTest.java::CartTest::adds': 'passed',
  });
  expect(run.ending).toBe('finished');
  expect(runner.description).toContain('on Java 21');

  const noReports = '<properties><disableXmlReport>true</disableXmlReport></properties></project>';
  const path = 'cart/src/test/java/cart/CartTest.java';
  const overlay = [
    write('cart/pom.xml', FILES['cart/pom.xml'].replace('</project>', noReports)),
    write(path, FILES[path].replace('{}', '{ org.junit.Assert.fail(); }')),
  ];
  const unreported = await runner.run({ overlay, timeoutMs });
  expect(unreported.ending, unreported.output).toBe('broken');
  expect(unreported.output).toContain('There are test failures');
});

it('tells same-named classes of two modules apart, and runs a base that lacks one', {
  timeout: 480_000,
}, async () => {
  const testOf = (body: string) =>
    `package shop; public class AppTest { @org.junit.Test public void starts() { ${body} } }`;
  const rootWith = (modules: string) =>
    FILES['pom.xml'].replace(/<modules>.*<\/profiles>/s, `<modules>${modules}</modules>`);
  const [core, web] = ['core', 'web'].map((name) => `${name}/src/test/java/shop/AppTest.java`);
  const files = {
    '.mvn/maven.config': '-Dmaven.compiler.release=17\n',
    'pom.xml': rootWith('<module>core</module><module>web</module>'),
    'core/pom.xml': pom('core', PARENT),
    'web/pom.xml': pom('web', PARENT),
    [core]: testOf(''),
    [web]: testOf('org.junit.Assert.fail();'),
  };
  const runner = await runnerFor(files, { timeoutMs });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({
    [`${core}::AppTest::starts`]: 'passed',
    [`${web}::AppTest::starts`]: 'assertion',
  });
  const removed = ['web/pom.xml', web].map((path) => ({ path, state: undefined }));
  const overlay = [...removed, write('pom.xml', rootWith('<module>core</module>'))];
  const base = await runner.run({ overlay, timeoutMs });
  expect(outcomes(base), base.output).toEqual({ [`${core}::AppTest::starts`]: 'passed' });
});
