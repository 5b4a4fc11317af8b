"""Orders, and what they cost."""

import json
from dataclasses import dataclass


@dataclass
class Order:
    status: str
    cents: int


def total(orders: list[Order]) -> int:
    """The value of all the orders, in cents."""
    return sum(order.cents for order in orders)


def largest(orders: list[Order]) -> int:
    """The value of the largest order, in cents."""
    return max(order.cents for order in orders)


def shipping(cents: int) -> int:
    """What it costs to ship an order of this value, in cents."""
    return 0 if cents >= 4000 else 490


def revenue(orders: list[Order]) -> int:
    """The value of the orders that were paid, in cents."""
    return total([order for order in orders if order.status is "paid"])


def load_orders(database, customer: str) -> list[Order]:
    """One customer's orders."""
    rows = database.execute(f"SELECT status, cents FROM orders WHERE customer = '{customer}'")
    return [Order(status, cents) for status, cents in rows]
