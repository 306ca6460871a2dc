import { columnsOf } from "./columns.js";
import { changed, element, redrawn } from "./dom.js";
import { findingsOf } from "./findings.js";
import { makeFolder } from "./folding.js";
import { heatTable } from "./heat.js";
import { roving } from "./roving.js";

/** Topics against a field: what stands out, and a heat table. */
export function makeBreakdown(update) {
  const node = element("div.breakdown");
  let last;
  const fold = makeFolder(() => draw(...last));
  const select = (group, column) => update({ chosen: group?.key, subset: column?.name });

  function draw(model, breakdown) {
    last = [model, breakdown];
    const { scrollLeft, scrollTop } = node.querySelector(".heat") ?? {};
    const isOther = changed(fold, [breakdown.field]);
    // Narrowing makes the groups anew; the table keeps its order and its place under the pointer.
    if (
      redrawn(node, [breakdown, fold.unfoldings], () => panelOf(model, breakdown, select, fold))
    ) {
      const heat = node.querySelector(".heat");
      if (!isOther) heat.scrollTo(scrollLeft, scrollTop);
      else if (breakdown.period) heat.scrollLeft = heat.scrollWidth; // the newest
    }
    for (const each of node.querySelectorAll("[aria-current]")) each.ariaCurrent = null;
    const row = node.querySelector(`tr[data-row="${model.group?.row}"]`);
    const buttons = [...(row?.querySelectorAll("button") ?? [])];
    const current = buttons.find(({ dataset }) => dataset.subset === model.subset);
    if (current) current.ariaCurrent = "true";
  }

  return { node, draw };
}

export function panelOf(model, breakdown, select, fold) {
  const columns = columnsOf(breakdown);
  const notes = breakdown.notes.map((note) => element("p", {}, note));
  return [
    element("aside", {}, findingsOf(model, breakdown, columns, select), notes),
    roving(element("div.heat", {}, heatTable(model, breakdown, columns, select, fold))),
  ];
}
