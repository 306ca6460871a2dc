import pytest

from lingo import Document
from lingo.text.sites import without_site_name


@pytest.mark.parametrize(
    ("title", "url", "left"),
    [
        ("Artists paint | Art", "https://art.example/", "Artists paint"),
        ("Stack Overflow: sorting", "https://stackoverflow.example/q", "sorting"),
        ("Cats - Zorblat, the free guide", "https://en.zorblat.example", "Cats"),
        ("Cats - Zorblat.example", "http://me@www.Zorblat.example:80", "Cats"),
        ("Cats - Zor-Blat", "https://zorblat.example/", "Cats"),
        ("Git: GitLab runners", "https://github.example/a", "Git: GitLab runners"),
        ("Git: undo", "https://zorblat.example?git.x", "Git: undo"),
        ("Example: undo", "https://zorblat.example/", "Example: undo"),
    ],
)
def test_only_the_whole_name_of_the_host_goes(title, url, left):
    assert without_site_name(Document(title, url=url)).title.strip(" |-:") == left


def test_the_text_loses_the_name_but_no_part_of_a_word():
    document = Document("Paint | Art", "Artists at Art use SmartArt", "https://art.example/")
    assert without_site_name(document).text == "Artists at , use SmartArt"
