import { element } from "./dom.js";

const asPercent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 })
  .format;

export const themeTag = (group) =>
  group.is_theme && element("span.theme", { title: "A folder of related topics" }, "theme");

/** Where documents were assigned to saved topics: a topic's share then and now, or that it is new. */
export function comparison(data, group) {
  if (group.is_theme && group.subclusters.length) return null; // its topics speak for it
  if (group.is_new) return element("span.comparison.new", { title: "Not a saved topic" }, "new");
  if (typeof group.saved_share !== "number") return null;
  const [then, now] = [group.saved_share, group.documents.length / data.titles.length].map(
    asPercent,
  );
  const title = `${then} of the documents when saved, ${now} now`;
  return element("span.comparison", { title }, `${then} → ${now}`);
}
