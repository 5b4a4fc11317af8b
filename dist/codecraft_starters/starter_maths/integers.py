"""Primes and sequences."""

from __future__ import annotations


def prime_factors(number: int) -> list[int]:
    """Return the primes whose product is `number`, smallest first.

    >>> prime_factors(12)
    [2, 2, 3]
    """
    if number < 1:
        raise ValueError(f"only a positive number has prime factors, not {number}")
    factors = []
    divisor = 2
    while divisor * divisor <= number:
        if number % divisor == 0:
            factors.append(divisor)
            number //= divisor
        else:
            divisor += 1
    return [*factors, number] if number > 1 else factors


def is_prime(number: int) -> bool:
    """Return whether `number` is above 1, and divisible only by 1 and itself."""
    return number > 1 and prime_factors(number) == [number]


def fibonacci(index: int) -> int:
    """Return the Fibonacci number at `index`, where the sequence starts 0, 1, 1, 2."""
    if index < 0:
        raise ValueError(f"the index must not be negative, and is {index}")
    current, following = 0, 1
    for _ in range(index):
        current, following = following, current + following
    return current
