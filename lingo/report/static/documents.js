import { comparison, themeTag } from "./comparison.js";
import { button, changed, counted, element, redrawn } from "./dom.js";
import { entry } from "./entry.js";
import { marksOf } from "./marks.js";

const BATCH = 40;

/** The chosen group's documents, added a batch at a time as the reader scrolls. */
export function makeDocumentList(tools) {
  const node = element("section.documents", { "aria-label": "Documents", tabindex: 0 });
  const nearEnd = new IntersectionObserver((sightings) => {
    for (const { isIntersecting, target } of sightings) if (isIntersecting) target.click();
  });

  function contents(data, group, atFirst) {
    const list = element("ol");
    const more = button("Show more", () => add(BATCH), { class: "more" });
    const entryAt = (rank) => {
      const position = group.documents[rank];
      return entry(data, position, marksOf(data, group, rank), tools.inEntry?.(position));
    };
    function add(count) {
      list.append(
        ...group.shown.slice(list.children.length, list.children.length + count).map(entryAt),
      );
      more.hidden = list.children.length === group.shown.length;
    }
    add(atFirst);
    nearEnd.observe(more);
    return [heading(data, group, tools), list, more];
  }

  function draw({ data, group, filter, subset }) {
    // After an edit the reader goes on from the same place.
    const isElsewhere = changed(nearEnd, [data.titles, group?.key, filter, subset]);
    const [top, count] = isElsewhere
      ? [0, 0]
      : [node.scrollTop, node.querySelectorAll("li").length];
    const isNew = redrawn(node, [group], () => {
      nearEnd.disconnect();
      if (!group) return element("p.nothing", {}, "No documents to show.");
      node.style.cssText = group.colour;
      return contents(data, group, Math.max(count, BATCH));
    });
    if (isNew) node.scrollTop = top;
  }

  return { node, draw };
}

function heading(data, group, tools) {
  const also = group.alternatives.map((label, i) => [
    i ? ", " : " · also ",
    element("bdi", {}, label),
  ]);
  const legend = "the label's words, or else shared ones";
  return element(
    "header",
    {},
    group.parent && element("p", { dir: "auto" }, group.parent.label),
    element("h2", { dir: "auto" }, group.label),
    element(
      "p",
      {},
      themeTag(group),
      comparison(data, group),
      counted(group.shown.length, "document"),
      group.isOther && " in no cluster",
      also,
    ),
    !group.isOther && element("p.legend", {}, element("span", {}, "Highlighted"), `: ${legend}`),
    tools.inHeading?.(group),
  );
}
