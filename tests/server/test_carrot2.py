import pytest

import lingo
from lingo.server import carrot2
from lingo.server.carrot2_parameters import translate


def as_carrot2(clusters):
    return [
        {
            "labels": cluster.phrases,
            "documents": cluster.documents,
            "clusters": as_carrot2(cluster.subclusters),
            "score": cluster.score,
        }
        for cluster in clusters
    ]


@pytest.mark.parametrize("path", ["", "/", "?template=lingo", "/?template=frontend-default&indent"])
def test_cluster(service, jaguars, path):
    request = {
        "language": "English",
        "algorithm": "Lingo",
        "parameters": {
            "desiredClusterCount": 60,
            "queryHint": "jaguar",
            "scoreWeight": 1,
            "a\nb": 1,
        },
        "documents": [{"title": d["title"], "anything": [d["text"]]} for d in jaguars],
    }
    reply = service.send(f"/service/cluster{path}", request, {"Content-Type": "text/json"})
    settings = {"clusters.granularity": 2}
    expected = lingo.cluster(jaguars, query="jaguar", language="en", settings=settings)
    assert reply.json == {"clusters": as_carrot2(expected.clusters)}
    assert reply.headers["lingo-ignored-parameters"] == "scoreWeight, a%0Ab"
    assert (b"\n" in reply.body) == ("indent" in path)


def test_a_profile_is_a_template(service, jaguars):
    documents = [{"title": d["title"], "text": d["text"]} for d in jaguars]
    reply = service.send("/service/cluster?template=classic", {"documents": documents})
    expected = lingo.cluster(documents, profile="classic")
    assert reply.json == {"clusters": as_carrot2(expected.clusters)}


def test_list(service):
    listing = service.send("/service/list").json
    assert {"English", "Polish"} <= set(listing["algorithms"]["Lingo"])
    assert listing["templates"]["lingo"] == {"language": "English", "algorithm": "Lingo"}
    assert "classic" in listing["templates"]


@pytest.mark.parametrize(
    ("path", "request_", "message"),
    [
        ("?template=x", {}, "Template not available: x"),
        ("", {"algorithm": "STC"}, "Algorithm not available: STC"),
        ("", {"language": "Elvish"}, "Language not available: Elvish"),
        ("", {"parameters": {"desiredClusterCount": "9"}}, "parameters.desiredClusterCount"),
    ],
)
def test_refusals(service, path, request_, message):
    reply = service.send(f"/service/cluster{path}", request_)
    assert (reply.status, reply.json["type"]) == (400, "BAD_REQUEST")
    assert reply.json["message"].startswith(message)


def test_labels_are_the_phrases():
    cluster = lingo.Cluster("Jam, Toner", [0], 1.0, [1.0], phrases=["Jam", "Toner"])
    assert carrot2._cluster(cluster).labels == ["Jam", "Toner"]


def filtered(service, kind, patterns, extra=""):
    texts = ["printer jam", "printer ink", "refund late", "refund denied"]
    parameters = {"dictionaries": {kind: [{"exact": None, "regexp": patterns}]}}
    documents = [{"field": text + extra} for text in texts]
    request = {"language": "English", "parameters": parameters, "documents": documents}
    return service.send("/service/cluster", request)


@pytest.mark.parametrize("kind", ["labelFilters", "wordFilters"])
@pytest.mark.parametrize(
    ("pattern", "matches"),
    [
        ("(?).*rint.+", True),
        (r"(?i)\Qprinter\E\p{Alpha}*", True),
        ("rint", False),
        (r"\Q.*", False),
    ],
)
def test_regexp_filters_match_whole_labels_and_words(service, kind, pattern, matches):
    clusters = filtered(service, kind, [pattern]).json["clusters"]
    labels = [label for cluster in clusters for label in cluster["labels"]]
    assert ("Refund" in labels, "Printer" in labels) == (True, not matches)


@pytest.mark.parametrize(
    ("patterns", "cause"),
    [
        (["(jam"], "'(jam': missing )"),
        (["a"] * 201, "200 patterns"),
        (["a" * 20_001], "20,000 characters"),
        (["(a{500}){500}"], "too large"),
        (["((a{999}){999}){999}"], "too large"),
        (["(" * 40 + "a" + "+)" * 40], "too large"),
        (["(" * 5000 + ")" * 5000], "too large"),
        (["(a|aa)+(?<=[bc])"], "took over"),
    ],
)
def test_a_bad_large_or_slow_regexp_is_refused(service, patterns, cause):
    reply = filtered(service, "wordFilters", patterns, " " + "a" * 60)
    assert reply.status == 400 and cause in reply.json["message"]


def test_a_slow_label_filter_is_refused(service):
    reply = filtered(service, "labelFilters", [r"(.?|.?|.?){40}\1[#%]"])
    assert reply.status == 400 and "too slow" in reply.json["message"]


def test_parameters_become_settings():
    asked = translate(
        {
            "desiredClusterCount": 2,
            "preprocessing": {"documentAssigner": {"minClusterSize": 1}},
            "matrixBuilder": {"boostFields": ["name"], "boostedFieldWeight": 3},
            "dictionaries": {
                "wordFilters": [{"exact": ["foo"]}, {"glob": ["bar", "ba*"]}],
                "labelFilters": [{"exact": ["Home"], "glob": ["click *"], "regexp": []}],
            },
        }
    )
    assert asked.settings == {
        "clusters.granularity": 0.1,
        "clusters.min_size": 2,
        "text.title_weight": 3,
        "dictionary.stop_words": ["foo", "bar"],
        "dictionary.banned_labels.exact": ["Home"],
        "dictionary.banned_labels.glob": ["click *"],
    }
    assert asked.boosted == {"name"}
    assert asked.ignored == ["dictionaries.wordFilters.glob"]
