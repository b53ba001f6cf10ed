"""side_by_side(): a model's replies, next to the row that they should agree with."""

from collections.abc import Iterable, Mapping

from kora_home.views.page import present, render


def side_by_side(samples: Iterable[str], row: Mapping[str, object]) -> None:
    """Draw numbered samples beside a row of the database."""
    texts = [sample or "(no text)" for sample in samples]
    lines = [f"Sample {number}: {text}" for number, text in enumerate(texts, 1)]
    lines += ["The database says:", *(f"  {field}: {value}" for field, value in row.items())]
    present("\n".join(lines), render("samples.html", samples=texts, row=row))
