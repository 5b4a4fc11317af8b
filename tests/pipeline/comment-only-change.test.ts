import { describe, expect, it } from 'vitest';
import { runOn } from '../support/analysis.js';

const baseFiles = {
  'shop.py': 'def fee():\n    return 5\n',
  'test_shop.py': 'from shop import fee\n\n\ndef test_fee():\n    assert fee() == 5\n',
};
const headFiles = {
  'shop.py': 'def fee():\n    """In euros."""\n    return 5\n',
  'README.md': 'A\n',
};

describe('a change to comments and docs alone', () => {
  it('is scanned, and nothing is installed', async () => {
    const { report } = await runOn('analyze', { baseFiles, headFiles });

    expect(report.status).toBe('clean');
    expect(report.timings.install).toBeUndefined();
    expect(report.skipped).toMatchObject([{ reason: expect.stringContaining('Only comments') }]);
  });

  it('is tested if the project reads docstrings', async () => {
    const reader = 'from shop import fee\n\n\ndef test_doc():\n    assert not fee.__doc__\n';
    const { report } = await runOn('analyze', {
      baseFiles: { ...baseFiles, 'test_doc.py': reader },
      headFiles,
    });

    expect(report.findings).toMatchObject([{ rule: 'test/regression' }]);
  });
});
