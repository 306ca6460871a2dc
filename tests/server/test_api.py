import json
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import validate
from openapi_spec_validator import validate as validate_description

import lingo
from lingo.server.endpoints import ENDPOINTS

from .work import body

OFFICE = [
    "printer jam",
    "printer offline",
    "refund late",
    "refund denied",
    "toner low",
    "toner out",
]


def labels(reply):
    return {cluster["label"] for cluster in reply.json["clusters"]}


def test_the_api_gives_what_the_library_gives(service, jaguars):
    settings = {"clusters": {"granularity": 2}, "labels.max_words": 2}
    for choices in [{}, {"settings": settings}, {"profile": "classic"}]:
        reply = service.send("/api/cluster", {"documents": jaguars, "query": "jaguar", **choices})
        assert reply.json == lingo.cluster(jaguars, query="jaguar", **choices).to_dict()


def test_saved_topics_come_back_and_sort_new_documents(service, planted):
    texts, truth = planted(300, 4)
    old = [text for text, topic in zip(texts[:200], truth, strict=False) if topic < 2]
    first = service.send("/api/cluster", {"documents": old, "save": True}).json
    rows = [{"text": text, "shop": "ab"[n % 2]} for n, text in enumerate(texts[200:])]
    asked = {"documents": rows, "topics": first["topics"]}
    reply = service.send("/api/assign", asked | {"discover": True, "by": "shop", "save": True}).json
    found = [(c["saved_share"], c["is_new"], len(c["documents"])) for c in reply["clusters"]]
    assert found == [(0.5, False, 25)] * 2 + [(None, True, 25)] * 2
    assert len(reply["topics"]["topics"]) == 4
    assert len(reply["breakdowns"]) == 1
    components = service.send("/openapi.json").json["components"]
    validate(reply, {"$ref": "#/components/schemas/Clustering", "components": components})
    assert len(service.send("/api/assign", asked).json["other"]) == 50
    for wrong in [{"topics": {}}, {"settings": {"language": "de"}}]:
        assert service.send("/api/assign", asked | wrong).status == 400


def test_breakdowns(service):
    rows = [{"text": text, "n": n, "on": f"{n + 1}/2/2024"} for n, text in enumerate(OFFICE)]
    assert (
        "date_order"
        in service.send("/api/cluster", {"documents": rows, "by": "on"}).json["message"]
    )
    reply = service.send(
        "/api/cluster", {"documents": rows, "by": ["n", "on"], "date_order": "dmy"}
    )
    assert [found["kind"] for found in reply.json["breakdowns"]] == ["numbers", "dates"]
    components = service.send("/openapi.json").json["components"]
    validate(reply.json, {"$ref": "#/components/schemas/Clustering", "components": components})


def test_a_request_adds_to_the_profiles_lists_and_leaves_no_trace(service):
    settings = {"dictionary.banned_labels.exact": ["Refund"]}
    banned = labels(service.send("/api/cluster", {"documents": OFFICE, "settings": settings}))
    assert "Printer" in banned
    assert not banned & {"Refund", "Toner"}
    assert "Refund" in labels(service.send("/api/cluster", {"documents": OFFICE}))


def test_nan_and_half_an_emoji_cost_no_document(service):
    documents = [{"title": f"{text} \ud83d", "text": float("nan")} for text in OFFICE]
    reply = service.send("/api/cluster", {"documents": documents, "language": "en"})
    assert labels(reply) >= {"Printer", "Refund"}


def test_warnings_reach_the_caller(service):
    texts = [{"text": text, "language": "Elvish, żółty"} for text in OFFICE]
    with pytest.warns(lingo.LingoWarning) as caught:
        lingo.cluster(texts)
    for _ in range(2):
        reply = service.send("/api/cluster", {"documents": texts})
        assert unquote(reply.headers["lingo-warnings"]) == str(caught[0].message)


