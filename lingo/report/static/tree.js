import { element, number } from "./dom.js";

/** The list of clusters, worked by mouse or with the usual keys of a tree. */
export function makeTree(groups, select, quickAction) {
  const node = element("ul.tree", { role: "tree", "aria-label": "Clusters", onkeydown });
  const largest = Math.max(...groups.map((group) => (group.isOther ? 1 : group.documents.length)));
  const open = new Set();
  let rows = new Map();
  let current;

  const visible = (siblings) =>
    siblings
      .filter((group) => group.shown.length)
      .flatMap((group) => [group, ...(open.has(group) ? visible(group.subclusters) : [])]);

  function row(group) {
    const { shown, documents, subclusters } = group;
    const only = (action) => (event) => {
      event.stopPropagation();
      action(group);
    };
    return element(
      "li",
      {
        role: "treeitem",
        tabindex: group === current ? 0 : -1,
        "aria-level": group.level,
        "aria-selected": group === current,
        "aria-expanded": subclusters.length ? open.has(group) : undefined,
        "data-other": group.isOther,
        style: `${group.colour}; --level: ${group.level}; --share: ${shown.length / largest}`,
        onclick: () => {
          open.add(group);
          select(group);
        },
      },
      element("span.twisty", { onclick: only(toggle) }),
      element("span.label", { dir: "auto", title: group.label }, group.label),
      quickAction?.fits(group) &&
        element("span.quick", { title: quickAction.label, onclick: only(quickAction.run) }),
      element(
        "span.size",
        {},
        number(shown.length),
        shown.length < documents.length && element("small", {}, ` / ${number(documents.length)}`),
      ),
    );
  }

  function toggle(group) {
    if (!open.delete(group)) open.add(group);
    select(group);
  }

  function onkeydown(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const order = [...rows.keys()];
    const at = order.indexOf(current);
    const next = order[at + 1];
    const isOpen = next?.parent === current;
    const move = {
      ArrowDown: () => select(next ?? current),
      ArrowUp: () => select(order[at - 1] ?? current),
      Home: () => select(order[0]),
      End: () => select(order.at(-1)),
      ArrowRight: () => (isOpen ? select(next) : toggle(current)),
      ArrowLeft: () => (isOpen ? toggle(current) : select(current.parent ?? current)),
      Enter: () => toggle(current),
    }[event.key];
    if (!move) return;
    event.preventDefault();
    move();
  }

  function draw(selected) {
    const focused = node.contains(document.activeElement);
    current = selected;
    for (let above = selected?.parent; above; above = above.parent) open.add(above);
    rows = new Map(visible(groups).map((group) => [group, row(group)]));
    node.replaceChildren(...rows.values());
    const chosen = rows.get(selected);
    if (!chosen) return;
    if (focused) chosen.focus({ preventScroll: true });
    // Not scrollIntoView, which would also move the page, or the notebook around it.
    const lowest = chosen.offsetTop + 2.5 * chosen.offsetHeight - node.clientHeight;
    node.scrollTop = Math.min(Math.max(node.scrollTop, lowest), chosen.offsetTop - 8);
  }

  return { node, draw };
}
