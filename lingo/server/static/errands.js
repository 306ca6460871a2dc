// One request at a time. A reply counts only if the state still asks for it when it comes.

import { saveFile } from "./files.js";
import { askForDownload, askToShow } from "./server.js";
import { answered, givingUp, isCurrent, lacking, opened } from "./state.js";

/**
 * What the state needs next, if anything. Two errands are the same if their `goal` is, and one is
 * stopped only when its `subject` is dropped: stopping costs the server what it has worked out.
 */
export function nextErrand(state) {
  const { place, opening, download, problem } = state;
  if (problem?.halts) return null;
  if (opening)
    return { stage: "Opening", goal: opening, subject: opening, run: opening, done: opened };
  if (!place || lacking(place)) return null;
  const subject = place.files;
  if (!isCurrent(state)) {
    const run = (signal, onStage) => askToShow(place, signal, onStage);
    return { stage: "Clustering", goal: place.work, subject, run, done: answered };
  }
  if (!download) return null;
  const run = (signal) => askForDownload(place, download.format, signal);
  const done = (_, content) => {
    saveFile(content, place, download.format);
    return { download: null };
  };
  return { stage: "Preparing the download", goal: download, subject, run, done };
}

export function makeRunner(store) {
  let running = null;

  async function start({ goal, subject, run, done }) {
    const mine = { subject, stopper: new AbortController() };
    running = mine;
    const finish = (change) => (outcome) => {
      if (running !== mine) return;
      running = null;
      const isWanted = nextErrand(store.state)?.goal === goal;
      store.update({ stage: null, ...(isWanted && change(store.state, outcome)) });
    };
    const onStage = (stage) => running === mine && store.update({ stage });
    await run(mine.stopper.signal, onStage).then(finish(done), finish(failed));
  }

  function stop() {
    running?.stopper.abort();
    running = null;
  }

  return {
    follow(state) {
      if (running && running.subject !== (state.opening ?? state.place?.files)) {
        stop();
        store.update({ stage: null });
      }
      const errand = nextErrand(state);
      if (errand && !running) start(errand);
    },
    cancel() {
      stop();
      store.update({ ...givingUp(store.state), stage: null });
    },
  };
}

function failed(state, { message, lasting }) {
  return lasting ? givingUp(state, message) : { problem: { message, halts: true } };
}
