"""Lets `python -m starter_service` run the command."""

from starter_service.cli import main

raise SystemExit(main())
