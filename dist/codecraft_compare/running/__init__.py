"""Runs programs on the base and on the head, and records what a test could have observed."""
