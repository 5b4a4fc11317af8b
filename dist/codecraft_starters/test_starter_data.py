import json
from pathlib import Path

import pytest

from starter_data import summarise
from starter_data.cli import main


def test_numbers_get_statistics_and_gaps_are_counted() -> None:
    rows = [{"age": age} for age in ["10", "", "20", "60"]]

    assert summarise(rows) == {
        "age": {"filled": 3, "empty": 1, "min": 10, "median": 20, "mean": 30, "max": 60}
    }


def test_a_table_with_no_rows_has_no_columns() -> None:
    assert summarise([]) == {}


def test_the_command_reads_a_file(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    path = tmp_path / "towns.csv"
    path.write_text("town\nOslo\nLima\nOslo\n", encoding="utf-8-sig")

    assert main([str(path)]) == 0
    assert json.loads(capsys.readouterr().out) == {"town": {"filled": 3, "empty": 0, "distinct": 2}}


def test_a_missing_file_is_an_error(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    assert main([str(tmp_path / "missing.csv")]) == 1
    assert "missing.csv" in capsys.readouterr().err
