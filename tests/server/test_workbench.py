"""Opening files, the settings, and downloads."""

import csv
import io
import json
import re
import shlex
import subprocess
import sys

import pytest
import xlsxwriter

import lingo

from ..plugins.embedders.test_embedders import WIDTH
from .bench import LINES, Bench

TICKETS = """ticket,2024,subject,body,remark
9007199254740993,1.0,Printer jam,paper stuck in the tray,red wine
9007199254740995,2.0,Printer offline,the printer shows no light,red wine glass
9007199254740997,3.0,Refund late,money has not arrived,green tea
9007199254740999,4.0,Refund denied,want my money back,green tea cup
"""


def library_labels(documents, **choices):
    return {cluster.label for cluster in lingo.cluster(documents, **choices).clusters}


def commanded(page, folder):
    """The rows that the page's command gives."""
    command = [sys.executable, "-m", *shlex.split(page.locator(".command code").text_content())]
    subprocess.run([*command, "-o", "out.csv"], cwd=folder, check=True)
    with (folder / "out.csv").open(encoding="utf-8-sig") as written:
        return list(csv.DictReader(written))


def test_a_dropped_file_shows_its_fields_which_can_be_changed(bench, page, expect):
    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "tickets.csv"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, TICKETS)
    before = bench.labels()
    bench.menu("options")
    expect(page.locator("#title-field")).to_have_value("subject")
    page.locator("#title-field").select_option("")
    bench.settle()
    page.get_by_label("body", exact=True).uncheck()
    expect(page.locator("#status")).to_have_text("Choose a Text column.")
    expect(page.locator("#text-fields :checked")).to_have_count(0)
    bench.reload()  # goes back to the last choice that gave a result
    bench.menu("options")
    page.get_by_label("body", exact=True).uncheck()
    page.get_by_label("remark", exact=True).check()
    assert {label.lower() for label in bench.labels()} == {"red wine", "green tea"} != before


def test_a_title_alone_can_be_clustered(bench, page, expect):
    bench.open("tickets.csv", TICKETS.encode())
    bench.menu("options")
    page.get_by_label("body", exact=True).uncheck()
    assert bench.labels() == {"Printer", "Refund"}
    bench.select("Refund")
    expect(page.locator(".documents li h3")).to_have_count(2)
    expect(page.locator(".documents li p")).to_have_count(0)


def test_the_language_can_be_changed_and_a_new_file_starts_afresh(bench, page, expect, examples):
    polish, english = examples / "search-pl.json", examples / "search-en.json"
    bench.open(polish.name, polish.read_bytes())
    expect(page.locator("#language :checked")).to_have_text("Polish (detected)")
    bench.menu("options")
    page.locator("#language").select_option("en")
    assert bench.labels() == library_labels(lingo.read(polish), language="en")
    page.locator("#language").select_option("pl")
    page.get_by_role("slider").fill("2")
    bench.select(min(bench.labels()))
    bench.answer("Ban label")
    bench.open(english.name, english.read_bytes())
    assert bench.labels() == library_labels(lingo.read(english))
    expect(page.get_by_role("slider")).to_have_value("0")
    assert not bench.edits()


def test_the_menu_beats_a_language_column(bench, page, expect):
    bench.open("a.csv", b"text,language\nDer Drucker ist kaputt,English\nKein Drucker da,English\n")
    bench.menu("options")
    page.locator("#language").select_option("de")
    expect(page.locator(".figures li").last).to_have_text("German")


def test_sheet_header_row_and_encoding_can_be_set(bench, page, expect):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        book.add_worksheet("Faults").write_column(0, 0, ["text", *["printer jams daily"] * 5])
        book.add_worksheet("Drinks").write_column(0, 0, ["comment", "red wine", "green tea"])
    bench.open("two.xlsx", content.getvalue())
    expect(page.locator("#sheet")).to_have_value("Faults")
    bench.open("columns.yaml", b"fields: {text: text}")
    bench.menu("options")
    page.locator("#sheet").select_option("Drinks")
    expect(page.locator(".figures li").first).to_have_text("2 documents")
    bench.menu("options")
    page.get_by_label("Header row").press("0")
    page.keyboard.press("Enter")
    expect(page.locator(".figures li").first).to_have_text("3 documents")
    bench.open("a.txt", "café noir\ncafé crème\n".encode())
    bench.menu("options")
    page.get_by_label("Encoding").press_sequentially("cp1252")
    page.keyboard.press("Tab")
    expect(page.locator(".overview")).to_contain_text("cafÃ© noir")


