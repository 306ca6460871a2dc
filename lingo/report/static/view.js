import { makeBreakdown } from "./breakdown.js";
import { makeDocumentList } from "./documents.js";
import { element, isTyping } from "./dom.js";
import { makePrintout } from "./printout.js";
import { makeSummary } from "./summary.js";
import { makeTree } from "./tree.js";
import { makeTreemap } from "./treemap.js";

const PHONE = matchMedia("(max-width: 640px)");

/**
 * The one view of report, notebook and workbench. Its `draw` shows a model (model.js), and its
 * panels ask for another sight with `update`. The workbench adds its own controls through `tools`:
 * inRow(group), inHeading(group) and inEntry(position).
 */
export function makeView(update, tools = {}) {
  const summary = makeSummary(update);
  const list = makeDocumentList(tools);
  const panes = [makeTree(update, tools, reveal), makeTreemap(update, reveal), list];
  const panels = [makePrintout(), makeBreakdown(update)];
  const nodes = (parts) => parts.map((part) => part.node);

  function reveal() {
    if (PHONE.matches) list.node.scrollIntoView();
  }

  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || isTyping(event)) return;
    event.preventDefault();
    summary.box.focus();
  });

  return {
    nodes: [summary.node, element("div.panes", {}, nodes(panes)), ...nodes(panels)],
    draw(model) {
      for (const part of [summary, ...panes, ...panels]) part.draw(model);
    },
  };
}
