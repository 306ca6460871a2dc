import random

import numpy as np

import lingo

NAMES = {
    "sport": "football tennis hockey rugby golf chess",
    "fruit": "apple pear plum fig lime kiwi",
}


class Themes:
    """Each word is its theme plus something of its own; a theme's name is the theme alone."""

    def __init__(self):
        draw, self.words = np.random.default_rng(0), {}
        for name, kinds in NAMES.items():
            self.words[name] = theme = draw.normal(size=64)
            for kind in kinds.split():
                for word in kind, f"{kind[::-1]}ment":
                    self.words[word] = theme + 1.6 * draw.normal(size=64)

    @lingo.hookimpl
    def lingo_embedders(self):
        return {"themes": lambda model: self.embed}

    def embed(self, texts):
        none = np.zeros(64)
        return [sum((self.words.get(w, none) for w in t.lower().split()), none) for t in texts]


def themes(settings=None, name_of=str):
    plugin, draw, texts = Themes(), random.Random(0), []
    for name, kinds in NAMES.items():
        words = [word for kind in kinds.split() for word in (kind, f"{kind[::-1]}ment")]
        texts += [
            " and ".join([*draw.sample(words, 2), name_of(name) if n < 15 else "so"])
            for n in range(60)
        ]
    settings = {"semantic.embedder": "themes", "clusters.max_count": 2} | (settings or {})
    result = lingo.cluster(texts, language="en", settings=settings, plugins=[plugin])
    return sorted(cluster.label for cluster in result.clusters if cluster.is_theme)


def test_a_theme_has_one_name_if_the_model_finds_it_true():
    assert themes() == ["Fruit", "Sport"]


def test_else_it_has_the_names_of_its_topics():
    for labels in themes(name_of=str.title), themes(name_of=lambda name: "so"):
        assert [label.count(", ") for label in labels] == [2, 2]


def test_a_ban_still_holds():
    assert "Sport" not in ", ".join(themes({"dictionary.banned_labels.exact": ["sport"]}))
