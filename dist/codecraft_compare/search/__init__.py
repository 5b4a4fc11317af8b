"""Mutates programs until the two sides disagree."""
