import { button, byId, counted, element, redrawn } from "../../report/static/dom.js";
import { dropping, redoing, undoing } from "./state.js";

/** Undo and Redo, the list of edits, and a warning that names those which could not be made. */
export function makeChanges({ act }) {
  byId("undo").onclick = () => act(undoing);
  byId("redo").onclick = () => act(redoing);

  const lineOf = ({ id, says }, reason) =>
    element(
      "li",
      {},
      element("span", {}, element("bdi", {}, says), reason && element("small", {}, reason)),
      button("Undo", () => act(dropping, [id]), {
        class: "plain",
        "aria-label": `Undo: ${says}`,
        "data-once": "",
      }),
    );

  function draw({ place, shown, past, future }) {
    const edits = place?.work.edits ?? [];
    const reasons = new Map(shown?.reply.skipped.map(({ id, reason }) => [id, reason]));
    const lines = (some) => some.map((edit) => lineOf(edit, reasons.get(edit.id)));
    const skipped = edits.filter(({ id }) => reasons.has(id));
    byId("steps").hidden = !past.length && !future.length;
    byId("undo").ariaDisabled = !past.length;
    byId("redo").ariaDisabled = !future.length;
    byId("edits").hidden = !edits.length;
    byId("edits").firstElementChild.textContent = counted(edits.length, "edit");
    redrawn(byId("edit-list"), [edits, shown], () => lines(edits.toReversed()));
    redrawn(byId("skipped"), [shown, ...skipped], () => {
      const lead = "These edits are kept, but cannot be made now:";
      return skipped.length && [lead, element("ul.lines", {}, lines(skipped))];
    });
  }

  return { draw };
}
