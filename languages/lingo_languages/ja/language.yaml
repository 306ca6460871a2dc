code: ja
names: [Japanese, 日本語, jpn]
tokenizer: icu
grammar: unidic
label_links: [の, と]
