"""Orders, and what they cost."""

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
    most = 0
    for order in orders:
        most = max(most, order.cents)
    return most


def shipping(cents: int) -> int:
    """What it costs to ship an order of this value, in cents."""
    return 0 if cents >= 5000 else 490
