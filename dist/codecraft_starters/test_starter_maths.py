import math

import pytest

from starter_maths import fibonacci, is_prime, prime_factors


def test_prime_factors_multiply_back() -> None:
    for number in range(1, 500):
        factors = prime_factors(number)
        assert math.prod(factors) == number
        assert all(map(is_prime, factors))


def test_the_first_primes() -> None:
    assert [number for number in range(-2, 20) if is_prime(number)] == [2, 3, 5, 7, 11, 13, 17, 19]


def test_the_first_fibonacci_numbers() -> None:
    assert [fibonacci(index) for index in range(8)] == [0, 1, 1, 2, 3, 5, 8, 13]


def test_numbers_out_of_range_are_refused() -> None:
    with pytest.raises(ValueError, match="positive"):
        prime_factors(0)
    with pytest.raises(ValueError, match="negative"):
        fibonacci(-1)
