code: uk
names: [Ukrainian, українська, ukr]
stemmer: ukrainian
letters: іїєґ