def test_replies_follow_the_openapi_description(service, jaguars):
    description = service.send("/openapi.json").json
    validate_description(description)
    assert len(description["paths"]) == 7
    assert "phrases" in description["components"]["schemas"]["Cluster"]["properties"]
    for path, methods in description["paths"].items():
        [(method, operation)] = methods.items()
        for sent in [{"documents": jaguars}, b"?"] if method == "post" else [None]:
            reply = service.send(path, sent)
            content = operation["responses"][str(reply.status)]["content"]["application/json"]
            validate(reply.json, content["schema"] | {"components": description["components"]})


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "Could not parse"),
        (b'{"documents": ["\xff"]}', "Could not parse"),
        (b'{"documents": [{"text": ' + b"[" * 100_000, "nested too deeply"),
        ({}, "documents"),
        ({"documents": "one"}, "Expected `array`"),
        ({"documents": [], "querry": "a"}, "querry"),
        ({"documents": ["a"], "language": "xx"}, "xx"),
        ({"documents": [{"body": "a"}]}, "body"),
        ({"documents": [], "profile": "classik"}, "classic"),
        ({"documents": [], "settings": {"clusters.depth": 99}}, "clusters.depth"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_names_its_cause(service, body, cause):
    reply = service.send("/api/cluster", body)
    assert (reply.status, reply.json["type"]) == (400, "BAD_REQUEST")
    assert cause in reply.json["message"]


def test_a_request_cannot_name_a_file_a_url_or_code(service, server_profile, engine):
    file = {"file": str(server_profile.with_name("banned.txt"))}
    for settings in [
        {"dictionary.stop_words": [file]},
        {"dictionary": {"banned_labels": {"exact": [file]}}},
        {"dictionary": {"banned_labels.glob": file}},
        {"dictionary.banned_labels.regex": ["(a+)+b"]},
        {"dictionary.banned_labels.glob": ["*a*a*a*a*b"]},
        {"languages.en.folder": str(server_profile.parent)},
        {"languages": {"en": {"stemmer": "porter"}}},
        {"sources": {"web": {"url": engine.url}}},
        {"semantic.model": str(server_profile.parent)},
        {"service.max_documents": 10**9},
        {"extends": str(server_profile)},
    ]:
        assert (
            service.send("/api/cluster", {"documents": OFFICE, "settings": settings}).status == 400
        )
    for choice in ["profile", "language"]:
        reply = service.send("/api/cluster", {"documents": OFFICE, choice: str(server_profile)})
        assert reply.status == 400
    reply = service.send("/workbench/fetch", {"source": "searxng", "query": "a", "limit": 5})
    assert "no source 'searxng'" in reply.json["message"]
    reply = service.send("/workbench/show", body({file["file"]: b"sent, not stored"}))
    assert b"sent, not stored" in reply.body
    assert b"Toner" not in reply.body


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "https://elsewhere.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:80", "Origin": "http://localhost:81"}, 403),
        ({"Host": "rebound.test", "Origin": "http://rebound.test"}, 403),
        ({"Host": "127.0.0.1.rebound.test", "Sec-Fetch-Site": "same-origin"}, 403),
        ({"Host": "[broken"}, 403),
        ({"Host": "[::1]:80", "Origin": "http://[::1]:80"}, 200),
        ({"Host": "Lingo.test", "Origin": "https://lingo.test"}, 200),
        ({"Origin": "https://proxy.test", "Sec-Fetch-Site": "same-origin"}, 200),
    ],
)
def test_other_sites_are_refused(service, headers, status):
    reply = service.send("/api/cluster", {"documents": []}, headers)
    assert reply.status == status
    assert "access-control-allow-origin" not in reply.headers


def test_unknown_paths_and_methods_get_json_too(service):
    assert service.send("/nowhere").json["type"] == "NOT_FOUND"
    assert service.send("/api/cluster").json["type"] == "METHOD_NOT_ALLOWED"


KEYS = st.sampled_from(
    [
        "title",
        "text",
        "language",
        "fields",
        "fields.text",
        "clusters.max_count",
        "clusters.min_size",
    ]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)
RECORDS = st.dictionaries(KEYS, VALUES | st.sampled_from(OFFICE), max_size=3)
BODIES = st.fixed_dictionaries(
    {"documents": st.lists(RECORDS, max_size=6)}, optional={"settings": RECORDS, "query": VALUES}
)


@given(BODIES)
def test_no_request_causes_a_server_error(service, body):
    for endpoint in ENDPOINTS:
        if endpoint.method == "POST":
            assert service.send(f"{endpoint.path}?format=csv", body).status in (200, 400)


def test_themes_and_their_topics_come_back_from_saved_topics(service, themed):
    rows = [{"text": text, "shop": "a"} for text in ("office scanner", "refund")]
    asked = {"documents": rows, "topics": json.loads(themed.topics().to_bytes()), "by": "shop"}
    reply = service.send("/api/assign", asked).json
    theme, topic = reply["clusters"]
    assert (theme["is_theme"], topic["is_theme"]) == (True, False)
    assert [inner["documents"] for inner in theme["subclusters"]] == [[], [0], []]
    assert len(reply["breakdowns"][0]["rows"][0]["topics"]) == 3
    components = service.send("/openapi.json").json["components"]
    validate(reply, {"$ref": "#/components/schemas/Clustering", "components": components})


def test_a_client_that_sends_all_before_it_listens_gets_the_refusal(service):
    limit = service.send("/api/info").json["max_body_mb"]
    body = b" " * int((limit + 30) * 1_000_000)
    reply = service.send("/api/cluster", body, {"Connection": "close"})
    assert (reply.status, reply.json["type"]) == (413, "TOO_LARGE")


def test_the_reply_has_ids_and_notes(service):
    documents = [{"id": f"T{n}", "text": f"Hi team, printer w{n}"} for n in range(2)]
    reply = service.send("/api/cluster", {"documents": documents}).json
    assert (reply["ids"], "greetings" in reply["notes"][0]) == (["T0", "T1"], True)


def test_documents_are_sorted_into_categories_but_no_file_is_read(service):
    rows = [{"text": "printer jam", "k": "IT"}, {"text": "printer toner"}, {"text": "refund late"}]
    body = {"documents": rows, "categories": {"Money": "refunds"}, "labels": "k"}
    clusters = service.send("/api/categorize", body).json["clusters"]
    assert [(c["label"], c["documents"]) for c in clusters] == [("IT", [0, 1]), ("Money", [2])]
    assert service.send("/api/categorize", body | {"categories": "c.yaml"}).status == 400
