import json
import random
import re
import subprocess
import sys
from dataclasses import replace

import pytest

import lingo
from lingo import Cluster, Document
from lingo.report import view
from lingo.report.page import IMPORT, STATIC
from lingo.report.report import notebook_html, render_report

from ..browser import chromium_only

HOSTILE = "</script><!--<script>window.hacked=1</script><x-y onclick='\"&lt;'>$data ${script}"


def group(label, documents, *subclusters):
    documents = list(documents)
    return Cluster(label, documents, 1.0, [1.0] * len(documents), [], list(subclusters))


def made(clusters, documents, query=None):
    """A result with given clusters, so that these tests do not depend on the algorithm."""
    return replace(lingo.cluster(documents, query=query, language="en"), clusters=clusters)


@pytest.fixture
def office():
    documents = [
        Document("Printer jam", "Paper is stuck", "https://example.org/jam"),
        Document("Printer jam again", "Tray two"),
        Document("Printer offline", "In Łódź"),
        Document("Refund late", "Still waiting"),
        Document("Refund denied", "Why?"),
        Document("Lunch", "Soup today"),
    ]
    clusters = [group("Printer", [0, 1, 2], group("Jam", [0, 1])), group("Refund", [3, 4])]
    return made(clusters, documents, "office")


@pytest.fixture
def show(page, tmp_path):
    def open_file(result, html=render_report, *, first=False, tab=None):
        """With the `first` group chosen, or on another `tab`."""
        (path := tmp_path / f"{len(list(tmp_path.iterdir()))}.html").write_text(
            html(result), "utf-8"
        )
        page.goto(path.as_uri())
        if tab:
            page.get_by_role("button", name=tab, exact=True).click()
        if first:
            page.frames[-1].get_by_role("treeitem").first.click()

    return open_file


def test_report_shows_everything_and_loads_nothing(page, show, expect, office):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    show(office)
    expect(page.get_by_role("treeitem")).to_have_text(["Printer3", "Refund2", "Other topics1"])
    expect(page.locator(".figures")).to_contain_text("83% in a topic")
    expect(page.locator(".card .measures").first).to_have_text("3 documents · 50.0%")
    page.locator(".card").first.click()
    link = page.get_by_role("link", name="Printer jam")
    expect(link).to_have_attribute("href", "https://example.org/jam")
    page.get_by_role("button", name="Map").click()
    page.locator(".tile .tile").click()
    expect(page.get_by_role("treeitem", selected=True)).to_have_text("Jam2")
    expect(page.locator(".documents h3")).to_have_text(["Printer jam", "Printer jam again"])
    assert set(requests) <= {page.url}


def test_a_reload_keeps_the_place_and_a_remainder_can_be_listed(page, show, expect, office):
    show(office, first=True)
    page.get_by_role("treeitem", name="In none of these").click()
    page.reload()
    expect(page.locator(".documents h3")).to_have_text(["Printer offline"])


def test_with_no_query_the_heading_is_the_file(page, show, expect, examples):
    show(lingo.cluster(lingo.read(examples / "search-pl.json")))
    expect(page.locator("h1")).to_have_text("search-pl.json")


def test_the_filter_takes_starts_of_words_and_phrases_but_no_labels(page, show, expect):
    texts = ["Threads is slow", "too many ads", "many Adsense tools, too", "popups everywhere"]
    show(made([group("Ads", range(4))], texts))
    for typed, marks in {
        "ads": ["ads", "Ads"],
        '"too many"': ["too many"],
        '"ads"': ["ads"],
    }.items():
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".documents li")).to_have_count(len(marks))
        expect(page.locator(".documents mark")).to_have_text(marks)


def test_an_original_keeps_nothing_that_its_readers_never_saw():
    text = '<p>Hi<!-- secret --> <a href="/?secret">you</a><script>secret()</script></p>'
    report = render_report(made([], [text]))
    assert "Hi" in report
    assert "secret" not in report


def test_a_filter_that_empties_the_chosen_topic_shows_all_matches(page, show, expect, office):
    show(office, first=True)
    page.get_by_role("searchbox").fill("soup")
    expect(page.locator(".documents h3")).to_have_text(["Lunch"])


def test_a_size_counts_works_with_the_records_beside_them(page, show, expect):
    papers = [{"title": f"Printer {n}", "doi": f"10.1000/{n}"} for n in ["jams", "jams", "toner"]]
    show(made([group("Printer", range(3))], papers))
    expect(page.locator(".tree .size")).to_have_text(["23 records"])


def test_the_original_of_real_html_is_a_click_away(page, show, expect):
    show(made([], ["<p>A <b>bold</b> claim</p>", "Replace & with &amp;"]), first=True)
    expect(page.locator(".documents li p")).to_have_text(["A bold claim", "Replace & with &amp;"])
    page.get_by_text("Original").click()
    expect(page.locator("pre")).to_have_text("<p>A <b>bold</b> claim</p>")


