code: ga
names: [Irish, Gaeilge, gle]
stemmer: irish
letters: áéíóú
elisions: [d, m, b]
