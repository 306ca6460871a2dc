code: eo
names: [Esperanto, epo]
stemmer: esperanto
lemmatizer: simplemma
letters: ĉĝĥĵŝŭ