def test_a_refused_file_can_be_read_another_way(jaguar, page, expect):
    jaguar.fail_next(400, '{"message": "Choose its encoding."}')
    jaguar.open("a.txt", "café noir\ncafé crème\n".encode("cp1252"))
    jaguar.press("Read it another way")
    page.keyboard.type("cp1252")
    page.keyboard.press("Enter")
    expect(page.locator(".overview")).to_contain_text("café crème")


def test_a_table_with_no_plain_text_offers_its_own_columns(jaguar, page, expect):
    jaguar.open("log.csv", b"n,code\n1,ERR_DISK_FULL\n2,ERR_DISK_FULL\n3,ERR_NO_ROUTE\n")
    jaguar.answer("Choose the column", The="code")
    expect(page.locator(".figures li").first).to_have_text("3 documents")


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
def test_a_picture_is_refused_with_nothing_to_try(bench, page, expect, name):
    bench.open(name, b"<svg></svg>" if "svg" in name else b"\x89PNG\r\n\x1a\n" + bytes(range(99)))
    expect(page.get_by_role("alert")).to_contain_text(name)
    expect(page.get_by_role("alert").get_by_role("button")).to_have_count(0)


def test_a_newcomer_sees_the_summary_and_few_controls(office, page, expect):
    expect(page.locator(".card h3")).to_have_text([*office.sizes()])
    shown = page.locator(".bar :is(button, input, select, summary):visible")
    assert shown.count() <= 11  # with the four of a search
    for menu in ["options", "downloads"]:
        office.menu(menu)
        assert not re.search(r"(?<!lingo )cluster", page.locator("body").inner_text(), re.I)
    page.get_by_role("button", name="Refund").press("Enter")
    expect(page.locator(".documents li")).to_have_count(4)


def test_rows_are_kept_by_a_column_and_sorted_into_categories(bench, page):
    rows = [f"{line},{'ns'[n % 2]}" for n, line in enumerate(LINES.decode().splitlines())]
    bench.open("a.csv", "\n".join(["text,shop", *rows]).encode())
    bench.menu("options")
    bench.answer("Sort into your own categories", "Ink: printer\nMoney: refund")
    assert bench.sizes() == {"Ink": 5, "Money": 4}
    bench.menu("options")
    bench.press("Keep only some rows")
    page.get_by_label("Value").fill("n")
    page.keyboard.press("Enter")
    assert bench.sizes() == {"Ink": 3, "Money": 2}
    bench.press("Remove your categories")
    assert bench.sizes() == {"Printer": 3, "Refund": 2}


def test_meaning_is_offered_where_the_server_has_it(
    office, expect, start_service, weights, tmp_path
):
    office.menu("options")
    expect(office.page.locator("#meaning")).to_be_hidden()
    profile = tmp_path / "tiny.yaml"
    profile.write_text(json.dumps({"semantic": {"embedder": "onnx", "folder": str(tmp_path)}}))
    office.page.goto(start_service("--template", profile, "--workers", 1).url)
    office.open("office.txt", LINES)
    office.menu("options")
    office.page.get_by_label("Group by").select_option("meaning (tiny)")
    assert json.loads(office.download("Topics").read_bytes())["dimensions"] == WIDTH


def test_the_profile_and_the_command_repeat_the_run(jaguar, page, examples, tmp_path):
    content = (examples / "search-en.json").read_bytes()
    for step in ["-1", "1", "2"]:
        page.get_by_role("slider").fill(step)
    jaguar.menu("options")
    page.locator("#query").fill("jaguar's car")
    page.keyboard.press("Enter")
    jaguar.select(min(jaguar.labels()))
    jaguar.answer("Ban label")
    tuned = jaguar.labels()
    profile = jaguar.download("Profile").read_bytes()
    (tmp_path / "profile.yaml").write_bytes(profile)
    (tmp_path / "search-en.json").write_bytes(content)
    assert commanded(page, tmp_path) == jaguar.table()

    jaguar.open("search-en.json", content)
    jaguar.open("profile.yaml", profile)
    jaguar.menu("options")
    page.locator("#query").fill("jaguar's car")
    page.keyboard.press("Enter")
    assert jaguar.labels() == tuned
    assert page.get_by_role("slider").input_value() == "2"


