code: ca
names: [Catalan, català, cat]
stemmer: catalan
letters: àçèéíïòóú·
elisions: [l, d, m, "n", s, t]
