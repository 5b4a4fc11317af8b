"""Counts the commonest words in text."""

from starter_cli.words import commonest_words

__all__ = ["commonest_words"]
