"""Small inputs with known right answers; those about languages are in tests/lang."""

import json
import os
import random
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest

import lingo
from lingo.text.markup import strip_markup

RING = (
    "red apple pie|green apple tart|red wine glass|green tea cup|apple wine cider"
    "|tea glass holder|pie tart crust|cup holder car"
)


@pytest.fixture(params=["en", "auto"])
def groups(request):
    def groups(documents, **options):
        documents = documents.split("|") if isinstance(documents, str) else documents
        result = lingo.cluster(documents, language=request.param, **options)
        return {cluster.label: sorted(cluster.documents) for cluster in result.clusters}

    return groups


@pytest.mark.parametrize("profile", ["default", "classic"])
def test_order(profile):
    def outcome(documents):
        clusters = lingo.cluster(documents, profile=profile).clusters
        return [(c.label, c.score, [documents[p] for p in c.documents]) for c in clusters]

    documents = RING.split("|")
    expected = outcome(documents)
    assert len(expected) > 1
    for seed in range(20):
        assert outcome(random.Random(seed).sample(documents, len(documents))) == expected


def test_hash_seed_and_thread_count():
    code = f"import lingo; print(lingo.cluster({RING!r}.split('|')).to_dict())"
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", code],
            env=os.environ | {"PYTHONHASHSEED": n, "OPENBLAS_NUM_THREADS": n},
        )
        for n in "123"
    }
    assert len(outputs) == 1


@pytest.mark.parametrize("profile", ["default", "classic"])
@pytest.mark.parametrize(
    "documents",
    [[], ["one document"], ["the of and", "...", "it is!", "?"], [""], [{}], [None] * 3],
)
def test_too_little(documents, profile):
    result = lingo.cluster(documents, profile=profile)
    assert (result.clusters, result.other) == ([], list(range(len(documents))))


@pytest.mark.parametrize("profile", ["default", "classic"])
def test_low_rank(profile):
    documents = ["paper jam"] * 30 + ["paper jam!"] * 30 + [""] * 30
    result = json.loads(
        json.dumps(lingo.cluster(documents, profile=profile).to_dict(), allow_nan=False)
    )
    assert [len(cluster["documents"]) for cluster in result["clusters"]] == [60]


def test_copies_alone(groups):
    assert list(groups(["reset my password"] * 5).values()) == [[0, 1, 2, 3, 4]]


def test_copies_count_once(groups):
    found = groups(
        "win a free prize now|" * 4 + "printer jam|printer toner|refund late|refund denied"
    )
    assert list(found.values())[2] == [0, 1, 2, 3]
    assert (found["Printer"], found["Refund"]) == ([4, 5], [6, 7])
    found = groups(
        "printer driver crash|" * 9 + "printer jam|printer toner|refund late|refund denied"
    )
    assert found["Printer"] == list(range(11))


def test_a_few_copies_are_no_topic(groups):
    assert len(groups("cat food|cat toy|dog leash|dog bowl|mirrored page|mirrored page")) == 2


def test_inflection(groups):
    found = groups("cat food|cats sleeping|dog leash|dogs barking")
    assert sorted(found.values()) == [[0, 1], [2, 3]]


@pytest.mark.parametrize("profile", ["default", "classic"])
def test_query(groups, profile):
    documents = "jaguar car dealer|jaguar car price|jaguar cat habitat|jaguar cat diet"
    found = groups(documents, query="Jaguars", profile=profile)
    assert {label.split()[-1].lower(): members for label, members in found.items()} == {
        "car": [0, 1],
        "cat": [2, 3],
    }


def test_acronym_as_query(groups):
    assert "IT" not in groups("IT budget|IT staff|WHO guideline|WHO report", query="IT")


def test_symbols(groups):
    found = groups("C++ templates|C++ pointers|C# delegates|C# generics|.NET runtime|fishing net")
    assert found == {"C++": [0, 1], "C#": [2, 3]}


def test_acronyms(groups):
    found = groups("IT budget|IT staff|WHO guideline|WHO report|AI ethics|AI chips")
    assert found == {"IT": [0, 1], "WHO": [2, 3], "AI": [4, 5]}


