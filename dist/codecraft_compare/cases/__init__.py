"""Turns each disagreement into one small, repeatable case with a test."""
