import json
import pickle
import random
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest

import lingo
from lingo.clusters.placement import places
from lingo.saved.file import decode_topics
from lingo.saved.levels import levels_of

THEME = "Printer, Scanner"
NEW = [
    "office printer",
    "the office scanner",
    "office shredder",
    "office furniture sale",
    "refund",
    "x",
]
HOMES = [(THEME, "Printer"), (THEME, "Scanner"), (THEME, "Shredder"), (THEME, None)]
HOMES += [("Refund", None), (None, None)]


@pytest.fixture(scope="module")
def topics(themed):
    return lingo.Topics.of(decode_topics(themed.topics().to_bytes(), "file"), "file", None)


def homes(topics, documents=NEW, **more):
    return [(found.label, found.topic) for found in topics.assign(documents, **more)]


def told(topics):
    return topics.to_bytes().decode().lower()


def test_a_document_gets_its_theme_and_its_topic(topics):
    assert homes(topics) == HOMES
    assert topics.labels == [THEME, "Refund"]
    assert topics.themes == {THEME: ["Printer", "Scanner", "Shredder"]}
    assert topics.scores(NEW).shape == (6, 2)
    label, score = first = pickle.loads(pickle.dumps(topics.assign(NEW)[0]))
    assert (label, score > 0, first.is_theme, first.topic) == (THEME, True, True, "Printer")


def test_the_top_level_is_as_it_would_be_without_the_topics(themed, topics):
    flat = [replace(cluster, subclusters=[], is_theme=False) for cluster in themed.clusters]
    assert replace(themed, clusters=flat).topics().assign(NEW) == topics.assign(NEW)


def test_both_levels_with_embeddings(themed):
    def vectors(texts):
        return np.array([[word in text for word in " ".join(NEW).split()] for text in texts], float)

    texts = [document.text for document in themed.documents]
    result = lingo.cluster(texts, language="en", embeddings=vectors(texts))
    topics = replace(result, clusters=themed.clusters).topics()
    assert homes(topics, embeddings=vectors(NEW)) == HOMES


def test_a_comparison_has_both_levels_and_is_saved_as_it_was(topics):
    result = topics.compare(NEW)
    theme = result.clusters[0]
    assert (theme.is_theme, theme.documents != [], theme.saved_share) == (True, True, 11 / 15)
    assert [(t.documents, t.saved_share) for t in theme.topics] == [
        ([0], 4 / 15),
        ([1], 3 / 15),
        ([2], 2 / 15),
    ]
    assert result.other_saved_share == pytest.approx(1 / 15)
    shown = f"{THEME} (4)  theme  66.7%, was 73.3%\n  ├─ Printer (1)  16.7%, was 26.7%"
    assert shown in repr(result)
    again = result.topics()
    assert (again.assign(NEW), homes(again)) == (topics.assign(NEW), HOMES)
    assert again.compare([]).clusters[0].topics[0].saved_share == 1 / 6


@pytest.mark.parametrize(
    "edit",
    [
        lambda r: r.rename("Printer", "Ink"),
        lambda r: r.merge(["Printer", "Scanner"]),
        lambda r: r.merge([THEME, "Refund"]),
        lambda r: r.merge(["Refund", "Shredder"]),
        lambda r: r.move([0], "Scanner"),
        lambda r: r.split(THEME),
        lambda r: r.delete("Shredder"),
    ],
)
def test_edits_of_a_comparison_are_saved(themed, topics, edit):
    result = edit(topics.compare(themed.documents))
    left = [
        (path[0].label if path else None, path[1].label if path[1:] else None)
        for path, _, _ in places(result.clusters, 15)
    ]
    assert homes(result.topics(), themed.documents)[1:] == left[1:]
    assert sum(cluster.saved_share for cluster in result.clusters) <= 14 / 15 + 1e-9


