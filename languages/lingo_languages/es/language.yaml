code: es
names: [Spanish, español, castellano, spa]
stemmer: spanish
lemmatizer: simplemma
noun_cases: false
letters: áéíóúñ¿¡
inclusive_endings: [a]
label_links: [de, del, la, el, los, las, "y", e, a, al, en, para, por, con, sin, contra]
grammar: lists
adjectives_follow: true
determiners: [el, la, los, las, un, una, unos, unas, este, esta, estos, estas, mi, mis, tu, tus, su, sus, nuestro, nuestra]
verb_leads: [se, me, te, le, les, nos, "no", yo, ha, han, he, puede, pueden, puedo, debe, deben]
