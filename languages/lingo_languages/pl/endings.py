"""Polish endings, and the root that is left without them."""

import re
from collections.abc import Callable, Iterable
from itertools import product


def _combined(*slots: str) -> frozenset[str]:
    """Every way to take one choice from each slot; `_` is the empty choice."""
    choices = product(*(slot.replace("_", "").split("|") for slot in slots))
    return frozenset(map("".join, choices))


ADJECTIVE = "a|e|i|y|ą|ego|emu|ej|ych|ich|ym|im|ymi|imi"
CASE = _combined("_|i", f"_|{ADJECTIVE}|o|u|ę|em|om|ów|owi|owie|ami|ach|um")
INFINITIVE = _combined("a|e|ie|i|y|ia", "ć")
_THEMES = "_|a|e|ie|ia|i|y|u|ą|ę|ną|nę|owa|ywa|iwa"
VERB = (
    _combined(_THEMES, "ć|m|sz|my|cie|j|jcie|ń|no|to")
    | _combined(_THEMES, "ł|ła|ło|ły|li|łe", "_|m|ś|śmy|ście|by|bym")
    | _combined(f"{_THEMES}|o|io", "n|t", f"{ADJECTIVE}|ie|ia|iu|iem|iach|iami|iom")
    | _combined("_|i|j|n|ni|aj|iaj|ej|uj", "_|ę|e|esz|emy|ecie|ą|ąc|cie")
    | _combined("_|i|n|aj|iaj|ej|uj", "ąc", ADJECTIVE)
)
# -ów and -ow- go too: they end many place names, and no rule tells Kraków from banków.
NOMINAL = CASE | _combined("ow", f"_|{ADJECTIVE}|o|u|ę|em|owi")
ALL = NOMINAL | VERB
NEVER_BASE = ("ą", "ę", "u", "owi", "ami", "ach", "ego", "ej", "ych", "ich", "ym")

LOCATIVES = {"sce": "sk", "ście": "st", "dzie": "d", "cie": "t", "rze": "r", "śle": "sł"}
SOFT = {"ń": "n", "ś": "s", "ź": "z", "ć": "c"}
FLEETING = re.compile(r"(?<=[^aeiouyąęó])i?e(?=[kc]$)")
ALTERNATING = str.maketrans("ćtkśńłźżgd", "cccsnlzzzz", "aeiouyąęó")


def _cutter(endings: Iterable[str]) -> Callable[[str], str]:
    """A function that cuts off the longest of the endings that leaves three letters."""
    backwards = sorted((ending[::-1] for ending in endings), key=lambda e: (-len(e), e))
    # Without its -ow-, a short root is lost: zdrowie, głowa.
    options = [ending + ("(?=....)" if ending[-2:] in ("wo", "wó") else "") for ending in backwards]
    match = re.compile(f"(?:{'|'.join(options)})(?=...)").match
    return lambda word: word[: len(word) - end.end()] if (end := match(word[::-1])) else word


_DERIVED = _combined("_|ow|i", "a|e|o|y|i") | {"ów", "ium", "ow"}
cut_lemma = _cutter(_DERIVED | INFINITIVE)
cut_nominal = _cutter(_DERIVED)
cut_vowel = _cutter(_combined("_|i", "a|e|o|y|i"))
_cut_case = _cutter(NOMINAL - {"um"})


def cut_word(word: str) -> str:
    """The root of a noun or adjective, judged by its ending alone."""
    for ending, hard in LOCATIVES.items():
        if word.endswith(ending) and len(word) > len(ending) + 2:
            return word[: -len(ending)] + hard
    return _cut_case(word)


def is_form_of(word: str, root: str) -> bool:
    """Whether the word is the root and an ending, given the sounds that change before one."""
    if word.startswith(root) and word[len(root) :] in ALL:
        return True
    if word[:1] != root[:1]:
        return False
    if root.endswith(("ow", "yw", "iw")) and word.startswith(root[:-2] + "uj"):
        return True
    if root.endswith(("ść", "źć")):  # verbs that change their root: znaleźć, znalazł
        return len(root) <= len(word) + 1 and word.startswith(root[: max(len(root) - 3, 2)])
    if root.endswith("ć"):  # verbs too short to cut: stać
        return word.startswith(root[:-1]) and word[len(root) - 1 :] in VERB
    skeleton = _skeleton(root)
    cuts = range(max(len(root) - 2, 2), min(len(root) + 3, len(word)) + 1)
    return any(word[cut:] in ALL and _skeleton(word[:cut]) == skeleton for cut in cuts)


def _skeleton(root: str) -> str:
    return root.replace("rz", "r").replace("dz", "d").translate(ALTERNATING)


def levelled(root: str) -> str:
    """One spelling for a root that changes when it ends the word: zamek, koń, samochód."""
    last = root[-1]
    if root.endswith(("ek", "ec")) and len(root) > 4:
        root = FLEETING.sub("", root)
    return (root[:-1] + SOFT[last] if last in SOFT else root).replace("ó", "o")