def test_keyboard_reaches_every_group(page, show, expect, office):
    show(office)
    page.keyboard.press("/")
    page.keyboard.press("Tab")
    for keys, label in [
        ("Home ArrowRight ArrowRight", "Jam"),
        ("ArrowLeft", "Printer"),
        ("ArrowLeft ArrowDown", "Refund"),
        ("End ArrowDown", "Other topics"),
        ("Home Enter ArrowDown", "Jam"),
    ]:
        for key in keys.split():
            page.keyboard.press(key)
        expect(page.locator(".documents h2")).to_have_text(label)
        expect(page.get_by_role("treeitem", selected=True)).to_be_focused()


def test_filter_narrows_tree_map_and_documents(page, show, expect, office):
    show(office, tab="Map")
    page.get_by_role("searchbox").fill("LODZ printer")
    expect(page.get_by_role("treeitem")).to_have_text(["All matches1", "Printer1 / 3"])
    expect(page.locator(".tile")).to_have_count(1)
    expect(page.locator(".documents h3")).to_have_text(["Printer offline"])
    page.get_by_role("searchbox").fill("(nothing")
    expect(page.locator(".documents")).to_contain_text("None match.")
    page.get_by_role("searchbox").fill("")
    expect(page.get_by_role("treeitem")).to_have_count(3)


def test_marks_fall_on_label_words_after_emoji_and_markup(page, show, expect):
    texts = [f"😀 <b>{word}</b> &amp; {'the ' * 99}printer" for word in ("jam", "toner")]
    documents = [{"title": "𝒳😀", "text": text} for text in texts]
    show(made([group("Printer", [0, 1])], documents), first=True)
    expect(page.locator(".documents mark")).to_have_text(["printer", "printer"])
    page.get_by_role("button", name="more", exact=True).first.click()
    expect(page.locator(".documents li p").first).to_contain_text("😀 jam & the the")


@pytest.mark.parametrize("html", [render_report, notebook_html])
def test_text_is_never_markup_and_only_web_links_are_live(page, show, expect, html):
    urls = [
        "javascript:alert(1)",
        " JaVaScript:1//https://a",
        "data:text/html,a",
        "file:///a",
        "//a",
    ]
    live = "https://example.org/\"onclick='1"
    documents = [Document(HOSTILE, f"{HOSTILE}\ud800", url) for url in [*urls, live]]
    show(made([group(HOSTILE, range(6))], documents, HOSTILE), html, first=True)
    frame = page.frames[-1]
    expect(frame.locator("h1")).to_have_text(HOSTILE)
    expect(frame.locator(".documents h2")).to_have_text(HOSTILE)
    expect(frame.locator(".documents h3").first).to_contain_text("<x-y onclick=")
    assert {link.get_attribute("href") for link in frame.locator("a").all()} == {live}
    for frame in page.frames:
        assert frame.evaluate("window.hacked || document.querySelector('x-y')") is None


def test_two_results_in_one_notebook_are_independent(page, show, expect, office):
    show(office, lambda result: '<meta charset="utf-8">' + result._repr_html_() * 2)
    first, second = page.frames[1:]
    first.get_by_role("treeitem", name="Refund").click()
    expect(first.locator(".documents h2")).to_have_text("Refund")
    expect(second.locator(".documents")).to_be_hidden()


@chromium_only
def test_narrow_dark_and_right_to_left(page, show, expect):
    page.set_viewport_size({"width": 340, "height": 700})
    page.emulate_media(color_scheme="dark")
    documents = [Document("قهوة عربية", "x" * 300, "https://example.org/" + "y" * 300)] * 2
    show(made([group("قهوة " * 30, [0, 1])], documents, "z" * 100), first=True)
    expect(page.locator(".documents h3").first).to_have_css("direction", "rtl")
    expect(page.locator("body")).to_have_css("background-color", "rgb(16, 18, 25)")
    assert page.evaluate("document.documentElement.scrollWidth") == 340


@pytest.mark.parametrize(("code", "name"), [("und", "Undetermined"), ("pl", "Polish")])
def test_the_language_has_its_name(page, show, expect, code, name):
    show(lingo.cluster(["printer jam", "printer toner"], language=code))
    expect(page.locator(".figures li").last).to_have_text(name)


def test_no_documents(page, show, expect):
    show(lingo.cluster([]))
    expect(page.locator(".figures")).to_contain_text("0 documents")
    expect(page.locator(".overview")).to_have_text("No topics were found.")


