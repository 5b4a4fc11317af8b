import { describe, expect, it } from 'vitest';
import { renderSummary } from '../../src/report/markdown/summary-comment.js';
import { runOn } from '../support/analysis.js';

async function overviewOf(baseFiles, headFiles) {
  const { report } = await runOn('review', { baseFiles, headFiles });
  const fileAt = (path) => report.overview.files.find((it) => it.path === path);
  return { report, files: report.overview.files, fileAt };
}

describe('the overview', () => {
  it('lists the functions whose code changed, and not those with a new comment', async () => {
    const { fileAt } = await overviewOf(
      {
        'cart.py':
          'class Cart:\n    def total(self):\n        self.check()\n        return 1\n\n    def size(self):\n        return 2\n\n\ndef old():\n    return 3\n',
        'gone.py': 'def lost():\n    return 4\n',
      },
      {
        'cart.py':
          'class Cart:\n    def total(self):\n        return 1\n\n    def size(self):\n        """Two."""\n        return 2\n\n\ndef new():\n    def inner():\n        return 5\n\n    return inner\n',
        'gone.py': null,
      },
    );

    expect(fileAt('cart.py').functions).toEqual([
      { name: 'Cart.total', kind: 'changed', line: 2, check: 'unchecked' },
      { name: 'new', kind: 'added', line: 10, check: 'unchecked' },
      { name: 'old', kind: 'removed' },
    ]);
    expect(fileAt('gone.py')).toMatchObject({
      kind: 'removed',
      removedLines: 2,
      functions: [{ name: 'lost', kind: 'removed' }],
    });
  });

  it('puts migrations first, then what is imported before its importers, then the rest', async () => {
    const { files } = await overviewOf(
      { 'README.md': 'Shop\n' },
      {
        'README.md': 'A shop\n',
        'app/api/views.py': 'from app.store import models\n\nMODEL = models.Order\n',
        'app/store/models.py': 'from app.store.types import Money\n\nOrder = Money\n',
        'app/store/types.py': 'Money = int\n',
        'app/store/migrations/0002_order.py': 'operations = []\n',
        'tests/test_views.py': 'def test_views():\n    assert 1\n',
        'requirements.txt': 'flask\n',
        'tox.ini': '[tox]\n',
      },
    );

    expect(files.map(({ path, role, area }) => [path, area ?? role])).toEqual([
      ['app/store/migrations/0002_order.py', 'migration'],
      ['app/store/types.py', 'app/store'],
      ['app/store/models.py', 'app/store'],
      ['app/api/views.py', 'app/api'],
      ['tests/test_views.py', 'test'],
      ['requirements.txt', 'dependencies'],
      ['tox.ini', 'settings'],
      ['README.md', 'docs'],
    ]);
  });

  it('lists new, changed and removed routes', async () => {
    const flask = (body) => `from app import app\n\n\n${body}`;
    const { fileAt } = await overviewOf(
      {
        'views.py': flask(
          '@app.get("/a")\ndef a():\n    return 1\n\n\n@app.get("/b")\ndef b():\n    return 2\n\n\n@app.get("/same")\ndef same():\n    return 2\n',
        ),
      },
      {
        'views.py': flask(
          '@app.get("/a")\ndef a():\n    return 9\n\n\n@app.route("/c", methods=["PUT", "POST"])\ndef b():\n    return 2\n\n\n@app.get("/same")\ndef same():\n    return 2\n',
        ),
        'urls.py':
          'from django.urls import path\n\nurlpatterns = [path("items/<int:pk>/", print)]\n',
        'server.js':
          "export default (app) => {\n  app.delete('/items/:id', (req, res) => res.end());\n};\n",
        'app/(shop)/cart/route.ts': 'export async function POST() {\n  return new Response();\n}\n',
      },
    );

    expect(fileAt('views.py').routes).toEqual([
      { name: 'GET /a', kind: 'changed' },
      { name: 'PUT, POST /c', kind: 'added' },
      { name: 'GET /b', kind: 'removed' },
    ]);
    expect(
      ['urls.py', 'server.js', 'app/(shop)/cart/route.ts'].map((it) => fileAt(it).routes[0].name),
    ).toEqual(['/items/<int:pk>/', 'DELETE /items/{id}', 'POST /cart']);
  });

  it('lists the dependencies that each kind of manifest adds, moves or drops', async () => {
    const manifests = (version) => ({
      'package.json': JSON.stringify({ dependencies: { a: version, same: '1' } }),
      'pyproject.toml': `[project]\nname = "x"\ndependencies = ["A>=${version}", "same"]\n`,
      'requirements/dev.txt': `a==${version}  # why\r\n`,
      'go.mod': `module x\nrequire (\n\ta ${version}\n\tb ${version} // indirect\n)\n`,
      'Cargo.toml': `[dependencies]\nsame = "1"\na = { version = "${version}" }\n`,
      'build.gradle': `dependencies { implementation 'g:a:${version}' }\n`,
      'pom.xml': `<project><properties><v>${version}</v></properties><dependencies><dependency><groupId>g</groupId><artifactId>a</artifactId><version>\${v}</version></dependency></dependencies></project>`,
    });
    const { files, report } = await overviewOf(
      { ...manifests('1.0'), 'web/package.json': '{"dependencies":{"old":"1"}}' },
      { ...manifests('2.0'), 'web/package.json': '{"dependencies":{"new":"3"}}' },
    );

    for (const { dependencies } of files.filter(({ path }) => !path.startsWith('web/'))) {
      expect(dependencies).toEqual([
        {
          name: expect.stringMatching(/^(g:)?a$/),
          before: expect.stringMatching(/1\.0$/),
          after: expect.stringMatching(/2\.0$/),
        },
      ]);
    }
    expect(files).toHaveLength(8);
    expect(renderSummary(report)).toContain('`new 3` (new), `old` (removed)');
  });

  it('keeps a change of 200 files to a few rows, and folds the list', async () => {
    const paths = Array.from({ length: 200 }, (_, at) => `src/part${at % 20}/file${at}.go`);
    const { report } = await overviewOf(
      { 'a.txt': 'a\n' },
      Object.fromEntries(paths.map((path, at) => [path, `package a\n\nfunc f${at}() {}\n`])),
    );

    const unfolded = renderSummary(report).replaceAll(/<details>.*?<\/details>/gs, '');
    expect(unfolded.split('\n').filter(Boolean).length).toBeLessThan(20);
    expect(unfolded).toContain('14 more areas of code (140 files, +420 −0)');
  });
});
