code: bg
names: [Bulgarian, български, bul]
stemmer: suffixes
lemmatizer: simplemma
letters: ъѝ
shortest_label: true
label_links: [на, за, и, в, във, с, със, от, по, към, без]
verb_endings: [ват, вам, вате, ваме, ваш, айте, аха, иха, еше, аше, ира, ират, ирате]
adjective_endings: [ски, ска, ско, ският, ския, ската, ското, ските, чен, чна, чно, чни, лен, лна, лно, лни]
