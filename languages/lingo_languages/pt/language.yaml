code: pt
names: [Portuguese, português, por]
stemmer: portuguese
lemmatizer: simplemma
noun_cases: false
letters: áàâãçéêíóôõú
label_links: [de, do, da, dos, das, e, em, "no", na, nos, nas, a, ao, à, para, por, com, sem]
