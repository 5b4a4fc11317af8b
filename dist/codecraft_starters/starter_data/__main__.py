"""Lets `python -m starter_data` run the command."""

from starter_data.cli import main

raise SystemExit(main())
