"""Makes the first programs, from the tests, the docstrings and the annotations."""
