"""The command line: reads a CSV file, and prints its summary as JSON."""

from __future__ import annotations

import argparse
import csv
import json
import sys
from pathlib import Path

from starter_data.summary import summarise


def main(argv: list[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    parser = argparse.ArgumentParser(description="Summarise the columns of a CSV file.")
    parser.add_argument("file", type=Path, help="its first row names the columns")
    path = parser.parse_args(argv).file
    try:
        # Spreadsheets start their files with a byte-order mark.
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
    except (OSError, UnicodeDecodeError, csv.Error) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(json.dumps(summarise(rows), indent=2))
    return 0
