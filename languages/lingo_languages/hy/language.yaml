code: hy
names: [Armenian, հայերեն, hye, arm]
stemmer: armenian
same_letters: {՛: "", ՜: "", ՞: ""}