def test_a_discovered_theme_is_added_with_its_topics(themed, topics, monkeypatch):
    found = replace(themed, clusters=themed.clusters[:1])
    monkeypatch.setattr("lingo.saved.comparing.run", lambda *arguments: found)
    result = topics.prune([THEME]).compare(themed.documents, discover=True)
    assert [topic.is_new for topic in result.clusters[1].topics] == [True] * 3
    assert homes(result.topics()) == HOMES


@pytest.mark.parametrize("way", ["prune", "delete", "compare"])
def test_a_lost_topic_takes_its_name_and_words_out_of_its_theme(themed, topics, way):
    rest = {
        "prune": lambda: topics.prune(["Printer"]),
        "delete": lambda: themed.delete("Printer").topics(),
        "compare": lambda: topics.compare(NEW).delete("Printer").topics(),
    }[way]()
    assert rest.themes == {"Scanner, Shredder": ["Scanner", "Shredder"]}
    assert homes(rest)[1] == ("Scanner, Shredder", "Scanner")
    assert "printer" not in told(rest)


def test_pruning_on_both_levels(topics):
    assert topics.prune(min_size=3).themes == {THEME: ["Printer", "Scanner"]}
    assert "office" not in told(topics.prune([THEME]))
    last = topics.prune(["Printer", "Shredder"])
    assert (last.labels, homes(last)[1]) == (["Scanner", "Refund"], ("Scanner", None))
    assert not any(word in told(last) for word in ("printer", "shredder", "furnitur"))
    assert topics.prune(["Printer", "Scanner", "Shredder"]).labels == ["Refund"]


@pytest.mark.parametrize(("size", "left"), [(3, ["Printer", "Scanner"]), (4, ["Printer"]), (5, [])])
def test_a_theme_keeps_its_documents_when_small_topics_go(topics, size, left):
    rest = topics.prune(min_size=size)
    for each in rest, rest.compare(NEW).topics():
        assert each.themes == {THEME: left}
        assert each.assign(NEW[:4]) == topics.assign(NEW[:4])
    assert rest.compare(NEW).move([5], THEME).clusters[0].label == THEME
    assert "shredder" not in told(rest.prune([THEME]))


def test_a_small_topic_that_is_named_too_loses_its_words(topics):
    assert "shredder" not in told(topics.prune(["Shredder"], min_size=4))


def test_renaming_and_merging_on_both_levels(topics):
    assert homes(topics.rename("Printer", "Ink"))[0] == ("Ink, Scanner", "Ink")
    assert topics.rename(THEME, "Desk").prune(min_size=4).themes == {"Desk": ["Printer"]}
    assert homes(topics.merge(["Scanner", "Shredder"]))[2] == (THEME, "Scanner")
    assert homes(topics.merge([THEME, "Refund"], "All"))[::4] == [("All", "Printer"), ("All", None)]
    with pytest.raises(lingo.LingoError, match="of one theme"):
        topics.merge(["Printer", "Refund"])
    with pytest.raises(lingo.LingoError, match="taken"):
        topics.rename("Refund", "Printer")


@pytest.mark.parametrize(
    ("others", "labels"),
    [(["Printer", "Scanner"], ["Printer, Scanner"]), (["Printer"], ["Printer"])],
)
def test_a_topic_of_copies_leaves_no_trace_in_its_theme(arranged, others, labels):
    plan = {"Quillon": ["office Quillon owes money"] * 5}
    plan |= {name: [f"office {name} broke", f"new office {name}"] for name in others}
    with pytest.warns(lingo.LingoWarning, match="'Quillon' is copies"):
        topics = arranged({"Quillon, Printer": plan}).topics()
    assert topics.labels == labels
    assert "quillon" not in told(topics)


def test_topics_of_one_name_in_two_themes_stay_apart(arranged):
    def theme(noun):
        return {w: [f"{noun} {w} today", f"again {noun} {w}"] for w in ("Lost", "Late")}

    topics = arranged({"Parcel": theme("parcel"), "Refund": theme("refund")}).topics()
    assert topics.themes == {"Parcel": ["Lost", "Late"], "Refund": ["Lost (2)", "Late (2)"]}


