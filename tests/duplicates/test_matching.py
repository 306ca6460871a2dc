import random

import pytest

from lingo import Document
from lingo.duplicates.matching import find_works

TITLE = "Salt marsh erosion under rising seas: a twenty-year survey of Zostera"
OTHER = "Nesting success among urban kestrels"
ABSTRACT = "Sediment cores from eleven estuaries show that marsh edges retreat faster after storms."
UNLIKE = "Brood counts from church towers suggest young falcons starve when voles become scarce."


def paper(title=TITLE, year=2020, abstract="", **fields):
    record = {"title": title, "year": year, "abstract": abstract, **fields}
    return Document(title, abstract, fields=record)


def row(title, text, **fields):
    return Document(title, text, fields={"title": title, "text": text, **fields})


def groups(*documents):
    return list(find_works(documents).groups)


@pytest.mark.parametrize(
    "fields",
    [
        {"doi": "10.1000/ab_c(1)"},
        {"DOI": "https://dx.doi.org/10.1000/AB_C%281%29"},
        {"doi": "doi: 10.1000/ab\\_c(1)."},
        {"url": "https://doi.org/10.1000/ab_c(1)?via=mail"},
        {"PMID": "123"},
        {"PubMed ID": 123.0},
        {"url": "https://pubmed.ncbi.nlm.nih.gov/123/"},
    ],
)
def test_an_identifier_joins_however_it_is_spelt(fields):
    first = paper(doi="10.1000/ab_c(1)", pmid=123)
    assert groups(first, paper("Salt marsh érosion", 2021, **fields)) == [[0, 1]]


@pytest.mark.parametrize("nothing", ["", "n/a", "0", 0, None, float("nan")])
def test_a_placeholder_is_no_identifier(nothing):
    assert not groups(*(paper(title, doi=nothing, pmid=nothing) for title in (TITLE, OTHER)))


@pytest.mark.parametrize(
    "title",
    [
        TITLE.upper() + ".",
        "[Salt-marsh érosion under rising seas — a twenty year survey of Zostera].",
        TITLE.replace("Zostera", "<i>Zostera</i>"),
        TITLE.replace("Zostera", "&lt;i&gt;Zostera&lt;/i&gt;"),
        TITLE.replace("Zostera", "\\textit{{Z}ostera}"),
    ],
)
def test_title_and_year_join_despite_case_punctuation_and_markup(title):
    assert groups(paper(doi="10.1/a"), paper(title, "2020/03//")) == [[0, 1]]


def test_a_title_in_ideographs_joins():
    assert groups(paper("海平面上升下盐沼侵蚀的调查"), paper("海平面上升下盐沼侵蚀的调查。")) == [
        [0, 1]
    ]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (paper(doi="10.1/a"), paper(doi="10.1/b")),
        (paper(doi="10.1/a", pmid=1), paper(doi="10.1/b", pmid=1)),
        (paper(pmid=1), paper(pmid=2)),
        (paper(), paper(year=2021)),
        (paper(volume="6016 LNCS"), paper(VL="6017")),
        (paper(year=""), paper(year="")),
        (paper(f"{TITLE}, part 1"), paper(f"{TITLE}, part 2")),
        (paper(authors="Ames, K. and Li, J."), paper(authors="Berg, K. and Wu, J.")),
        (paper(doi="10.1/a", authors="Ames"), paper(OTHER, doi="10.1/a", authors="Berg")),
        (paper(doi="10.1/a"), paper(OTHER, doi="10.1/a")),
        (paper(pmid=1, authors="Wang, L"), paper(OTHER, pmid=1, authors="Wang, L")),
        (paper("Hypertension rates in Kenya", pmid=1), paper("Hypotension rates in Ghana", pmid=1)),
        tuple(row(TITLE, "", journal="Purchases", year=2024, amount=n) for n in (100, 250)),
        (paper("Flu", pmid=1), paper("Gut", pmid=1)),
        (paper("Knee pain after skiing", pmid=1), paper("Back pain after surgery", pmid=1)),
        (paper(pmid=1, authors="Wang, L"), paper(OTHER, pmid=1, authors="Wang, Y")),
        (paper(pmid=1, authors="Wang, L; Ames"), paper(OTHER, pmid=1, authors="Wang, Y; Cole")),
        (row("", "printer jam", pmid=7), row("", "refund late", pmid=7)),
        (row("Weekly status", "late", PM=7), row("Weekly status", "late", PM=7)),
    ],
)
def test_different_works_stay_apart(first, second):
    assert not groups(first, second)


def test_a_third_record_never_ties_two_dois():
    assert not groups(paper(doi="10.1/a"), paper(), paper(doi="10.1/b"))
    assert not groups(paper(doi="10.1/a"), paper(pmid=1), paper(doi="10.1/b", pmid=2))
    chain = paper(doi="10.1/a"), paper(pmid=1), paper(TITLE[:18], doi="10.1/b", pmid=1)
    assert groups(*chain) == [[1, 2]]


