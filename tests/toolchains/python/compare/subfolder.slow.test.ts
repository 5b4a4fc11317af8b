import { expect, it } from 'vitest';
import { prepareComparison } from './compare-project.js';

it("compares a project below the root, and names files from the repository's root", async () => {
  const { run, confirmed } = await prepareComparison({
    'services/api/pyproject.toml': '[tool.pytest.ini_options]\n',
    'services/api/unit.txt': 'kg',
    'services/api/src/scale.py': `
def label(items):
    unit = open("unit.txt").read()
    return «unit if not items else |»f"{items[0]} {unit}"
`,
    'services/api/tests/test_scale.py':
      'import scale\ndef test_label(): assert scale.label([1]) == "1 kg"\n',
  });

  const result = await run(180);

  expect(result.differences).toMatchObject([{ path: 'services/api/src/scale.py', kind: 'crash' }]);
  expect(await confirmed(result)).toEqual(['label']);
});