def texts_of(*names):
    return {name: [f"office {name} broke", f"new office {name}"] for name in names}


def test_a_numbered_topic_is_no_lost_one(arranged):
    label, other = "Search, Tags", ["search the web", "web search slow"]
    result = arranged({"Search": other, label: texts_of("Search", "Tags", "Feed")})
    topics = result.topics()
    assert topics.themes == {label: ["Search (2)", "Tags", "Feed"]}
    assert topics.compare(result.documents).topics().themes == topics.themes
    assert list(topics.prune(["Search"]).themes) == [label]
    assert list(topics.prune(["Tags"]).themes) == ["Search, Feed"]
    assert list(topics.prune(["Search (2)"]).themes) == ["Tags, Feed"]
    assert topics.compare(result.documents).delete("Search (2)").clusters[1].label == "Tags, Feed"


def test_a_theme_does_not_name_a_topic_by_naming_a_longer_one(arranged):
    label = "Oil prices, Shares"
    result = arranged({label: texts_of("Bonds", "Oil", "Oil prices", "Shares")})
    assert result.delete("Oil").clusters[0].label == label
    assert result.topics().prune(["Oil"]).labels == [label]


def test_one_warning_tells_of_lost_topics_and_changed_labels(arranged):
    plan = {
        "Quillon, Printer": {"Quillon": ["office Quillon owes money"] * 5} | texts_of("Printer"),
        "Lamp, Desk": texts_of("Lamp", "Desk") | {"Green chair": ["green chair", "chair leg"]},
    }
    with pytest.warns(lingo.LingoWarning) as caught:
        topics = arranged(plan).topics()
    assert topics.themes == {"Lamp, Desk": ["Lamp", "Desk", "Chair"]}
    (message,) = (str(warning.message) for warning in caught)
    assert message.startswith("'Quillon' is copies")
    assert "'Quillon, Printer' is saved as 'Printer'" in message
    assert message.endswith("The same goes for 1 more.")


def test_a_theme_in_a_theme_is_damage(topics):
    data = json.loads(topics.to_bytes())
    data["topics"][0]["topics"][0]["is_theme"] = True
    with pytest.raises(lingo.LingoError, match="damaged"):
        decode_topics(json.dumps(data).encode(), "file")


@pytest.mark.parametrize("more", [[], ["--discover"]])
def test_the_command_shows_both_levels(topics, run, more):
    topics.save("t.json")
    header, row, *_ = run("assign", "t.json", *more, input="\n".join(NEW)).stdout.splitlines()
    assert header == "text,cluster,score,subcluster,is_theme"
    assert row.startswith(f'office printer,"{THEME}"') and row.endswith(",Printer,TRUE")
    lines = run("assign", "t.json", "-f", "jsonl", *more, input="\n".join(NEW)).stdout.splitlines()
    assert [(line["cluster"], line["subcluster"]) for line in map(json.loads, lines)] == HOMES


@pytest.mark.filterwarnings("ignore::lingo.LingoWarning")
@pytest.mark.parametrize("seed", range(8))
def test_any_run_of_edits_gives_a_sound_file(themed, seed):
    chance, result = random.Random(seed), themed
    for step in range(12):
        every = levels_of(result.clusters).every
        a, b, some = chance.choice(every), chance.choice(every), chance.sample(range(15), 2)
        edits = {"rename": (a, f"Name {step}"), "merge": ([a, b],), "split": (a,), "delete": (a,)}
        edits |= {"move": (some, a), "create": (f"New {step}", some)}
        name = chance.choice([name for name in edits if name != "delete" or len(every) > 4])
        with suppress(lingo.LingoError):
            result = getattr(result, name)(*edits[name])
        topics = result.topics()
        assert decode_topics(topics.to_bytes(), "file") == topics.data
        for theme in topics.data.topics:
            if theme.is_theme and not theme.typed:
                assert set(theme.label.split(", ")) <= {topic.label for topic in theme.topics}
        result = topics.compare(themed.documents) if chance.random() < 0.4 else result
