import { button, byId, counted, element, redrawn } from "../../report/static/dom.js";
import { toPickText, toReadAgain } from "./choices.js";
import { nextErrand } from "./errands.js";
import { resetting } from "./places.js";
import { asking, cancelling, lastingWork, retrying } from "./state.js";
import { lacksText } from "./work.js";

const NOT_KEPT = "This browser cannot keep your work. Download it before you leave the page.";
const NO_TEXT = /Lingo (reads|does not read)|are not read/;

/** What the page says of its own doings: progress, problems and notes. */
export function makeMessages({ act }, runner) {
  function cancel() {
    runner.stop();
    act(cancelling);
  }
  byId("cancel").onclick = cancel;

  function remedy({ message, refused, columns }, { recent }) {
    if (columns)
      return button("Choose the column", () => act(asking, toPickText(refused, columns)));
    if (recent.some(({ id }) => id === refused.id))
      return button("Open with default settings", () => act(resetting, refused));
    const ask = () => act(asking, toReadAgain(refused, message));
    return !NO_TEXT.test(message) && button("Read it another way", ask);
  }

  const complaint = (state, { message, refused, retry, stalled }) => [
    element("span", {}, message),
    refused && remedy(state.problem, state),
    retry && button("Retry", () => act(retrying)),
    stalled && lastingWork(state) !== stalled && button("Give up", cancel),
  ];

  function draw(state) {
    const { place, shown, opening, downloads, waiting, problem } = state;
    const errand = nextErrand(state);
    const lack =
      (waiting.length && "Now open the documents.") ||
      (place && lacksText(place.work) && "Choose a Text column.");
    const status = errand ? `${state.stage ?? errand.stage}…` : lack;
    redrawn(byId("status"), [status], () => status);
    byId("cancel").hidden =
      !errand || !(opening || downloads.length || lastingWork(state) !== place.work);
    byId("view").ariaBusy = !!errand;
    redrawn(byId("error"), [problem], () => problem && complaint(state, problem));
    const notice = state.isKept ? state.notice : NOT_KEPT;
    redrawn(byId("notice"), [notice], () => notice);
    const notes = shown ? [...place.notes, ...shown.reply.notes] : [];
    byId("notes").hidden = !notes.length;
    byId("notes").firstElementChild.textContent = counted(notes.length, "note");
    redrawn(byId("note-list"), notes, () => notes.map((note) => element("li", {}, note)));
  }

  return { draw };
}
