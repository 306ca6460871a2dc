import json
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner

import lingo
from lingo.cli import main
from lingo.profile import dump_profile, shipped_profiles
from lingo.profile.datafiles import parse_yaml
from lingo.profile.reference import reference_page


def run(*arguments):
    return CliRunner().invoke(main, ["profile", *map(str, arguments)])


@pytest.mark.filterwarnings("ignore:.*has no effect")
def test_layers_merge_in_order(tmp_path, load):
    (tmp_path / "base.yaml").write_text("extends: classic\nclusters: {min_size: 3, depth: 3}")
    profile = lingo.load_profile(
        load("extends: base.yaml\nclusters: {depth: 4}"), {"labels.max_words": 2}
    )
    assert (profile.algorithm, profile.clusters.min_size, profile.clusters.depth) == (
        "classic",
        3,
        4,
    )
    assert profile.labels.max_words == 2


def test_no_is_norwegian(load):
    assert load("language: no").language == "no"
    assert "language: no" in run("show", "--set", "language=no").stdout.replace("'", "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("clusters: {min_sise: 3}", "unknown key 'clusters.min_sise'. Did you mean 'min_size'"),
        ("clusters: {depth: 9}", "clusters.depth: Expected `int` <= 4"),
        ("clusters: {granularity: .nan}", "clusters.granularity"),
        ("algorithm: clasic", "Did you mean 'classic'"),
        ("extends: defualt", "Did you mean 'default'"),
        ("extends: mine.yaml", "leads back"),
        ("version: 3", "newer Lingo"),
        ("language: en\nlanguage: pl", "line 2"),
        ("- a list", "mapping"),
        ("language: !!python/object/apply:os.getcwd []", "invalid YAML"),
        ("language: " + "[" * 2000, "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_the_file_and_the_cause(load, text, message):
    with pytest.raises(lingo.LingoError, match=r"mine\.yaml, line \d") as error:
        load(text)
    assert message in str(error.value)


def test_untrusted_settings_name_no_file():
    with pytest.raises(lingo.LingoError, match="cannot be named"):
        lingo.Clusterer().with_settings({"dictionary.stop_words": [{"file": "x"}]}, trusted=False)


@pytest.mark.parametrize("name", shipped_profiles())
def test_shipped_profiles_fit_the_schema_and_survive_showing(name, load):
    schema = json.loads(run("schema").stdout)
    shown = run("show", name).stdout
    for text in shown, shipped_profiles()[name].read_text(encoding="utf-8"):
        jsonschema.validate(parse_yaml(text, name), schema)
    assert dump_profile(load(shown)) == shown
    assert not jsonschema.Draft202012Validator(schema).is_valid({"clusters": {"depth": 9}})


def test_check():
    assert run("check", "classic").exit_code == 0
    failed = run("check", "default", "--set", "languages.en.stemmer=portr")
    assert (failed.exit_code, failed.stdout) == (2, "")
    assert "Did you mean 'porter'" in failed.stderr


def test_the_reference_page_is_current():
    page = Path(__file__).parents[2] / "docs" / "settings.md"
    assert page.read_text(encoding="utf-8") == reference_page()
