code: ko
names: [Korean, 한국어, kor]
stemmer: suffixes
min_stem: 2
shortest_label: true
grammar: kiwi
label_links: [및]