def test_twenty_thousand_documents_are_drawn_as_they_are_needed(page, show, expect):
    documents = [Document(f"Ticket n{i}x") for i in range(20_000)]
    show(made([group("Few", range(1000))], documents))
    page.get_by_role("treeitem", name="Other topics").click()
    expect(page.locator(".documents h3")).to_have_count(40)
    page.locator(".documents h3").last.scroll_into_view_if_needed()
    page.locator(".documents").evaluate("list => list.scrollBy(0, 200)")
    expect(page.locator(".documents h3")).to_have_count(80)
    page.get_by_role("searchbox").fill("n19999x")
    expect(page.locator(".documents h3")).to_have_text(["Ticket n19999x"])


@pytest.mark.parametrize("count", [1, 2, 7, 300])
def test_treemap_areas_follow_the_sizes_and_do_not_overlap(page, count):
    chance = random.Random(count)
    weights = sorted((chance.randint(1, 30) ** 2 for _ in range(count)), reverse=True)
    source = (STATIC / "squarify.js").read_text().replace("export ", "")
    call = f"squarify({json.dumps(weights)}, {{x: 0, y: 0, width: 300, height: 200}})"
    boxes = page.evaluate(f"() => {{ {source}; return {call}; }}")
    areas = [box["width"] * box["height"] for box in boxes]
    assert areas == pytest.approx([60_000 * weight / sum(weights) for weight in weights])
    for x, y in [(chance.uniform(0, 300), chance.uniform(0, 200)) for _ in range(200)]:
        hits = [0 <= x - b["x"] < b["width"] and 0 <= y - b["y"] < b["height"] for b in boxes]
        assert sum(hits) == 1


def test_without_the_server_extra_reports_work_and_serve_names_it(examples):
    hide = "import sys; sys.modules.update(starlette=None, uvicorn=None)"
    command = [sys.executable, "-c", f"{hide}; from lingo.cli import main; main()"]
    arguments = ["cluster", examples / "search-en.json", "--format=html"]
    assert subprocess.check_output([*command, *arguments]).startswith(b"<!doctype html>")
    refused = subprocess.run([*command, "serve"], capture_output=True, text=True)
    assert refused.returncode == 2
    assert "[server]" in refused.stderr


def test_no_two_modules_share_a_name_or_hide_an_import():
    """They are joined into one script."""
    sources = [path.read_text("utf-8") for path in STATIC.parents[1].rglob("static/*.js")]
    script = IMPORT.sub("", "".join(sources))
    names = re.findall(r"^(?:export )?(?:const|let|(?:async )?function) (\w+)", script, re.M)
    assert {name for name in names if names.count(name) > 1} <= {"view"}  # in each entry point
    assert not re.search("^import ", script, re.M)


def test_links_are_shown_and_found_and_those_on_the_web_are_live(page, show, expect):
    links = {
        "www.example.org/a": "https://www.example.org/a",
        "doi:10.1000/a#1": "https://doi.org/10.1000/a%231",
        "10.1000/b": "https://doi.org/10.1000/b",
        "ftp://example.org/c": None,
        "mailto:d@example.org": None,
        "TICKET-123": None,
    }
    show(made([], [Document("", "text", link) for link in [*links, "n/a"]]), first=True)
    expect(page.locator(".address")).to_have_text(list(links))
    live = [link.get_attribute("href") for link in page.locator("a").all()]
    assert live == list(filter(None, links.values()))
    page.get_by_role("searchbox").fill("ftp:")
    expect(page.locator(".address")).to_have_text(["ftp://example.org/c"])


def test_the_filter_finds_other_spellings_and_words_past_the_cut(page, show, expect):
    found = {
        "tromso": "Tromsø",
        "strasse": "Straße",
        "coeur": "cœur",
        "istanbul": "İSTANBUL",
        "كتاب": "كِتَـاب",
        "שלום": "שָׁלוֹם",
        "don't": "don’t",
        "कुल": "कुल",
        "zebra": "long " * 5000 + "zebra",
    }
    show(made([], [*found.values(), "कल"]))
    for typed, text in found.items():
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".documents li")).to_contain_text([text[:9]])
        expect(page.locator("output")).to_have_text(f"1 of {len(found) + 1}")


def test_texts_keep_their_direction_lines_and_tags(page, show, expect):
    lines = "First part.\n\nSecond part:\n- one\n- two"
    texts = [
        "Samsung Galaxy Ultra Plus هو هاتف ذكي جدا",
        "قهوة is the word for coffee",
        lines,
        "Style a <table> tag",
    ]
    show(made([], texts), first=True)
    paragraphs = page.locator(".documents li p")
    expect(paragraphs.nth(0)).to_have_css("direction", "rtl")
    expect(paragraphs.nth(1)).to_have_css("direction", "ltr")
    assert paragraphs.all_inner_texts() == texts


