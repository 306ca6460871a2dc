// One request at a time. A reply counts only if the state still asks for it when it comes.

import { saveDownload } from "./files.js";
import { fetched, receiving } from "./places.js";
import { askForDownload, askToShow } from "./server.js";
import {
  arrived,
  downloaded,
  downloadFailed,
  openingFailed,
  showingFailed,
  staging,
} from "./state.js";
import { lacksText } from "./work.js";

/** What the state needs next, if anything. Two errands are the same if their `goal` is. */
export function nextErrand({ opening, place, shown, downloads, problem }) {
  const showing = (wanted) => (signal, onStage) => askToShow(wanted, signal, onStage);
  if (opening) {
    const [run, done] = opening.fetch
      ? [opening.fetch, fetched]
      : [showing(opening.place), arrived];
    return { stage: "Opening", goal: opening, run, done, failed: openingFailed };
  }
  if (!place || lacksText(place.work) || problem?.stalled === place.work) return null;
  if (place.work !== shown.work) {
    const run = showing(place);
    return { stage: "Sorting", goal: place.work, run, done: receiving, failed: showingFailed };
  }
  if (!downloads.length) return null;
  const [goal] = downloads;
  const run = async (signal) =>
    saveDownload(await askForDownload(place, goal.format, signal), place, goal.format);
  return { stage: "Preparing the download", goal, run, done: downloaded, failed: downloadFailed };
}

/** A request is stopped only by Cancel or by other files: the server loses what it had worked out. */
export function makeRunner({ store, act }) {
  let running = null;

  async function start({ goal, run, done, failed }) {
    const mine = { opening: store.state.opening, stopper: new AbortController() };
    running = mine;
    const finish = (transition) => (outcome) => {
      if (running !== mine) return;
      running = null;
      const isWanted = nextErrand(store.state)?.goal === goal || store.state.downloads[0] === goal;
      act((state) => ({ ...staging(state, null), ...(isWanted && transition(state, outcome)) }));
    };
    const onStage = (stage) => running === mine && act(staging, stage);
    await run(mine.stopper.signal, onStage).then(finish(done), finish(failed));
  }

  function stop() {
    running?.stopper.abort();
    running = null;
  }

  function draw(state) {
    if (running && running.opening !== state.opening) stop();
    if (running) return;
    const errand = nextErrand(state);
    if (errand) start(errand);
    if (state.stage) act(staging, null);
  }

  return { draw, stop };
}
