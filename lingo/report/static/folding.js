// A long list of groups shows its first ones, and one line for the rest.

import { counted, number } from "./dom.js";

const SHOWN = 20;
const SHOWN_BELOW = 12;
const SHORTEST_TAIL = 5;
const STEP = 200;

/** Folds lists of siblings, and remembers how far the reader has unfolded each. */
export function makeFolder(redraw) {
  const unfolded = new Map();
  const folds = { unfoldings: 0, lines };

  /** `lineOf(group)` for each that is shown or `stays`; `tailOf(name, level, unfold)` for the rest. */
  function lines(siblings, lineOf, tailOf, stays = () => false) {
    const parent = siblings[0]?.parent;
    const most = unfolded.get(parent?.key) ?? (parent ? SHOWN_BELOW : SHOWN);
    const tail = siblings.slice(most).filter((group) => !group.isOther && !stays(group));
    if (tail.length < SHORTEST_TAIL) return siblings.map(lineOf);
    const hidden = new Set(tail);
    const unfold = () => {
      unfolded.set(parent?.key, most + STEP);
      folds.unfoldings += 1;
      redraw();
    };
    return [
      siblings.filter((group) => !group.isOther && !hidden.has(group)).map(lineOf),
      tailOf(nameOf(tail), tail[0].level, unfold),
      siblings.filter((group) => group.isOther).map(lineOf),
    ];
  }

  return folds;
}

function nameOf(tail) {
  const documents = new Set(tail.flatMap((group) => group.documents));
  const kind = tail.some((group) => group.is_theme) ? "topics and themes" : "topics";
  return `… ${number(tail.length)} more ${kind} (${counted(documents.size, "document")})`;
}
