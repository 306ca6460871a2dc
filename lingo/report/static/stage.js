import { makeBreakdown } from "./breakdown.js";
import { button, element, redrawn } from "./dom.js";
import { makeOverview } from "./overview.js";
import { makeTreemap } from "./treemap.js";

const UNFILTERED = "Not filtered: these figures are of all documents.";

/** The middle pane: the summary, the map, or a breakdown. */
export function makeStage(update) {
  const [overview, map, breakdown] = [makeOverview, makeTreemap, makeBreakdown].map((make) =>
    make(update),
  );
  const tabs = element("nav.tabs", { "aria-label": "Views" });
  const caveat = element("p.caveat");
  const body = element("div.body");

  function draw(model) {
    const breakdowns = model.data.breakdowns.map((each) => [`By ${each.field}`, breakdown, each]);
    const views = [["Summary", overview], ["Map", map], ...breakdowns];
    const [tab, panel, shown] = views.find(([name]) => name === model.tab) ?? views[0];
    const names = views.map(([name]) => name);
    redrawn(tabs, [tab, ...names], () =>
      names.map((name) =>
        button(name, () => update({ tab: name }), { "aria-pressed": name === tab }),
      ),
    );
    caveat.textContent = model.all && panel !== map ? UNFILTERED : "";
    if (redrawn(body, [tab], () => panel.node)) body.scrollTop = 0;
    panel.draw(model, shown);
  }

  return { node: element("section.stage", {}, element("header", {}, tabs, caveat), body), draw };
}
