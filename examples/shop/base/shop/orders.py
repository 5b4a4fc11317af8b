"""Orders, and what they cost."""

from dataclasses import dataclass


@dataclass
class Order:
    status: str
    cents: int


def total(orders: list[Order]) -> int:
    """The value of all the orders, in cents."""
    return sum(order.cents for order in orders)
