code: zh
names: [Chinese, 中文, zho, chi]
tokenizer: icu
