from lingo.util.headings import as_written, distinct, keys_named


def test_repeats_become_keys_and_headings_again():
    headings = ["Comment", "Comment (1)", "Comment", "Q1 - Why?", "Comment"]
    keys = distinct(headings)
    assert keys == ["Comment", "Comment (1)", "Comment (3)", "Q1 - Why?", "Comment (5)"]
    assert as_written(keys) == headings
    assert keys_named("Comment", keys) == ["Comment", "Comment (3)", "Comment (5)"]
    assert keys_named("Comment (3)", keys) == ["Comment (3)"]
    assert keys_named("Q1", keys) == keys_named("Why?", keys) == ["Q1 - Why?"]
    assert keys_named("Q", keys) == []
