code: ca
names: [Catalan, català, cat]
stemmer: catalan
lemmatizer: simplemma
noun_cases: false
letters: àçèéíïòóú·
elisions: [l, d, m, "n", s, t]
