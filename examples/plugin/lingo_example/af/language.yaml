code: af
names: [Afrikaans, afr]
stemmer: suffixes
lemmas: lemmas.txt
letters: êëôûï
