"""The workbench's protocol, without a browser."""

import csv
import io
import json
import shlex
import subprocess
import sys

import openpyxl
import pytest

import lingo
from lingo.server.messages import Call
from lingo.server.offer import Offer
from lingo.server.workbench import jobs
from lingo.server.worker import answer

from ..plugins.readers import made
from ..plugins.readers.test_chats import SAID, android
from .work import body


@pytest.fixture
def offer():
    return Offer({"default": lingo.Clusterer()})


@pytest.fixture
def show(offer):
    def show(files, status=200, **work):
        reply = answer(offer, jobs.show, Call({}, body(files, **work)))
        assert reply.status == status, reply.body
        return json.loads(reply.body)

    return show


@pytest.fixture
def download(offer):
    def download(format, files, **work):
        reply = answer(offer, jobs.download, Call({"format": format}, body(files, **work)))
        assert reply.status == 200, reply.body
        return reply.body

    return download


@pytest.fixture
def cars(examples):
    return {"cars.json": (examples / "search-en.json").read_bytes()}


def table(texts, **columns):
    file = io.StringIO()
    csv.writer(file).writerows([["text", *columns], *zip(texts, *columns.values(), strict=True)])
    return file.getvalue().encode()


def groups(view):
    return [(cluster["label"], cluster["documents"]) for cluster in view["clusters"]]


def run(command, files, folder):
    for name, content in files.items():
        (folder / name).write_bytes(content)
    words = [sys.executable, "-m", *shlex.split(command)]
    return subprocess.run(words, cwd=folder, capture_output=True, check=True).stdout


def labels(shown):
    return [cluster["label"] for cluster in shown["view"]["clusters"]]


def test_stages_come_before_the_result_and_a_late_refusal_is_the_last_line(service, cars):
    files = {"staged.json": cars["cars.json"]}
    lines = service.send("/workbench/show", body(files)).body.splitlines()
    *stages, shown = map(json.loads, lines)
    assert stages[:2] == [{"stage": "Reading"}, {"stage": "Finding words"}]
    assert labels(shown)
    broken = service.send("/workbench/show", body({"a.json": b'[{"text": '}))
    assert json.loads(broken.body.splitlines()[-1])["status"] == 400


def test_files_and_texts_are_sent_once(show, cars):
    first = show(cars)
    again = show(cars, digest=first["digest"], texts_key=first["texts_key"])
    assert first["texts"]["titles"]
    assert again["texts"] is None
    assert again["view"] == first["view"]
    assert show(cars, texts_key=first["texts_key"], within=[0, 1, 2])["texts"]
    show(cars, 409, digest="0" * 64)


def test_edits_show_and_one_that_cannot_be_made_is_reported(show, cars):
    first, second = (cluster["ref"] for cluster in show(cars)["view"]["clusters"][:2])
    edits = [
        {"op": "delete", "cluster": second},
        {"op": "delete", "cluster": second},
        {"op": "rename", "cluster": first, "label": "<b>Mine</b>"},
    ]
    shown = show(cars, edits=edits)
    assert labels(shown) == ["<b>Mine</b>", *labels(show(cars))[2:]]
    assert [skip["edit"] for skip in shown["skipped"]] == [1]
    assert labels(show(cars, edits=edits[:1]))[0] == first["label"]


def test_edits_survive_a_ban(show, cars):
    first = show(cars)["view"]["clusters"][0]
    edits = [{"op": "rename", "cluster": first["ref"], "label": "Mine"}]
    shown = show(cars, edits=edits, settings={"dictionary.banned_labels.exact": first["phrases"]})
    assert ("Mine", first["documents"]) in groups(shown["view"])


