code: he
names: [Hebrew, עברית, heb, iw]
stemmer: hebrew
shortest_label: true
label_links: [של]
# Vowel points are seldom written.
same_letters: {
  "\u05b0": "", "\u05b1": "", "\u05b2": "", "\u05b3": "", "\u05b4": "", "\u05b5": "", "\u05b6": "",
  "\u05b7": "", "\u05b8": "", "\u05b9": "", "\u05bb": "", "\u05bc": "", "\u05c1": "", "\u05c2": "",
}