@pytest.mark.parametrize(
    "title", ["", "Editorial", "Letter to the editor", "Introduction to the special issue"]
)
def test_a_generic_title_joins_nothing(title):
    for one, two in ("", ""), (ABSTRACT, UNLIKE), ("No abstract.", "No abstract."):
        assert not groups(*(paper(title, abstract=text, authors="Ames") for text in (one, two)))


def test_a_short_title_joins_with_its_abstract():
    copies = [paper("Why marshes drown", abstract=text) for text in (ABSTRACT, f"{ABSTRACT} ©")]
    assert groups(*copies) == [[0, 1]]


@pytest.mark.parametrize("more", [{}, {"rating": 1}, {"author": "Ames", "date": "2020-01-02"}])
@pytest.mark.parametrize("second", [UNLIKE, ""])
def test_a_shared_subject_line_joins_nothing(more, second):
    tickets = [row(TITLE, text, year=2020, **more) for text in (ABSTRACT, second)]
    assert not groups(*tickets)
    assert not groups(*tickets, paper(OTHER))


def test_bare_records_join_if_their_texts_agree():
    records = row(TITLE, ABSTRACT, year=2020), row(TITLE.lower(), f"Aim: {ABSTRACT}", year=2020)
    assert groups(*records) == [[0, 1]]


def test_passages_that_name_their_paper_are_not_duplicates():
    texts = [(n, f"{text} {n}") for n in range(4) for text in (ABSTRACT, UNLIKE)]
    assert not groups(*(row(TITLE, text, doi=f"10.1/{n}") for n, text in texts))
    assert len(groups(*(paper(abstract=text, doi=f"10.1/{n}") for n, text in texts))) == 4


@pytest.mark.parametrize("seed", range(40))
def test_no_work_has_two_dois_and_order_does_not_matter(seed):
    rng = random.Random(seed)
    records = [
        paper(
            f"{TITLE} {rng.randrange(5)}",
            abstract=rng.choice(["", ABSTRACT, UNLIKE]),
            doi=rng.choice(["", "", f"10.1/{rng.randrange(6)}"]),
            pmid=rng.choice(["", "", rng.randrange(1, 6)]),
            authors=rng.choice(["", "Ames", "Berg", "Ames; Berg"]),
        )
        for _ in range(20)
    ]

    def found():
        works = find_works(records)
        assert all(len({records[at].fields["doi"] for at in g} - {""}) < 2 for g in works.groups)
        return sorted(
            (repr(records[fullest]), sorted(repr(records[at]) for at in group))
            for group, fullest in zip(*works, strict=True)
        )

    before = found()
    rng.shuffle(records)
    assert before
    assert found() == before


def test_a_part_of_the_records_keeps_its_works():
    works = find_works([paper(), paper(OTHER), paper(abstract=ABSTRACT), paper(OTHER), paper()])
    assert works.among([1, 2, 4]) == ([[1, 2]], [1])


@pytest.mark.parametrize("evidence", [{"authors": "Ames, K; Berg, J"}, {"abstract": ABSTRACT}])
def test_a_translated_title_joins_by_its_identifier_and_a_second_sign(evidence):
    titles = TITLE, "Recul des prés salés"
    assert groups(*(paper(title, doi="10.1/a", **evidence) for title in titles)) == [[0, 1]]


def test_pm_is_an_identifier_among_other_tags():
    assert groups(paper(pmid=7), paper(year=2021, PM="7", PT="J")) == [[0, 1]]


@pytest.mark.parametrize("column", ["Journal", "Entry Type", "ISSN"])
@pytest.mark.parametrize("texts", [("printer service", "lift repair"), (ABSTRACT,) * 2, ("", "")])
def test_one_column_makes_no_list_of_citations(column, texts):
    assert not groups(*(row(TITLE, text, Date=2024, **{column: "Purchases"}) for text in texts))


def test_citations_with_texts_of_their_own_stay_apart():
    texts = "printer service", "lift repair"
    assert not groups(*(row(TITLE, t, journal="Sales", year=2024) for t in texts))


@pytest.mark.parametrize(
    "titles",
    [
        ("Paediatric anaemia and tumours", "Pediatric anemia and tumors"),
        ("COVID-19 vaccine hesitancy", "COVID19 vaccine hesitancy"),
    ],
)
def test_an_identifier_joins_two_spellings_of_a_title(titles):
    assert groups(*(paper(title, doi="10.1/a") for title in titles)) == [[0, 1]]


@pytest.mark.parametrize("text", ["", ABSTRACT])
def test_a_long_title_joins_with_a_journal_and_a_year(text):
    assert groups(*(row(TITLE, t, journal="BMJ", year=2020) for t in ("", text))) == [[0, 1]]
