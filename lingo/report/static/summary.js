import { button, counted, element, number, redrawn, showValue } from "./dom.js";
import { ORDERS } from "./model.js";

/** The title, the figures, and the controls that sort and narrow. */
export function makeSummary(update) {
  const facts = element("div.facts");
  const chip = element("span.chips");
  const matches = element("output");
  const order = element(
    "select",
    { "aria-label": "Order of clusters", onchange: () => update({ order: order.value }) },
    Object.keys(ORDERS).map((name) => new Option(name)),
  );
  const box = element("input", {
    type: "search",
    dir: "auto",
    placeholder: "Filter",
    "aria-label": "Filter documents and labels",
    oninput: () => update({ filter: box.value }),
  });
  const search = element("div.filter", { role: "search" }, chip, matches, order, box);

  function draw(model) {
    const { data, subset, found } = model;
    redrawn(facts, [data], () => [
      element("h1", { dir: "auto" }, data.title || data.query || "Clusters"),
      figures(data),
    ]);
    redrawn(chip, [subset], () => subset && removable(subset.name, "Clear", clear));
    matches.value = model.isNarrowed
      ? `${number(found.length)} of ${number(data.titles.length)}`
      : "";
    showValue(order, model.order);
    showValue(box, model.filter);
  }

  const clear = () => update({ subset: null });

  return { node: element("header.summary", {}, facts, search), box, draw };
}

/** A chip. `verb` says what a click on it does. */
export function removable(name, verb, remove) {
  const does = `${verb} ${name}`;
  const attributes = { "aria-label": does, title: does, "data-key": does, "data-once": "" };
  return button([element("bdi", {}, name), " ×"], remove, attributes);
}

export function mainLanguages({ languages }) {
  if (languages.length <= 3) return languages.join(", ");
  return `${languages.slice(0, 2).join(", ")} and ${languages.length - 2} more`;
}

function figures(data) {
  const total = data.titles.length;
  const repeats = Object.keys(data.duplicates).length;
  // Rounded down, so that 100% means every document.
  const coverage = total && Math.floor((100 * (total - data.other.length)) / total);
  return element(
    "ul.figures",
    {},
    element("li", {}, counted(total, "document")),
    data.where && element("li", {}, `where ${data.where}`),
    repeats &&
      element("li", {}, `${counted(total - repeats, "work")}, ${counted(repeats, "duplicate")}`),
    element(
      "li",
      {},
      data.clusters.length ? counted(data.clusters.length, "cluster") : "no topics found",
    ),
    element(
      "li",
      {},
      element("i.ring", { style: `--share: ${coverage}%` }),
      `${coverage}% clustered`,
    ),
    element("li", {}, `${number(data.other.length)} in Other topics`),
    data.languages.length &&
      element("li", { title: data.languages.join(", ") }, mainLanguages(data)),
  );
}
