// The small marks that go with a topic's label, wherever it stands.

import { counted, element, number, roughShare } from "./dom.js";
import { shownPositions } from "./model.js";
import { remembered } from "./store.js";

const FOLDER = { role: "img", "aria-label": "theme", title: "A theme: a folder of related topics" };

export const folder = (group) => group.is_theme && element("i.folder", FOLDER);

const hasDuplicates = remembered((duplicates) => Object.keys(duplicates).length > 0);

/** Several records of one work count once. */
function worksIn({ duplicates }, group) {
  if (!hasDuplicates(duplicates)) return group.shown.length;
  return new Set(shownPositions(group).map((position) => duplicates[position] ?? position)).size;
}

export function sizeOf(data, group) {
  const [works, records, all] = [worksIn(data, group), group.shown.length, group.documents.length];
  const whole = records < all && element("small", {}, ` / ${number(all)}`);
  const below = works < records && element("small.records", {}, counted(records, "record"));
  return element("span.size", {}, number(works), whole, below);
}

export function sizeInWords(data, group) {
  const [works, records] = [worksIn(data, group), group.shown.length];
  if (works === records) return counted(records, "document");
  return `${counted(works, "work")} in ${counted(records, "record")}`;
}

/** Where documents were assigned to saved topics: a topic's share then and now, or that it is new. */
export function comparison(data, group) {
  if (group.is_theme && group.subclusters.length) return null; // its topics speak for it
  if (group.is_new) return element("span.comparison.new", { title: "Not a saved topic" }, "new");
  if (typeof group.saved_share !== "number") return null;
  const shares = [group.saved_share, group.documents.length / data.titles.length].map(roughShare);
  return element("span.comparison", { title: thenAndNow(shares) }, shares.join(" → "));
}

const thenAndNow = ([then, now]) =>
  `${then} when saved, ${now} now. Both count each document once, in its best topic, so the first can be less than was shown then.`;
