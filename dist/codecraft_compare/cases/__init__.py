"""Turns each disagreement into one small, steady case with a test."""
