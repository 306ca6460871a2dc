import { byId, pageData, redrawn } from "../../report/static/dom.js";
import { makeStore } from "../../report/static/store.js";
import { makeView } from "../../report/static/view.js";
import { makeBar } from "./bar.js";
import { dropSecondClicks } from "./clicks.js";
import { makeDialog } from "./dialog.js";
import { makeEditor } from "./editor.js";
import { makeRunner } from "./errands.js";
import { makeSettings } from "./settings.js";
import { makeShelf } from "./shelf.js";
import { FIRST_STATE, isThere, looking, shownModel, visiting } from "./state.js";

const NOT_KEPT = "This browser cannot keep your work. Download it before you leave the page.";

const store = makeStore(FIRST_STATE, drawPage);
const act = (change, ...inputs) => store.update(change(store.state, ...inputs));
const shelf = makeShelf(() => store.update({ notice: NOT_KEPT }));
const runner = makeRunner(store);
const bench = { store, act, shelf, runner };
const editor = makeEditor(bench);
const offer = pageData();
const parts = [makeDialog(bench), makeBar(offer, bench), makeSettings(offer, bench), editor];
const view = makeView((change) => act(looking, change), editor.tools);
const welcome = byId("welcome");

function drawPage(state) {
  const root = byId("view");
  const hadFocus = root.contains(document.activeElement) || byId("dialog").open;
  shelf.keep(state);
  for (const part of parts) part.draw(state);
  byId("clear").hidden = !state.place && !shelf.latest();
  redrawn(root, [!state.shown], () => (state.shown ? view.nodes : welcome));
  const isArriving = root.inert;
  root.inert = !!state.shown && !isThere(state);
  if (state.shown) view.draw(shownModel(state));
  // An edit can take away the control that asked for it.
  if ((hadFocus || isArriving) && document.activeElement === document.body) {
    root.querySelector("[aria-selected=true]")?.focus({ preventScroll: true });
  }
  runner.follow(state);
}

byId("clear").onclick = () =>
  store.update({
    dialog: {
      title: "Clear all work?",
      text: "This browser forgets every file that was opened here, with its settings and edits.",
      verb: "Clear",
      fields: [],
      answer() {
        shelf.clear();
        return FIRST_STATE;
      },
    },
  });

addEventListener("popstate", () => {
  const place = shelf.find(history.state);
  if (place) act(visiting, place);
});

dropSecondClicks();
shelf.load().then(() => {
  const place = store.state.place ?? shelf.find(history.state) ?? shelf.latest() ?? null;
  store.update({ sights: shelf.sights(), place });
});
