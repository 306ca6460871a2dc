code: vi
names: [Vietnamese, tiếng Việt, vie]
tokenizer: syllables
letters: ăđơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịĩọỏốồổỗộớờởỡợụủũứừửữựỳỵỷỹ
# The tone mark may stand on either vowel.
same_letters: {oà: òa, oá: óa, oả: ỏa, oã: õa, oạ: ọa, oè: òe, oẻ: ỏe, uỳ: ùy, uý: úy, uỷ: ủy, uỹ: ũy, uỵ: ụy}
label_links: [và, của, cho, về, với, tại, ở, trên, trong]
