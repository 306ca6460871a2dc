code: en
names: [English, eng]
stemmer: english
grammar: brill
verb_endings: [ed, ly, ize]
determiners: [a, an, the, my, your, our, their, his, its]
label_links: [of, and, the, for, in, "on", to, not, de, la, von, van]
label_leads: [too, "on", "no"]
verb_leads: [to, i, we, you, they, he, she, not, can, cannot, will, would, should, must, please]
adjective_endings: [ous, ful, less, ional, ical, ible, ative, ular]
# English writers often drop the accents of names and loan words.
same_letters: {á: a, à: a, ä: a, ç: c, é: e, è: e, í: i, ł: l, ń: n, ñ: n, ó: o, ö: o, ú: u, ü: u}
