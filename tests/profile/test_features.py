"""What a profile's lists and weights do to a result, wherever the profile is taken."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from click.testing import CliRunner

import lingo
from lingo.cli import main
from lingo.profile import dump_profile
from lingo.profile.loading import stored_profile
from lingo.server.offer import Offer
from lingo.server.portable import portable

pytestmark = pytest.mark.filterwarnings("error")

MIXED = [
    *({"text": text, "language": "en"} for text in ("pod crashed", "pod restarts", "cat")),
    *({"text": text, "language": "pl"} for text in ("drukarka HP", "nowe drukarki", "kot")),
]
PRODUCTS, FAULTS = ["printer", "scanner", "router"], ["noise", "smoke", "delay"]
TICKETS = [
    {"product": product, "about": {"fault": fault}, "code": f"x{product[0]}{fault[0]}{copy}"}
    for product in PRODUCTS
    for fault in FAULTS
    for copy in "ab"
]
FIELDS = {"language": "en", "fields.text": ["product", "about.fault", "code"]}


def labels(result):
    return sorted(cluster.label for cluster in result.clusters)


def shape(clusters):
    return [(c.documents, c.document_scores, shape(c.subclusters)) for c in clusters]


@pytest.mark.parametrize("name", ["pl", "Polish", "pl-PL"])
def test_a_list_for_one_language_leaves_the_others_alone(name):
    assert labels(lingo.cluster(MIXED)) == ["Drukarka", "Pod"]
    settings = {f"dictionary.languages.{name}.stop_words": ["pod", "drukarka"]}
    assert labels(lingo.cluster(MIXED, settings=settings)) == ["Pod"]
    assert (
        labels(lingo.cluster(MIXED, settings=settings | {"dictionary.stop_words": ["pod"]})) == []
    )


def test_topics_keep_only_the_shared_words_of_a_language(tmp_path):
    lists = {"stop_words": ["kowalski"], "banned_labels": {"exact": ["tajne"]}}
    lists["synonyms"] = ["drukarka, ploter", "nowak, nowakowski"]
    result = lingo.cluster(MIXED, settings={"dictionary.languages.pl": lists})
    result.topics().save(tmp_path / "t.json")
    stored = (tmp_path / "t.json").read_text(encoding="utf-8")
    assert not [word for word in ("kowalski", "tajne", "nowak") if word in stored]
    new = [{"text": "ploter", "language": code} for code in ("pl", "en")]
    assigned = lingo.Topics.load(tmp_path / "t.json").assign(new)
    assert [assignment.label for assignment in assigned] == ["Drukarka", None]


@pytest.mark.parametrize(("field", "expected"), [("product", PRODUCTS), ("about.fault", FAULTS)])
def test_the_heavier_field_decides_the_groups(field, expected):
    clusterer = lingo.Clusterer(settings={**FIELDS, f"text.field_weights.{field}": 8})
    result = clusterer.cluster(TICKETS)
    assert labels(result) == sorted(map(str.capitalize, expected))
    assert result.documents[0].text == "printer\n\nnoise\n\nxpna"
    with ThreadPoolExecutor(1) as executor:
        [sent] = pickle.loads(pickle.dumps(clusterer)).cluster_many([TICKETS], executor=executor)
    assert shape(sent.clusters) == shape(result.clusters)


@pytest.mark.parametrize("seed", range(5))
def test_a_term_counts_as_its_uses_times_their_weights(seed):
    chance, words = random.Random(seed), ["cat", "dog", "fox", "owl"]
    weights = {name: chance.choice([0.1, 0.5, 3, 10]) for name in "tab"}
    records = [
        {name: " ".join(chance.choices(words, k=size)) for size, name in enumerate("tabc", 1)}
        for _ in range(20)
    ]
    settings = {"text": {"field_weights": weights, "drop_boilerplate": False}}
    result = lingo.cluster(records, language="en", title="t", text=[*"abc"], settings=settings)
    analysis = result.prepared.text
    corpus, names = analysis.corpus, np.array(analysis.stem_names())
    for row, record in zip(analysis.rows, records, strict=True):
        own = corpus.documents == row
        counts = corpus.weights[own] * ([2] + [1] * 9)  # the title's usual weight
        for word in words:
            expected = sum(text.count(word) * weights.get(name, 1) for name, text in record.items())
            assert counts[names[corpus.stems[own]] == word].sum() == pytest.approx(expected)


def test_weights_reach_the_classic_algorithm():
    settings = {**FIELDS, "text.field_weights": {"product": 0.1, "about.fault": 10}}
    found = labels(lingo.cluster(TICKETS, profile="classic", settings=settings))
    assert found
    assert {label.lower() for label in found} <= set(FAULTS)


def test_a_weight_for_a_field_that_is_not_clustered_is_warned_of():
    with pytest.warns(lingo.LingoWarning, match="'code' is not among"):
        lingo.cluster(
            TICKETS, language="en", text="product", settings={"text.field_weights.code": 2}
        )


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("profile", ["default", "classic"])
def test_preferred_labels_change_no_group(seed, profile):
    chance = random.Random(seed)
    words = ["paper", "jam", "tray", "toner", "card", "fee", "bank", "loan", "of"]
    texts = [" ".join(chance.choices(words[n % 2 * 4 :][:5], k=5)) for n in range(60)]
    preferred = ["PAPER jam", "Bank LOAN", "TRAY"]
    plain = lingo.cluster(texts, language="en", profile=profile)
    settings = {"dictionary.preferred_labels": preferred}
    result = lingo.cluster(texts, language="en", profile=profile, settings=settings)
    assert shape(result.clusters) == shape(plain.clusters)
    used = [p for cluster in result.clusters for p in cluster.phrases if p in preferred]
    assert len(used) == len(set(used)) > 0


def test_a_preferred_label_may_be_long_but_not_banned_or_the_query():
    label = "Rules of the Road Safety Board"
    texts = [f"{start} {label.lower()}" for start in ("new", "old")] + ["cat"]
    settings = {"dictionary.preferred_labels": [label], "language": "en"}
    assert labels(lingo.cluster(texts, settings=settings)) == [label]
    assert label not in labels(lingo.cluster(texts, settings=settings, query=label))
    settings["dictionary.banned_labels.glob"] = ["rules *"]
    assert labels(lingo.cluster(texts, settings=settings))[0] not in (label, "Unnamed 1")


@pytest.mark.parametrize(
    ("label", "texts"),
    [
        ("Wi-Fi SIGNAL", ["router wifi signal", "router Wi-Fi signal", "router WiFi signal"]),
        ("Not WORKING", ["router not working", "old router not working", "my router not working"]),
        ("COLOUR", ["router color", "old router color", "router: colour", "a router colour"]),
    ],
)
def test_a_preferred_label_is_found_among_joined_words(label, texts):
    settings = {"dictionary.preferred_labels": [label], "language": "en"}
    [found] = labels(lingo.cluster([*texts, "cat"], settings=settings))
    assert found.lower().replace("color", "colour") == label.lower()


def test_in_old_topics_a_preferred_label_is_still_one_term(tmp_path):
    for version, terms in (1, ("paper jam",)), (2, ("paper", "jam")):
        data = {"version": version, "dictionary": {"preferred_labels": ["Paper, Jams"]}}
        clusterer = lingo.Clusterer(stored_profile(data, "topics", tmp_path))
        assert clusterer.dictionary("en").terms("paper jams") == terms


def test_a_request_adds_to_lists_and_the_download_keeps_them(load):
    base = lingo.Clusterer(settings={"dictionary.languages.pl.stop_words": ["pod"]})
    offer = Offer({"default": base})
    lists = {"languages": {"pl": {"stop_words": ["nad"]}}, "keep_words": {"add": ["will"]}}
    settings = {"dictionary": lists, "text": {"field_weights": {"about.fault": 2}}}
    profile = offer.clusterer("default", settings).profile
    assert profile.dictionary.languages["pl"].stop_words == ("pod", "nad")
    assert (profile.dictionary.keep_words, profile.text.field_weights) == (
        ("will",),
        {"about.fault": 2},
    )
    assert load(dump_profile(portable(profile))) == profile


@pytest.mark.parametrize(
    "settings",
    [
        {"dictionary.languages.pl.stop_words": [{"file": "words.txt"}]},
        {"dictionary.stop_words": {"add": [{"file": "words.txt"}]}},
        {"dictionary.languages.pl.banned_labels.regex": {"add": ["a+"]}},
        {"dictionary.languages.klingon.stop_words": ["a"]},
        {f"dictionary.languages.{code}.banned_labels.glob": ["a"] * 150 for code in ("pl", "en")},
        {"extends": ["classic"]},
    ],
)
def test_a_request_gains_no_new_rights(settings):
    with pytest.raises(lingo.LingoError, match="settings"):
        Offer({"default": lingo.Clusterer()}).clusterer("default", settings)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nlanguage: klingon", "line 2: language: Unknown language"),
        ("languages:\n  en: {}\n  polsh: {}", "line 3: languages.polsh: Unknown"),
        ("languages:\n  en:\n    stemmer: portr", "line 3: languages.en.stemmer: No plugin"),
        ("languages:\n  en:\n    grammar: x", "line 3: languages.en.grammar"),
        ("dictionary:\n  languages:\n    xx: {}", "line 3: dictionary.languages.xx"),
        ("text:\n  cleaners: {x: no}", "line 2: text.cleaners: there is no"),
        ("labeller:\n  name: x", "line 2: labeller.name"),
        ("input:\n  encoding: utf-99", "line 2: input.encoding"),
        ("semantic:\n  embedder: x", "line 2: semantic.embedder"),
    ],
)
def test_an_unknown_name_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "base.yaml").write_text(text)
    (tmp_path / "mine.yaml").write_text("extends: base.yaml")
    with pytest.raises(lingo.LingoError, match=f"base.yaml, {message}"):
        lingo.Clusterer(tmp_path / "mine.yaml")
    assert (
        message
        in CliRunner().invoke(main, ["profile", "check", str(tmp_path / "mine.yaml")]).stderr
    )


def test_check_names_the_entries_that_match_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "texts.txt").write_text("printer ink dried\nnew printer ink\npaper. Jam in a pod\n")
    (tmp_path / "p.yaml").write_text("""version: 2
