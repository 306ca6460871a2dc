import { button, directionOf, element, number } from "./dom.js";
import { inInput } from "./model.js";

const EXCERPT = 240;
const LEAD_IN = 60;
const FIRST_FIELDS = 4;

/** One document. `marks` are starts and ends in turn, in its title and then its text. */
export function entry(data, position, marks, control) {
  // Marks count code points, which a JavaScript string does not.
  const [title, text] = [[...data.titles[position]], [...data.texts[position]]];
  const spans = marks.flatMap((start, i) => (i % 2 ? [] : [[start, marks[i + 1]]]));
  const textSpans = spans
    .map((span) => span.map((offset) => offset - title.length))
    .filter(([start]) => start >= 0);
  const first = data.duplicates[position];
  const row = (at) => inInput(data, at) + 1;
  const link = data.links[position];
  const href = webAddress(link);
  const linked = (content, attributes) =>
    href
      ? element("a", { href, target: "_blank", rel: "noopener noreferrer", ...attributes }, content)
      : content;
  // Where the title is the link, the address under it is no second stop for the keyboard.
  const address = linked(link.replace(/^https?:\/\//i, ""), { tabindex: title.length ? -1 : 0 });
  return element(
    "li",
    { "data-position": position },
    control,
    title.length && element("h3", { dir: "auto" }, linked(marked(title, spans, 0, title.length))),
    first !== undefined && element("p.blank", {}, `Duplicate of record ${number(row(first))}`),
    text.length && excerpt(text, textSpans),
    !title.length && !text.length && element("p.blank", {}, `Document ${row(position)} is empty`),
    link && element("div.address", { dir: "ltr" }, address),
    fieldsOf(data, position),
    position in data.originals && original(data.originals[position]),
  );
}

/** Those of the breakdowns come first. */
function fieldsOf({ fields, breakdowns }, position) {
  const isCompared = (name) => breakdowns.some(({ field }) => field === name);
  const filled = fields
    .filter(([, values]) => values[position])
    .sort(([a], [b]) => isCompared(b) - isCompared(a))
    .map(([name, values]) =>
      element(
        "span",
        {},
        element("bdi", {}, name),
        " ",
        element("b", { dir: "auto" }, values[position]),
      ),
    );
  const list = element("div.fields", {}, filled.splice(0, FIRST_FIELDS));
  const showAll = ({ target }) => {
    list.tabIndex = -1;
    list.focus({ preventScroll: true });
    target.replaceWith(...filled);
  };
  if (filled.length) list.append(button(`${filled.length} more`, showAll, { class: "plain" }));
  return list.firstChild && list;
}

const original = (text) =>
  element("details.original", {}, element("summary", {}, "Original"), element("pre", {}, text));

/** Where a link leads, if that is on the web. Any other stays text. */
function webAddress(link) {
  if (/^https?:\/\/\S/i.test(link)) return link;
  if (/^(www\.|(dx\.)?doi\.org\/)\S+$/i.test(link)) return `https://${link}`;
  const doi = link.match(/^(?:doi: ?)?(10\.\d+\/\S+)$/i)?.[1];
  return doi && `https://doi.org/${encodeURIComponent(doi).replaceAll("%2F", "/")}`;
}

/** A short text whole; of a long one, the part around its first mark, with a way to the rest. */
function excerpt(text, spans) {
  const paragraph = element("p", { dir: directionOf(text.join("")), tabindex: -1 });
  const showAll = () => paragraph.replaceChildren(...marked(text, spans, 0, text.length));
  if (text.length < EXCERPT * 1.3) {
    showAll();
    return paragraph;
  }
  const wordEnd = (at) => at + Math.max(text.slice(at, at + 20).indexOf(" "), 0);
  const [firstStart, firstEnd] = spans[0] ?? [0, 0];
  const start = firstEnd > EXCERPT ? wordEnd(Math.max(firstStart - LEAD_IN, 0)) : 0;
  const end = Math.min(wordEnd(start + EXCERPT), text.length);
  const expand = () => {
    showAll();
    paragraph.focus({ preventScroll: true });
  };
  paragraph.append(start ? "…" : "", ...marked(text, spans, start, end));
  paragraph.append(end < text.length ? "… " : " ", button("more", expand, { class: "plain" }));
  return paragraph;
}

function marked(characters, spans, from, to) {
  const inside = spans.filter(([start, end]) => end > from && start < to).flat();
  const cuts = [from, ...inside.map((cut) => Math.min(Math.max(cut, from), to)), to];
  const parts = cuts.slice(1).map((cut, i) => characters.slice(cuts[i], cut).join(""));
  return parts.map((part, i) => (i % 2 ? element("mark", {}, part) : part));
}
