code: sv
names: [Swedish, svenska, swe]
stemmer: swedish
letters: åäö
compounds: true
