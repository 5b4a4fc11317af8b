base:
  shop/__init__.py: ""
  shop/prices.py: |
    PRICES = {"tea": 3}


    def price_of(item: str) -> int:
        return PRICES.get(item, 0)
  shop/cart.py: |
    from shop.prices import price_of


    def total(item: str, amount: int) -> int:
        return price_of(item) * amount
  tests/test_cart.py: |
    from shop.cart import total


    def test_total() -> None:
        assert total("tea", 2) == 6
cases:
  - kind: mypy from a workflow
    rule: check/mypy
    severity: medium
    at: { path: shop/prices.py, text: "int | None" }
    base:
      pyproject.toml: |
        [project]
        name = "shop"
        version = "1.0"
        requires-python = ">=3.10"

        [tool.pytest.ini_options]
        pythonpath = ["."]

        [dependency-groups]
        typing = ["mypy"]
      .github/workflows/ci.yml: |
        on: pull_request
        jobs:
          types:
            runs-on: ubuntu-latest
            steps:
              - run: uv run --group typing mypy --strict shop
    fault: &fault
      shop/prices.py: &wider
        - { from: "-> int:", to: "-> int | None:" }
        - { from: "(item, 0)", to: "(item)" }
    twin: &twin
      shop/prices.py: *wider
      shop/cart.py:
        - { from: "price_of(item) *", to: "(price_of(item) or 0) *" }
  - kind: Pyright from its settings
    rule: check/pyright
    severity: medium
    at: { path: shop/prices.py, text: "int | None" }
    base:
      pyproject.toml: |
        [project]
        name = "shop"
        version = "1.0"
        requires-python = ">=3.10"

        [tool.pytest.ini_options]
        pythonpath = ["."]
      pyrightconfig.json: '{ "include": ["shop"] }'
    fault: *fault
    twin: *twin
  - kind: ty from its settings
    rule: check/ty
    severity: medium
    at: { path: shop/prices.py, text: "int | None" }
    base:
      pyproject.toml: |
        [project]
        name = "shop"
        version = "1.0"
        requires-python = ">=3.10"

        [tool.pytest.ini_options]
        pythonpath = ["."]

        [tool.ty.src]
        include = ["shop"]
    fault: *fault
    twin: *twin
  - kind: mypy, whose settings the change deletes
    rule: check/mypy
    severity: medium
    at: { path: shop/prices.py, text: "int | None" }
    base:
      pyproject.toml: |
        [project]
        name = "shop"
        version = "1.0"
        requires-python = ">=3.10"

        [tool.pytest.ini_options]
        pythonpath = ["."]
      mypy.ini: |
        [mypy]
        files = shop
    fault:
      mypy.ini: null
      shop/prices.py: *wider
    twin: *twin
