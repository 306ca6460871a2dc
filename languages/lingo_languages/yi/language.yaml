code: yi
names: [Yiddish, ייִדיש, yid]
stemmer: yiddish
letters: װױײ
same_letters: {װ: וו, ױ: וי, ײ: יי, "\u05b4": "", "\u05b7": "", "\u05b8": "", "\u05bc": "", "\u05bf": "", "\u05c2": ""}
