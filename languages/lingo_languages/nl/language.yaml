code: nl
names: [Dutch, Nederlands, nld, dut]
stemmer: dutch
lemmatizer: simplemma
noun_cases: false
letters: ëï
capitals: {ij: IJ}
label_links: [van, de, het, der, en, in, op, voor, met, aan, tegen]
compounds: true
