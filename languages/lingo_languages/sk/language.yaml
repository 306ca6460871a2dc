code: sk
names: [Slovak, slovenčina, slk, slo]
stemmer: suffixes
lemmatizer: simplemma
grammar: declension
letters: áäčďéíľĺňóôŕšťúýž
dotted_ordinals: true
label_links: [a, v, vo, na, pre, s, so, z, zo, o, do, k, od, bez, proti]
verb_endings: [ať, iť, ieť, úť, uje, ujú, ajú, ujete, íte, áte, oval, ovala, ovali]
adjective_endings: [ý, ová, ové, ská, ské, cká, cké, ná, né, ého, ých, nej, vej, kej, álny, álna, álne]
oblique_endings: [ov, om, ých, ych, ými, ymi, ým, ého, eho, ému, ej, ách, ach, och, ám, ami, ovi, ou, u, ú, ii, ií, ím]
