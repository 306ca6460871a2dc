import random

import pytest

import lingo

TEXTS = ["printer jam", "printer toner", "refund late", "refund denied"]
REPORT = "# Yearly report\n\n" + "\n\n".join(TEXTS)


def test_a_lone_document_is_clustered_by_its_paragraphs(read):
    documents = read("report.md", REPORT)
    result = lingo.cluster(documents)
    assert len(documents) == 1
    assert {cluster.label for cluster in result.clusters} == {"Printer", "Refund"}
    fields = {"file": "report.md", "title": "Yearly report", "text": TEXTS[2], "paragraph": 3}
    assert (result.documents[2].title, result.documents[2].fields) == ("", fields)
    assert lingo.Result.from_dict(result.to_dict(), documents).clusters == result.clusters


def test_what_stays_whole(read, tmp_path):
    documents = read("report.md", REPORT)
    assert len(lingo.cluster(documents, settings={"input.split": "none"}).documents) == 1
    assert len(lingo.cluster(lingo.read(*[tmp_path / "report.md"] * 2)).documents) == 2
    assert len(lingo.cluster(read("row.csv", f'id,text\n1,"{REPORT}"')).documents) == 1
    assert len(lingo.cluster(TEXTS).topics().compare(documents).documents) == 1


def test_the_command_cuts_before_it_filters(run, tmp_path):
    (tmp_path / "report.md").write_text(REPORT)
    done = run("cluster", "report.md", "--where", "paragraph > 2")
    assert "Refund (2)" in done.stdout and "Cut the one document into 4" in done.stderr


def test_rows_keep_their_fields(read):
    table = 'id,page,text\nA,home,"one\n\ntwo\fthree"\nB,shop,four\n'
    documents = read("a.csv", table, input__split="paragraphs")
    assert [(d.id, d.text) for d in documents] == [
        ("A#1", "one"),
        ("A#2", "two three"),
        ("B#1", "four"),
    ]
    assert documents[1].fields["page"] == "home" and documents[1].fields["lingo_page"] == 1


def test_lines_with_nothing_to_cut_at_stay_lines(read):
    assert len(read("a.txt", "\n".join(TEXTS) + "\n\n", input__split="paragraphs")) == 4


def test_the_setting_holds_whether_given_to_read_or_to_cluster(read):
    assert len(lingo.cluster(read("a.md", REPORT, input__split="none")).documents) == 1
    settings = {"input.split": "paragraphs"}
    cut = read("a.csv", f'id,text\n1,"{REPORT}"\n2,toner', input__split="paragraphs")
    for documents in cut, read("a.csv", f'id,text\n1,"{REPORT}"\n2,toner'):
        result = lingo.cluster(documents, settings=settings)
        assert list(result.documents) == list(cut)
        again = lingo.Result.from_dict(result.to_dict(), documents, settings=settings)
        assert len(again.documents) == 6


def test_a_record_of_one_paragraph_is_a_passage_too(read):
    table = 'title,text\nJam,"one\n\ntwo"\nLate,three\nOnly a title,\n'
    documents = read("a.csv", table, input__split="paragraphs")
    places = [(d.title, d.fields.get("paragraph")) for d in documents]
    assert places == [("", 1), ("", 2), ("", 1), ("Only a title", None)]


def test_a_lone_mail_stays_whole(read):
    mail = "From: a@example.org\nSubject: Jam\n\nIt jams.\n\n> Old words\n\n-- \nA"
    assert len(lingo.cluster(read("a.eml", mail)).documents) == 1


def test_passages_count_towards_the_limit(read):
    with pytest.raises(lingo.errors.LimitError, match="more than 3 records"):
        read("a.md", REPORT, input__split="paragraphs", input__max_records=3)


@pytest.mark.parametrize("unit", ["paragraphs", "pages"])
@pytest.mark.parametrize("seed", range(5))
def test_no_word_is_lost_and_each_passage_knows_its_page(read, unit, seed):
    chance, page, text = random.Random(seed), 1, ""
    for _ in range(60):
        gap = chance.choice([" ", "\n", "\n\n", "\n \n", "\f", "\n\n\f", "\f\f"])
        text += f"page{page}{gap}"
        page += gap.count("\f")
    documents = read("a.txt", text, input__split=unit)
    assert [word for d in documents for word in d.text.split()] == text.split()
    assert all(d.text.split()[0] == f"page{d.fields['page']}" for d in documents)
