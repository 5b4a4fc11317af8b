"""Lets `python -m starter_hello` run the command."""

from starter_hello.cli import main

raise SystemExit(main())
