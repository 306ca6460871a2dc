import { counted, element, number, redrawn, removable, showValue } from "./dom.js";
import { searchable } from "./filter.js";
import { modelOf, topicsOf } from "./model.js";

/** The title, the figures, and the filter. */
export function makeHeader(update) {
  const facts = element("div.facts");
  const chip = element("span.chips");
  const matches = element("output");
  let model;
  const box = element("input", {
    type: "search",
    dir: "auto",
    placeholder: "Filter",
    title: 'Starts of words, or "a phrase"',
    "aria-label": "Filter documents",
    onfocus: () => setTimeout(searchable, 0, model.data), // so that the first key need not wait
    oninput: filter,
  });
  const search = element("div.filter", { role: "search" }, chip, matches, box);

  function clear() {
    box.focus();
    update({ subset: null });
  }

  /** The chosen topic stays so only while something in it matches. */
  function filter() {
    const { group } = modelOf(model.data, { ...model, filter: box.value });
    update({ filter: box.value, ...(!group?.shown.length && { chosen: null }) });
  }

  function draw(latest) {
    model = latest;
    const { data, subset, all, groups } = model;
    redrawn(facts, [data], () => [
      element("h1", { dir: "auto" }, data.title),
      figures(data, groups),
    ]);
    redrawn(chip, [subset], () => subset && removable(subset, "Clear", clear));
    matches.value = all ? `${number(all.shown.length)} of ${number(data.titles.length)}` : "";
    showValue(box, model.filter);
  }

  return { node: element("header.top", {}, facts, search), box, draw };
}

export function mainLanguages({ languages }) {
  if (languages.length <= 3) return languages.join(", ");
  return `${languages.slice(0, 2).join(", ")} and ${languages.length - 2} more`;
}

function figures(data, groups) {
  const total = data.titles.length;
  const repeats = Object.keys(data.duplicates).length;
  const named = groups.filter((group) => !group.isOther);
  const topics = named.reduce((sum, group) => sum + (topicsOf(group).length || 1), 0);
  // Rounded down, so that 100% means every document.
  const coverage = total && Math.floor((100 * (total - data.other.length)) / total);
  const ring = element("i.ring", { style: `--share: ${coverage}%` });
  const item = (...content) => element("li", {}, content);
  return element(
    "ul.figures",
    {},
    item(counted(total, "document")),
    data.where && item(`where ${data.where}`),
    repeats && item(`${counted(total - repeats, "work")}, ${counted(repeats, "duplicate")}`),
    item(topics ? counted(topics, "topic") : "no topics found"),
    topics && item(ring, `${coverage}% in a topic`),
    data.languages.length &&
      element("li", { title: data.languages.join(", ") }, mainLanguages(data)),
  );
}
