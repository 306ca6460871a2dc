// The commands that correct a result. They only record edits; the server applies them.

import { button, byId, counted, element, isTyping, redrawn } from "../../report/static/dom.js";
import { shownPositions } from "../../report/static/model.js";
import { deleteEdit, moveEdit, OTHER_TOPICS, splitEdit } from "./edits.js";
import { entering } from "./places.js";
import { othersThan, toBan, toCreate, toMerge, toMove, toRename } from "./questions.js";
import { asking, editing, redoing, shownModel, ticking, undoing } from "./state.js";
import { filesOf, hasCategories } from "./work.js";

const asks = (question) => (state, model) => asking(state, question(model, state.ticked));
const records = (edit) => (state, model) => editing(state, edit(model.group));
const isTopic = ({ group }) => !!group?.ref;

const MOVE = {
  name: "Move",
  key: "m",
  fits: ({ group }, { ticked }) => ticked.length || group?.shown.length,
  change: asks(toMove),
};
const CREATE = { name: "New topic", key: "n", fits: () => true, change: asks(toCreate) };
const REMOVE = {
  name: "Remove from topic",
  key: "Delete",
  fits: (_, { ticked }) => ticked.length,
  change: (state, { data }) => editing(state, moveEdit(data, state.ticked, OTHER_TOPICS)),
};
const ON_TOPIC = [
  { name: "Rename", key: "r", fits: isTopic, change: asks(toRename) },
  {
    name: "Merge",
    key: "g",
    fits: (model) => isTopic(model) && othersThan(model, model.group).length,
    change: asks(toMerge),
  },
  {
    name: "Split",
    key: "s",
    fits: (model) => isTopic(model) && model.group.documents.length > 1,
    change: records(splitEdit),
  },
  { name: "Delete", key: "Delete", fits: isTopic, change: records(deleteEdit) },
  {
    name: "Ban label",
    key: "b",
    fits: (model, { shown: { work } }) =>
      isTopic(model) &&
      !model.group.typed &&
      !filesOf(work, "topics").length &&
      !hasCategories(work),
    change: asks(toBan),
  },
  {
    name: "Look inside",
    key: "i",
    fits: ({ group }) => group?.shown.length > 2,
    change: (state, { group }) => entering(state, group),
  },
];

export function makeEditor({ store, act }) {
  const fits = (command) => command.fits(shownModel(store.state), store.state);
  const run = (command) => fits(command) && act(command.change, shownModel(store.state));
  const buttonFor = (command) =>
    button(command.name, () => run(command), { title: `Key: ${command.key}`, "data-once": "" });

  function inHeading(group) {
    const commands = [...ON_TOPIC, ...(group.ref ? [] : [MOVE, CREATE])];
    return element("div.actions", {}, commands.filter(fits).map(buttonFor));
  }

  const inEntry = (position) =>
    element("input.tick", {
      type: "checkbox",
      value: position,
      checked: store.state.ticked.includes(position) || undefined,
      "aria-label": `Tick document ${position + 1}`,
      "data-key": position,
      onchange: ({ target }) => act(ticking, [position], target.checked),
    });

  function tickAll() {
    const { group } = shownModel(store.state);
    if (group) act(ticking, shownPositions(group), true);
  }

  const tickedBar = (ticked) => [
    `${counted(ticked.length, "document")} ticked`,
    [MOVE, CREATE, REMOVE].map(buttonFor),
    button("Tick all", tickAll),
    button("Untick", () => act(ticking, ticked, false)),
  ];

  /** Delete is for the ticked documents if there are any, and for a topic only from the tree. */
  function commandFor({ key, target }) {
    const pressed = { F2: "r", Backspace: "Delete" }[key] ?? key;
    if (pressed === "Delete" && (fits(REMOVE) || !target.closest(".tree"))) return REMOVE;
    return [...ON_TOPIC, MOVE, CREATE].find((each) => each.key === pressed);
  }

  document.addEventListener("keydown", (event) => {
    const { shown, opening, dialog } = store.state;
    if (isTyping(event) || event.altKey || !shown || opening || dialog) return;
    const step = { z: event.shiftKey ? redoing : undoing, y: redoing }[event.key.toLowerCase()];
    const isHeld = event.ctrlKey || event.metaKey;
    const command = !event.repeat && event.target.closest("#view, #ticked") && commandFor(event);
    if (isHeld ? !step : !command) return;
    event.preventDefault();
    if (isHeld) act(step);
    else run(command);
  });

  function draw({ ticked }) {
    if (!redrawn(byId("ticked"), [ticked], () => ticked.length && tickedBar(ticked))) return;
    const positions = new Set(ticked);
    for (const box of document.querySelectorAll(".tick"))
      box.checked = positions.has(Number(box.value));
  }

  return { draw, tools: { isMovable: (group) => !!group.ref, inHeading, inEntry } };
}
