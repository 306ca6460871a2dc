code: vi
names: [Vietnamese, tiếng Việt, vie]
tokenizer: syllables
letters: ăđơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịĩọỏốồổỗộớờởỡợụủũứừửữựỳỵỷỹ
# The tone mark may stand on either vowel.
same_letters: {òa: oà, óa: oá, ỏa: oả, õa: oã, ọa: oạ, òe: oè, ỏe: oẻ, ùy: uỳ, úy: uý, ủy: uỷ, ũy: uỹ, ụy: uỵ}
label_links: [và, của, cho, về, với, tại, ở, trên, trong]
