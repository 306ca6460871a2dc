"""Lingo inside a program: its objects go in, and a result can be stored and restored."""

import json
import logging
import sqlite3
from collections import namedtuple
from contextlib import closing
from dataclasses import dataclass
from decimal import Decimal
from pathlib import PurePosixPath
from types import SimpleNamespace

import msgspec
import numpy as np
import pandas as pd
import pytest

import lingo
from lingo.errors import InputError
from lingo.text.analysis import Encoded

TEXTS = ["printer jam", "printer toner", "refund late", "refund denied"]
NAMES = ["Ann", "Bob", "Cy", "Di"]


@dataclass
class Hit:
    title: str
    body: str


@dataclass(slots=True)
class SlimHit:
    title: str
    body: str


class Packed(msgspec.Struct):
    title: str
    body: str


class Printing(SimpleNamespace):
    def __str__(self):
        return f"title={self.title!r}"


def row(title, body):
    with closing(sqlite3.connect(":memory:")) as database:
        database.row_factory = sqlite3.Row
        return database.execute("SELECT ? AS title, ? AS body", [title, body]).fetchone()


def labels(result):
    return sorted(cluster.label for cluster in result.clusters)


@pytest.mark.parametrize(
    "kind", [Hit, SlimHit, Packed, namedtuple("Pair", "title body"), SimpleNamespace, Printing, row]
)
def test_objects_are_read_by_their_fields(kind):
    hits = [kind(title=name, body=text) for name, text in zip(NAMES, TEXTS, strict=True)]
    result = lingo.cluster(hits)
    assert labels(result) == ["Printer", "Refund"]
    assert result.documents[1].fields == {"title": "Bob", "body": "printer toner"}
    assert [a.label for a in result.topics().assign(hits[1:3])] == ["Printer", "Refund"]


def test_a_value_that_prints_is_its_text_and_one_that_does_not_is_refused():
    documents = lingo.cluster([PurePosixPath("a/b"), Decimal("1.5"), 7, ["x", "y"]]).documents
    assert [document.text for document in documents] == ["a/b", "1.5", "7", "x\n\ny"]

    class Opaque:
        def __repr__(self):
            return "Opaque(printer)"

    with pytest.raises(InputError, match="not Opaque"):
        lingo.cluster([Opaque(), Opaque()])


@pytest.mark.parametrize(
    "keys",
    [("title", "snippet"), ("Subject", "Body"), ("author", "said")],
    ids="-".join,
)
@pytest.mark.parametrize("form", [list, pd.DataFrame])
def test_records_get_the_fields_that_a_file_of_them_would(tmp_path, keys, form):
    records = [
        {keys[0]: name, keys[1]: text, "link": f"https://example.org/{name}", "key": f"T-{name}"}
        for name, text in zip(NAMES, TEXTS, strict=True)
    ]
    (file := tmp_path / "records.json").write_text(json.dumps(records))
    result = lingo.cluster(form(records))
    assert list(result.documents) == list(lingo.read(file))
    assert f"text: {keys[1]}" in result.notes[0]


def test_the_keys_that_the_manual_names_keep_their_roles():
    records = [{"title": "w1", "text": "w2", "id": 1, "body": text} for text in TEXTS]
    result = lingo.cluster(records)
    assert {(d.title, d.text, d.id) for d in result.documents} == {("w1", "w2", "1")}
    assert not any("picked" in note for note in result.notes)


@pytest.mark.parametrize(("key", "named"), [("text", {}), ("body", {"text": "body"})])
def test_beside_a_known_text_no_other_field_is_read(key, named):
    records = [{key: text, "subject": "Phone call", "lang": "de"} for text in TEXTS]
    documents = lingo.cluster(records, **named).documents
    assert {(document.title, document.language) for document in documents} == {("", None)}


def test_picking_takes_any_value_in_the_other_fields():
    frame = pd.DataFrame({"body": TEXTS, "n": [1, None, 3, 4], "vector": list(np.eye(4))})
    assert labels(lingo.cluster(frame.convert_dtypes())) == ["Printer", "Refund"]


def test_a_stream_picks_a_field_that_comes_late():
    records = [{"title": "x", "n": 1}] * 500 + [{"title": "x", "body": "printer jam"}]
    assert lingo.cluster(TEXTS).topics().assign(records)[-1].label == "Printer"


def test_a_record_with_a_text_stops_no_picking_for_those_after_it():
    records = [{"body": "printer jam"}] * 500
    assigned = lingo.cluster(TEXTS).topics().assign([*records, {"text": "printer ink"}, *records])
    assert {assignment.label for assignment in assigned} == {"Printer"}


def test_a_stream_keeps_the_fields_of_earlier_batches():
    bodies, contents = ([{key: "printer jam"}] * 500 for key in ("body", "content"))
    records = [*bodies, *contents, *bodies, {"id": 7}]
    assigned = lingo.cluster(TEXTS).topics().assign(records)
    assert [assignment.label for assignment in assigned] == ["Printer"] * 1500 + [None]


def test_properties_that_hold_words_are_read():
    class Titled(SimpleNamespace):
        title = property(lambda self: "Paper")

    class Page:
        body_html = property(lambda self: "the printer jams")
        summary = property(lambda self: self.missing)

    assert lingo.cluster([Titled(text="jam")]).documents[0].title == "Paper"
    assert lingo.cluster([Page()]).documents[0].text == "the printer jams"


