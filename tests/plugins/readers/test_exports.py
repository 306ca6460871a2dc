"""Made-up twins of `test_real_exports`: the title and text are found among an export's fields."""

import json

import pytest
import xlsxwriter

import lingo

PAPERS = [
    ("Soft robots", "They bend and stretch, and so can pick ripe fruit without harm to it."),
    ("Paper boats", "Half of them sink within an hour, whatever the fold or the weather."),
    ("Night trains", "More people take them each year, though the beds are no longer."),
]
QUESTIONS = [
    {"id": n, "type": "question", "title": a, "question": b, "acceptedAnswer": f"Try {n} times."}
    for n, (a, b) in enumerate(PAPERS)
]


def each(template, frame="{}"):
    return frame.format("".join(template.format(a, b, n=n) for n, (a, b) in enumerate(PAPERS, 1)))


def replied(record, *path):
    content = [record(title, text) for title, text in PAPERS]
    for key in reversed(path):
        content = {key: content}
    return json.dumps(content)


def work(title, text):
    words = text.split()
    index = {word: [n for n, other in enumerate(words) if other == word] for word in words}
    return {"title": title, "display_name": title, "abstract_inverted_index": index}


def hit(title, text):
    return {"_source": {"provider": "Town hall", "item": {"title": [title], "description": [text]}}}


DOCUMENT = "<document><title>{}</title><snippet>{}</snippet></document>"
ARTICLE = (
    "<PubmedArticle><MedlineCitation><PMID>{n}</PMID><ArticleTitle>{}</ArticleTitle>"
    "<Abstract><AbstractText>{}</AbstractText></Abstract></MedlineCitation></PubmedArticle>"
)
ENTRY = "<entry><title>{}</title><summary>{}</summary></entry>"
ITEM = "<item><title>{}</title><description>{}</description></item>"
ROW = '"Roe A., Poe B.",{},Annals {n},"Dept. {n} of Odd Things, Old Town College","{}"\n'
EXPORTS = {
    "carrot2.xml": (each(DOCUMENT, "<searchresult>{}</searchresult>"), "title", "snippet"),
    "questions.json": (json.dumps(QUESTIONS), "title", "question"),
    "hits.json": (replied(lambda a, b: {"title": a, "text": b}), "title", "text"),
    "pubmed.xml": (each(ARTICLE, "<PubmedArticleSet>{}</PubmedArticleSet>"), "title", "abstract"),
    "pubmed.nbib": (each("PMID- {n}\nTI  - {}\nAB  - {}\n\n"), "title", "abstract"),
    "scopus.ris": (each("TY  - JOUR\nTI  - {}\nAB  - {}\nER  - \n\n"), "title", "abstract"),
    "scopus.csv": (
        each(ROW, "\ufeffAuthors,Title,Source title,Affiliations,Abstract\n{}"),
        "Title",
        "Abstract",
    ),
    "wos.bib": (each('@article{{k{n}, Title = "{}", Abstract = "{}"}}\n'), "title", "abstract"),
    "wos.txt": (each("PT J\nTI {}\nAB {}\nER\n\n", "FN Web\nVR 1.0\n{}EF"), "title", "abstract"),
    "arxiv.atom": (
        each(ENTRY, '<feed xmlns="http://www.w3.org/2005/Atom">{}</feed>'),
        "title",
        "text",
    ),
    "rss.xml": (each(ITEM, "<rss><channel>{}</channel></rss>"), "title", "text"),
    "openalex.json": (replied(work, "results"), "title", "abstract"),
    "elasticsearch.json": (replied(hit, "hits", "hits"), "item.title", "item.description"),
    "solr.json": (
        replied(
            lambda a, b: {"xml": "QUJD" * 99, "title": [a], "description": [b]}, "response", "docs"
        ),
        "title",
        "description",
    ),
    "searxng.json": (
        replied(lambda a, b: {"template": "default.html", "title": a, "content": b}, "results"),
        "title",
        "content",
    ),
}


def check(path, title, text):
    documents = lingo.read(path)
    assert (documents.picked.title, documents.picked.texts) == (title, (text,))
    assert [(document.title, document.text) for document in documents] == PAPERS


@pytest.mark.parametrize("name", EXPORTS)
def test_made_up_exports(tmp_path, name):
    content, title, text = EXPORTS[name]
    (tmp_path / name).write_text(content, encoding="utf-8")
    check(tmp_path / name, title, text)


def test_a_made_up_workbook(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "questions.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([QUESTIONS[0], *(q.values() for q in QUESTIONS)]):
            sheet.write_row(number, 0, row)
    check(path, "title", "question")
