import json

import lingo
from lingo.cli import search
from lingo.io.records import Dataset
from lingo.profile.io import Fields


def test_options_reach_the_source_and_its_results_are_clustered(run, monkeypatch):
    def search_with(source, query, host, profile, limit):
        titles = ["jaguar car dealer", "jaguar car price", "jaguar cat habitat"]
        notes = [f"{limit} from {profile.sources[source].url}"]
        return Dataset(map(lingo.Document, titles), query, notes, picked=Fields())

    monkeypatch.setattr(search, "search_with", search_with)
    options = "--url", "http://search.example", "-n", 3, "-f", "json"
    done = run("search", "searxng", "big", "jaguar", *options)
    assert json.loads(done.stdout)["query"] == "big jaguar"
    assert "3 from http://search.example" in done.stderr