def test_every_download_shows_the_edits_as_text(download, cars):
    edits = [{"op": "create", "label": "=Mine</script>", "documents": [0, 1, 2, 3]}]
    assert b"'=Mine</script>" in download("csv", cars, edits=edits)
    assert b"**=Mine&lt;/script>**" in download("summary", cars, edits=edits)
    html = download("html", cars, edits=edits)
    assert b"=Mine" in html
    assert b"Mine</script>" not in html
    book = openpyxl.load_workbook(io.BytesIO(download("xlsx", cars, edits=edits)))
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if cell.value == "=Mine</script>"} == {"s"}
    assert b"=Mine</script>" in download("topics", cars, edits=edits)


def test_saved_topics_put_documents_where_the_user_left_them(show, download, planted, tmp_path):
    texts = planted(600, 6)[0]
    files = {"a.csv": table(texts)}
    a, b, c, d, e, f = show(files)["view"]["clusters"]
    edits = [
        {"op": "rename", "cluster": a["ref"], "label": "Mine"},
        {"op": "merge", "clusters": [b["ref"], c["ref"]]},
        {"op": "split", "cluster": d["ref"]},
        {"op": "delete", "cluster": e["ref"]},
        {"op": "move", "documents": f["documents"][:15], "to": a["ref"]},
        {"op": "create", "label": "Picked", "documents": f["documents"][-20:]},
    ]
    assert not show(files, edits=edits)["skipped"]
    saved = {"t.topics": download("topics", files, edits=edits)}
    left, assigned = (
        [row["cluster"] for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))]
        for content in [
            download("csv", files, edits=edits),
            run("lingo assign t.topics a.csv -f csv", files | saved, tmp_path),
        ]
    )
    assert sum(map(str.__eq__, left, assigned)) >= 0.95 * len(texts)


def test_topics_with_new_data_are_compared_and_new_ones_found(show, download, planted, tmp_path):
    texts, truth = planted(600, 6)
    old = [text for text, topic in zip(texts[:300], truth, strict=False) if topic < 4]
    files = {"b.csv": table(texts[300:]), "t.topics": download("topics", {"a.csv": table(old)})}
    shown = show(files, settings={"clusters.depth": 1})
    clusters = shown["view"]["clusters"]
    assert [cluster["saved_share"] for cluster in clusters[:4]] == [0.25] * 4
    assert [cluster["is_new"] for cluster in clusters] == [False] * 4 + [True] * 2
    repeated = json.loads(run(f"{shown['command']['line']} -f json", files, tmp_path))
    assert groups(repeated) == groups(shown["view"])
    edits = [{"op": "merge", "clusters": [clusters[0]["ref"], clusters[1]["ref"]]}]
    assert show(files, edits=edits)["view"]["clusters"][0]["saved_share"] == 0.5


@pytest.mark.parametrize(
    "settings",
    [
        {"extends": "FILE"},
        {"dictionary": {"stop_words": [{"file": "FILE"}]}},
        {"languages": {"en": {"lemmas": "FILE"}}},
        {"languages": {"xx": {"folder": "FILE"}}},
        {"semantic": {"embedder": "onnx", "folder": "FILE"}},
    ],
)
def test_an_opened_profile_or_topics_file_names_no_file(show, download, cars, tmp_path, settings):
    (tmp_path / "own.yaml").write_text("{}")
    settings = json.loads(json.dumps(settings).replace("FILE", str(tmp_path / "own.yaml")))
    topics = json.loads(download("topics", cars))
    topics["profile"] |= settings
    for name, content in {"p.yaml": settings, "t.topics": topics}.items():
        message = show(cars | {name: json.dumps(content).encode()}, 400)["message"]
        assert message.startswith(name)
        assert "be named here" in message