def test_a_file_without_links_or_ids_takes_its_own_profile(bench, page, expect):
    titles = ["Printer jam", "Printer toner", "Refund late", "Refund denied"]
    entries = [f"@article{{k{i}, title={{{title}}}}}\n" for i, title in enumerate(titles)]
    bench.open("a.bib", "".join(entries).encode())
    bench.open("profile.yaml", bench.download("Profile").read_bytes())
    expect(bench.button("Close profile.yaml")).to_be_visible()
    assert bench.labels() == {"Printer", "Refund"}
    assert len(lingo.read(bench.download("RIS"), format="ris")) == len(titles)


def test_a_column_is_chosen_for_the_breakdown(bench, page, expect):
    rows = [f"printer {word},phone" for word in ("jam", "toner", "cable")]
    rows += [f"refund {word},email" for word in ("form", "delay", "policy")]
    bench.open("a.csv", "\n".join(["text,channel", *rows]).encode())
    bench.menu("options")
    page.locator("#by").get_by_label("channel").check()
    bench.press("By channel")
    expect(page.get_by_role("table")).to_contain_text("phone")
    bench.press("Undo")
    expect(page.get_by_role("table")).to_be_hidden()


def test_several_files_are_opened_together(bench, page, expect):
    bench.choose(
        {"a.txt": b"printer jam\nrefund late\n", "b.txt": b"printer toner\nrefund denied\n"}
    )
    assert bench.sizes() == {"Printer": 2, "Refund": 2}
    expect(page.locator("h1")).to_have_text("a.txt, b.txt")


def test_downloads_keep_the_users_columns_as_they_were(bench):
    bench.open("tickets.csv", TICKETS.encode())
    rows = list(csv.reader(io.StringIO(bench.download("CSV").read_text("utf-8-sig"))))
    assert [row[:5] for row in rows] == list(csv.reader(io.StringIO(TICKETS)))
    assert rows[1][5] in bench.labels()
    assert lingo.read(bench.download("Excel"), format="excel")[0].fields["cluster"] == rows[1][5]
    assert "Printer jam" in bench.download("Report").read_text("utf-8")


def test_a_source_is_searched(bench, page, expect, jaguars, tmp_path):
    page.get_by_label("Search terms").fill("jaguar")
    page.keyboard.press("Enter")
    assert bench.labels() == library_labels(jaguars, query="jaguar")
    expect(page.locator("#notes")).to_contain_text(f"fetched {len(jaguars)}")
    page.get_by_label("Search terms").fill("fail")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("search.formats")
    expect(page.get_by_role("alert")).not_to_contain_text("s3cret")

    page.get_by_role("slider").fill("1")  # acts on the open result, not on the failed search
    for name, file in {"Search results": "jaguar.jsonl", "Profile": "profile.yaml"}.items():
        (tmp_path / file).write_bytes(bench.download(name).read_bytes())
    assert commanded(page, tmp_path) == bench.table()


def test_a_search_with_no_hits_leaves_the_result_usable(
    page, expect, start_service, engine, tmp_path
):
    kinds = ["opensearch", "elasticsearch", "solr", "searxng", "pubmed", "openalex"]
    sources = {kind: {"kind": kind, "url": f"{engine.url}/none"} for kind in kinds}
    sources["solr"] |= {"search_fields": ["text"], "unique_key": "id"}
    (tmp_path / "p.yaml").write_text(json.dumps({"sources": sources}))
    bench = Bench(page, expect, start_service("--profile", tmp_path / "p.yaml", "--workers", 1).url)
    bench.open("office.txt", LINES)
    for kind in kinds:
        page.get_by_label("Source").select_option(kind)
        page.get_by_label("Search terms").fill(f"no {kind}")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text(f"No results for “no {kind}”.")
    bench.delete()
    assert bench.labels() == {"Refund", "Password"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("<b>broken.json", b'[{"title": "a"', "^<b>broken.json"),
        ("empty.csv", b"", "empty.csv"),
        ("large.txt", b"word\n" * 300_000, "larger than the 1 MB"),
    ],
    ids=["broken", "empty", "large"],
)
def test_a_refused_file_displaces_nothing(jaguar, page, expect, name, content, message):
    jaguar.delete()
    before = jaguar.sizes()
    jaguar.open(name, content)
    expect(page.get_by_role("alert")).to_have_text(re.compile(message))
    assert jaguar.sizes() == before
    jaguar.reload()
    assert jaguar.sizes() == before
