import { folded, patternsOf, UNSPACED } from "./filter.js";
import { remembered } from "./store.js";

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** What the filter matched in a document, as marks. */
export function filterMarks(data, position, typed) {
  const letters = [...data.titles[position], "\n", ...data.texts[position]];
  const pieces = letters.map(folded);
  const inTitle = [...data.titles[position]].length;
  const places = pieces.flatMap((piece, i) => Array(piece.length).fill(i > inTitle ? i - 1 : i));
  const spans = patternsOf(typed)
    .flatMap(({ pattern }) => [...pieces.join("").matchAll(pattern)])
    .map((hit) => [places[hit.index], places[hit.index + hit[0].length - 1] + 1])
    .sort((a, b) => a[0] - b[0]);
  const marks = [];
  for (const [start, end] of spans) {
    if (start < marks.at(-1)) marks.push(Math.max(marks.pop(), end));
    else marks.push(start, end);
  }
  return marks;
}

/** A large cluster comes with marks for its first documents; the rest get the same spellings. */
export function marksOf(data, group, rank) {
  if (rank < group.marks.length) return group.marks[rank];
  const pattern = spellings(data, group);
  if (!pattern) return [];
  const [title, text] = [data.titles, data.texts].map((all) => all[group.documents[rank]]);
  return [...marksIn(title, pattern, 0), ...marksIn(text, pattern, [...title].length)];
}

function marksIn(text, pattern, shift) {
  let [units, points] = [0, shift];
  const inPoints = (until) => {
    points += [...text.slice(units, until)].length;
    units = until;
    return points;
  };
  return [...text.matchAll(pattern)]
    .flatMap((hit) => [hit.index, hit.index + hit[0].length])
    .map(inPoints);
}

/** A pattern of the marked words that start like one of the label's. */
const spellings = remembered((data, group) => {
  const marked = group.marks.flatMap((marks, rank) => {
    const position = group.documents[rank];
    const letters = [...data.titles[position], ...data.texts[position]];
    return marks.flatMap((start, i) => (i % 2 ? [] : letters.slice(start, marks[i + 1]).join("")));
  });
  const label = folded(group.label);
  const words = [...new Set(marked.join(" ").match(WORD))]
    .filter((word) => label.includes(folded(word).slice(0, 3)))
    .sort((a, b) => b.length - a.length)
    .map((word) => (UNSPACED.test(word) ? word : `(?<!\\p{L})${word}(?!\\p{L})`));
  return words.length ? new RegExp(words.join("|"), "giu") : null;
});