def test_an_opened_file_loads_no_model_and_calls_no_address(show, download, cars, engine):
    semantic = {"semantic": {"embedder": "onnx", "model": "some/model"}}
    assert "semantic" in show(cars | {"p.yaml": json.dumps(semantic).encode()}, 400)["message"]
    labeller = {"labeller": {"name": "openai", "url": engine.url, "model": "any"}}
    assert show(cars | {"p.yaml": json.dumps(labeller).encode()})["notes"] == show(cars)["notes"]
    topics = json.loads(download("topics", cars))
    plain = show(cars | {"t.topics": json.dumps(topics).encode()})
    topics["profile"] |= semantic | labeller
    assert show(cars | {"t.topics": json.dumps(topics).encode()})["view"] == plain["view"]
    topics |= {"dimensions": 3, "topics": []}
    refused = show(cars | {"t.topics": json.dumps(topics).encode()}, 400)
    assert "model that this server does not use" in refused["message"]


def test_an_opened_topics_file_brings_no_patterns(show, download, cars):
    topics = json.loads(download("topics", cars)) | {"topics": []}
    topics["profile"]["dictionary"]["banned_labels"]["regex"] = [".*"]
    shown = show(cars | {"t.topics": json.dumps(topics).encode()})
    assert not any(label.startswith("Unnamed") for label in labels(shown))
    assert "t.topics: its patterns for banned labels are not used here." in shown["notes"]


def test_topics_leave_without_the_servers_paths_and_come_back(
    offer, show, download, cars, tmp_path
):
    (tmp_path / "lemmas.txt").write_text("jaguars jaguar\n")
    own = lingo.Clusterer(settings={"languages.en.lemmas": tmp_path / "lemmas.txt"})
    offer.__init__({"default": own})
    topics = download("topics", cars)
    assert b"lemmas.txt" not in topics
    assert labels(show(cars | {"t.topics": topics}))


def test_the_command_and_the_profile_repeat_the_run(show, download, cars, tmp_path):
    files = {"-my cars.json": cars["cars.json"]}
    ban = {"dictionary.banned_labels.exact": show(files)["view"]["clusters"][0]["phrases"]}
    settings = {"clusters.granularity": 2, "language": "en", "fields.url": "", **ban}
    shown = show(files, settings=settings, query="it's a jaguar")
    files["profile.yaml"] = download("profile", files, settings=settings)
    repeated = run(f"{shown['command']['line']} -f json", files, tmp_path)
    assert groups(json.loads(repeated)) == groups(shown["view"])
    reopened = show(files, query="it's a jaguar")
    assert (reopened["view"], reopened["settings"]) == (shown["view"], shown["settings"])


def test_a_profile_may_extend_a_shipped_one(show, cars, examples):
    classic = lingo.cluster(lingo.read(examples / "search-en.json"), profile="classic")
    assert labels(show(cars | {"p.yaml": b"extends: classic"})) == [
        c.label for c in classic.clusters
    ]


def test_the_settings_in_effect_name_only_fields_that_exist(show):
    files = {"a.bib": b"@article{a, title={Paper jams}}\n@article{b, title={Paper trays}}"}
    settings = show(files)["settings"]
    assert settings["fields.url"] == ""
    assert show(files, settings=settings)["settings"] == settings


def test_the_menu_overrules_a_language_column(show, download):
    texts = ["Der Drucker ist kaputt", "Die Drucker sind laut", "Das Geld fehlt"]
    files = {"a.csv": table(texts, Language=["English"] * 3)}
    assert show(files)["view"]["languages"] == ["English"]
    assert show(files, settings={"language": "de"})["view"]["languages"] == ["German"]
    files["p.yaml"] = download("profile", files, settings={"language": "de"})
    assert show(files)["view"]["languages"] == ["German"]


def test_a_sheet_can_be_chosen(show):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, count in {"Few": 2, "Many": 5}.items():
        sheet = book.create_sheet(name)
        for text in ["text", *(f"printer jam number {n}" for n in range(count))]:
            sheet.append([text])
    del book["Sheet"]
    book.save(file)
    shown = show(files := {"a.xlsx": file.getvalue()})
    assert (shown["sheets"], shown["settings"]["input.sheet"]) == (["Few", "Many"], "Many")
    assert "input.sheet" not in " ".join(shown["notes"])
    assert len(show(files, settings={"input.sheet": "Few"})["texts"]["texts"]) == 2


