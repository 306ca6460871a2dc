from pathlib import Path

import lingo_example

import lingo
from lingo import testing

PLUGINS = [lingo_example]
NEWS = Path(__file__).with_name("nuus.sbv")


def test_afrikaans():
    topics = [
        ["Die treine is weer laat", "Ons wag vir 'n trein"],
        ["Die skool het 'n nuwe saal", "Al die skole sluit vroeg"],
    ]
    testing.check_language("af", topics, plugins=PLUGINS)


def test_subtitles():
    testing.check_reader("sbv", NEWS, plugins=PLUGINS)
    first = lingo.read(NEWS, plugins=PLUGINS)[0]
    assert (first.id, first.text) == ("0:00:00.000", "Die treine is vanoggend weer baie laat.")


def test_outline(tmp_path):
    testing.check_writer("outline", plugins=PLUGINS)
    result = lingo.cluster(lingo.read(NEWS, plugins=PLUGINS), plugins=PLUGINS)
    lingo.write(result, tmp_path / "nuus.md", plugins=PLUGINS)
    assert result.languages == {"af": 9}
    assert "- Skool (3)" in (tmp_path / "nuus.md").read_text(encoding="utf-8")
