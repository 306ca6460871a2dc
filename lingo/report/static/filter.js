import { remembered } from "./store.js";

// Letters that Unicode does not take apart, and those that people type for one another.
const PLAIN_LETTERS = Object.fromEntries(
  "ł:l ø:o đ:d ð:d ħ:h ı:i ß:ss œ:oe æ:ae þ:th ς:σ ٱ:ا ى:ي ی:ي ک:ك ة:ه ’:'"
    .split(" ")
    .map((pair) => pair.split(":")),
);
const ODD_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");
// Accents, and the optional marks of Hebrew and Arabic. The vowel signs of India are not optional.
const OPTIONAL = /(?=\p{Mn})[\u0300-\u06ff]|\u0640|\p{Cf}/gu;

// Scripts that put no space between words, or join an article to the next one.
export const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const PREFIXING = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const IN_WORD = "[\\p{L}\\p{N}]";
const TERM = /["“„«]([^"“”»]*)(["“”»]?)|\S+/g;

/** Lower case without accents, so that "lodz" finds "Łódź". */
export function folded(text) {
  if (!/[^ -~\n]/.test(text)) return text.toLowerCase();
  const bare = text.normalize("NFKD").toLowerCase().replace(OPTIONAL, "");
  return bare.replace(ODD_LETTER, (letter) => PLAIN_LETTERS[letter]);
}

/** For folded text: one for each typed start of a word, and each phrase in quotes. */
export const patternsOf = remembered((typed) =>
  [...folded(typed).matchAll(TERM)].flatMap(([word, phrase = word, closed]) => {
    const text = phrase.trim();
    if (!text) return [];
    const isEdge = (letter) =>
      /[\p{L}\p{N}]/u.test(letter) && !UNSPACED.test(letter) && !PREFIXING.test(letter);
    const inside = text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "[\\s-]+");
    const start = isEdge([...text][0]) ? `(?<!${IN_WORD})` : "";
    const end = closed && isEdge([...text].at(-1)) ? `(?!${IN_WORD})` : "";
    return { first: text.split(/\s/)[0], pattern: new RegExp(start + inside + end, "gu") };
  }),
);

/** Worked out once for all the results on these texts. */
export const searchable = ({ titles, texts, rests, links }) =>
  foldedTexts(titles, texts, rests, links);

const foldedTexts = remembered((titles, texts, rests, links) =>
  titles.map((title, i) => folded(`${title}\n${texts[i]}\n${rests[i]}\n${links[i]}`)),
);

/** For each document, whether it is among `positions`, if they are given, and has all that is typed. */
export function passing(data, typed, positions) {
  const patterns = patternsOf(typed);
  const matches = (text) =>
    patterns.every(({ first, pattern }) => text.includes(first) && text.search(pattern) >= 0);
  const passes = patterns.length ? searchable(data).map(matches) : data.titles.map(() => true);
  const within = positions && new Set(positions);
  return within ? passes.map((passed, position) => passed && within.has(position)) : passes;
}
