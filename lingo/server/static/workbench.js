import { byId, pageData, redrawn } from "../../report/static/dom.js";
import { makeStore } from "../../report/static/store.js";
import { makeView } from "../../report/static/view.js";
import { makeChanges } from "./changes.js";
import { makeChips } from "./chips.js";
import { dropSecondClicks } from "./clicks.js";
import { makeDialog } from "./dialog.js";
import { makeDownloads } from "./downloads.js";
import { allowDragging } from "./dragging.js";
import { makeEditor } from "./editor.js";
import { makeRunner } from "./errands.js";
import { closeMenus } from "./menus.js";
import { makeMessages } from "./messages.js";
import { allowOpening } from "./opener.js";
import { makeOptions } from "./options.js";
import { makeRecent } from "./recent.js";
import { makeShelf } from "./shelf.js";
import { FIRST_STATE, looking, shownModel } from "./state.js";

const store = makeStore(FIRST_STATE, drawPage);
/** The only way in which the state changes. */
const act = (transition, ...inputs) => store.update(transition(store.state, ...inputs));
const bench = { store, act };
const offer = pageData();
const [shelf, runner, editor] = [makeShelf(bench), makeRunner(bench), makeEditor(bench)];
const recentWork = makeRecent(bench, shelf);
const parts = [
  runner, // first, so that the server works while the page is drawn
  shelf,
  recentWork,
  editor,
  makeMessages(bench, runner),
  makeOptions(offer, bench),
  ...[makeDialog, makeChanges, makeChips, makeDownloads].map((make) => make(bench)),
];
const view = makeView((change) => act(looking, change), editor.tools);
const welcome = byId("welcome");

function drawPage(state) {
  const { place, shown, opening } = state;
  const root = byId("view");
  const hadFocus = root.contains(document.activeElement) || byId("dialog").open || root.inert;
  for (const part of parts) part.draw(state);
  document.title = place ? `${place.name} · Lingo` : "Lingo";
  byId("tools").hidden = !place;
  root.inert = byId("tools").inert = !!(place && opening);
  redrawn(root, [!shown], () => (shown ? view.nodes : welcome));
  if (shown) view.draw(shownModel(state));
  // An edit can take away the control that asked for it.
  if (hadFocus && document.activeElement === document.body) {
    root.querySelector(".tree [tabindex='0']")?.focus({ preventScroll: true });
  }
}

dropSecondClicks();
closeMenus();
allowOpening(offer, bench);
allowDragging(bench);
shelf.load().then(() => store.state.opening || store.state.place || recentWork.resume());
