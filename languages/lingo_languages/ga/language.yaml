code: ga
names: [Irish, Gaeilge, gle]
stemmer: irish
lemmatizer: simplemma
letters: áéíóú
elisions: [d, m, b]
