import { commitAll, git, initRepository, writeFiles } from '../support/repository.js';

const BASE = {
  'shop.py': `def shipping(total):
    """Free from 50 up."""
    return 0 if total >= 50 else 5
`,
  'test_shop.py': `import shop


def test_shipping_is_free_from_50():
    assert shop.shipping(50) == 0
`,
};

/** The suite catches `shipping`, Ruff catches `is_paid`, and only a reader can catch `average`. */
const HEAD = {
  'shop.py': `def shipping(total):
    """Free from 50 up."""
    return 0 if total > 50 else 5


def is_paid(status):
    return status is "paid"


def average(prices):
    """The mean price."""
    return sum(prices[1:]) / len(prices)
`,
  'test_shop.py': `${BASE['test_shop.py']}

def test_an_open_order_is_not_paid():
    assert not shop.is_paid("open")
`,
};

/** Kept tiny, since a small model on a CPU reads and writes only a few tokens a second. */
export async function createFixture(repository: string): Promise<void> {
  await initRepository(repository);
  await writeFiles(repository, BASE);
  await commitAll(repository, 'Add shipping');
  await git(repository, 'switch', '--quiet', '--create', 'change');
  await writeFiles(repository, HEAD);
  await commitAll(repository, 'Add payment status and average price');
}
