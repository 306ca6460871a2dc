code: pl
names: [Polish, polski, pol]
letters: ąćęłńóśźż
stemmer: polish-best
grammar: polish
verb_leads: [nie]
verb_endings: [
  ać, eć, ić, yć, ąć, uje, ują, ają, ujemy, iemy, ujesz, iesz,
  ował, owała, owali, owało, ywał, ił, iła, iło, iły, ili, ył, ął, ęła, ałem, ałam, iłem, iłam,
  ując, ając, jący, jąca, jące, ącego, ącej, ącym, ących,
]
label_links: [i, w, we, z, ze, na, do, dla, o, od, po, przy, nad, pod, przeciw, oraz]
oblique_endings: [ach, ami, owi, ego, emu, nej, wej, kiej, ych, kich, ymi, imi, nym, wym, kim, ą, ę, niu, cji, sji, zji, ii, dzie, owie]
adjectives_follow: true
adjective_endings: [ski, cki, skie, ckie, owy, owe, czny, czna, czne, lny, lna, lne, yjny, yjna, yjne]
