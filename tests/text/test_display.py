import pytest

from lingo.text.display import plain


@pytest.mark.parametrize(
    "text",
    [
        "How to style the <table> tag",
        "How to style the `<table>` tag",
        "<div> or <span>?",
        'Why is <a href="x"> blue, and what ends at </p>?',
        "Write `<b>bold</b>` for bold",
        "One.\n\nTwo:\n- a\n- b",
        "how does the <!--more--> tag work?",
        "<!-- more --> is ignored",
        "put it between <head> and </head>",
        "Replace & with &amp;",
        "<br><hr>",
    ],
)
def test_what_was_written_is_shown(text):
    assert plain(text) == text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a <b>bold </b> word", "a bold word"),
        ("Dear Ann <!-- tracking 123 --> thanks", "Dear Ann\n\nthanks"),
        ("<p>One</p><p>Two</p>", "One\n\nTwo"),
        ("don`t <b>go</b>, it`s late", "don`t go, it`s late"),
        ("cut in the <b>middle", "cut in the middle"),
        ('see <img src="a.png"> here <br /> too', "see here\n\ntoo"),
        ("<p>Use <code>&lt;b&gt;x&lt;/b&gt;</code></p>", "Use <b>x</b>"),
        ("the &lt;table&gt; tag", "the <table> tag"),
        ("a\r\n \r\n\r\n\r\nb\x1b\u202ec", "a\n\nb c"),
    ],
)
def test_markup_and_controls_go(text, shown):
    assert plain(text) == shown


@pytest.mark.parametrize("command", [["cluster"], ["phrases", "--each"]])
def test_the_terminal_shows_a_tag_that_a_text_speaks_of(run, command):
    shown = run(*command, input="How to style the <table> tag\nWhich <b>style</b> is best\n").stdout
    assert "How to style the <table> tag" in shown
    assert "Which style is best" in shown
