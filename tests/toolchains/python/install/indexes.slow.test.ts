import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { execa } from 'execa';
import { expect, it, onTestFinished } from 'vitest';
import { outcomes, runnerFor, timeoutMs } from '../../project.js';

const WRITE_WHEEL = `import io, sys, zipfile
name, data = sys.argv[1], io.BytesIO()
with zipfile.ZipFile(data, "w") as wheel:
    wheel.writestr(f"{name}.py", "IS_OURS = True")
    info = f"{name}-99.dist-info"
    wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\\nName: {name}\\nVersion: 99\\n")
    wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
    wheel.writestr(f"{info}/RECORD", "")
sys.stdout.buffer.write(data.getvalue())`;

/** The address of an index with its own version 99 of each of these packages. */
async function startIndex(...names: string[]): Promise<string> {
  const pages = new Map<string | undefined, string | Uint8Array>();
  for (const name of names) {
    const file = `${name}-99-py3-none-any.whl`;
    const options = { encoding: 'buffer', stripFinalNewline: false } as const;
    pages.set(`/${name}/`, `<a href="/${file}">${file}</a>`);
    pages.set(`/${file}`, (await execa('python3', ['-c', WRITE_WHEEL, name], options)).stdout);
  }
  const server = createServer(({ url }, response) => {
    response.writeHead(pages.has(url) ? 200 : 404, { 'content-type': 'text/html' });
    response.end(pages.get(url));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const uv = (url: string) => `[project]
name = "app"
version = "1"
[dependency-groups]
test = ["idna", "six", "iniconfig==99"]
[tool.uv]
sources.idna.index = "ours"
index = [{ name = "ours", url = "${url}", explicit = true }]`;

const poetry = (url: string) => `[build-system]
requires = ["poetry-core"]
build-backend = "poetry.core.masonry.api"
[tool.poetry]
name = "app"
version = "1"
dependencies = { six = "*", idna = { version = "*", source = "ours" } }
source = [{ name = "ours", url = "${url}", priority = "explicit" }]`;

const supplemental = (url: string) => `[tool.poetry]
package-mode = false
dependencies = { idna = "99" }
source = [{ name = "ours", url = "${url}", priority = "supplemental" }]`;

it.each([
  ['a uv group that fails as a whole', uv, true],
  ["Poetry's explicit source", poetry, true],
  ["Poetry's supplemental source", supplemental, false],
])("takes a package from the project's index, with %s", async (_, pyprojectOf, hasSix) => {
  const runner = await runnerFor({
    'pyproject.toml': pyprojectOf(await startIndex('idna', 'six')),
    'app.py': '',
    'test_app.py': `import idna
def test_app():
    assert idna.IS_OURS
    ${hasSix ? 'assert not hasattr(__import__("six"), "IS_OURS")' : ''}
`,
  });

  expect(outcomes(await runner.run({ timeoutMs }))).toEqual({ 'test_app.py::test_app': 'passed' });
});
