import { button, byId, changed, counted, element, redrawn } from "../../report/static/dom.js";
import { keepInHistory } from "../../report/static/store.js";
import { visiting } from "./places.js";
import { asking } from "./state.js";

const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" }).format;

/** The ways back to earlier work: its list, the trail above a group, and the browser's history. */
export function makeRecent({ store, act }, shelf) {
  const find = (id) => store.state.recent.find((place) => place.id === id);
  const link = (id, name) =>
    button(name, () => act(visiting, find(id)), { class: "plain", dir: "auto", "data-once": "" });
  const confirm = (title, text, verb, action) => () => {
    const answer = () => {
      queueMicrotask(action);
      return {};
    };
    act(asking, { title, text, verb, fields: [], answer });
  };
  const clear = confirm(
    "Clear all work?",
    "This browser forgets every file that was opened here, with its settings and edits.",
    "Clear",
    () => shelf.forget(store.state.recent.map(({ id }) => id)),
  );

  function line({ id, name, trail, work, time }) {
    const path = [...trail.map((step) => step.name), name].join(" › ");
    const edits = work.edits.length && counted(work.edits.length, "edit");
    const facts = [work.settings["input.sheet"], edits, when(time)].filter(Boolean).join(" · ");
    const text = "This browser forgets its files, settings and edits.";
    const isInside = (place) => `${place.id}/`.startsWith(`${id}/`);
    const ids = () => store.state.recent.filter(isInside).map((place) => place.id);
    const forget = confirm(`Forget ${path}?`, text, "Forget", () => shelf.forget(ids()));
    return element(
      "li",
      {},
      element("span", {}, link(id, path), element("small", {}, facts)),
      button("×", forget, { class: "plain", "aria-label": `Forget ${path}` }),
    );
  }

  const lines = (recent) =>
    recent.length && [
      recent.map(line),
      element("li", {}, button("Clear all work", clear, { class: "plain" })),
    ];

  function resume() {
    const { id, sight } = history.state ?? {};
    if (find(id)) act(visiting, find(id), sight);
  }
  addEventListener("popstate", resume);

  function draw({ place, opening, sight, recent }) {
    byId("recent").hidden = !place;
    for (const list of document.querySelectorAll(".recent"))
      redrawn(list, [recent], () => lines(recent));
    const trail = place?.trail.filter(({ id }) => find(id)) ?? [];
    redrawn(byId("trail"), trail, () => [
      trail.map(({ id, name }) => [link(id, name), " › "]),
      trail.length && element("small", {}, "edits in here do not change the level above"),
    ]);
    if (!place || opening) return;
    const isNext = history.state?.id && history.state.id !== place.id;
    if (changed(history, [place.id, sight]) || isNext)
      keepInHistory({ id: place.id, sight }, isNext ? "pushState" : "replaceState");
  }

  return { draw, resume };
}
