import random
import re
import subprocess
import sys
from pathlib import Path

from lingo_languages.pl.table import ALPHABET, StemTable

ENDINGS = ["", "a", "y", "ie", "ów", "ami", "ach", "ego", "ymi", "ować", "ujący", "ała", "ością"]
# In a process of its own, because it is large. Python 3.13 dropped a name that it imports.
PYSTEMPEL = """
import gc, importlib.resources, sys
gc.disable()
importlib.resources.Resource = str
from pystempel import Stemmer
stem = Stemmer.polimorf()
print(*(stem(word) or "" for word in sys.stdin.read().split()), sep="\\n")
"""


def test_our_reader_agrees_with_pystempel_on_thousands_of_words():
    text = (Path(__file__).parents[2] / "examples" / "search-pl.json").read_text(encoding="utf-8")
    seen = set(re.findall(r"[^\W\d]+", text.lower()))
    made = {word[:cut] + ending for word in seen for cut in (None, -1) for ending in ENDINGS}
    dice = random.Random(0)
    noise = {"".join(dice.choices(ALPHABET, k=dice.randint(1, 14))) for _ in range(3000)}
    words = sorted((made | noise) - {""})
    assert len(words) > 5000

    theirs = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", PYSTEMPEL],
        input=" ".join(words),
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout.splitlines()
    answers = zip(words, StemTable().lemmas(words), theirs, strict=True)
    # Where pystempel has no answer, ours is the word itself or nothing.
    wrong = [row for row in answers if row[1] not in ([row[2]] if row[2] else [row[0], ""])]
    assert wrong == []
