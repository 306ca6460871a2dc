code: eo
names: [Esperanto, epo]
stemmer: esperanto
letters: ĉĝĥĵŝŭ
