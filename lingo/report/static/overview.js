// The summary: the topics that matter most, as lingo/summary chooses them.

import { comparison, folder, sizeInWords } from "./badges.js";
import { button, element, fineShare, number, redrawn } from "./dom.js";
import { choosing, tabled } from "./model.js";
import { trendOf } from "./trend.js";

export const NOT_GROUPED = "They share too little with any topic, or with one another.";

export function makeOverview(update) {
  const node = element("div.overview");
  let model;

  function draw(latest) {
    model = latest;
    redrawn(node, [model.data], () => overviewOf(model, (group) => update(choosing(model, group))));
  }

  return { node, draw };
}

/** Of all documents, whatever the filter. */
export function overviewOf({ data, groups }, choose) {
  const { lines, sections, method } = data.overview;
  const whole = (group) => ({ ...group, shown: [...group.documents.keys()] });
  const rows = tabled(groups);
  const other = groups.find((group) => group.isOther);
  const link = (group, label) =>
    button([folder(group), element("bdi", {}, label)], undefined, { "data-key": group.key });
  const leading = (group) => ({
    style: group.colour,
    "data-group": group.key,
    onclick: () => getSelection().isCollapsed && choose(group),
  });

  function card(group, { label, means, remarks, examples }) {
    const share = fineShare(group.documents.length / data.titles.length);
    const figures = [sizeInWords(data, whole(group)), share, ...means];
    return element(
      "article.card",
      leading(group),
      element("h3", {}, link(group, label), comparison(data, group), trendOf(data, group)),
      element("p.measures", {}, figures.join(" · ")),
      remarks && element("p", {}, remarks),
      examples.map((text) => element("blockquote", { dir: "auto" }, text)),
    );
  }

  function mention({ row, label }) {
    const group = rows[row];
    const size = element("small", {}, number(group.documents.length));
    return element("span.mention", leading(group), link(group, label), size);
  }

  const section = ({ heading, topics, further, unnamed }) =>
    element(
      "section",
      {},
      element("h2", {}, heading),
      element(
        "div.cards",
        {},
        topics.map((topic) => card(rows[topic.row], topic)),
      ),
      element("p.mentions", {}, further.map(mention), unnamed && `and ${number(unnamed)} more`),
    );

  const rest = other && { label: other.label, means: [], remarks: NOT_GROUPED, examples: [] };
  return [
    element("p.lead", {}, lines.join(" ")),
    sections.map(section),
    other && element("section", {}, element("h2", {}, "In no topic"), card(other, rest)),
    sections.length && element("p.method", {}, method),
  ];
}
