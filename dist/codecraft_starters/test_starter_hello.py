import pytest

from starter_hello import greet
from starter_hello.cli import main


@pytest.mark.parametrize(("name", "greeting"), [("Ada", "Hello, Ada!"), (" ", "Hello, world!")])
def test_greet(name: str, greeting: str) -> None:
    assert greet(name) == greeting


def test_the_command_prints_the_greeting(capsys: pytest.CaptureFixture[str]) -> None:
    assert main([]) == 0
    assert capsys.readouterr().out == "Hello, world!\n"
