import json
import random
import textwrap
from xml.sax.saxutils import escape

import pytest

OVID = """{n}.\x20
TY  - JOUR
DO  - https://dx.doi.org/10.1/{n}
T1  - Printer jams
Y1  - 2020//
N2  - Why trays eat sheets
ER  -\x20
NL  - J Print {n}

Link to the full text: https://example.org/{n}

"""


@pytest.mark.parametrize("name", ["a.ris", "a.txt"])
def test_ovid_writes_lines_after_a_record_ends(read, name):
    documents = read(name, OVID.format(n=1) + OVID.format(n=2))
    assert [(d.text, d.url, d.fields["year"], d.fields["NL"]) for d in documents] == [
        ("Why trays eat sheets", f"https://doi.org/10.1/{n}", "2020", f"J Print {n}")
        for n in (1, 2)
    ]
    assert (documents[1].fields["link"], len(documents.notes)) == ("https://example.org/2", 1)


def test_lines_between_records_are_reported(read):
    documents = read("a.ris", "TY  - JOUR\nTI  - A\nER  - \nrefund late\n" * 2)
    assert "outside the records (2, from line 4: “refund late”)" in documents.notes[0]


def test_a_record_with_two_ends(read):
    documents = read("a.ris", "TY  - JOUR\nTI  - Printer jams\nER  - \nUK  - odd\nER  - \n")
    assert [d.fields["UK"] for d in documents] == ["odd"]
    assert "have two (1, from line 5)" in documents.notes[0]


@pytest.mark.parametrize(
    ("date", "year"), [("2020//", "2020"), ("2020/03/01/", "2020"), ("in press", "in press")]
)
def test_the_year(read, date, year):
    assert read("a.ris", f"TY  - JOUR\nTI  - A\nPY  - {date}\nER  -")[0].fields["year"] == year


def test_endnote_xml(read):
    (paper,) = read(
        "library.xml",
        """<xml><records><record><rec-number>7</rec-number>
        <ref-type name="Journal Article">17</ref-type>
        <contributors><authors><author><style>Roe, A.</style></author></authors>
        <secondary-authors><author>Poe, B.</author></secondary-authors></contributors>
        <titles><title><style>Jams of </style><style face="italic">E. coli</style></title>
        <secondary-title><style>J Print</style></secondary-title></titles>
        <dates><year><style>2020</style></year></dates><label><style>keep</style></label>
        <abstract><style>One.&#xD;Two.</style></abstract>
        <urls><related-urls><url>&lt;Go to ISI&gt;://WOS:1</url></related-urls></urls>
        <electronic-resource-num><style>DOI 10.1/a</style></electronic-resource-num>
        </record></records></xml>""",
    )
    assert (paper.id, paper.title, paper.text) == ("7", "Jams of E. coli", "One.\n\nTwo.")
    assert paper.url == "https://doi.org/10.1/a"
    wanted = {"authors": ["Roe, A."], "journal": "J Print", "year": "2020", "label": "keep"}
    assert {name: paper.fields[name] for name in wanted} == wanted


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"See \href{http://example.org/a%20b#c}{our site}", "See our site"),
        (r"Using \texttt{grep}, \textsf{sed} and \mbox{awk}", "Using grep, sed and awk"),
        (r"\textup{Run} \verb|ls| in \LaTeX{} \enquote{now}", "Run ls in LaTeX now"),
        (r"A lone \sqrt", "A lone"),
    ],
)
def test_latex_commands_keep_their_text(read, latex, text):
    assert read("a.bib", f"@article{{a, title={{{latex}}}}}")[0].title == text


def test_a_bibtex_entry_that_lost_its_sign_is_reported(read):
    documents = read("a.bib", "@misc{a, title={A}}\nmisc{b, title={B}}\n% title={old}")
    assert "line 2: passed over an entry" in documents.notes[0]


WORDS = [
    "jam",
    "żółć",
    "ER",
    "TY",
    "PT",
    "-",
    "50%",
    "R&D",
    "a,b",
    "x=1",
    "<3",
    "naïve",
    "1.",
    "@a",
]


def wrapped(text, indent):
    return f"\n{indent}".join(textwrap.wrap(text, 40, break_on_hyphens=False))


def bibtex(text):
    return wrapped(text.replace("%", r"\%").replace("&", r"\&"), "")


FORMATS = {
    "ris": lambda a, b: f"TY  - JOUR\nTI  - {a}\nAB  - {wrapped(b, '  ')}\nER  - \n",
    "nbib": lambda a, b: f"PMID- 1\nTI  - {wrapped(a, ' ' * 6)}\nAB  - {wrapped(b, ' ' * 6)}\n",
    "ciw": lambda a, b: f"PT J\nTI {wrapped(a, '   ')}\nAB {wrapped(b, '   ')}\nER\n",
    "bib": lambda a, b: f"@misc{{k,\ntitle = {{{bibtex(a)}}},\nabstract = {{{bibtex(b)}}}\n}}\n",
    "jsonl": lambda a, b: json.dumps({"title": a, "text": b}) + "\n",
    "xml": lambda a, b: (
        f"<record><titles><title><style>{escape(a)}</style></title></titles>"
        f"<abstract>{escape(b)}</abstract></record>"
    ),
}


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("seed", range(10))
def test_any_papers_come_back(read, suffix, seed):
    pick = random.Random(seed)

    def text():
        return " ".join(pick.choices(WORDS, k=pick.randint(1, 40)))

    papers = [(text(), text()) for _ in range(pick.randint(1, 12))]
    content = pick.choice(["", "\n"]).join(FORMATS[suffix](*paper) for paper in papers)
    content = f"<xml><records>{content}</records></xml>" if suffix == "xml" else content
    content = content.replace("\n", pick.choice(["\n", "\r\n"]))
    data = content.encode(pick.choice(["utf-8", "utf-8-sig", "utf-16"]))
    assert [(d.title, d.text) for d in read(pick.choice([f"a.{suffix}", "a.txt"]), data)] == papers
