"""Exact arithmetic on whole numbers."""

from starter_maths.integers import fibonacci, is_prime, prime_factors

__all__ = ["fibonacci", "is_prime", "prime_factors"]
