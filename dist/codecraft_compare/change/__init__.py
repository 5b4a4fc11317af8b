"""Reads the two versions of the source: which functions changed, and what they look for."""
