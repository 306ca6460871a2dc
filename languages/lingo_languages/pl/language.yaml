code: pl
names: [Polish, polski, pol]
letters: ąćęłńóśźż
stemmer: stempel
verb_endings: [ać, eć, ić, yć, ąć, uć, uje, ują, ają, ował, owała, owali, owało, iła, iły, ili, ał, ił, ył, ął, ęła, emy, amy, imy, esz, isz, ysz, łem, łam, ąc]
label_links: [i, w, we, z, ze, na, do, dla, o, od, po, przy, nad, pod, przeciw, oraz, of, de]
