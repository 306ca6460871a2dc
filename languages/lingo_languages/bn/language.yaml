code: bn
names: [Bengali, Bangla, বাংলা, ben]
stemmer: suffixes
min_stem: 2
shortest_label: true
verb_endings: [েছে, েছেন, েছিল, চ্ছে, চ্ছেন, লেন, বেন]
