import csv
import gzip
import io
import random

import pandas as pd
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

import lingo
from lingo.errors import InputError
from lingo.host.manager import Host
from lingo.io.reading import read_bytes
from lingo.io.writing import render

HEADER = ["Nr", "Data", "Autor", "Temat", "Treść"]
ROWS = [
    ["1", "2024-01-05", "Anna Żak", "Drukarka stoi", "Świeci żółta lampka, papier się zaciął"],
    ["2", "2024-01-06", "Łukasz Bąk", "Nowe hasło", 'Proszę o zmianę hasła; stare "wygasło"'],
    ["3", "2024-01-07", "Ewa Król", "Zwrot pieniędzy", "Przelew nie doszedł.\nCzekam już tydzień"],
]
EXPECTED = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def table(rows=(HEADER, *ROWS), **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def workbook(sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "strings_to_urls": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for y, row in enumerate(rows):
                sheet.write_row(y, 0, row)
    return data.getvalue()


SAVED = {
    "clean": table(),
    "semicolons": table(delimiter=";"),
    "tabs": table(delimiter="\t"),
    "bars": table(delimiter="|"),
    "all quoted": table(quoting=csv.QUOTE_ALL),
    "crlf": table().replace("\n", "\r\n"),
    "cr": table().replace("\n", "\r"),
    "bom": table().encode("utf-8-sig"),
    "utf-16": table(delimiter="\t").replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": table().encode("utf-16-be"),
    "cp1250": table(delimiter=";").encode("cp1250"),
    "latin-2": table().encode("iso8859-2"),
    "sep line": "sep=;\n" + table(delimiter=";"),
    "blank rows": table([[], HEADER, [""] * 5, *ROWS[:2], [" "], ROWS[2], [], [""] * 5]),
    "title": table([["Zgłoszenia, styczeń"], [], HEADER, *ROWS]),
    "padded title": table([["Opis", "", "", "", ""], HEADER, *ROWS], delimiter=";"),
    "details": table([["Data", "2024-02-01"], ["Autor", "Anna"], [], HEADER, *ROWS]),
    "trailing separator": table([[*row, ""] for row in (HEADER, *ROWS)]),
    "code fence": f"```csv\n{table()}```\n",
    "joined": table([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "gzip": gzip.compress(table().encode()),
    "workbook": workbook({"Dane": [["Zgłoszenia"], [], HEADER, *ROWS]}),
}


@pytest.mark.parametrize("name", ["tickets.csv", "TICKETS.TXT", "tickets.xls", "tickets"])
@pytest.mark.parametrize("saved", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(read, saved, name):
    documents = read(name, SAVED[saved])
    assert [document.fields for document in documents] == EXPECTED
    assert [(d.id, d.title, d.text) for d in documents] == [(r[0], r[3], r[4]) for r in ROWS]


HOST, PROFILE = Host(), lingo.load_profile("default", {"fields.text": "text"})
CELLS = st.text(st.sampled_from(list('ab ż,;|\t"\n=\\')), max_size=12)


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=8), st.sampled_from(",;\t|"))
def test_any_cells_come_back(pairs, separator):
    rows = [[str(n), *pair] for n, pair in enumerate(pairs)]
    data = table([["id", "title", "text"], *rows], delimiter=separator).encode()
    assert [list(d.fields.values()) for d in read_bytes(data, "a.csv", HOST, PROFILE)] == rows


def test_a_very_long_cell_leaves_the_csv_module_alone(read):
    limit, text = csv.field_size_limit(), "long, words\n" * 300_000
    assert read("a.csv", table([["id", "text"], ["1", text]]))[0].fields["text"] == text
    assert csv.field_size_limit() == limit


def test_accents_far_into_a_file_still_decide_its_encoding(read):
    rows = [["id", "text"], *[["1", "the printer is broken again"]] * 50_000]
    data = table([*rows, *[[row[0], row[4]] for row in ROWS]]).encode("cp1250")
    assert read("a.csv", data)[-3].text == ROWS[0][4]


def test_one_column_keeps_its_commas(read):
    lines = ["slow, but it works", "late, and broken", '"Best" my foot, really']
    for above in ([], ["# Exported: today", "# By: the shop"], ["Shop survey", "March", ""]):
        assert [d.text for d in read("a.csv", "\n".join([*above, "Comment", *lines]))] == lines


@pytest.mark.parametrize(
    "content",
    [
        "1,the printer is jammed\n2,my refund is late\n",
        "the printer is jammed\nmy refund is late\n",
    ],
)
def test_with_no_header_the_first_row_is_a_record(read, content):
    documents = read("a.csv", content)
    assert [d.text for d in documents] == ["the printer is jammed", "my refund is late"]
    assert "no header" in documents.notes[0]


@pytest.mark.parametrize(
    "content",
    [
        "printer is jammed,hardware\nrefund is late,billing\nhow do I log in,question\n",
        "1,question,how do I log in\n2,bug,it fell over twice\n3,bug,far too slow\n",
        "question,how do I log in\nbug,it fell over twice\nquestion,where is my parcel\n",
        "the printer is jammed again\nhelp\nmy refund is very late\n",
    ],
)
def test_a_first_row_of_data_is_not_taken_for_a_header(read, content):
    assert len(read("a.csv", content)) == 3


def test_unfamiliar_headers(read):
    documents = read("a.csv", "Timestamp,What should we do better?\n1/2/2024,answer the phone\n")
    assert documents.picked.texts == ("What should we do better?",)
    content = "Product,Shelf\n" + "".join(f"red shoes {n},{'AB'[n % 2]}\n" for n in range(10))
    assert read("a.csv", content).columns == ["Product", "Shelf"]


def test_a_data_row_with_familiar_words_is_not_the_header(read):
    content = "kind,remark\nbug,it fell over twice\nquestion,how do I log in\nbug,too slow\n"
    assert len(read("a.csv", content)) == 3


def test_settings_overrule_the_guesses(read):
    documents = read("a.csv", "a:b\nc:d\nred wine:7\n", input__separator=":", input__header_row=2)
    assert [d.fields for d in documents] == [{"c": "red wine", "d": "7"}]
    assert read("a.txt", "żółw".encode("cp852"), input__encoding="cp852")[0].text == "żółw"


def test_repeated_and_missing_names_and_cells(read):
    documents = read("a.csv", ",text,text\n0,first words,second words\n1,short row\n")
    assert [d.fields for d in documents] == [
        {"column 1": "0", "text": "first words", "text (3)": "second words"},
        {"column 1": "1", "text": "short row", "text (3)": ""},
    ]


def test_stray_quotes_between_tabs_swallow_no_row(read):
    texts = ['"Unclosed remark', "plain words", '"Quoted" at first', 'a 12" screen']
    content = "id\ttext\n" + "".join(f"{n}\t{text}\n" for n, text in enumerate(texts))
    assert [d.text for d in read("a.tsv", content)] == texts


def test_a_row_that_is_wider_but_well_quoted_is_kept(read):
    documents = read("a.csv", 'text,year\n"slow, but fine",2024,extra\n')
    assert documents[0].fields == {"text": "slow, but fine", "year": "2024", "column 3": "extra"}
    assert "1 row with more cells than the header, first on line 2" in documents.notes[0]


def test_web_of_science_tabs(read):
    content = 'PT\tAU\tTI\tAB\tUT\nJ\tRoe, A\t"Soft" robots\tThey bend.\tWOS:1\t\n'
    (paper,) = read("savedrecs.txt", content.encode("utf-16"))
    assert (paper.title, paper.text, paper.id) == ('"Soft" robots', "They bend.", "WOS:1")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('id,text\n1,"two\nlines"\n2,"never closed\n3,next\n', "a.csv, line 4: a quoted cell"),
        ("id,text\n1,fine\n\n2,jam, again\n", "a.csv, line 4: 3 cells in a table of 2"),
        ("id,amount\n1,2.5\n2,7\n", "no field seems to hold text.*id, amount"),
    ],
)
def test_a_broken_table_names_its_line(read, content, message):
    with pytest.raises(InputError, match=message):
        read("a.csv", content)


JAM, LATE, ASKED = (
    "the printer jams daily",
    "my refund is late",
    "How was your time with our agent?",
)
ANSWERS = [["R_1a", "1", JAM], ["R_2b", "1", LATE]]
IMPORT_IDS = ["{'ImportId': 'responseId'}", '{"ImportId":"finished"}', '{"ImportId":"QID1_TEXT"}']
CODES, QUESTIONS = ["ResponseID", "Finished", "Q1"], ["Response ID", "Finished", ASKED]
SURVEYED = ["ResponseID", "Finished", f"Q1 - {ASKED}"], "", (f"Q1 - {ASKED}",)
LAYOUTS = {
    "Qualtrics": ([CODES, QUESTIONS, IMPORT_IDS, *ANSWERS], *SURVEYED),
    "Qualtrics, two rows": ([CODES, QUESTIONS, *ANSWERS], *SURVEYED),
    "Qualtrics, translated": ([CODES, ["Antwort-ID", "Beendet", ASKED], *ANSWERS], *SURVEYED),
    "Qualtrics, legacy": (
        [["V1", "V2", "Q1"], ["ResponseID", "Name", ASKED], ["R_1", "", JAM], ["R_2", "", LATE]],
        ["V1 - ResponseID", "V2 - Name", f"Q1 - {ASKED}"],
        *SURVEYED[1:],
    ),
    "SurveyMonkey": (
        [
            ["RespondentID", ASKED, "Which did you use?", ""],
            ["", "Open-Ended Response", "Phone", "Email"],
            ["101", JAM, "Phone", ""],
            ["102", LATE, "Phone", "Email"],
        ],
        ["RespondentID", ASKED, "Which did you use? - Phone", "Which did you use? - Email"],
        "",
        (ASKED,),
    ),
    "Springer": (
        [
            ["Publication Title", "Item Title", "Book Series Title", "Item DOI"],
            [
                "Yearly meeting on office tools",
                "Printer jams",
                "Notes on all office work",
                "10.1/a",
            ],
            ["Letters on money and debts", "Late refunds", "", "10.1/b"],
        ],
        None,
        "Item Title",
        (),
    ),
    "Lens": (
        [
            ["Title", "NPL Citations"],
            ["Quiet pump", ""],
            ["Long hose", "a study of hoses in the cold"],
        ],
        None,
        "Title",
        (),
    ),
    "years for names": (
        [["Team", "2022", "2023"], ["North", JAM, "late"], ["South", LATE, "denied"]],
        None,
        "",
        ("2022",),
    ),
}


@pytest.mark.parametrize("form", ["csv", "xlsx"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_exports_as_they_are_laid_out(read, layout, form):
    rows, columns, title, texts = LAYOUTS[layout]
    content = table(rows) if form == "csv" else workbook({"Sheet": rows})
    documents = read(f"a.{form}", content)
    assert (len(documents), documents.columns) == (2, columns or rows[0])
    assert (documents.picked.title, documents.picked.texts) == (title, texts)
    assert [list(d.fields.values()) for d in documents] == rows[-2:]


def test_a_column_under_two_header_rows_answers_to_either(read):
    content = table(LAYOUTS["Qualtrics"][0])
    for name in ("Q1", ASKED):
        assert read("a.csv", content, fields__text=name)[0].text == JAM
    content = table(LAYOUTS["SurveyMonkey"][0])
    assert read("a.csv", content, fields__text="Which did you use?")[1].text == "Phone\n\nEmail"


@pytest.mark.parametrize(
    "first",
    [
        ["", JAM, "", "call back"],
        ["unknown", JAM, "Pending", ""],
        ["N/A", "Why is it so late?", "N/A", ""],
    ],
)
@pytest.mark.parametrize("name", ["text", "Q1"])
def test_an_odd_first_record_is_no_second_header_row(read, first, name):
    rows = [["id", name, "date", ""], first, *([str(n), LATE, "2024-01-05", ""] for n in (1, 2))]
    assert len(read("a.csv", table(rows))) == 3


def test_columns_of_one_name_are_all_used_and_keep_it(read):
    names = ["Summary", "Issue key", "Labels", "Labels", "Description", "Comment", "Comment"]
    comments = [f"05/Mar/24 9:15 AM;user1;{JAM}; again", f"06/Mar/24 4:00 PM;5b10:ac;{LATE}"]
    content = table([names, ["Jam", "IT-1", "a", "b", "it is stuck", *comments]])
    documents = read("a.csv", content, fields__text="comment")
    assert documents[0].text == f"{JAM}; again\n\n{LATE}"
    written = render(lingo.cluster(documents), "csv", HOST).decode("utf-8-sig")
    assert written.split(",")[:7] == names


@pytest.mark.parametrize(
    "title",
    [
        'Meeting on "Paper at Work"',
        '"Soft" robots',
        'On "jams", trays and "ink", briefly',
        'A disk of 5"',
        'A disk of 5", or more',
        'Two lines\nwith a "word" in one',
    ],
)
def test_inner_quotes_that_are_not_doubled(read, title):
    rows = [["Jams", "2020", "Why"], [title, "2021", "How"], ["Ink", "2022", "When"]]
    lines = (",".join(f'"{cell}"' for cell in row) + ",IEEE\n" for row in rows)
    documents = read("a.csv", '"Document Title",Year,"Abstract",Publisher\n' + "".join(lines))
    assert [list(d.fields.values())[:3] for d in documents] == rows
    assert "1 row whose quotes break the rules of CSV, first on line 3" in documents.notes[0]


def test_quotes_that_pair_up_across_rows(read):
    texts = ['"printer jam', "refund late", 'screen is 24"', "toner low"]
    content = "id\ttext\n" + "".join(f"{n}\t{text}\n" for n, text in enumerate(texts))
    assert [d.text for d in read("a.tsv", content)] == texts
    assert "look like rows, first on line 2" in read("a.csv", content.replace("\t", ",")).notes[0]
    steps = "Steps:\n1.\tOpen the tray\n2.\tPull"
    documents = read("a.tsv", table([["id", "text"], ["1", steps]], delimiter="\t"))
    assert ([d.text for d in documents], len(documents.notes)) == ([steps], 1)


def test_a_short_first_text_is_kept_and_a_doubtful_header_is_noted(read):
    texts = "\nthe refund has not come yet\nthe toner is low again today\n"
    assert len(read("a.csv", "printer jam" + texts)) == 3
    documents = read("a.csv", "Gripe" + texts)
    assert len(documents) == 2
    assert "took “Gripe” for the header" in documents.notes[0]


@pytest.mark.parametrize(
    "parts",
    [
        ("id,text\n1,printer jam\n", "id,text\n2,refund late\n"),
        ("id,text\n1,printer jam", "id,text\n2,refund late"),
        ('"id","text"\n1,"printer jam"', '"id","text"\n2,"refund late"'),
        ("text\nprinter jam\n", "text\nrefund late\n"),
        ("id,text\n1,printer jam\n", "text,id,day\nrefund late,2,5\n"),
        ("sep=;\nExport\nid;text\n1;printer jam\n", "sep=;\nExport\nid;text\n2;refund late\n"),
    ],
)
def test_exports_joined_end_to_end(read, parts):
    documents = read("a.csv", b"".join(part.encode("utf-8-sig") for part in parts))
    assert [d.text for d in documents] == ["printer jam", "refund late"]
    assert any("repeating the header" in note for note in documents.notes)


def quoted_plainly(rows):
    return "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in rows)


WORDS = ["jam", "żółw", "late,", "a;b", "x|y", '"so"', '24"', "it's", "=1", "NA", "007", "\\"]
PRODUCERS = {
    "Excel": (lambda rows: table(rows, lineterminator="\r\n").encode("utf-8-sig"), ["\n", '"']),
    "Excel in Europe": (lambda rows: table(rows, delimiter=";"), ["\n", '"']),
    "Unicode text": (lambda rows: table(rows, delimiter="\t").encode("utf-16"), ["\n", '"']),
    "R": (lambda rows: table(rows, quoting=csv.QUOTE_ALL), ["\n", '"', "\t"]),
    "pandas": (lambda rows: pd.DataFrame(rows[1:], columns=rows[0]).to_csv(index=False), ["\n"]),
    "tabs, never quoted": (lambda rows: "".join("\t".join(r) + "\n" for r in rows), ['"open']),
    "quotes not doubled": (quoted_plainly, []),
}


@pytest.mark.parametrize("producer", PRODUCERS)
def test_random_rows_come_back_from_their_usual_producers(producer):
    write, extra = PRODUCERS[producer]
    rng = random.Random(producer)

    def text():
        words = rng.choices(WORDS + extra, k=rng.randrange(5))
        return " ".join([*words, "end"]) if words else ""

    for _ in range(100):
        rows = [[str(n), text(), text()] for n in range(rng.randint(1, 12))]
        data = write([["id", "title", "text"], *rows])
        found = read_bytes(data.encode() if isinstance(data, str) else data, "a.csv", HOST, PROFILE)
        assert [list(d.fields.values()) for d in found] == rows


WAITS = "1,5,the printer jams daily\n2,9,my refund is late\n3,4,the toner ran out\n"


@pytest.mark.parametrize(
    "above",
    [
        "Ticket,Wait,Comment\nnumber,minutes,free text\n",
        "Ticket,Wait,Comment\n,[min],\n",
        "Ticket,Wait,Comment\n,minutes,\n",
        "Ticket,Wait,Comment\n,$,\n",
    ],
)
def test_groups_and_units_around_the_names_are_no_records(read, above):
    documents = read("a.csv", above + WAITS)
    assert (len(documents), documents.columns) == (3, ["Ticket", "Wait", "Comment"])
    assert "passed over" in documents.notes[0]


@pytest.mark.parametrize("above", ["", "Export\n\n"])
def test_groups_with_familiar_names_give_way_to_the_names_below(read, above):
    content = "Customer,Customer,Feedback,Feedback\nName,City,Comment,Stars\nAnn,Leeds,a jam,2\n"
    assert [d.text for d in read("a.csv", above + content)] == ["a jam"]


def test_one_repeated_name_makes_no_groups(read):
    content = "Summary,Labels,Labels,Labels\nPrinter jams,hardware,content,office\nLate,a,b,c\n"
    documents = read("a.csv", content)
    assert (len(documents), documents.columns[0]) == (2, "Summary")


@pytest.mark.parametrize(
    "first",
    [
        *(
            "0,unknown,jam",
            "n/a,-,jam",
            "TBD,TBD,jam",
            ",soon,jam",
            "T1,(none),jam",
            ",[not given],",
        ),
        *(",(12.50),", "M,L,", "m,l,Too tight", "T1,minutes,"),
    ],
)
def test_a_first_record_with_gaps_stays_a_record(read, first):
    assert len(read("a.csv", f"Ticket,Wait,Comment\n{first}\n{WAITS}")) == 4


def test_a_named_header_row_has_no_units_under_it(read):
    assert len(read("a.csv", f"Ticket,Wait,Comment\na,long,jam\n{WAITS}", input__header_row=1)) == 4


@pytest.mark.parametrize(
    ("content", "count"),
    [
        *(("Ticket,Customer remark\n", 0), ("ticket_no;wait_time\n", 0)),
        *(
            ("Ann,printer jams daily\n", 1),
            ("7,Printer jam\n", 1),
            ("Ann,printer jam\n", 1),
            ("Printer jam\n", 1),
        ),
        *(("Ann,Printer jams daily\n", 1), ("Printer broken, Please help\n", 1)),
    ],
)
def test_a_lone_row_of_names_is_a_header(read, content, count):
    assert len(read("a.csv", content)) == count
