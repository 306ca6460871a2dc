import { byId, redrawn, removable } from "../../report/static/dom.js";
import { working } from "./state.js";
import { hasCategories } from "./work.js";

/** The choices that would otherwise be out of sight, each with a way to take it back. */
export function makeChips({ act }) {
  function chips(work) {
    const without = (key, item) => () =>
      act(working, { [key]: work[key].filter((each) => each !== item) });
    const uncategorize = () => act(working, { categories: {}, labels: null });
    const extras = work.files.filter(({ role }) => role !== "data");
    return [
      extras.map((file) => removable(file.name, "Close", without("files", file))),
      work.where.map((each) => removable(each.join(" "), "Remove", without("where", each))),
      hasCategories(work) && removable("your categories", "Remove", uncategorize),
    ];
  }

  return {
    draw: ({ place }) => redrawn(byId("chips"), [place?.work], () => place && chips(place.work)),
  };
}
