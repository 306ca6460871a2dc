code: es
names: [Spanish, español, castellano, spa]
stemmer: spanish
letters: áéíóúñ¿¡
label_links: [de, del, la, el, los, las, "y", e, a, al, en, para, por, con, sin, contra]
