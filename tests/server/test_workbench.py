import csv
import io
import json
import re

import pytest

import lingo

TICKETS = """ticket,2024,subject,body,remark
9007199254740993,1.0,Printer jam,paper stuck in the tray,red wine
9007199254740995,2.0,Printer offline,the printer shows no light,red wine glass
9007199254740997,3.0,Refund late,money has not arrived,green tea
9007199254740999,4.0,Refund denied,want my money back,green tea cup
"""


class Bench:
    def __init__(self, page, expect):
        self.page, self.expect = page, expect

    def settle(self):
        self.expect(self.page.locator("#view")).to_have_attribute("aria-busy", "false")

    def open(self, name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.page.locator("#file").set_input_files(file)
        self.settle()

    def labels(self):
        self.settle()
        self.page.get_by_label("Order of clusters").select_option("Best first")
        return self.page.locator("[aria-level='1']:not([data-other]) .label").all_text_contents()

    def download(self, name):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=name, exact=True).click()
        return download.value.path()


@pytest.fixture
def bench(page, expect, service):
    page.goto(service.url)
    return Bench(page, expect)


def library_labels(documents, **choices):
    return [cluster.label for cluster in lingo.cluster(documents, **choices).clusters]


def test_a_dropped_file_shows_its_fields_which_can_be_changed(bench, page, expect):
    drop = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "tickets.csv"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, TICKETS)
    assert "Printer" in bench.labels()
    expect(page.locator("#title-field")).to_have_value("subject")
    page.locator("#title-field").select_option("")
    bench.settle()
    page.locator("#text-summary").click()
    page.get_by_label("remark", exact=True).check()
    bench.settle()
    page.get_by_label("body", exact=True).uncheck()
    assert {label.lower() for label in bench.labels()} == {"red wine", "green tea"}
    page.get_by_label("remark", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("text")
    expect(page.get_by_label("remark", exact=True)).to_be_checked()


def test_the_language_is_shown_and_can_be_changed(bench, page, expect, examples):
    file = examples / "search-pl.json"
    bench.open(file.name, file.read_bytes())
    expect(page.locator("#language :checked")).to_have_text("Polish (detected)")
    page.locator("#language").select_option("en")
    assert bench.labels() == library_labels(lingo.read(file), language="en")


def test_tuning_shows_at_once_and_the_profile_repeats_it(bench, page, examples, server_profile):
    file = examples / "search-en.json"
    bench.open(file.name, file.read_bytes())
    assert bench.labels() == library_labels(lingo.read(file))
    for step in ["-1", "1", "2", "3"]:
        page.get_by_role("slider").fill(step)
    finer = bench.labels()
    assert finer == library_labels(lingo.read(file), settings={"clusters.granularity": 8})
    page.get_by_role("treeitem").first.click()
    page.get_by_role("button", name="Ban this label").click()
    tuned = bench.labels()
    assert finer[0] not in tuned

    profile = bench.download("Profile")
    assert library_labels(lingo.read(file, profile=profile), profile=profile) == tuned
    assert lingo.load_profile(profile).clusters.granularity == 8
    assert "Toner" in profile.read_text()
    for private in [str(server_profile.parent), "s3cret", "127.0.0.1", "lingo.test"]:
        assert private not in profile.read_text()

    page.get_by_role("button", name=f"Allow {finer[0]}").click()
    assert bench.labels() == finer


def test_one_group_is_clustered_again(bench, page, expect, examples):
    file = examples / "search-en.json"
    bench.open(file.name, file.read_bytes())
    everything = bench.labels()
    documents = lingo.read(file)
    first = lingo.cluster(documents).clusters[0]
    page.get_by_role("button", name="Cluster these again").click()
    members = [documents[position] for position in first.documents]
    assert bench.labels() == library_labels(members, query=f"{documents.query or ''} {first.label}")
    expect(page.locator(".figures")).to_contain_text(f"{len(members)} documents")
    page.get_by_role("button", name=file.name).click()
    assert bench.labels() == everything


def test_downloads_keep_the_users_columns_as_they_were(bench):
    bench.open("tickets.csv", TICKETS.encode())
    rows = list(csv.reader(io.StringIO(bench.download("CSV").read_text("utf-8-sig"))))
    assert [row[:5] for row in rows] == list(csv.reader(io.StringIO(TICKETS)))
    assert rows[1][5] == "Printer"
    assert lingo.read(bench.download("Excel"), format="excel")[0].fields["cluster"] == "Printer"
    assert "Printer jam" in bench.download("Report").read_text("utf-8")


def test_a_source_is_searched(bench, page, expect, jaguars):
    page.get_by_label("Search terms").fill("jaguar")
    page.keyboard.press("Enter")
    assert bench.labels() == library_labels(jaguars, query="jaguar")
    expect(page.locator("#notes")).to_contain_text(f"fetched {len(jaguars)}")
    page.locator("#title-field").select_option("")
    bench.settle()
    expect(page.locator("h3")).to_have_count(0)
    page.get_by_label("Search terms").fill("fail")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("search.formats")
    expect(page.get_by_role("alert")).not_to_contain_text("s3cret")


def test_errors_are_shown_in_words_and_lose_nothing(bench, page, expect):
    bench.open("tickets.csv", TICKETS.encode())
    before = bench.labels()
    bench.open("<b>broken.json", b'[{"title": "a"')
    expect(page.get_by_role("alert")).to_have_text(re.compile("^<b>broken.json"))
    bench.open("large.txt", b"word\n" * 300_000)
    expect(page.get_by_role("alert")).to_contain_text("larger than the 1 MB")
    assert bench.labels() == before
    page.context.set_offline(True)
    page.get_by_role("slider").fill("1")
    expect(page.get_by_role("alert")).to_contain_text("Lingo does not answer")


def test_any_value_that_a_file_can_hold_reaches_the_page(service):
    content = (
        b'[{"title": "cut \\ud83d", "x": NaN, "\\ud83d": 1}, {"title": "red wine", "x": 1e999}]'
    )
    first, _ = service.send("/workbench/read?name=a.json", content).json["documents"]
    assert json.loads(first)["fields"] == {"title": "cut ?", "x": None, "?": 1}
