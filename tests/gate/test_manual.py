import re
from pathlib import Path


def test_the_manuals_examples_run_as_printed(tmp_path, monkeypatch, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "your-own-project.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), names)
    assert capsys.readouterr().out == "Credit £20.00 on invoice A7. This cannot be undone.\nI have credited £20.\n"
    assert names["invoices"] == {("maya", "A7"): 60}
