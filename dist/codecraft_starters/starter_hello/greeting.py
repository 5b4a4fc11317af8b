"""The greeting itself."""


def greet(name: str = "world") -> str:
    """Return a greeting for `name`, or for the world if it is blank."""
    return f"Hello, {name.strip() or 'world'}!"
