import { makeDocumentList } from "./documents.js";
import { counted, element, number } from "./dom.js";
import { everyGroup, makeFilter, makeGroups } from "./groups.js";
import { makeTree } from "./tree.js";
import { makeTreemap } from "./treemap.js";

/**
 * Show a result (from view.py) in `root`: the one view of report, notebook and workbench.
 * An action is {label, fits(group), run(group), quick}. `state` carries the chosen label and the
 * filter over from an earlier view, and is kept up to date.
 */
export function showView(root, data, { title, actions = [], state = {} } = {}) {
  const groups = makeGroups(data);
  const filter = makeFilter(data, groups);
  const tree = makeTree(groups, select, actions.find((action) => action.quick));
  const treemap = makeTreemap(groups, select);
  const list = makeDocumentList(data, actions);
  const matches = element("output");
  const box = element("input", {
    type: "search",
    dir: "auto",
    placeholder: "Filter",
    "aria-label": "Filter documents and labels",
    value: state.filter,
    oninput: narrow,
  });
  let selected = everyGroup(groups).find((group) => group.label === state.label);

  function select(group) {
    selected = group;
    state.label = group?.label;
    tree.draw(group);
    treemap.mark(group);
    list.draw(group);
  }

  function narrow() {
    state.filter = box.value;
    const found = filter(box.value);
    matches.value = box.value.trim() && `${number(found)} of ${number(data.titles.length)}`;
    treemap.layOut();
    select(selected?.shown.length ? selected : groups.find((group) => group.shown.length));
  }

  const heading = element("h1", { dir: "auto" }, title || data.query || "Clusters");
  const search = element("div.filter", { role: "search" }, matches, box);
  root.replaceChildren(
    element("header.summary", {}, heading, figures(data), search),
    element("div.panes", {}, tree.node, treemap.node, list.node),
  );
  narrow();
  document.onkeydown = (event) => {
    if (event.key !== "/" || event.target.matches("input, select")) return;
    event.preventDefault();
    box.focus();
  };
}

function figures(data) {
  const total = data.titles.length;
  // Rounded down, so that 100% means every document.
  const coverage = total && Math.floor((100 * (total - data.other.length)) / total);
  return element(
    "ul.figures",
    {},
    element("li", {}, counted(total, "document")),
    element("li", {}, counted(data.clusters.length, "cluster")),
    element("li", {}, element("i.ring", { style: `--share: ${coverage}%` }), `${coverage}% clustered`),
    element("li", {}, `${number(data.other.length)} in Other topics`),
    data.languages.length && element("li", {}, data.languages.join(", ")),
  );
}
