"""Turkish: word lists, and the case endings that can be told without a dictionary."""

import re

from lingo.host.spec import LanguageSpec
from lingo_languages.lemmas import lemma_finder
from lingo_languages.word_lists import ListedClasses

CASE = re.compile(
    r"""(?: (?<=\w) ['’] \w+                                     # İstanbul'da
          | (?<=\w\wl[ae]r) (?: [ae] | d[ae]n? | d[ae]ki | [ıi]n | l[ae] )   # evlerde
          | (?: (?<=\w\wl[ae]r[ıi]) | (?<=\w[aeıioöuü]s[ıiuü]) | (?<=\wğ[ıiuü]) )  # arabasına
            (?: n[ıiuü]n? | n[ae] | nd[ae]n? | nd[ae]ki | yl[ae] )
          | (?<=\w{4}[ae]) y[ıi] | (?<=\w{5}[ıiuü]) n[ıiuü]         # dosyayı, adresini
        )$""",
    re.VERBOSE,
)


class Turkish(ListedClasses):
    def __init__(self, spec: LanguageSpec) -> None:
        super().__init__(spec)
        self._lemma = lemma_finder(spec)

    def base_form(self, forms: dict[str, int]) -> str:
        """The shortest form, since endings are only ever added."""
        bare = [(CASE.sub("", form), count) for form, count in forms.items()]
        bare += [(lemma, count) for form, count in forms.items() if (lemma := self._lemma(form))]
        return min(bare, key=lambda item: (len(item[0]), -item[1], item[0]))[0]
