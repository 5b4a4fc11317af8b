"""Says hello."""

from starter_hello.greeting import greet

__all__ = ["greet"]
