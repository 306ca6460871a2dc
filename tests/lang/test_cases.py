"""Small inputs with known right answers."""

import pytest

import lingo
from lingo.errors import LanguageError, MissingExtraError

CHINESE = "机器学习入门 | 机器学习算法 | 天气预报今天 | 天气预报明天"


@pytest.fixture
def clusters(clusterer):
    def find(texts, language=None):
        result = clusterer.cluster(texts.split(" | "), language=language)
        return {cluster.label: sorted(cluster.documents) for cluster in result.clusters}

    return find


@pytest.mark.parametrize("language", ["auto", "pl"])
class TestPolish:
    def test_inflection(self, clusters, language):
        found = clusters("drukarka stoi | naprawa drukarki | nowe hasło | zmiana hasła", language)
        assert found == {"Drukarka": [0, 1], "Hasło": [2, 3]}

    def test_over_stemming(self, clusters, language):
        assert clusters("joyce powieść | piwko wieczorem | royce silnik", language) == {}

    def test_label_form(self, clusters, language):
        texts = "hotele w Krakowie | noclegi w Krakowie | Kraków nocą | pogoda Gdańsk"
        assert clusters(texts, language) == {"Kraków": [0, 1, 2]}


def test_diacritics(clusters, language):
    for name in ("auto", language.spec.code):
        found = clusters("żółta łódź tonie | żółta łódź płynie | kot śpi", name)
        assert found == {"Żółta łódź": [0, 1]}


def test_mixed_languages(clusterer, clusters):
    texts = (
        "nie działa drukarka w biurze | nie mam hasła do poczty | jest problem, nie wiem"
        " | the printer is broken | the printer is offline"
    )
    assert clusters(texts) == {"Printer": [3, 4]}
    assert clusterer.cluster(texts.split(" | ")).languages == {"pl": 3, "en": 2}
    found = clusters(
        f"{texts} | the pod is leaking | a pod for the coffee | ten kot jest pod stołem"
    )
    assert found == {"Printer": [3, 4], "Pod": [5, 6]}


@pytest.mark.parametrize("language", ["auto", "zh"])
def test_no_spaces(clusters, language):
    pytest.importorskip("icu4py")
    assert clusters(CHINESE, language) == {"机器学习": [0, 1], "天气预报": [2, 3]}


@pytest.mark.parametrize("language", ["auto", "zh"])
def test_no_spaces_without_the_extra(without_icu, language):
    with pytest.raises(MissingExtraError, match=r"Chinese needs .*\[cjk\]"):
        lingo.Clusterer().cluster(CHINESE.split(" | "), language=language)


@pytest.mark.parametrize("name", ["pl", "PL", "pl-PL", "Polish", "pl_PL.UTF-8", " polski", "pol"])
def test_language_names(clusterer, name):
    assert clusterer.cluster(["kot"], language=name).languages == {"pl": 1}


@pytest.mark.parametrize("documents", [["kot"], []])
def test_an_unknown_language_lists_the_installed(clusterer, documents):
    with pytest.raises(LanguageError, match=r"'xx'\. Installed: ar, .* en, .* pl, "):
        clusterer.cluster(documents, language="xx")


@pytest.mark.parametrize("nothing", [None, ""])
def test_a_stemmer_that_returns_nothing(nothing):
    class Plugin:
        @lingo.hookimpl
        def lingo_stemmers(self):
            return {"en": lambda spec: lambda words: [nothing] * len(words)}

    result = lingo.cluster(["cat food", "cat toy", "dog leash", "dogs bark"], plugins=[Plugin()])
    assert [(c.label, sorted(c.documents)) for c in result.clusters] == [("Cat", [0, 1])]
