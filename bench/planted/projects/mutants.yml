base:
  pyproject.toml: |
    [project]
    name = "shop"
    version = "1"
  shop.py: |
    def fee(total):
        return 5
  test_shop.py: |
    from shop import fee


    def test_fee():
        assert fee(10) == 5
cases:
  - kind: a boundary that no test checks
    rule: tests/unnoticed-mutant
    severity: low
    at: { path: shop.py, text: total > 50 }
    fault:
      shop.py: &free
        - { from: "    return 5\n", to: "    if total > 50:\n        return 0\n    return 5\n" }
      test_shop.py:
        - { from: "== 5\n", to: "== 5\n    assert fee(100) == 0\n" }
    twin:
      shop.py: *free
      test_shop.py:
        - { from: "== 5\n", to: "== 5\n    assert fee(50) == 5\n    assert fee(51) == 0\n" }
  - kind: an effect that no test checks
    rule: tests/unnoticed-mutant
    severity: low
    at: { path: shop.py, text: ledger.append }
    fault:
      shop.py: &pay
        - {
            from: "def fee",
            to: "def pay(ledger, total):\n    ledger.append(total)\n    return total\n\n\ndef fee",
          }
      test_pay.py: |
        from shop import pay


        def test_pay():
            assert pay([], 3) == 3
    twin:
      shop.py: *pay
      test_pay.py: |
        from shop import pay


        def test_pay():
            ledger = []
            assert pay(ledger, 3) == 3
            assert ledger == [3]
