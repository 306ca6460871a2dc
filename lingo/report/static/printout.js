import { comparison, folder, sizeInWords } from "./badges.js";
import { panelOf } from "./breakdown.js";
import { counted, element, number } from "./dom.js";
import { makeFolder } from "./folding.js";
import { partsOf, shownPositions } from "./model.js";
import { overviewOf } from "./overview.js";
import { tiles } from "./treemap.js";

const CHART = { width: 680, height: 380 }; // fits A4 and Letter
const EXAMPLES = 3;
const EXAMPLE_LENGTH = 200;

/** What paper gets in place of the panes: the summary, the chart, the breakdowns and every topic. */
export function makePrintout() {
  const node = element("section.printout");
  let model;

  function fill() {
    if (!model) return;
    const { data, groups, filter, all } = model;
    const style = `width: ${CHART.width}px; height: ${CHART.height}px`;
    const narrowing = [filter.trim(), model.subset].filter(Boolean).join(", ");
    const only = all && `Only ${counted(all.shown.length, "document")}: ${narrowing}`;
    const broken = (each) => [
      element("h2", {}, `By ${each.field}`),
      panelOf(model, each, () => {}, makeFolder()),
    ];
    node.replaceChildren(
      element(
        "div.overview",
        {},
        overviewOf(model, () => {}),
      ),
      ...data.breakdowns.map((each) => element("section.breakdown", {}, broken(each))),
      element("p", {}, only),
      element("div.treemap", { style }, tiles(groups, CHART.width, CHART.height)),
      ...groups.filter((group) => group.isListed).map((group) => printed(data, group)),
    );
  }

  addEventListener("beforeprint", fill);
  matchMedia("print").addEventListener("change", ({ matches }) => matches && fill());
  return {
    node,
    draw(latest) {
      model = latest;
      node.replaceChildren();
      if (matchMedia("print").matches) fill();
    },
  };
}

function printed(data, group) {
  const parts = partsOf(group)
    .filter((part) => part.shown.length)
    .map((part, i) => [
      i && " · ",
      element("bdi", {}, part.label),
      ` (${number(part.shown.length)})`,
      comparison(data, part),
    ]);
  const whole = (position) =>
    [data.titles[position], data.texts[position]].filter(Boolean).join(": ");
  const examples = [
    ...new Set(
      shownPositions(group)
        .slice(0, 10 * EXAMPLES)
        .map(whole),
    ),
  ];
  const brief = (text) => text.replace(new RegExp(`^(.{${EXAMPLE_LENGTH}}).+`, "su"), "$1…");
  const size = element("small", {}, comparison(data, group), sizeInWords(data, group));
  return element(
    "article.printed",
    { style: group.colour },
    element("h2", {}, folder(group), element("bdi", {}, group.label), " ", size),
    element("p", {}, parts),
    element(
      "ul",
      {},
      examples.slice(0, EXAMPLES).map((text) => element("li", { dir: "auto" }, brief(text))),
    ),
  );
}