def test_on_a_phone_a_tap_brings_the_documents_into_view(page, show, expect):
    page.set_viewport_size({"width": 390, "height": 720})
    documents = [Document(f"Ticket {i}") for i in range(60)]
    show(made([group(f"Part {i}", range(i, 60, 12)) for i in range(12)], documents), tab="Map")
    for target in [page.get_by_role("treeitem").nth(1), page.locator(".tile").nth(2)]:
        target.click()
        expect(page.locator(".documents h3").nth(3)).to_be_in_viewport()


@chromium_only
def test_paper_gets_the_chart_and_every_cluster(page, show, expect):
    documents = [Document(f"Ticket {i}") for i in range(120)]
    show(made([group(f"Part {i}", range(i, 120, 30)) for i in range(30)], documents))
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) > 2
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator(".tile:visible")).to_have_count(30)
    expect(page.locator(".printed h2:visible")).to_have_text(
        [f"Part {i} 4 documents" for i in range(30)]
    )
    expect(page.locator("article").last).to_contain_text("Ticket 29")
    expect(page.locator(":is(.tabs, input, select):visible")).to_have_count(0)
    expect(page.locator("body")).to_have_css("color", "rgb(27, 32, 48)")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_the_tree_is_largest_first_and_can_be_sorted(page, show, expect):
    clusters = [group("B", [0, 1]), group("C", [2, 3, 4, 5]), group("A", [6, 7, 8])]
    show(made(clusters + [group(name, [9]) for name in "DEFGHIJK"], list("abcdefghijk")))
    labels = page.locator(".tree .label")
    expect(labels).to_have_text([*"CABDEFGHIJK", "Other topics"])
    for order, expected in [("Best first", "BCA"), ("A to Z", "ABC")]:
        page.get_by_label("Order of topics").select_option(order)
        expect(labels).to_have_text([*expected, *"DEFGHIJK", "Other topics"])


def test_highlights_have_a_legend_and_reach_the_last_document(page, show, expect, monkeypatch):
    monkeypatch.setattr(view, "MARKED_DOCUMENTS", 0)
    monkeypatch.setattr(view, "FEWEST_MARKED", 2)
    texts = ["printer jam", "two printers", "😀 Printers, a sprinter and a printer"]
    show(made([group("Printer", range(3))], [Document("😀", text) for text in texts]), first=True)
    expect(page.locator(".legend")).to_contain_text("the label's words")
    expect(page.locator(".documents mark")).to_have_text(
        ["printer", "printers", "Printers", "printer"]
    )


def test_saved_topics_show_their_share_then_and_now_even_if_they_have_gone(page, show, expect):
    clusters = [
        replace(group("Kept", [0, 1, 2]), saved={"Kept": 0.5}),
        replace(group("Fresh", [3]), is_new=True),
        replace(group("Gone", []), saved={"Gone": 0.25}),
    ]
    show(made(clusters, list("abcd")))
    expect(page.locator(".tree .comparison")).to_have_text(["50% → 75%", "new", "25% → 0%"])


def test_a_theme_is_tagged_and_long_tails_are_folded(page, show, expect, long_tailed):
    show(long_tailed)
    rows, tails = page.get_by_role("treeitem"), page.locator(".tree .tail")
    expect(rows.first).to_have_accessible_name(re.compile("theme Printer, Inaax 66"))
    rows.first.click()
    expect(tails).to_have_text(
        ["… 19 more topics (38 documents)", "… 41 more topics (82 documents)"]
    )
    page.keyboard.press("End")
    page.keyboard.press("ArrowUp")
    expect(page.locator(".tree [aria-selected=true]")).to_have_text("Topchx2")
    tails.last.click()
    expect(rows).to_have_count(61 + 12 + 1)


def test_specks_share_one_tile(page, show, expect):
    clusters = [group("Large", range(2000)), *(group(f"T{n}", [2000 + n]) for n in range(30))]
    show(made(clusters, ["text"] * 2030), tab="Map")
    expect(page.locator(".panes .tile")).to_have_count(2)
    page.get_by_title("30 smaller topics: 30 documents").click()
    expect(page.locator(".documents h2")).to_have_text("T0")


def test_a_breakdown_has_the_topics_of_a_theme(page, show, expect, long_tailed):
    show(long_tailed.by("via"), tab="By via")
    names = page.locator(".heat tbody th")
    expect(names.first).to_have_text("Printer, Inaax")
    expect(names.nth(1)).to_have_text("Printer")
    page.locator(".finding", has_text="chat").get_by_role("button").click()
    expect(page.locator(".documents h2")).to_have_text("Printer")
    page.locator(".heat .tail button").last.click()
    expect(names).to_have_count(61 + 12 + 2)
