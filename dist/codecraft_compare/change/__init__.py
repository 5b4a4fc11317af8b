"""Reads both versions of the source: which functions changed, and which literals they use."""
