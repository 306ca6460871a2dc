code: lv
names: [Latvian, latviešu, lav]
stemmer: suffixes
lemmatizer: simplemma
letters: āčēģīķļņšūž
dotted_ordinals: true
label_links: [un, ar, bez, par, "no", uz]
verb_endings: [āt, ēt, īt, ot, iet, ties]
oblique_endings: [iem, ām, ēm, īm, am, im, ai, ei, u, us, os, ā, ē, ī, ās, ēs]
adjective_endings: [isks, iska, iski, īgs, īga, īgi, ais, ajā, ajiem]
