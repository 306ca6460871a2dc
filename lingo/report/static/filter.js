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

/** Lower case without accents, so that "lodz" finds "Łódź". */
export function folded(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(OPTIONAL, "");
  return bare.replace(ODD_LETTER, (letter) => PLAIN_LETTERS[letter]);
}

const searchable = remembered((titles, texts, rests, links) =>
  titles.map((title, i) => folded(`${title} ${texts[i]} ${rests[i]} ${links[i]}`)),
);

/** For each document, whether it is in the subset and its text or label has all typed words. */
export function passing(data, typed, subset) {
  const words = folded(typed).split(/\s+/).filter(Boolean);
  const matches = (text) => words.every((word) => text.includes(word));
  const passes = words.length
    ? searchable(data.titles, data.texts, data.rests, data.links).map(matches)
    : data.titles.map(() => true);
  const admit = (cluster) => {
    if (!matches(folded(cluster.label))) return cluster.subclusters.forEach(admit);
    for (const position of cluster.documents) passes[position] = true;
  };
  data.clusters.forEach(admit);
  const within = subset && new Set(subset.documents);
  return within ? passes.map((passed, position) => passed && within.has(position)) : passes;
}
