import pytest


def rows(result):
    assert result.exit_code == 0, result.output
    return [line.split() for line in result.stdout.splitlines()]


def test_languages_shows_parts_and_providers(run, without_icu):
    result = run("languages", "--profile", "classic")
    listed = {row[0]: row[1:] for row in rows(result)}
    assert listed["en"][:4] == ["English", "porter", "words", "punctuation"]
    assert listed["pl"][-1] == "lingo-clustering:languages"
    assert listed["zh"][-1] == "(unavailable)"
    assert "lingo-clustering[cjk]" in result.stderr


def test_analyze_shows_sentences_stems_and_marks(run):
    shown = rows(run("analyze", "Nie mam nowej drukarki. Prof. Nowak też nie."))
    assert shown[0][:2] == ["Polish", "(pl):"]
    assert ["2.", "Prof.", "Nowak", "też", "nie."] in shown
    assert ["Nie", "nie", "stop"] in shown
    assert ["nowej", "now", "generic"] in shown
    assert ["drukarki", "drukark"] in shown


def test_analyze_follows_the_profile_and_reads_standard_input(run):
    result = run("analyze", "-", "--set", "dictionary.stop_words=[cat]", input="cat \x1b[2J")
    assert ["cat", "cat", "stop"] in rows(result)
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["../x"], "not a language code"),
        (["pl"], "already comes from"),
        (["is", "--name", 'a"b'], "no quotes"),
        (["is"], "not empty"),
    ],
)
def test_new_language_refuses(run, tmp_path, arguments, message):
    (tmp_path / "README.md").write_text("mine")
    result = run("new-language", *arguments, tmp_path)
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_analyze_says_what_is_ignored_in_one_document_and_why(run, tmp_path):
    tickets = tmp_path / "tickets.csv"
    tickets.write_text(
        'id,text\nT1,"RE: refund late\n> parcel left"\nT2,refund denied\n'
        'T3,"It is so\n> printer jam"\nT4,printer toner\n'
    )
    assert run("analyze", str(tickets), "--document", "T1").stdout.endswith(
        "subject_marks: RE:\n  ignored: it is a fixed formula\n\nquotes: > parcel left\n"
        "  ignored: the document says more, and this is no subject elsewhere\n"
    )
    kept = run("analyze", str(tickets), "-d", "2")
    assert ["jam", "jam"] in rows(kept) and "printer jam\n  kept: " in kept.stdout
    assert "None of the 4 documents" in run("analyze", str(tickets), "-d", "T9").stderr
