code: cs
names: [Czech, čeština, ces, cze]
stemmer: czech
lemmatizer: simplemma
letters: áčďéěíňřšťúůýž
dotted_ordinals: true
grammar: declension
label_links: [a, v, ve, na, pro, s, se, z, ze, o, do, k, od, bez, proti]
verb_endings: [ovat, ávat, nout, uje, ují, ujete, ejte, ujte, ěte, ete, íte, áte, ají, oval, ovala, ovali, čit, řit, žit, šit, vit, nit]
adjective_endings: [ý, ová, ové, ská, ské, cká, cké, ná, né, ného, vého, kého, ých, ými, ovou, ckou, ální, ační, ovní, ního, ních]
oblique_endings: [ů, ům, ých, ými, ým, ého, ému, ém, ího, ímu, ím, ími, ích, ách, ám, ami, ech, ovi, ou, u, em, ě, ci]
