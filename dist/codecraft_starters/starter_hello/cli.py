"""The command line."""

from __future__ import annotations

import argparse

from starter_hello.greeting import greet


def main(argv: list[str] | None = None) -> int:
    """Print the greeting, and return the exit code."""
    parser = argparse.ArgumentParser(description="Say hello.")
    parser.add_argument("name", nargs="?", default="world", help="who to greet")
    print(greet(parser.parse_args(argv).name))
    return 0
