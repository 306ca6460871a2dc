code: it
names: [Italian, italiano, ita]
stemmer: italian
lemmatizer: simplemma
noun_cases: false
letters: àèéìòù
elisions: [l, d, c, m, s, t, un, all, dall, dell, nell, sull, coll, quest, quell, anch, dov, com, cos, senz, tutt, nessun]
label_links: [di, d, del, dello, della, dell, dei, degli, delle, e, a, al, alla, all, da, in, per, con, su, il, la]