language: en
dictionary:
  stop_words: [Printers, printer inks, paper jam]
  synonyms: ["ink, toner"]
  preferred_labels: [Printer Ink, NFL]
  banned_labels: {glob: ["* ink", "* review"], regex: ['pr.*', '\\d+']}
  languages: {pl: {stop_words: [pod]}, en: {stop_words: [pod]}}
""")
    run = CliRunner().invoke(main, ["profile", "check", "p.yaml", "texts.txt"])
    lines = run.stdout.splitlines()[1:]
    assert run.exit_code == 0
    missed = ["paper jam", "toner", "NFL", "* review", "\\d+", "pod"]
    assert [line.split("'")[1] for line in lines] == missed
    assert lines[-1].endswith("line 8: dictionary.languages.pl.stop_words: 'pod' matched nothing.")


def test_the_parts_of_a_compound_have_the_weight_of_its_field():
    records = [{"a": "Farbdrucker Laserdrucker", "b": "Wartung"}, {"a": "", "b": "Drucker, Laser"}]
    settings = {"text.field_weights.a": 3}
    result = lingo.cluster(records, language="de", text=["a", "b"], settings=settings)
    corpus = result.prepared.text.corpus
    weights = corpus.weights[corpus.documents == result.prepared.text.rows[0]].tolist()
    assert len(weights) > 3
    assert weights.count(1) == 1


def test_saved_topics_weigh_the_fields_of_new_records(tmp_path):
    result = lingo.cluster(TICKETS, settings={**FIELDS, "text.field_weights.product": 8})
    result.topics().save(tmp_path / "t.json")
    new = [
        {"product": a, "about": {"fault": b}, "code": ""}
        for a, b in [PRODUCTS[:2], PRODUCTS[1::-1]]
    ]
    assigned = lingo.Topics.load(tmp_path / "t.json").assign([*new, "router"])
    assert [assignment.label for assignment in assigned] == ["Printer", "Scanner", "Router"]


def test_the_check_finds_a_stop_word_that_has_a_hyphen(tmp_path):
    (profile := tmp_path / "p.yaml").write_text("version: 2\ndictionary: {stop_words: [e-mail]}")
    (texts := tmp_path / "texts.txt").write_text("my e-mail is down\n")
    run = CliRunner().invoke(main, ["profile", "check", str(profile), str(texts)])
    assert "Every entry of the dictionary matched." in run.stdout
