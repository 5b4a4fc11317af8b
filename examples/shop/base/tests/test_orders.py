from shop.orders import Order, largest, shipping, total


def test_total_adds_up_the_orders():
    assert total([Order("paid", 500), Order("open", 250)]) == 750


def test_largest_picks_the_highest_value():
    assert largest([Order("paid", 500), Order("open", 250)]) == 500


def test_large_orders_ship_free():
    assert shipping(5000) == 0
    assert shipping(1000) == 490
