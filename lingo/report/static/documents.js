import { comparison, folder, sizeInWords } from "./badges.js";
import { button, changed, element, number, redrawn } from "./dom.js";
import { entry } from "./entry.js";
import { filterMarks, marksOf } from "./marks.js";
import { NOT_GROUPED } from "./overview.js";

const BATCH = 40;

/** The chosen group's documents, added a batch at a time as the reader scrolls. */
export function makeDocumentList(update, tools) {
  const node = element("section.documents", { "aria-label": "Documents", tabindex: 0 });
  const nearEnd = new IntersectionObserver((sightings) => {
    for (const { isIntersecting, target } of sightings) if (isIntersecting) target.click();
  });

  function contents(model, atFirst) {
    const { data, group, filter } = model;
    const list = element("ol");
    const more = button("Show more", () => add(BATCH), { class: "more" });
    const entryAt = (rank) => {
      const position = group.documents[rank];
      const marks = filter.trim()
        ? filterMarks(data, position, filter)
        : marksOf(data, group, rank);
      return entry(data, position, marks, tools.inEntry?.(position));
    };
    function add(count) {
      list.append(
        ...group.shown.slice(list.children.length, list.children.length + count).map(entryAt),
      );
      more.hidden = list.children.length === group.shown.length;
    }
    add(atFirst);
    nearEnd.observe(more);
    const nothing = model.all ? "None match." : "No documents to show.";
    const empty = !group.shown.length && element("p.nothing", {}, nothing);
    return [heading(model, update, tools), empty, list, more];
  }

  function draw(model) {
    const { data, group, filter, subset } = model;
    node.hidden = !group;
    // After an edit the reader goes on from the same place.
    const isElsewhere = changed(nearEnd, [data.titles, group?.key, filter, subset]);
    const [top, count] = isElsewhere
      ? [0, 0]
      : [node.scrollTop, node.querySelectorAll("li").length];
    const isNew = redrawn(node, [group], () => {
      nearEnd.disconnect();
      node.style.cssText = group?.colour ?? "";
      return group && contents(model, Math.max(count, BATCH));
    });
    if (isNew) node.scrollTop = top;
  }

  return { node, draw };
}

function heading({ data, group, all, filter }, update, tools) {
  const also = group.alternatives.map((label, i) => [
    i ? ", " : " · also ",
    element("bdi", {}, label),
  ]);
  const close = () => update(group.isAll ? { filter: "", subset: null } : { chosen: null });
  const showAll = () => update({ chosen: null });
  const compared = comparison(data, group);
  const isMarked = group.phrases.length && !filter.trim();
  return element(
    "header",
    {},
    button("×", close, { class: "close", "aria-label": "Close the documents" }),
    group.parent && element("p", { dir: "auto" }, group.parent.label),
    element("h2", {}, folder(group), element("bdi", {}, group.label)),
    element("p", {}, sizeInWords(data, group), also),
    compared && element("p", {}, compared.title),
    group.isOther && !group.parent && element("p", {}, NOT_GROUPED),
    all.shown?.length > group.shown.length &&
      button(`Show all matches (${number(all.shown.length)})`, showAll, { class: "plain" }),
    isMarked &&
      element(
        "p.legend",
        {},
        element("span", {}, "Highlighted"),
        ": the label's words, or else shared ones",
      ),
    tools.inHeading?.(group),
  );
}
