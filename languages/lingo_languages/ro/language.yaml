code: ro
names: [Romanian, română, ron, rum]
stemmer: romanian
lemmatizer: simplemma
letters: ăâîșțşţ
same_letters: {ş: ș, ţ: ț}
