"""Lets `python -m starter_cli` run the command."""

from starter_cli.cli import main

raise SystemExit(main())
