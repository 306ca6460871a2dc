code: gl
names: [Galician, galego, glg]
stemmer: suffixes
lemmatizer: simplemma
noun_cases: false
letters: áéíóúñ
same_letters: {á: a, í: i, ó: o, ú: u}
label_links: [de, do, da, dos, das, e, en, "no", na, nos, nas, a, ao, para, por, con, sen]
verb_endings: [ando, endo, indo, aron, eron, iron, aba, aban, ou, mente, izar, icar, arse, erse]
adjective_endings: [ado, ados, ido, idos, ble, bles, oso, osa]
adjectives_follow: true
