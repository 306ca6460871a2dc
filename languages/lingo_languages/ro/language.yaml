code: ro
names: [Romanian, română, ron, rum]
stemmer: romanian
letters: ăâîșțşţ
same_letters: {ş: ș, ţ: ț}