def test_messages_advise_no_option_of_the_command_line(show):
    textless = show({"a.csv": b"x,y\n1,2\n3,4\n"})
    assert textless == {"message": "No column seems to hold text.", "columns": ["x", "y"]}
    assert "input." not in " ".join(show({"a.md": "\n\n".join(SAID).encode()})["notes"])
    dated = {"a.csv": table(["printer jam"] * 4, day=["01/02/2024", "03/04/2024"] * 2)}
    assert "--" not in show(dated, 400, by=["day"])["message"]
    show(dated, by=["day"], date_order="dmy")


def test_several_files_are_one_collection_with_a_breakdown(show, download, planted):
    texts = planted(120, 3)[0]
    files = {
        "a.csv": table(texts[:60], shop=["north"] * 60),
        "b.csv": table(texts[60:], shop=["south"] * 60),
    }
    edits = [{"op": "create", "label": "Mine", "documents": [0, 1, 119]}]
    shown = show(files, by=["shop"], edits=edits)
    assert shown["texts"]["texts"] == texts
    assert shown["breakdown_columns"] == ["shop"]
    plain, broken_down = (
        openpyxl.load_workbook(io.BytesIO(download("xlsx", files, edits=edits, by=by)))
        for by in [None, ["shop"]]
    )
    [added] = set(broken_down.sheetnames) - set(plain.sheetnames)
    assert "Mine" in [cell.value for row in broken_down[added] for cell in row]


def test_a_rating_and_a_date_are_compared_unasked(show, download):
    days = [f"2024-0{1 + n % 9}-15" for n in range(40)]
    files = {"a.csv": table(SAID * 10, shop="ns" * 20, rating="12345" * 8, day=days)}
    assert show(files)["by"] == ["rating", "day"]
    assert show(files, by=[])["by"] == []
    assert days[0].encode() not in download("html", files)  # nobody chose to pass the dates on
    assert days[0].encode() in download("html", files, by=["day"])


def test_a_report_has_only_the_fields_that_are_compared(show, download):
    files = {"a.csv": table(SAID, shop="nnss", owner=["kept-private"] * 4)}
    assert "kept-private" in str(show(files)["texts"]["fields"])
    assert b"kept-private" not in download("html", files, by=["shop"])


def test_rows_are_kept_by_a_column_and_edits_keep_to_their_documents(show):
    files = {"a.csv": table(SAID * 3, shop="n" * 4 + "s" * 8)}
    edits = [{"op": "create", "label": "Mine", "documents": [1, 4, 5]}]
    view = show(files, edits=edits, where=[["shop", "=", "s"]])["view"]
    assert sorted(view["kept"][at] for at in dict(groups(view))["Mine"]) == [4, 5]
    assert view["where"] == "shop = s"


@pytest.mark.parametrize(
    "work", [{"categories": {"Ink": "printer", "Money": "refund"}}, {"labels": "kind"}]
)
def test_categories_sort_the_rows_and_the_command_repeats_that(show, download, tmp_path, work):
    files = {"a.csv": table(SAID * 2, kind=["Ink", "Money"] * 2 + [""] * 4)}
    shown = show(files, **work)
    found = {label: sorted(members) for label, members in groups(shown["view"])}
    assert found == {"Ink": [0, 2, 4, 6], "Money": [1, 3, 5, 7]}
    line, downloads = shown["command"].values()
    files |= {f"{format}.yaml": download(format, files, **work) for format in downloads}
    assert groups(json.loads(run(f"{line} -f json", files, tmp_path))) == groups(shown["view"])


def test_a_column_applies_to_the_files_that_have_it(show):
    files = {"a.csv": table(SAID, note=["red wine"] * 4), "b.csv": b"body\ngreen tea cup\n"}
    texts = show(files, settings={"fields.text": ["note"]})["texts"]["texts"]
    assert texts == ["red wine"] * 4 + ["green tea cup"]


