import { button, counted, element } from "./dom.js";

const BATCH = 40;
const EXCERPT = 240;
const LEAD_IN = 60;

/** The chosen group's documents, added a batch at a time as the reader scrolls. */
export function makeDocumentList(data, actions) {
  const node = element("section.documents", { "aria-label": "Documents", tabindex: 0 });
  const nearEnd = new IntersectionObserver((entries) => {
    for (const entry of entries) if (entry.isIntersecting) entry.target.click();
  });

  function draw(group) {
    nearEnd.disconnect();
    if (!group) return node.replaceChildren(element("p.nothing", {}, "No documents to show."));
    const list = element("ol");
    const more = button("Show more", addBatch, { class: "more" });
    function addBatch() {
      const ranks = group.shown.slice(list.children.length, list.children.length + BATCH);
      list.append(...ranks.map((rank) => entry(data, group.documents[rank], group.marks[rank])));
      more.hidden = list.children.length === group.shown.length;
    }
    addBatch();
    node.style.cssText = group.colour;
    node.replaceChildren(heading(group, actions), list, more);
    node.scrollTop = 0;
    nearEnd.observe(more);
  }

  return { node, draw };
}

function heading(group, actions) {
  const also = group.alternatives.map((label, i) => [i ? ", " : " · also ", element("bdi", {}, label)]);
  const buttons = actions
    .filter((action) => action.fits(group))
    .map((action) => button(action.label, () => action.run(group)));
  return element(
    "header",
    {},
    group.parent && element("p", { dir: "auto" }, group.parent.label),
    element("h2", { dir: "auto" }, group.label),
    element(
      "p",
      {},
      counted(group.shown.length, "document"),
      group.isOther && " in no cluster",
      ...also,
    ),
    buttons.length && element("div.actions", {}, buttons),
  );
}

function entry(data, position, marks = []) {
  // Marks count code points, which a JavaScript string does not.
  const [title, text] = [[...data.titles[position]], [...data.texts[position]]];
  const spans = marks.flatMap((start, i) => (i % 2 ? [] : [[start, marks[i + 1]]]));
  const textSpans = spans
    .map((span) => span.map((offset) => offset - title.length))
    .filter(([start]) => start >= 0);
  const url = data.links[position];
  const linked = (content, attributes) =>
    element("a", { href: url, target: "_blank", rel: "noopener noreferrer", ...attributes }, content);
  const name = marked(title, spans, 0, title.length);
  // Where the title is the link, the address under it is no second stop for the keyboard.
  const address = { class: "address", dir: "ltr", tabindex: title.length ? -1 : 0 };
  return element(
    "li",
    {},
    title.length && element("h3", { dir: "auto" }, url ? linked(name) : name),
    text.length && excerpt(text, textSpans),
    !title.length && !text.length && element("p.blank", {}, `Document ${position + 1} is empty`),
    url && linked(url.replace(/^https?:\/\//i, ""), address),
  );
}

/** A short text whole; of a long one, the part around its first mark, with a way to the rest. */
function excerpt(text, spans) {
  const paragraph = element("p", { dir: "auto", tabindex: -1 });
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
  const parts = [];
  const take = (until) => characters.slice(from, (from = Math.min(until, to))).join("");
  for (const [start, end] of spans) {
    if (end <= from || start >= to) continue;
    parts.push(take(Math.max(start, from)), element("mark", {}, take(end)));
  }
  return [...parts, take(to)];
}
