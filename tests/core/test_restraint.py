"""A result claims only what the documents show."""

import random

import pytest

import lingo

PAIRS = ["printer jam", "printer toner", "refund late", "refund denied"]


def cluster(texts, **settings):
    return lingo.cluster(texts, language="en", settings=settings)


def words(draw, count):
    return ["".join(draw.choices("bcfgkmnpvz", k=7)) for _ in range(count)]


def topics(clusters):
    for found in clusters:
        yield from [] if found.is_theme else [found]
        yield from topics(found.subclusters)


def lots(seed):
    draw = random.Random(seed)
    return [" ".join(f"w{k}" for k in draw.sample(range(20), 4)) for _ in range(100)]


def subjects(seed, common):
    """Two fields of six subjects; each text has `common` words of its field's own."""
    draw, texts = random.Random(seed), []
    for _ in range(2):
        field = words(draw, 40)
        for name in words(draw, 6):
            own = words(draw, 2)
            texts += [
                ", ".join([name, draw.choice(own), *draw.sample(field, common), *words(draw, 3)])
                for _ in range(8)
            ]
    return texts


@pytest.mark.parametrize("seed", range(5))
def test_strangers_make_no_large_group(seed):
    draw = random.Random(seed)
    vocabulary = words(draw, 4000)
    result = cluster([", ".join(draw.sample(vocabulary, 20)) for _ in range(150)])
    assert len(result.other) > 130
    assert all(len(found.documents) < 6 for found in result.clusters)


@pytest.mark.parametrize("seed", range(5))
def test_words_drawn_by_lot_have_no_topics(seed):
    result = cluster(lots(seed))
    assert not result.clusters
    assert "No topics were found" in result.notes[-1]
    assert "profile 'semantic'" in result.notes[-1]
    compared = cluster(PAIRS).topics().compare(lots(seed), discover=True)
    assert not any(found.is_new for found in compared.clusters)


def test_shuffled_words_have_no_topics(examples):
    texts = [
        document.text.replace("-", " ").split()
        for document in lingo.read(examples / "search-en.json")
    ] * 4
    pool = [word for text in texts for word in text]
    random.Random(0).shuffle(pool)
    assert not cluster([" ".join(pool.pop() for _ in text) for text in texts]).clusters


def test_texts_from_a_template_are_no_noise():
    draw = random.Random(0)
    texts = [
        f"{draw.choice(['printer', 'refund', 'parcel'])} w{draw.randrange(30)}" for _ in range(200)
    ]
    assert {found.label for found in cluster(texts).clusters} == {"Printer", "Refund", "Parcel"}


def test_many_faint_subjects_amid_common_words_are_no_noise(messy):
    texts, _ = messy(600, 40, own=3, common=7)
    assert cluster([text.replace(",", "") for text in texts]).clusters


def test_bags_of_words_with_subjects_are_no_noise():
    draw = random.Random(0)
    common, own = words(draw, 25), [words(draw, 6) for _ in range(2)]
    bags = [draw.sample(own[n % 2], 4) + draw.choices(common, k=25) for n in range(80)]
    result = cluster([" ".join(draw.sample(bag, len(bag))) for bag in bags])
    assert [len({p % 2 for p in found.documents}) for found in result.clusters] == [1, 1]


@pytest.mark.parametrize("seed", range(3))
def test_linked_topics_make_a_theme(seed):
    result = cluster(subjects(seed, common=10))
    assert sorted(sorted(c.documents) for c in result.clusters) == [[*range(48)], [*range(48, 96)]]
    for theme in result.clusters:
        assert theme.is_theme
        assert len(theme.subclusters) >= 6
    flat = cluster(subjects(seed, common=10), clusters={"depth": 1})
    assert [(c.label, c.subclusters) for c in flat.clusters] == [
        (theme.label, []) for theme in result.clusters
    ]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("common", [0, 1])
