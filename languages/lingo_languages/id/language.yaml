code: id
names: [Indonesian, Bahasa Indonesia, ind]
stemmer: indonesian
