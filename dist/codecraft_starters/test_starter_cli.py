import io
import json
from pathlib import Path

import pytest

from starter_cli import commonest_words
from starter_cli.cli import main


def test_words_are_counted_in_any_case() -> None:
    assert commonest_words("Don't stop. DON'T!", top=1) == [("don't", 2)]


def test_files_are_counted_together(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    path = tmp_path / "poem.txt"
    path.write_text("rose is a rose")

    assert main([str(path), str(path), "--top", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"rose": 4}


def test_stdin_is_the_default(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr("sys.stdin", io.StringIO("to be to"))

    assert main([]) == 0
    assert capsys.readouterr().out.split() == ["2", "to", "1", "be"]


def test_a_missing_file_is_an_error(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    assert main([str(tmp_path / "missing.txt")]) == 1
    assert "missing.txt" in capsys.readouterr().err
