import gzip
import json

import pytest

import lingo
from lingo.errors import InputError, LimitError

PAPERS = [("Soft robots", "They bend & stretch."), ("Żółte łodzie", "Half, or 50%, sink.")]
RECORDS = [{"title": title, "text": text} for title, text in PAPERS]


def each(template):
    escaped = "<" in template
    return "".join(
        template.format(n=n, title=title, text=text.replace("&", "&amp;") if escaped else text)
        for n, (title, text) in enumerate(PAPERS, 1)
    )


def inverted(text):
    return {word: [place] for place, word in reversed(list(enumerate(text.split())))}


FILES = {
    "list.json": json.dumps(RECORDS, indent=2, ensure_ascii=False),
    "lines.jsonl": "\n\n".join(map(json.dumps, RECORDS)),
    "jq.json": "\n".join(json.dumps(record, indent=1) for record in RECORDS),
    "wrapped.json": json.dumps({"errors": [], "data": {"items": RECORDS}}),
    "by-id.json": json.dumps(dict(zip("ab", RECORDS, strict=True))),
    "pandas.json": json.dumps({k: dict(enumerate(r[k] for r in RECORDS)) for k in RECORDS[0]}),
    "columns.json": json.dumps({key: [r[key] for r in RECORDS] for key in RECORDS[0]}),
    "split.json": json.dumps({"columns": ["title", "text"], "data": PAPERS}),
    "rows.json": json.dumps([["title", "text"], *PAPERS]),
    "elastic.json": json.dumps({"hits": {"hits": [{"_source": {"page": r}} for r in RECORDS]}}),
    "solr.json": json.dumps(
        {"response": {"docs": [{"title": [a], "body": [b]} for a, b in PAPERS]}}
    ),
    "searxng.json": json.dumps(
        {"results": [{"title": a, "content": b} for a, b in PAPERS], "unresponsive_engines": []}
    ),
    "openalex.json": json.dumps(
        {"results": [{"title": a, "abstract_inverted_index": inverted(b)} for a, b in PAPERS]}
    ),
    "carrot2.xml": "<searchresult>"
    + each("<document id='{n}'><title>{title}</title><snippet>{text}</snippet></document>")
    + "<group><document refid='1'/></group></searchresult>",
    "feed.rss": '\n<?xml version="1.0" encoding="UTF-8"?><rss><channel><title>News</title>'
    + each("<item><title>{title}</title><description>{text}</description></item>")
    + "</channel></rss>",
    "feed.atom": '<feed xmlns="http://www.w3.org/2005/Atom">'
    + each("<entry><title>{title}</title><content>{text}</content></entry>")
    + "</feed>",
    "pubmed.xml": '<!DOCTYPE PubmedArticleSet SYSTEM "absent.dtd"><PubmedArticleSet>'
    + each(
        "<PubmedArticle><MedlineCitation><PMID>{n}</PMID><ArticleTitle><i>{title}</i>"
        "</ArticleTitle><Abstract><AbstractText Label='AIM'>{text}</AbstractText></Abstract>"
        "</MedlineCitation></PubmedArticle>"
    )
    + "</PubmedArticleSet>",
    "endnote.xml": '<?xml version="1.0" encoding="UTF-8" ?><xml><records>'
    + each(
        "<record><rec-number>{n}</rec-number><titles><title><style face='normal'>{title}</style>"
        "</title></titles><abstract><style>{text}</style></abstract></record>"
    )
    + "</records></xml>",
    "inbox.mbox": each(
        "From a@example.org Mon Jan  1 10:00:00 2024\nFrom: a@example.org\nSubject: {title}\n\n"
        "{text}\n\n"
    ),
    "refs.ris": "Provider: Someone\n\n"
    + each("TY  - JOUR\nT1  - {title}\nAU  - Roe, A.\nAU  - Poe, B.\nAB  - {text}\nER  - \n\n"),
    "refs.nbib": each("PMID- {n}\nTI  - {title}\nAB  - BACKGROUND:\n      {text}\n\n"),
    "refs.ciw": "FN Web of Science\nVR 1.0\n" + each("PT J\nTI {title}\nAB {text}\nER\n\n") + "EF",
    "refs.bib": '% Saved today\n@string{j = "Journal"}\n'
    "@article{a, Title = {{Soft} robots}, abstract = {They bend \\&\n stretch.}, journal = j}\n"
    '@article{a, title = "\\.Z\\\'o{\\l}te {\\l}odzie", abstract = {Half, \\emph{or} 50%, sink.}}',
}
SAVINGS = {
    "as is": lambda name, text: (name, text),
    "misnamed": lambda name, text: ("export.txt", text),
    "windows": lambda name, text: (name.upper(), text.replace("\n", "\r\n").encode("utf-8-sig")),
    "utf-16": lambda name, text: (name, text.encode("utf-16")),
    "gzip": lambda name, text: (f"{name}.gz", gzip.compress(text.encode())),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", FILES)
def test_each_format(read, name, saving):
    assert [(d.title, d.text) for d in read(*SAVINGS[saving](name, FILES[name]))] == PAPERS


@pytest.mark.parametrize("name", FILES)
def test_a_file_cut_anywhere_is_read_or_clearly_refused(read, name):
    for end in range(1, len(FILES[name]), 11):
        try:
            assert len(read(name, FILES[name][:end])) <= len(PAPERS)
        except InputError as error:
            assert name in str(error)


@pytest.mark.parametrize(
    "lines",
    [
        ["[urgent] printer jam", "[low] toner"],
        ['["quoted" remark] about it', "another"],
        ["<b>cats</b> sleep", "<b>dogs</b> bark"],
        ["slow, but fine", "late, and broken", "good, I think"],
        ["Question, if I may", "no comma here", "nor here"],
        ["Hello, I need help", "Thanks, no", "two more", "lines here"],
        ["@anna {see this}", "text"],
        ["printer jam", "TY - thanks", "refund late"],
        ["printer jam", "TY  - JOUR", "ER  -", "refund late"],
        ["PMID- 123 is the paper", "refund late"],
        ["my file has this in it", "@misc{a, title={A}}", "and the import fails on it"],
        ["<html> is missing from the page", "refund late"],
        ["<feed> shows as text", "refund late"],
        ["From: Warsaw", "To: Berlin"],
        ["From the start it was slow", "Subject: none"],
        ["\x1b[31mred\x1b[0m alert"],
    ],
)
def test_plain_lines_are_not_mistaken_for_another_format(read, lines):
    for line_end in ("\n", "\n \n"):
        assert [d.text for d in read("notes.txt", line_end.join(lines))] == lines


def test_a_table_that_quotes_a_tag_is_a_table(read):
    assert len(read("a.csv", "text\nprinter jam\nTY  - thanks\n")) == 2


@pytest.mark.parametrize("last_line_end", ["\n", ""])
@pytest.mark.parametrize(
    "name", ["lines.jsonl", "list.json", "refs.ris", "refs.nbib", "refs.ciw", "refs.bib"]
)
def test_joined_exports_with_byte_order_marks(read, name, last_line_end):
    part = (FILES[name].rstrip() + last_line_end).encode("utf-8-sig")
    assert [(d.title, d.text) for d in read(name, part * 2)] == PAPERS * 2


@pytest.mark.parametrize("name", ["list.json", "lines.jsonl"])
def test_json_in_a_fence_or_under_a_comment(read, name):
    assert len(read("a.txt", f"```json\n{FILES[name]}\n```\n")) == len(PAPERS)
    assert len(read(name, f"// saved today\n{FILES[name]}")) == len(PAPERS)


def test_control_characters_in_xml_become_spaces(read):
    content = "<rss><item><title>a\x1bb&#x1F;c&#11;d&#xA;e&#233;</title></item></rss>"
    assert read("a.xml", content)[0].title == "a b c d\neé"


def test_a_twitter_archive(read):
    link = {"urls": [{"url": "https://t.example/1", "display_url": "some other page"}]}
    tweets = [
        {"tweet": {"id_str": str(n), "full_text": text, "lang": "zxx", "entities": link}}
        for n, text in enumerate(["printer jam", "refund; late"])
    ]
    part = f"window.YTD.tweets.part0 = {json.dumps(tweets, indent=2)}"
    expected = [("0", "printer jam", None), ("1", "refund; late", None)]
    assert [(d.id, d.text, d.url) for d in read("tweets.js", part)] == expected
    assert len(read("tweets.js", f"{part};\n{part.replace('part0', 'part1')}")) == 4
    likes = 'window.YTD.like.part0 = [{"like": {"tweetId": "1", "fullText": "a fine printer"}}]'
    assert read("like.js", likes)[0].text == "a fine printer"


def test_a_feed_prefers_its_own_tags_and_links_by_a_permanent_guid(read):
    items = [
        "<i:title>Short</i:title><title>Full</title><guid>https://example.org/1</guid>",
        "<i:title>Only</i:title><guid isPermaLink='false'>https://example.org/2</guid>",
        "<title>Linked</title><link>https://example.org/a</link><guid>https://example.org/3</guid>",
        "<title>Coded</title><guid>4f2a</guid>",
    ]
    content = "".join(f"<item>{item}</item>" for item in items)
    documents = read("a.rss", f"<rss xmlns:i='urn:itunes'><channel>{content}</channel></rss>")
    assert [(d.title, d.url) for d in documents] == [
        ("Full", "https://example.org/1"),
        ("Only", None),
        ("Linked", "https://example.org/a"),
        ("Coded", None),
    ]


def test_json_values_of_any_kind(read):
    assert [d.text for d in read("a.json", '["red wine", null, NaN]')] == ["red wine", "", ""]
    documents = read("a.json", '{"query": "wine", "documents": [{"text": ["red", "dry"]}]}')
    assert (documents.query, documents[0].text) == ("wine", "red\n\ndry")
    assert len(read("a.json", '{"title": "One record", "tags": [{"n": 1}, {"n": 2}]}')) == 1
    assert read("a.json", '{"a": "red wine", "b": "green tea"}')[1].id == "b"
    assert len(read("a.jsonl", '{"title": "One", "replies": [{"x": "a b"}, {"x": "c d"}]}')) == 1
    assert len(read("a.json", "[]")) == len(read("a.csv", "")) == len(read("a.csv", "id,text")) == 0


def test_a_saved_reply_that_is_partial_says_so(read):
    reply = {"timed_out": True, "hits": {"hits": [{"_id": "7", "_source": RECORDS[0]}]}}
    documents = read("a.json", json.dumps(reply))
    assert documents[0].id == "7"
    assert "partial: the search timed out" in documents.notes[0]


def test_carrot2_query_and_languages(read):
    content = "<searchresult><query>zamek</query><document language='pl'><title>Zamek</title>"
    documents = read("a.xml", content + "</document></searchresult>")
    assert (documents.query, documents[0].language) == ("zamek", "pl")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", '[\n{"text": "a"},\n{"text": }\n]', "a.json, line 3: invalid JSON"),
        ("a.jsonl", '{"text": "a"}\n\n{"text": "b\n{}', "a.jsonl, line 3: invalid JSON"),
        ("a.xml", "\n\n<rss>\n<item></rss>", "a.xml, line 4: invalid XML: mismatched tag"),
        ("a.xml", "<shop/>", "root <shop>"),
        ("a.ris", "TY  - JOUR\nER  -\nTY  - JOUR\nTI  - Cut", "a.ris, line 3: .*cut short"),
        ("a.ris", "TY  - JOUR\nTI  - A\nTY  - JOUR\nER  -", "a.ris, line 1: .*no ER"),
        ("a.ris", "TY  - JOUR\nER  -\nTI  - Lost\nER  -", "a.ris, line 3: TI stands outside"),
        ("a.ris", "just words", "no record found"),
        ("a.bib", "@misc{a, title={A}}\n@misc{b, title={B}\n@misc{c, title={C}}", "a.bib, line 2"),
        ("a.txt.gz", gzip.compress(b"some words\n" * 99)[:-9], "gzip data is damaged"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not text"),
        ("a.txt", "żółta łódź\n".encode() * 5 + b"caf\xe9\n", "line 6: not valid utf-8"),
        ("a.xls", "<html><table></table></html>", "a web page under a workbook's name"),
        ("a.txt", "żółw\n".encode() * 300_000 + b"\xff", "line 300001: not valid utf-8"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_broken_file_names_the_place(read, name, content, message):
    with pytest.raises(InputError, match=message):
        read(name, content)


def test_xml_entities_are_never_expanded(read, tmp_path):
    (tmp_path / "private.txt").write_text("private")
    for entity in (f'SYSTEM "{(tmp_path / "private.txt").as_uri()}"', '"ha ha"'):
        with pytest.raises(InputError, match="declares XML entities"):
            read("a.xml", f"<!DOCTYPE rss [<!ENTITY e {entity}>]><rss><item>&e;</item></rss>")


@pytest.mark.parametrize("depth", [101, 200_000])
def test_nesting_has_a_limit(read, depth):
    with pytest.raises(LimitError, match="nested more than 100"):
        read("a.json", "[" * depth + "1" + "]" * depth)
    with pytest.raises(LimitError, match="nested more than 100"):
        read("a.xml", "<rss>" * depth + "</rss>" * depth)


def test_size_has_limits(read):
    with pytest.raises(LimitError, match=r"input\.max_megabytes"):
        read("a.gz", gzip.compress(b"word\n" * 1_000_000), input__max_megabytes=1)
    with pytest.raises(LimitError, match="more than 2 records"):
        read("a.txt", "a\nb\nc\n", input__max_records=2)


def test_a_folder(tmp_path):
    (tmp_path / "sub").mkdir()
    for name, content in {
        "a.txt": "First line\nsecond line\n",
        "b.md": "--- \ntitle: 'Front'\n---\nSee [the *guide*](http://x.example).\n```\ncode\n```",
        "sub/c.HTML": "<title>Page</title><nav>Home</nav><script>x()</script><p>a &amp; <b>b</b>",
        "sub/d.md": "# Heading\n\nBody",
        "photo.jpg": "",
        ".hidden.txt": "",
    }.items():
        (tmp_path / name).write_text(content)
    documents = lingo.read(tmp_path)
    assert [(d.id, d.title, d.text) for d in documents] == [
        ("a.txt", "", "First line\nsecond line"),
        ("b.md", "Front", "See the guide."),
        ("sub/c.HTML", "Page", "a & b"),
        ("sub/d.md", "Heading", "Body"),
    ]
    assert "passed over 1 file of other kinds (.jpg)" in documents.notes[0]


@pytest.mark.parametrize(
    ("name", "count", "title", "text"),
    [
        ("seattle.xml", 200, "title", "snippet"),
        ("serverfault.json", 251, "title", "question"),
        ("serverfault.xlsx", 251, "title", "question"),
        ("pl-odkrywanie-wiedzy.json", 100, "title", "text"),
        ("pl-polski-bank.json", 96, "title", "text"),
        ("pl-kaczynski.json", 100, "title", "text"),
        ("pubmed-efetch.xml", 150, "title", "abstract"),
        ("pubmed-medline.nbib", 80, "title", "abstract"),
        ("scopus.ris", 92, "title", "abstract"),
        ("scopus.csv", 58, "Title", "Abstract"),
        ("wos.bib", 377, "title", "abstract"),
        ("wos-plaintext.txt", 50, "title", "abstract"),
        ("arxiv.atom", 100, "title", "text"),
        ("rss-techcrunch.xml", 20, "title", "text"),
        ("openalex-works.json", 65, "title", "abstract"),
        ("elasticsearch.json", 2, "sourceResource.title", "sourceResource.description"),
        ("solr.json", 10, "title", "description"),
        ("searxng.json", 20, "title", "content"),
    ],
)
def test_real_exports(samples, name, count, title, text):
    documents = lingo.read(samples / name)
    assert (len(documents), documents.picked.title, documents.picked.texts) == (
        count,
        title,
        (text,),
    )
    assert documents[0].title and any(document.text for document in documents)
