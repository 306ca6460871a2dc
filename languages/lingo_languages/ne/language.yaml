code: ne
names: [Nepali, नेपाली, nep]
stemmer: nepali
