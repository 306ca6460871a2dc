import re

import pytest

import lingo
from lingo.errors import ProfileError
from lingo.profile import dump_profile, shipped_profiles
from lingo.profile.loading import stored_profile

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("language: en\nclusters:\n  max_cuont: 3\n", "line 3: unknown key 'clusters.max_cuont'"),
        ("clusters:\n  depth: 9\n", "line 2: clusters.depth: Expected `int` <= 4"),
        ("sources:\n  a: {}\n  b:\n    retries: -1", "line 4: sources.b.retries"),
        ("sources:\n  a: &a\n    retries: 1\n  b:\n    <<: *a\n    retries: x", "line 6"),
        ("language: en\nclusters: 3", "line 2: clusters: Expected `object`"),
        ("language: en\nextends: gone.yaml", "line 2: extends: 'gone.yaml' is no file"),
        ("extends:\n- default\n- gone", "line 3: extends: 'gone' is no file"),
        ("dictionary:\n stop_words:\n  add:\n  - a\n  - 3", "line 5: dictionary.stop_words"),
        ("dictionary:\n  stop_words: {ad: [a]}", "line 2: dictionary.stop_words: expected a list"),
        ("dictionary:\n  stop_words: {add: a}", "{add: [...]}"),
        ("dictionary:\n  stop_words:\n  - a\n  - 2020", "line 4: dictionary.stop_words: Expected"),
        ("dictionary: {stop_words: [2020]}", "put it in quotes"),
        ("dictionary:\n  stop_words:\n  - a\n  - file: ~words.txt", "line 4"),
        ("version: 2\ndictionary: {synonyms: [car, auto]}", '["car, auto"]'),
        ("version: 2\ndictionary: {stop_words: [words.txt]}", "{file: words.txt}"),
        ("version: 2\ndictionary: {banned_labels: {exact: [words.txt]}}", "{file: words.txt}"),
        ("dictionary:\n  banned_labels:\n    regex: ['(']", "line 3"),
    ],
)
def test_an_error_says_where_and_what(load, tmp_path, text, message):
    (tmp_path / "words.txt").write_text("acme")
    with pytest.raises(ProfileError, match=r"mine\.yaml, line \d") as error:
        load(text)
    assert message in str(error.value)


def test_a_mistake_in_a_base_names_the_base(load, tmp_path):
    (tmp_path / "base.yaml").write_text("\nclusters: {depth: 9}")
    with pytest.raises(ProfileError, match=r"base\.yaml, line 2"):
        load("extends: base.yaml\nclusters: {depth: 1}")


def test_a_tilde_may_start_a_file_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "~old.yaml").write_text("dictionary: {stop_words: [{file: ~words.txt}]}")
    (tmp_path / "~words.txt").write_text("acme")
    assert lingo.load_profile("~old.yaml").dictionary.stop_words == ("acme",)


def test_untrusted_words_tell_nothing_of_the_disk():
    words = {"dictionary.stop_words": [__file__]}
    assert lingo.load_profile("default", words, trust_overrides=False).dictionary.stop_words


def test_no_is_false_only_for_a_switch(load):
    profile = load("clusters: {overlap: no}\nsources: {a: {syntax: On, parameters: {b: no}}}")
    assert (profile.clusters.overlap, profile.sources["a"].syntax) == (False, True)
    assert profile.sources["a"].parameters == {"b": "no"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nclassic: {assignment: 0.9}", "line 2: classic.assignment: has no effect without"),
        ("extends: classic\nclusters: {granularity: 2}", "has no effect with 'algorithm"),
        ("semantic: {model: small}", "without 'semantic.embedder'"),
        ("dictionary: {synonyms: [big cat, snow leopard]}", "'big cat' has no synonym"),
        ("dictionary: {preferred_labels: ['NFL, NBA']}", "one label"),
        ("dictionary: {stop_words: [aim method result study trial]}", "each word of 'aim"),
        ("version: 1\ndictionary: {synonyms: [car, auto]}", '["car, auto"]'),
    ],
)
def test_a_doubtful_setting_is_warned_of_once(load, text, message):
    with pytest.warns(lingo.LingoWarning, match=re.escape(message)) as caught:
        profile = load(text)
    assert len(caught) == 1
    again = {"dictionary.synonyms": list(profile.dictionary.synonyms)}
    assert lingo.load_profile(profile, again) == profile


@pytest.mark.parametrize("name", shipped_profiles())
def test_a_shown_profile_gives_no_warning(load, name):
    assert load(dump_profile(lingo.load_profile(name))) == lingo.load_profile(name)


def test_version_1_lists_words_with_spaces_even_under_a_newer_profile(load, tmp_path):
    (tmp_path / "more.txt").write_text("tax fee\n")
    old = "version: 1\ndictionary: {stop_words: [printer ink, {file: more.txt}]}"
    (tmp_path / "old.yaml").write_text(old)
    with pytest.warns(lingo.LingoWarning, match="each word of 'printer ink'"):
        profile = load("version: 2\nextends: old.yaml")
    assert profile.dictionary.stop_words == ("printer", "ink", "tax", "fee")
    assert load(dump_profile(profile)) == profile
    newer = load("version: 2\nextends: old.yaml\ndictionary: {stop_words: [printer ink]}")
    assert newer.dictionary.stop_words == ("printer ink",)


def test_a_file_that_states_no_version_has_the_first(load):
    with pytest.warns(lingo.LingoWarning, match="'version: 2'"):
        profile = load("dictionary: {stop_words: [acme corp ltd]}")
    assert profile.dictionary.stop_words == ("acme", "corp", "ltd")
    new = load("dictionary: {stop_words: {add: [a b]}, languages: {pl: {stop_words: [c d]}}}")
    assert new.dictionary.stop_words + new.dictionary.languages["pl"].stop_words == ("a b", "c d")


def test_the_profile_of_old_topics_keeps_its_effect_in_silence(tmp_path):
    lists = {"stop_words": ["printer ink", "tax, fee"], "synonyms": ["car", "auto"]}
    data = {"version": 1, "dictionary": lists, "classic": {"assignment": 0.9}}
    profile = stored_profile(data, "topics", tmp_path)
    assert profile.dictionary.stop_words == ("printer", "ink", "fee")


def test_only_the_user_turns_a_labeller_on(tmp_path):
    settings = {"labeller": {"model": "any"}}
    assert lingo.load_profile("default", settings) != lingo.load_profile()
    assert stored_profile(settings, "topics", tmp_path) == lingo.load_profile()
    with pytest.raises(ProfileError, match="cannot be set"):
        lingo.load_profile("default", settings, trust_overrides=False)
