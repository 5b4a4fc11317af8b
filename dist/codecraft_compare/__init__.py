"""Compares a project's base with its head. Start reading at `comparison.py`.

Each package imports only from those before it: core, change, running, seeds, search, cases.
"""
