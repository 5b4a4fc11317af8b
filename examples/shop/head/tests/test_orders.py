from shop.orders import Order, revenue, total


def test_total_adds_up_the_orders():
    assert total([Order("paid", 500), Order("open", 250)]) == 750


def test_revenue_counts_only_paid_orders():
    assert revenue([Order("paid", 500), Order("open", 250)]) == 500