def test_topics_that_are_hardly_linked_stay_apart(seed, common):
    result = cluster(subjects(seed, common))
    assert not any(found.is_theme for found in result.clusters)
    assert all(len({p // 8 for p in found.documents}) == 1 for found in result.clusters)
    assert len(result.other) < 5


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("settings", [{}, {"granularity": 3, "depth": 3}, {"overlap": False}])
def test_half_of_each_topic_holds_its_label(messy, seed, settings):
    texts, _ = messy(300, 12, seed)
    found = list(topics(cluster(texts, clusters=settings).clusters))
    assert len(found) > 8
    for topic in found:
        holders = [p for p in topic.documents if topic.label.lower() in texts[p]]
        assert 2 * len(holders) >= len(topic.documents)


def test_a_word_in_passing_makes_no_topic():
    draw = random.Random(0)
    texts = [", ".join([*words(draw, 12), "violin" if n < 2 else "so"]) for n in range(60)]
    assert [found.label for found in cluster(texts + PAIRS[:2]).clusters] == ["Printer"]


def test_variants_of_one_phrase_make_one_topic():
    texts = [f"{form}, x{n}" for n, form in enumerate(["car rental", "rental car"] * 3)]
    assert sorted(len(found.documents) for found in cluster(texts + PAIRS).clusters) == [2, 2, 6]


def test_a_theme_gives_way_when_too_few_of_its_topics_are_large_enough():
    assert not cluster(subjects(0, common=10), clusters={"min_size": 20}).clusters


def test_a_label_is_true_of_the_copies_too():
    texts = ["printer jam tray", "printer jam tray roller", *["jam tray roller"] * 9, *PAIRS[2:]]
    for found in cluster(texts).clusters:
        holders = [p for p in found.documents if found.label.lower() in texts[p]]
        assert 2 * len(holders) >= len(found.documents)


@pytest.mark.parametrize("setting", [{"labels.max_words": 1}, {"labels.max_words": 8}])
def test_other_wording_is_as_true(messy, setting):
    texts = [*messy(200, 5)[0], "easy to use", "so easy to use", "it is easy to use"]
    for found in topics(cluster(texts, **setting).clusters):
        assert 2 * sum(found.label.lower() in texts[p] for p in found.documents) >= len(
            found.documents
        )


def test_a_ban_brings_no_false_label():
    texts = [f"printer, x{n}" for n in range(6)] + PAIRS[2:]
    found = cluster(texts, **{"dictionary.banned_labels.exact": ["printer"]}).clusters
    assert {c.label for c in found} == {"Unnamed 1", "Refund"}


def test_rows_of_a_few_values_are_grouped_by_them():
    values = words(random.Random(0), 12)
    assert [len(found.documents) for found in cluster(values * 10).clusters] == [10] * 12


def test_words_that_differ_by_a_space_are_no_copies():
    assert cluster(["therapist", "therapist", "the rapist", *PAIRS]).other == [0, 1, 2]


def broad_theme():
    """Sixteen small subjects in each of two fields, whose texts often say "game" or "market"."""
    draw, texts = random.Random(0), []
    for common in ["game", "team", "season"], ["market", "price", "profit"]:
        field = words(draw, 40)
        for name in words(draw, 16):
            own = words(draw, 2)
            for _ in range(4):
                said = [name, *own, draw.choice(common), *draw.sample(field, 8), *words(draw, 3)]
                texts.append(", ".join(draw.sample(said, len(said))))
    return texts


def test_a_theme_of_many_small_topics_is_named_by_what_runs_through_it():
    found = cluster(broad_theme()).clusters
    common = {"Game", "Season", "Team", "Market", "Price", "Profit"}
    assert [len(common.intersection(theme.phrases)) > 1 for theme in found] == [True, True]


def test_pruning_a_topic_takes_all_other_words_out_of_its_themes_label():
    saved = cluster(broad_theme()).topics()
    label, inner = next(iter(saved.themes.items()))
    pruned = saved.prune([inner[-1]])
    renamed = next(name for name, left in pruned.themes.items() if inner[0] in left)
    assert set(renamed.split(", ")) <= set(inner[:-1])
    assert label != renamed


def test_merging_two_topics_leaves_a_broad_themes_label():
    saved = cluster(broad_theme()).topics()
    inner = next(iter(saved.themes.values()))
    assert saved.merge(inner[-2:]).labels == saved.labels


@pytest.mark.parametrize("seed", range(2))
def test_rare_words_that_strangers_share_make_no_theme_beside_real_ones(seed):
    draw = random.Random(seed)
    vocabulary = words(draw, 1000)
    strangers = [", ".join(draw.sample(vocabulary, 12)) for _ in range(60)]
    for found in cluster(strangers + subjects(seed, common=10)).clusters:
        assert sum(position < 60 for position in found.documents) < 10


def test_one_topic_and_crumbs_are_no_theme():
    draw = random.Random(0)
    ends = words(draw, 60)
    texts = [f"better than the bank, {end}" for end in ends[:28]]
    texts += [f"better, {end}" for end in ends[28:]]
    texts += ["better, violin", "violin, better", "better, tulip", "tulip, better"]
    texts += [f"bank, loan, {end}" for end in words(draw, 150)]
    assert not any(found.is_theme for found in cluster(texts + PAIRS).clusters)


def test_stop_words_that_never_repeat_their_neighbours_show_noise():
    draw = random.Random(0)
    sentence = "the of and to in is it for on with as at by from or an be this that was"
    sentence += " he she they we you but if are were has had its our their"
    stops, vocabulary = sentence.split(), words(draw, 600)
    texts = [
        " ".join(draw.choice(stops if draw.random() < 0.3 else vocabulary) for _ in range(12))
        for _ in range(90)
    ]
    assert not cluster(texts).clusters


def test_one_long_text_does_not_vouch_for_noise():
    long = " ".join(lots(1)[:10] * 8)
    assert not cluster([*lots(0), long]).clusters
