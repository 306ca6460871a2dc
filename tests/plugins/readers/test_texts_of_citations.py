"""EndNote's, RefWorks' and PubMed's text, and Orange's tables."""

import pytest

import lingo

ENDNOTE = """%0 Journal Article
%A Author, A
%A Author, B
%T Soft robots
%D 2020
%V 3
%K grip
touch
%X They bend,
% of the time
%R 10.5555/1

%0 Book
%T Boats
"""
REFWORKS = """RT Journal Article
A1 Author, A;Author, B;
T1 Soft robots
YR 2020
vo 3
K1 grip;touch
AB They bend,
US labs say
DO 10.5555/1

RT Book, Whole
T1 Boats
"""
PUBMED = """1. J Soft Things. 2020 Mar;3(1):1-8. doi: 10.5555/1. Epub 2019 Dec
1.

[Soft robots].

[Article in Polish]

Author A(#)(1), de Author BC Jr(2); Robot Group.

Author information:
(1)An institute.

Comment in
    J Soft Things. 2021;4:1.

AIMS: They bend
a lot.

2. They grip.

© 2020 A press.

DOI: 10.5555/1
PMID: 11 [Indexed for MEDLINE]

Conflict of interest statement: None.


2. Boats.

Author C(1).

In: Hull Notes [Internet]. A town: A press; 2024 Jan–.

Half of them sink.

PMID: 12


3. J Hulls. 1990;1:1.

Rafts.

[No authors listed]

PMID: 13
"""


@pytest.mark.parametrize(("text", "rest"), [(ENDNOTE, "% of the time"), (REFWORKS, "US labs say")])
def test_tagged_text(read, tmp_path, text, rest):
    first, second = documents = read("a.txt", text)
    assert (first.title, first.text, second.title) == ("Soft robots", f"They bend, {rest}", "Boats")
    assert first.url == "https://doi.org/10.5555/1"
    assert first.fields["authors"] == ["Author, A", "Author, B"]
    assert (first.fields["year"], first.fields["keywords"]) == ("2020", ["grip", "touch"])
    lingo.write(lingo.cluster(documents), tmp_path / "out.ris")
    assert "VL  - 3" in (tmp_path / "out.ris").read_text(encoding="utf-8")


def test_pubmed_abstracts(read):
    keys = "id", "title", "abstract", "authors", "journal", "year"
    authors = ["Author A", "de Author BC Jr", "Robot Group"]
    abstract = "They bend a lot.\n\n2. They grip."
    assert [[d.fields[key] for key in keys] for d in read("a.txt", PUBMED)] == [
        ["11", "[Soft robots].", abstract, authors, "J Soft Things", "2020"],
        ["12", "Boats.", "Half of them sink.", ["Author C"], "Hull Notes [Internet]", "2024"],
        ["13", "Rafts.", "", [], "J Hulls", "1990"],
    ]


def test_pubmed_abstracts_cut_short_are_refused(read):
    with pytest.raises(lingo.errors.InputError, match="has no PMID"):
        read("a.txt", PUBMED.removesuffix("PMID: 13\n"))


@pytest.mark.parametrize(
    "header",
    [
        "Kind\tTitle\tSaid\nbig\\ one small\tstring\tstring\nclass\tmeta\tmeta include=True\n",
        "My table\n\nKind\tTitle\tSaid\nd\ts\ts\n\nc\tm\tinclude=True\n",
    ],
)
def test_orange_names_its_text(read, header):
    documents = read("a.tab", header + "small\tFirst part\tIt jams\nsmall\tFirst part\tToo late\n")
    assert [(d.title, d.text) for d in documents] == [("", "It jams"), ("", "Too late")]


def test_rows_that_only_look_like_types_are_kept(read):
    assert len(read("a.tab", "kind\ttext\nd\tstring\n\t\nx\tIt jams\n")) == 1
    assert len(read("a.csv", "kind,text\ntime,It is late\n\nstring,It snapped\n")) == 2


@pytest.mark.parametrize(
    "rows",
    [
        "answer,comment\nc,The printer jams\nm,\nd,No refund yet\n",
        "answer,comment\ntext,The printer jams\nm,\nd,No refund yet\n",
        "gender,answer,comment\n,d,The printer jams\nm,c,\nw,a,No refund yet\n",
    ],
)
def test_letters_and_sentences_are_no_types(read, rows):
    assert len(read("a.csv", rows)) == 3


def test_orange_with_short_forms_only(read):
    assert len(read("a.tab", "kind\ttext\nd\ts\nc\tm\nx\tIt jams\ny\tToo late\n")) == 2


@pytest.mark.parametrize(
    "text",
    [
        "1. It jams.\n\n2. No refund.\n\n3. Read this paper.\n\nPMID: 12345\n",
        "1. J Hulls. 1990;1:1.\n\nRafts.\n\nAuthor A.\n\nPMID: 13\n" + "\nMy own long remark\n" * 5,
        "RT Ann says it jams\nT1 lines are slow\nNo refund yet\nAB testing is on\n",
        "RT Ann\nT1 lines are slow\nNo refund yet\n",
    ],
)
def test_notes_that_resemble_citations_stay_lines(read, text):
    assert [d.text for d in read("a.txt", text)] == list(filter(None, text.splitlines()))


def test_text_outside_pubmeds_records_gets_a_note(read):
    notes = read("a.txt", f"My search\n\n{PUBMED}\nMy remark\n").notes
    assert "outside the records (2, from “My search”)" in notes[0]
