"""The command line: arguments, output and exit codes."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from starter_cli.words import commonest_words


def build_parser() -> argparse.ArgumentParser:
    """Describe the arguments."""
    parser = argparse.ArgumentParser(description="Count the commonest words.")
    parser.add_argument("files", nargs="*", type=Path, help="text files (default: stdin)")
    parser.add_argument("--top", type=int, default=10, help="how many words (default: 10)")
    parser.add_argument("--json", action="store_true", help="print JSON")
    return parser


def main(argv: list[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    options = build_parser().parse_args(argv)
    try:
        texts = [path.read_text(encoding="utf-8") for path in options.files] or [sys.stdin.read()]
    except (OSError, UnicodeDecodeError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1

    counts = commonest_words("\n".join(texts), options.top)
    if options.json:
        print(json.dumps(dict(counts)))
    else:
        for word, count in counts:
            print(f"{count:>6} {word}")
    return 0
