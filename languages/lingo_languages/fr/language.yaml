code: fr
names: [French, français, fra, fre]
stemmer: french
lemmatizer: simplemma
noun_cases: false
letters: àâçéèêëîïôùûœ
elisions: [c, d, j, l, m, "n", s, t, qu, jusqu, lorsqu, puisqu, quoiqu]
inclusive_endings: [e, ne, le, te, se, fe, ve, ive, ère, rice, trice, ice, euse, eure, elle, enne, ale]
label_links: [de, d, du, des, la, le, l, les, à, au, aux, en, et, pour, par, sur, sans, contre]
grammar: lists
adjectives_follow: true
determiners: [le, la, les, l, un, une, ce, cet, cette, ces, mon, ma, mes, son, sa, ses, notre, nos, votre, vos, leur, leurs]
verb_leads: [je, j, tu, il, elle, "on", nous, vous, ils, elles, ne, "n", se, s, me, m, qui, peut, peuvent, pouvez, doit, doivent, faut]
