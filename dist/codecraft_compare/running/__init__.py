"""Runs programs on the base and on the head, and notes what a test could have seen."""
