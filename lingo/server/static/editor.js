// The commands that correct a result. They only record edits; the server applies them.

import { button, byId, counted, element, isTyping, redrawn } from "../../report/static/dom.js";
import { shownPositions } from "../../report/static/model.js";
import { mergeable, toCreate, toMerge, toMove, toRename } from "./questions.js";
import {
  editing,
  entering,
  filesOf,
  isThere,
  redoing,
  shownModel,
  undoing,
  working,
} from "./state.js";

const asks = (question) => (state, model) => ({ dialog: question(model, state.ticked) });
const records =
  (op) =>
  (state, { group }) =>
    editing(state, { op, cluster: group.ref });
const isCluster = ({ group }) => !group.isOther;

const MOVE = {
  name: "Move",
  key: "m",
  fits: ({ group }) => group.shown.length,
  change: asks(toMove),
};
const CREATE = { name: "New topic", key: "n", fits: () => true, change: asks(toCreate) };
const ON_GROUP = [
  { name: "Rename", key: "r", fits: isCluster, change: asks(toRename) },
  {
    name: "Merge",
    key: "g",
    fits: (model) => isCluster(model) && mergeable(model).length,
    change: asks(toMerge),
  },
  {
    name: "Split",
    key: "s",
    fits: (model) => isCluster(model) && model.group.documents.length > 1,
    change: records("split"),
  },
  MOVE,
  { name: "Delete", key: "Delete", fits: isCluster, change: records("delete") },
];

function banning(state, phrases) {
  const { bans } = state.place.work;
  const fresh = phrases.filter((phrase) => !bans.flat().includes(phrase));
  return fresh.length ? working(state, { bans: [...bans, fresh] }) : {};
}

function ticking({ ticked }, positions, isOn) {
  const these = new Set(positions);
  return { ticked: [...ticked.filter((position) => !these.has(position)), ...(isOn ? these : [])] };
}

export function makeEditor({ store, act, shelf }) {
  const once = { "data-once": "" };
  const mayBan = (group) => !group.isOther && !filesOf(store.state.shown.place, "topics").length;

  function run({ fits, change }) {
    const model = isThere(store.state) && shownModel(store.state);
    if (model?.group && fits(model)) act(change, model);
  }

  const buttonFor = (command, name = command.name) =>
    button(name, () => run(command), { title: `Key: ${command.key}`, ...once });

  function inHeading(group) {
    const model = shownModel(store.state);
    const ban = (name, phrases, more) =>
      button(name, () => act(banning, phrases), { ...once, ...more });
    const banOne = (phrase) =>
      ban(phrase, [phrase], { "aria-label": `Ban ${phrase}`, dir: "auto" });
    const again = () => act(entering, group, shelf.find);
    return [
      element(
        "div.actions",
        {},
        ON_GROUP.filter(({ fits }) => fits(model)).map((each) => buttonFor(each)),
      ),
      element(
        "div.actions",
        {},
        group.shown.length > 2 && button("Cluster these again", again, once),
        mayBan(group) && ban("Ban this label", group.phrases),
        mayBan(group) && group.phrases.length > 1 && ["or only", group.phrases.map(banOne)],
      ),
    ];
  }

  function inRow(group) {
    const onclick = (event) => {
      event.stopPropagation();
      act(banning, group.phrases);
    };
    return mayBan(group) && element("span.quick", { title: "Ban this label", onclick, ...once });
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

  const tickAll = () => act(ticking, shownPositions(shownModel(store.state).group), true);
  const tickedBar = (ticked) => [
    `${counted(ticked.length, "document")} ticked`,
    buttonFor(MOVE, "Move them"),
    button("Tick the whole list", tickAll),
    button("Untick", () => store.update({ ticked: [] })),
  ];

  function skippedEdits({ place, reply: { skipped } }) {
    const these = skipped.map(({ edit }) => place.work.edits[edit]);
    const others = () => store.state.place.work.edits.filter((edit) => !these.includes(edit));
    return [
      `${counted(skipped.length, "edit")} cannot be applied with these settings. `,
      skipped.map(({ reason }) => `${reason} `),
      button("Drop", () => isThere(store.state) && act(working, { edits: others() })),
    ];
  }

  byId("undo").onclick = () => act(undoing);
  byId("redo").onclick = () => act(redoing);
  byId("create").onclick = () => run(CREATE);
  document.addEventListener("keydown", (event) => {
    if (isTyping(event) || event.altKey || store.state.dialog) return;
    const key = { F2: "r", Backspace: "Delete" }[event.key] ?? event.key;
    const step = { z: event.shiftKey ? redoing : undoing, y: redoing }[key.toLowerCase()];
    const isHeld = event.ctrlKey || event.metaKey;
    const command = [...ON_GROUP, CREATE].find((each) => each.key === key);
    if (isHeld ? !step : !command || event.repeat || !event.target.closest("#view")) return;
    event.preventDefault();
    if (isHeld) act(step);
    else run(command);
  });

  function draw({ place, shown, ticked }) {
    byId("editing").hidden = !shown && !place?.past.length;
    byId("undo").ariaDisabled = !place?.past.length;
    byId("redo").ariaDisabled = !place?.future.length;
    redrawn(byId("skipped"), [shown], () => shown?.reply.skipped.length && skippedEdits(shown));
    if (!redrawn(byId("ticked"), [ticked], () => ticked.length && tickedBar(ticked))) return;
    const positions = new Set(ticked);
    for (const box of document.querySelectorAll(".tick"))
      box.checked = positions.has(Number(box.value));
  }

  return { draw, tools: { inRow, inHeading, inEntry } };
}