def test_an_empty_title_gives_way():
    records = [{"title": None, "subject": text} for text in TEXTS]
    assert labels(lingo.cluster(records)) == ["Printer", "Refund"]


def test_no_property_runs_where_there_is_a_text():
    class Costly(SimpleNamespace):
        summary = property(lambda self: 1 / 0)

    assert lingo.cluster([Costly(text="jam")]).documents[0].fields == {"text": "jam"}


def test_a_property_is_a_field_and_an_object_that_prints_needs_none():
    class Ticket:
        def __init__(self, words):
            self._words, self.content_type = words, "web form entry"

    class WithProperty(Ticket):
        text = property(lambda self: self._words)

    class WithStr(Ticket):
        def __str__(self):
            return self._words

    for kind in WithProperty, WithStr:
        assert [d.text for d in lingo.cluster(map(kind, TEXTS)).documents] == TEXTS


def test_a_result_keeps_no_words_until_it_needs_them():
    assert not any(
        isinstance(kept, Encoded) for kept in vars(lingo.cluster(TEXTS).prepared).values()
    )


def test_a_document_among_records_keeps_its_text():
    own = lingo.Document(text="printer ink", fields={"shop": "a"})
    assert lingo.cluster([*({"body": text} for text in TEXTS), own]).documents[-1] == own


def tickets():
    return [
        {"id": f"T{n}", "text": f"Hi team, {text}", "day": f"0{n + 1}/02/2024"}
        for n, text in enumerate(TEXTS)
    ]


def test_the_dict_has_ids_and_notes():
    data = lingo.cluster(tickets()).to_dict()
    assert data["ids"] == ["T0", "T1", "T2", "T3"]
    assert data["notes"] == ["Ignored for grouping: greetings in 4 of 4 documents."]
    assert "ids" not in lingo.cluster(TEXTS).to_dict()


@pytest.mark.parametrize("order", ["dmy", "mdy"])
def test_a_stored_result_can_be_written_and_edited(tmp_path, order):
    made = lingo.cluster(tickets(), query="help").rename("Printer", "Ink, paper")
    made = made.by("day", date_order=order)
    restored = lingo.Result.from_dict(json.loads(json.dumps(made.to_dict())), tickets())
    assert restored == made
    assert restored.to_dict() == made.to_dict()
    assert restored.topics().to_bytes() == made.topics().to_bytes()
    assert restored.move([0], "Refund") == made.move([0], "Refund")
    for name, result in ("made", made), ("restored", restored):
        lingo.write(result, tmp_path / f"{name}.html")
    assert (tmp_path / "made.html").read_bytes() == (tmp_path / "restored.html").read_bytes()


def test_a_stored_comparison_keeps_its_shares():
    texts = [*TEXTS, "violin bow", "violin case"]
    made = lingo.cluster(TEXTS).topics().compare(texts, discover=True)
    restored = lingo.Result.from_dict(made.to_dict(), texts)
    assert restored.create("Jam") == made.create("Jam")
    with pytest.raises(InputError, match="lost its topics"):
        restored.topics()


def test_a_result_is_restored_with_the_fields_that_it_was_made_with():
    records = [{"a": text, "b": "some longer remark that is prose"} for text in TEXTS]
    made = lingo.cluster(records, text="a")
    assert lingo.Result.from_dict(made.to_dict(), records, text="a").documents == made.documents


@pytest.mark.parametrize(
    ("documents", "cause"),
    [
        (tickets()[1:], "it had 4, not 3"),
        (tickets()[::-1], "the ids differ"),
        ([ticket | {"day": "Monday"} for ticket in tickets()], "their 'day' differs"),
    ],
)
def test_other_documents_are_refused(documents, cause):
    data = lingo.cluster(tickets()).by("day", date_order="dmy").to_dict()
    with pytest.raises(InputError, match=cause):
        lingo.Result.from_dict(data, documents)


@pytest.mark.parametrize("damage", [{"documents": [0, 9]}, {"documents": [0]}, {"label": None}])
def test_a_damaged_result_is_refused(damage):
    data = lingo.cluster(TEXTS).to_dict()
    data["clusters"][0] |= damage
    with pytest.raises(InputError, match=r"damaged|not what"):
        lingo.Result.from_dict(data, TEXTS)


def test_the_stages_log_counts_and_no_text(caplog):
    with caplog.at_level(logging.INFO, "lingo"):
        lingo.cluster(TEXTS)
    assert [m.split()[0] for m in caplog.messages] == ["Prepared", "Read", "Learnt", "Labelled"]
    assert "printer" not in caplog.text.lower()


def test_only_similar_counts_unshared_words_and_only_the_matrix_phrases():
    analysis = lingo.analyze(["printer jam tray sensor roller", "printer toner", *TEXTS[::2]])
    rows = analysis.matrix.toarray()
    assert "printer jam" in analysis.terms
    assert rows[0] @ rows[2] == pytest.approx(1)
    assert dict(analysis.similar(0))[2] < 0.6


def test_a_key_phrase_need_not_recur_as_a_term_must():
    analysis = lingo.analyze(["The paper tray is empty.", *TEXTS])
    assert str(analysis.key_phrases(document=0)[0]) == "Paper tray"
    assert "paper tray" not in analysis.terms
