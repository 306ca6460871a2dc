import re
from importlib.metadata import distributions
from pathlib import Path

PAGE = (Path(__file__).parents[1] / "docs" / "licenses.md").read_text()
ELSEWHERE = re.compile("points to|description|repository")


def test_the_page_says_where_terms_are_if_a_package_has_no_file_of_them():
    for _, packages, terms in re.findall(r"(?m)^\| (.+) \| (.+) \| (.+) \|$", PAGE):
        for name in packages.partition(" (")[0].split(", "):
            for package in distributions(name=name):
                filed = any(re.match("LICEN|COPYING", file.name) for file in package.files)
                assert filed or ELSEWHERE.search(terms), name