def test_a_topic_with_no_label_left_is_dissolved_and_a_note_says_so(show):
    files = {"a.txt": b"printer jam\nprinter toner\nrefund late\nrefund denied\n"}
    banned = ["Printer", "Printer jam", "Printer toner", "Jam", "Toner"]
    shown = show(files, settings={"dictionary.banned_labels.exact": banned})
    assert labels(shown) == ["Refund"]
    assert any("banned" in note for note in shown["notes"])
    lines = b"unnamed sources say\nunnamed sources deny\nrefund late\nrefund denied\n"
    assert "Unnamed sources" in labels(show({"a.txt": lines}))


@pytest.mark.parametrize("work", [{}, {"categories": {"Printer": "", "Refund": ""}}])
def test_a_row_filter_leaves_an_edited_topic_the_saved_one(show, download, work):
    files = {"a.csv": table(SAID * 3, shop="n" * 4 + "s" * 8)}
    files |= {} if work else {"t.topics": download("topics", files)}
    before = show(files, **work)["view"]["clusters"][0]
    edits = [{"op": "rename", "cluster": before["ref"], "label": "Mine"}]
    shown = show(files, edits=edits, where=[["shop", "=", "s"]], **work)
    mine = shown["view"]["clusters"][labels(shown).index("Mine")]
    assert len(labels(shown)) == 2
    assert (mine["saved_share"], mine["is_new"], mine["hidden"]) == (
        before["saved_share"],
        False,
        2,
    )


def test_only_the_chosen_documents_are_clustered_again(show, cars):
    titles = show(cars)["texts"]["titles"]
    assert show(cars, within=[9, 3, 5])["texts"]["titles"] == [titles[n] for n in [3, 5, 9]]
    show(cars, 400, within=[len(titles)])


def test_a_search_becomes_a_file(service, show, jaguars):
    found = service.send("/workbench/fetch", {"source": "web", "query": "a/cat", "limit": 30}).json
    assert found["name"] == "a-cat.jsonl"
    shown = show({found["name"]: found["content"].encode()}, settings=found["settings"])
    assert shown["texts"]["links"] == [document["url"] for document in jaguars[:30]]


@pytest.mark.parametrize(
    "value", ['"half \\ud83d an emoji"', "NaN", "1e999", "123456789012345678901234567890"]
)
def test_any_value_that_a_file_can_hold_is_shown_and_comes_back(show, download, value):
    record = f'{{"text": "printer jam \\udc00", "odd": {value}}}'
    files = {"a.json": f"[{record}, {record}]".encode()}
    edits = [{"op": "create", "label": "Mine \ud800", "documents": [0]}]
    shown = show(files, edits=edits, by=["odd"])
    assert [text[:11] for text in shown["texts"]["texts"]] == ["printer jam"] * 2
    assert labels(shown)[-1].startswith("Mine")
    assert download("csv", files, edits=edits).count(b"printer jam") == 2


def test_references_go_back_with_their_edited_cluster(download):
    files = {"a.ris": b"TY  - JOUR\nTI  - Paper jams\nER  - \n"}
    edits = [{"op": "create", "label": "Mine", "documents": [0]}]
    assert b"Mine" in download("ris", files, edits=edits)


def test_zips_chats_and_lone_documents_open(show):
    paragraphs = made.docx("".join(map(made.paragraph, SAID)))
    for files in [
        {"a.zip": made.zipped({f"{n}.txt": text for n, text in enumerate(SAID)})},
        {"a.txt": android(SAID).encode()},
        {"a.docx": paragraphs, "scan.pdf": made.pdf([])},
        {"a.parquet": made.parquet({"text": SAID})},
    ]:
        found = {label: set(members) for label, members in groups(show(files)["view"])}
        assert found == {"Printer": {0, 2}, "Refund": {1, 3}}
