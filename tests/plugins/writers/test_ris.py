import pickle
import random
from dataclasses import replace

import pytest
import rispy

import lingo

RIS = """1.
TY  - CHAP
T1  - Salt marsh erosion under rising seas in Łeba
A1  - Ames, Kit
A1  - Berg, Jo
Y1  - 2020/05//
AN  - 77
N2  - Marsh edges retreat
  after storms.
KW  - marshes
storms
ZZ  - anything
DO  - 10.1000/a
ER  -

Link to the Ovid Full Text or citation: https://example.org/77

TY  - JOUR
TI  - Salt marsh erosion
DO  - 10.1000/A
ER  -
"""
OTHERS = {
    "a.bib": "@article{k, title={Marsh {E}rosion}, author={Ames, K. and Berg, J.}, year=2020,"
    "journal={Coasts}, volume=3, pages={5--9}, doi={10.1000/a}, abstract={Edges retreat.}}",
    "a.nbib": "PMID- 7\nTI  - Marsh Erosion\nAB  - Edges retreat.\nAU  - Ames K.\nAU  - Berg J.\n"
    "DP  - 2020 May\nJT  - Coasts\nVI  - 3\nPG  - 5-9\nAID - x [pii]\nAID - 10.1000/a [doi]\n",
    "a.ciw": "FN x\nPT J\nAU Ames, K.\n   Berg, J.\nTI Marsh Erosion\nSO Coasts\nPY 2020\nVL 3\n"
    "BP 5\nEP 9\nPG 5\nDI 10.1000/a\nAB Edges retreat.\nER\nEF\n",
    "a.csv": "Authors,Title,Year,Source title,Volume,Page start,Page end,DOI,Abstract\n"
    '"Ames K., Berg J.",Marsh Erosion,2020,Coasts,3,5,9,https://doi.org/10.1000/a,Edges retreat.\n',
}


def read(folder, name, content):
    (folder / name).write_text(content, encoding="utf-8")
    return lingo.read(folder / name)


def written(folder, documents, label="Marshes"):
    """The file as Lingo and as another library read it."""
    result = replace(lingo.cluster(documents), clusters=[lingo.Cluster(label, [0], 1, [1])])
    lingo.write(result, folder / "out.ris")
    return lingo.read(folder / "out.ris"), rispy.load(folder / "out.ris", encoding="utf-8")


def test_every_tag_comes_back_with_the_cluster_as_a_keyword(tmp_path):
    before = pickle.loads(pickle.dumps(list(read(tmp_path, "a.ris", RIS))))
    ours, theirs = written(tmp_path, before)
    tags = dict(before[0].fields.tags)
    tags["N1"] = [f"Link to the full text: {tags.pop('link')[0]}"]
    assert ours[0].fields.tags == tags | {"KW": ["marshes", "storms", "Lingo: Marshes"]}
    assert theirs[0]["primary_title"] == before[0].title
    assert theirs[0]["publication_year"] == "2020/05//"
    assert theirs[1]["keywords"] == ["Lingo: Other topics", "Lingo duplicate"]


def test_a_second_run_repeats_no_keyword(tmp_path):
    first, _ = written(tmp_path, read(tmp_path, "a.ris", RIS))
    (tmp_path / "again").mkdir()
    assert list(written(tmp_path / "again", first)[0]) == list(first)


@pytest.mark.parametrize("name", OTHERS)
def test_other_formats_become_ris(tmp_path, name):
    _, [entry] = written(tmp_path, read(tmp_path, name, OTHERS[name]))
    expected = {
        "type_of_reference": "JOUR",
        "title": "Marsh Erosion",
        "authors": ["Ames, K.", "Berg, J."],
        "secondary_title": "Coasts",
        "year": "2020",
        "volume": "3",
        "start_page": "5",
        "end_page": "9",
        "doi": "10.1000/a",
        "abstract": "Edges retreat.",
    }
    assert {key: entry.get(key) for key in expected} == expected


def test_one_work_is_recognised_across_formats(tmp_path):
    documents = [read(tmp_path, name, content)[0] for name, content in OTHERS.items()]
    assert lingo.cluster(documents).duplicates == [[0, 1, 2, 3]]


@pytest.mark.parametrize("seed", range(10))
def test_no_text_forges_a_tag(tmp_path, seed):
    rng = random.Random(seed)
    breaks = ["\n", "\r", "\r\n", "\x0b", "\x0c", "\x1e", "\x85", "\u2028", "\u2029", "\ufeff", ""]

    def forged():
        lines = "L1  - file", "ER  - ", "TY  - BOOK", "\ud800"
        return "".join(rng.choice(breaks) + line for line in lines)

    keys = "title", "text", "id", "url", "authors", "year", "keywords", "TY", "ER", "C1", forged()
    records = [{key: forged() for key in keys} for _ in range(2)]
    ours, theirs = written(tmp_path, records, forged())
    assert len(ours) == len(theirs) == 2
    text = (tmp_path / "out.ris").read_text(encoding="utf-8")
    assert text.count("TY  - ") == text.count("ER  - ") == 2
    assert not any(line.startswith("L1") for line in text.splitlines())


def test_a_label_of_several_phrases_is_one_keyword(tmp_path):
    _, [entry] = written(tmp_path, ["printer jam"], "Printer, Toner; 1,5 ml")
    assert entry["keywords"] == ["Lingo: Printer / Toner / 1，5 ml"]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Ann Lee and {Barnes and Noble} and others", ["Lee, Ann", "Barnes and Noble"]),
        ("Jo van der Berg and {Blue Sky}", ["van der Berg, Jo", "Blue Sky"]),
        (r"Zo{\"e} {Ruiz Paz} AND Ames, Jr., Kit", ["Ruiz Paz, Zoë", "Ames, Kit, Jr."]),
    ],
)
def test_bibtex_names_keep_their_parts(tmp_path, names, expected):
    documents = read(tmp_path, "a.bib", f"@article{{a, title={{Jams}}, author={{{names}}}}}")
    _, [entry] = written(tmp_path, pickle.loads(pickle.dumps(list(documents))))
    assert entry["authors"] == expected


def test_outside_bibtex_only_initials_show_the_surname(tmp_path):
    names = ["Mayo Clinic", "Google DeepMind", "Martin Luther King Jr."]
    _, [entry] = written(tmp_path, [{"title": "Jams", "authors": [*names, "Ames JK et al."]}])
    assert entry["authors"] == [*names, "Ames, JK"]
