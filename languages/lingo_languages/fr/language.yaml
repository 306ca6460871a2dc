code: fr
names: [French, français, fra, fre]
stemmer: french
letters: àâçéèêëîïôùûœ
elisions: [c, d, j, l, m, "n", s, t, qu, jusqu, lorsqu, puisqu, quoiqu]
label_links: [de, d, du, des, la, le, l, les, à, au, aux, en, et, pour, par, sur, sans, contre]
