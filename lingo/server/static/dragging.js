// Documents dropped on a topic move there, and a topic dropped on another is merged into it.

import { byId } from "../../report/static/dom.js";
import { everyGroup } from "../../report/static/model.js";
import { deleteEdit, mergeEdit, moveEdit, OTHER_TOPICS } from "./edits.js";
import { editing, shownModel } from "./state.js";

export function allowDragging({ store, act }) {
  const root = byId("view");
  let editFor; // during a drag: the edit that a drop on a group makes, if any

  function groupAt(node) {
    const key = node.closest?.("[data-group]")?.dataset.group;
    const group = everyGroup(shownModel(store.state).groups).find((each) => each.key === key);
    return group?.isOther ? (group.parent ? null : OTHER_TOPICS) : group;
  }

  function highlight(node) {
    root.querySelector(".target")?.classList.remove("target");
    node?.closest("[data-group]").classList.add("target");
  }

  // A document's words stay selectable, unless it is ticked; it is taken by its margin.
  root.addEventListener("mousedown", ({ target }) => {
    const entry = target.closest("[data-position]");
    if (entry) entry.draggable = target === entry || !!entry.querySelector(":checked");
  });

  root.addEventListener("dragstart", ({ target, dataTransfer }) => {
    if (!target.matches?.("li[draggable=true]")) return;
    const { shown, ticked } = store.state;
    const [topic, position] = [groupAt(target), Number(target.dataset.position)];
    const positions = ticked.includes(position) ? ticked : [position];
    editFor = (onto) => {
      if (!topic) return moveEdit(shown.data, positions, onto);
      return onto.key !== topic.key && (onto.ref ? mergeEdit(topic, onto) : deleteEdit(topic));
    };
    dataTransfer.setData("application/x-lingo", ""); // Firefox drags nothing that has no data
  });

  for (const type of ["dragenter", "dragover", "drop"]) {
    root.addEventListener(type, (event) => {
      const onto = editFor && groupAt(event.target);
      const edit = onto && editFor(onto);
      highlight(edit && type !== "drop" ? event.target : null);
      if (!edit) return;
      event.preventDefault();
      if (type !== "drop") return;
      editFor = null;
      act(editing, edit);
    });
  }

  root.addEventListener("dragend", () => {
    editFor = null;
    highlight(null);
  });
}
