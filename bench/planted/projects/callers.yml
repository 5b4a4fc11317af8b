base:
  pyproject.toml: |
    [tool.pytest.ini_options]
    pythonpath = ["."]
  tests/test_name.py: |
    from shop import NAME


    def test_name():
        assert NAME == "shop"
  shop/__init__.py: |
    NAME = "shop"
  shop/prices.py: |
    def price_of(item):
        return len(item)
  shop/export.py: |
    from .prices import price_of


    def row(item):
        return [item, price_of(item)]
  web/format.js: |
    exports.money = function money(amount) {
      return amount.toFixed(2);
    };
  web/page.js: |
    const format = require('./format');

    exports.price = (amount) => format.money(amount);
cases:
  - kind: a renamed function that an untested module still imports
    rule: callers/removed-name
    severity: high
    at: { path: shop/prices.py, text: def cost_of }
    fault:
      shop/prices.py: [{ from: price_of, to: cost_of }]
    twin:
      shop/prices.py: |
        def cost_of(item):
            return len(item)


        price_of = cost_of
  - kind: a new required parameter that an untested caller does not pass
    rule: callers/changed-signature
    severity: high
    at: { path: shop/prices.py, text: def price_of }
    fault:
      shop/prices.py:
        [{ from: "of(item)", to: "of(item, tax)" }, { from: "len(item)", to: "len(item) + tax" }]
    twin:
      shop/prices.py:
        [{ from: "of(item)", to: "of(item, tax=0)" }, { from: "len(item)", to: "len(item) + tax" }]
  - kind: a moved CommonJS module that is still required
    rule: callers/removed-module
    severity: high
    at: { path: web/page.js, text: require }
    fault:
      web/format.js: null
      web/text/format.js: &format |
        exports.money = function money(amount) {
          return amount.toFixed(2);
        };
    twin:
      web/format.js: null
      web/format/index.js: *format
