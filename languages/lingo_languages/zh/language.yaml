code: zh
names: [Chinese, 中文, zho, chi]
tokenizer: icu
grammar: jieba
label_links: [和, 与, 與]
adjectives_follow: true
