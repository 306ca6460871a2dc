import { makeDocumentList } from "./documents.js";
import { element, isTyping, showValue } from "./dom.js";
import { makeHeader } from "./header.js";
import { ORDERS } from "./model.js";
import { makePrintout } from "./printout.js";
import { makeStage } from "./stage.js";
import { makeTree } from "./tree.js";

const FEW_TOPICS = 10;

/**
 * The one view of report, notebook and workbench. Its `draw` shows a model (model.js), and its
 * panels ask for another sight with `update`. The workbench adds its own controls through `tools`:
 * isMovable(group), inHeading(group) and inEntry(position).
 */
export function makeView(update, tools = {}) {
  const [header, tree, stage] = [makeHeader(update), makeTree(update, tools), makeStage(update)];
  const [list, printout] = [makeDocumentList(update, tools), makePrintout()];
  const order = element(
    "select",
    { "aria-label": "Order of topics", onchange: () => update({ order: order.value }) },
    Object.keys(ORDERS).map((name) => new Option(name)),
  );
  const side = element("div.side", {}, tree.node, order);

  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || isTyping(event)) return;
    event.preventDefault();
    header.box.focus();
  });

  return {
    nodes: [header.node, element("div.panes", {}, side, stage.node, list.node), printout.node],
    draw(model) {
      const hadFocus = list.node.contains(document.activeElement);
      order.hidden = model.groups.length <= FEW_TOPICS;
      showValue(order, model.order);
      // The list comes first, since it decides how much room the others have.
      for (const part of [list, header, tree, stage, printout]) part.draw(model);
      if (hadFocus && !model.group) tree.node.querySelector("[tabindex='0']")?.focus();
    },
  };
}
