from shop.orders import Order, total


def test_total_adds_up_the_orders():
    assert total([Order("paid", 500), Order("open", 250)]) == 750
