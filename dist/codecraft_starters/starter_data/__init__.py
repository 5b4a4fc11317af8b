"""Summarises the columns of a CSV file."""

from starter_data.summary import summarise

__all__ = ["summarise"]
