import json
import pickle
import random

import jsonschema
import pytest

import lingo
from lingo.profile import dump_profile
from lingo.profile.datafiles import parse_yaml
from lingo.profile.layers import MAX_FILES
from lingo.profile.reference import json_schema

pytestmark = pytest.mark.filterwarnings("error")

TEAM = """
version: 2
extends: [base.yaml, abstracts]
fields: {text: {add: [notes]}}
dictionary:
  stop_words: {add: [ticket, {file: more.txt}]}
  synonyms: ["bus, coach"]
  languages:
    pl: {stop_words: {add: [nad]}, banned_labels: {glob: {add: ["* x"]}}}
"""
BASE = """
fields: {text: body}
dictionary:
  stop_words: [acme]
  synonyms: ["car, auto"]
  languages: {pl: {stop_words: [pod]}}
"""


@pytest.fixture
def team(load, tmp_path):
    (tmp_path / "base.yaml").write_text(BASE)
    (tmp_path / "more.txt").write_text("printer ink")
    return load(TEAM)


def test_a_list_is_added_to_or_replaced(team):
    stock = lingo.load_profile("abstracts").dictionary.stop_words
    assert team.dictionary.stop_words == ("acme", *stock, "ticket", "printer ink")
    assert team.dictionary.synonyms == ("bus, coach",)
    assert team.dictionary.languages["pl"].stop_words == ("pod", "nad")
    assert team.fields.texts == ("body", "notes")


def test_settings_add_to_a_loaded_profile(team):
    settings = {"dictionary.synonyms.add": ["a, b"], "fields.text": {"add": ["tags"]}}
    changed = lingo.load_profile(team, settings)
    assert changed.dictionary.synonyms == ("bus, coach", "a, b")
    assert changed.fields.texts == ("body", "notes", "tags")


def test_a_layered_profile_fits_the_schema_and_survives_showing_and_pickling(team, load):
    schema = json_schema()
    for text in TEAM, dump_profile(team):
        jsonschema.validate(parse_yaml(text, "team"), schema)
    wrong = {"dictionary": {"stop_words": {"ad": []}}}
    assert not jsonschema.Draft202012Validator(schema).is_valid(wrong)
    assert load(dump_profile(team)) == team == pickle.loads(pickle.dumps(team))


def test_a_shared_base_undoes_no_change(load, tmp_path):
    (tmp_path / "base.yaml").write_text("{clusters: {depth: 1}, dictionary: {stop_words: [x]}}")
    (tmp_path / "a.yaml").write_text(
        "extends: base.yaml\nclusters: {depth: 3, min_size: 3}\n"
        "dictionary: {stop_words: {add: [a]}}"
    )
    (tmp_path / "b.yaml").write_text("{extends: base.yaml, clusters: {min_size: 4}}")
    profile = load("extends: [a.yaml, b.yaml]")
    assert (profile.clusters.depth, profile.clusters.min_size) == (3, 4)
    assert profile.dictionary.stop_words == ("x", "a")


@pytest.mark.parametrize("seed", range(10))
def test_a_stack_of_files_equals_its_changes_made_one_by_one(seed, load, tmp_path):
    chance, stepwise, expected = random.Random(seed), lingo.load_profile(), []
    for number in range(6):
        adds, words = chance.random() < 0.7, [f"w{number}"] * chance.randrange(2)
        expected = expected * adds + words
        data = {"dictionary": {"keep_words": {"add": words} if adds else words}}
        (tmp_path / f"p{number}.yaml").write_text(json.dumps(data))
        stepwise = lingo.load_profile(stepwise, data)
    assert load(f"extends: {[f'p{number}.yaml' for number in range(6)]}") == stepwise
    assert list(stepwise.dictionary.keep_words) == expected


def test_too_long_a_chain_is_refused(load, tmp_path):
    for number in range(MAX_FILES + 1):
        (tmp_path / f"p{number}.yaml").write_text(f"extends: p{number + 1}.yaml")
    with pytest.raises(lingo.LingoError, match="at most 100 files"):
        load("extends: p0.yaml")


def test_untrusted_settings_name_no_file_in_an_addition():
    settings = {"dictionary.languages.pl.stop_words.add": [{"file": __file__}]}
    with pytest.raises(lingo.LingoError, match="cannot be named"):
        lingo.load_profile("default", settings, trust_overrides=False)
