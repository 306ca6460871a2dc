import json

import pandas as pd
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import lingo
from lingo.cli import main
from lingo.estimator import LingoEstimator
from lingo.server import api
from lingo.server.messages import Call
from lingo.server.offer import Offer

TABLE = "text,Note\nprinter jam,cat food\nprinter toner,dog bowl\nrefund late,cat toy\n"
WORDS = ["printer", "toner", "refund", "late", "violin", "tulips", "żółć", "<b>jam</b>"]
phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join)
record = st.fixed_dictionaries(
    {
        "title": st.tuples(phrases, st.sampled_from(["", " - Zorblat"])).map("".join),
        "text": phrases,
        "Note": phrases,
        "url": st.sampled_from(["https://zorblat.example/", "https://other.example/"]),
    }
)


@pytest.fixture
def table(tmp_path):
    (tmp_path / "f.csv").write_text(TABLE)
    return tmp_path / "f.csv"


@settings(max_examples=30)
@given(st.lists(record, min_size=1, max_size=10), st.sampled_from(["text", "note"]))
def test_every_way_in_gives_the_same_clusters(tmp_path_factory, records, text):
    changes = {"language": "en", "fields": {"title": "title", "text": text, "url": "url"}}
    path = tmp_path_factory.getbasetemp() / "records.jsonl"
    path.write_text("\n".join(map(json.dumps, records)))
    clusterer = lingo.Clusterer(settings=changes)
    expected = clusterer.cluster(records)
    forms = [pd.DataFrame(records), lingo.read(path), list(lingo.read(path, settings=changes))]
    results = [*map(clusterer.cluster, forms), *clusterer.cluster_many([records, *forms])]
    assert [result.clusters for result in results] == [expected.clusters] * len(results)
    assert LingoEstimator(settings=changes).fit(iter(records)).clusters_ == expected.clusters

    options = [f"--set={key}={json.dumps(value)}" for key, value in changes.items()]
    printed = CliRunner().invoke(main, ["cluster", str(path), "-f", "json", *options]).stdout
    body = json.dumps({"documents": records, "settings": changes}).encode()
    served = api.cluster(Offer({"default": lingo.Clusterer()}), Call({}, body)).body
    assert json.loads(printed) == json.loads(served) == expected.to_dict()


def test_the_fields_setting_applies_to_documents_that_were_read(table):
    documents = lingo.read(table, settings={"fields": {"title": "", "text": "text"}})
    assert [c.label for c in lingo.cluster(documents).clusters] == ["Printer"]
    result = lingo.cluster(documents, profile={"fields": {"text": "note"}})
    assert [c.label for c in result.clusters] == ["Cat"]
    assert [a.label for a in result.topics().assign(lingo.read(table))] == ["Cat", None, "Cat"]
    with pytest.raises(lingo.LingoError, match=r"No document has 'Notes'.*'Note'"):
        lingo.cluster(documents, profile={"fields": {"text": "Notes"}})


def test_a_field_that_is_named_has_one_role():
    [document] = lingo.cluster([{"title": "cat", "text": "dog"}], text="title").documents
    assert (document.title, document.text) == ("", "cat")
    [document] = lingo.cluster([{"title": "cat", "text": "dog"}], title="text").documents
    assert (document.title, document.text) == ("dog", "")
    [document] = lingo.cluster([{"title": "cat", "body": "cat"}], text="body").documents
    assert (document.title, document.text) == ("cat", "cat")


def test_strings_share_no_fields():
    first, second = lingo.cluster(["cat food", "cat toy"]).documents
    first.fields["seen"] = 1
    assert second.fields == lingo.cluster(["dog"]).documents[0].fields == {}


def test_fields_named_for_reading_overrule_those_of_topics(table):
    topics = lingo.cluster([{"body": "cat bed"}, {"body": "cat flap"}], text="body").topics()
    documents = lingo.read(table, settings={"fields.text": "note"})
    assert [a.label for a in topics.assign(documents[:2])] == ["Cat", None]


def test_named_fields_lose_their_filler_as_they_do_in_a_file(tmp_path):
    path = tmp_path / "tickets.csv"
    path.write_text(
        "Summary,Comment,Comment\n"
        "Printer jam,01/Feb/24 9:15 AM;ann;Paper is stuck,N/A\n"
        "Login fails,n/a,02/Feb/24 10:00 AM;bob;Reset the password\n"
    )
    named = lingo.cluster(lingo.read(path), text="Comment").documents
    read = lingo.read(path, settings={"fields.text": "Comment"})
    assert [d.text for d in named] == ["Paper is stuck", "Reset the password"]
    assert [(d.title, d.text) for d in named] == [(d.title, d.text) for d in read]
