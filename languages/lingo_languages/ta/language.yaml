code: ta
names: [Tamil, தமிழ், tam]
stemmer: tamil
shortest_label: true
