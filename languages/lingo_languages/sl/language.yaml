code: sl
names: [Slovenian, Slovene, slovenščina, slv]
stemmer: suffixes
lemmatizer: simplemma
grammar: declension
letters: čšž
dotted_ordinals: true
label_links: [in, v, na, za, s, z, iz, o, do, od, po, pri, brez, proti]
verb_endings: [ati, iti, eti, uje, ujejo, ajo, ejo, ijo, ite, ete, ate, oval, irajo]
adjective_endings: [ski, ska, sko, ške, ški, ška, čen, čna, čno, ega]
oblique_endings: [ov, ev, om, em, ih, imi, im, ega, emu, ah, ami, ama, oma, u, jo, co]