def test_shouted_stop_words_are_no_acronyms(groups):
    assert groups("WHERE IS THE PARCEL|THE PRINTER IS DOWN|cat food|cat toy") == {"Cat": [2, 3]}


def test_case(groups):
    found = groups("iPhone battery|iPhone screen|macOS update|macOS install")
    assert found == {"iPhone": [0, 1], "macOS": [2, 3]}


def test_unicode(groups):
    decomposed = unicodedata.normalize("NFD", "café")
    documents = [
        "café menu",
        "café terrace",
        f"{decomposed} owner",
        f"{decomposed} music",
        "tractor",
    ]
    assert groups(documents) == {"Café": [0, 1, 2, 3]}
    assert groups(["café", "café", decomposed, decomposed, "tractor"]) == {"Café": [0, 1, 2, 3]}


def test_markup(groups):
    assert not groups(
        "<b>cats</b> sleep|<b>dogs</b> bark|salt &amp;amp; pepper|fish &amp;amp; chips"
    )
    found = groups("sort a List<String>|copy a List<String>|<em>cat</em> food|&lt;b&gt;cat toy")
    assert found["Cat"] == [2, 3]
    assert found["String"] == [0, 1]
    assert strip_markup("<p>List<String> &amp; Pair<A></p>") == "List<String> & Pair<A>"


def test_links_are_not_words(groups):
    assert not groups("cats https://example.com/a|dogs https://example.com/b|ann@example.com fish")


@pytest.mark.parametrize("joint", [". ", "\n", "\n\n-- \n", " ", " - "])
def test_boilerplate(groups, joint):
    tickets = (
        "printer jam|printer offline|refund late|refund denied|password expired|password reset"
    )
    documents = [f"{ticket}{joint}Sent from my iPhone" for ticket in tickets.split("|")]
    documents[3] = "refund denied"
    assert groups(documents) == {"Printer": [0, 1], "Refund": [2, 3], "Password": [4, 5]}


def test_site_names_are_no_topic(groups):
    titles = ["Cat food", "Cat toys", "Dog leash", "Dog bowls", "Tractors", "Violins"]
    assert set(groups([{"title": f"{title} | Pet Planet"} for title in titles])) == {"Cat", "Dog"}


def test_a_site_named_by_its_link_is_no_topic(groups):
    documents = [
        {
            "title": f"{topic} - Pet Planet",
            "text": "More on Pet Planet",
            "url": "https://petplanet.example/",
        }
        for topic in ("Tractors", "Violins")
    ]
    assert groups([*documents, "cat food", "cat toy"]) == {"Cat": [2, 3]}


def test_a_repeated_complaint_is_no_boilerplate(groups):
    documents = [
        f"{opening}. The app crashes on startup." for opening in ("Urgent", "Help", "Sigh")
    ]
    assert sorted(groups([*documents, "cat food", "cat toy"]).values()) == [[0, 1, 2], [3, 4]]


def test_scattered_words():
    documents = "credit card declined|credit card expired|store credit for a birthday card"
    result = lingo.cluster([*documents.split("|"), "parcel late", "parcel lost"])
    found = {cluster.label: cluster.documents for cluster in result.clusters}
    assert sorted(found["Credit card"][:2]) == [0, 1]


def test_a_particle_stays_with_its_verb(groups):
    found = groups("sign up fails|cannot sign up today|parcel never showed up|parcel lost")
    assert set(found) == {"Sign up", "Parcel"}


def test_field_types(groups):
    documents = [{"text": ["red", "wine"]}, {"text": ["red", "wine", "glass"]}, {"text": 7}]
    documents += [{"text": None, "title": t} for t in "ab"] + [{"text": float("nan")}] * 4
    [(label, members)] = groups(documents).items()
    assert (label in ("Red", "Wine"), members) == (True, [0, 1])


def test_threads():
    clusterer = lingo.Clusterer()
    jobs = [
        (RING.split("|"), "en"),
        (["drukarka stoi", "naprawa drukarki", "nowe hasło"], "pl"),
    ] * 20

    def run(job):
        return clusterer.cluster(job[0], language=job[1]).to_dict()

    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(run, jobs))
    assert together == [lingo.cluster(d, language=code).to_dict() for d, code in jobs]
