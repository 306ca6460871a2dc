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
                    self.words[word] = theme + draw.normal(size=64)

    @lingo.hookimpl
    def lingo_embedders(self):
        return {"themes": lambda model: self.embed}

    def embed(self, texts):
        none = np.zeros(64)
        return [sum((self.words.get(w, none) for w in t.lower().split()), none) for t in texts]


def labels(settings):
    plugin, draw, texts = Themes(), random.Random(0), []
    for name, kinds in NAMES.items():
        words = [word for kind in kinds.split() for word in (kind, f"{kind[::-1]}ment")]
        texts += [
            " and ".join(draw.sample([*draw.sample(words, 2), name if n < 3 else "so"], 3))
            for n in range(60)
        ]
    settings = {"semantic.embedder": "themes", "clusters.max_count": 2} | settings
    result = lingo.cluster(texts, language="en", settings=settings, plugins=[plugin])
    return sorted(cluster.phrases[0] for cluster in result.clusters)


def test_a_broad_theme_leads_with_its_name_though_few_texts_hold_it():
    assert labels({}) == ["Fruit", "Sport"]
    assert not {"Fruit", "Sport"} & {*labels({"semantic.embedder": None})}


def test_a_ban_still_holds():
    assert "Sport" not in labels({"dictionary.banned_labels.exact": ["sport"]})
