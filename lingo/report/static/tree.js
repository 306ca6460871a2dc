import { comparison } from "./comparison.js";
import { element, number, redrawn } from "./dom.js";
import { choosing } from "./model.js";
import { trendInTree } from "./trend.js";

/** The list of clusters, worked by mouse or with the usual keys of a tree. */
export function makeTree(update, tools, reveal) {
  const node = element("ul.tree", { role: "tree", "aria-label": "Clusters", onkeydown });
  let model;

  const choose = (group, isOpen) => update(choosing(model, group, isOpen));
  const holdsChosen = (group, inner = model.group) =>
    !!inner?.parent && (inner.parent === group || holdsChosen(group, inner.parent));
  const isOpen = (group) => model.open.includes(group.key) || holdsChosen(group);
  const toggle = (group) => choose(group, !isOpen(group));
  const visible = (siblings) =>
    siblings
      .filter((group) => group.isListed)
      .flatMap((group) => [group, ...(isOpen(group) ? visible(group.subclusters) : [])]);

  function row(group, largest) {
    const { shown, documents, subclusters } = group;
    const onclick = ({ target }) => {
      if (target.matches("[aria-expanded] > .twisty")) return toggle(group);
      choose(group, true);
      reveal();
    };
    return element(
      "li",
      {
        role: "treeitem",
        tabindex: group === model.group ? 0 : -1,
        "aria-level": group.level,
        "aria-selected": group === model.group,
        "aria-expanded": subclusters.length ? isOpen(group) : undefined,
        "data-other": group.isOther,
        style: `${group.colour}; --level: ${group.level}; --share: ${shown.length / largest}`,
        onclick,
      },
      element("span.twisty"),
      element("span.label", { dir: "auto", title: group.label }, group.label),
      tools.inRow?.(group),
      trendInTree(model.data, group),
      comparison(model.data, group),
      element(
        "span.size",
        {},
        number(shown.length),
        shown.length < documents.length && element("small", {}, ` / ${number(documents.length)}`),
      ),
    );
  }

  function onkeydown(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [order, current] = [visible(model.groups), model.group];
    const at = order.indexOf(current);
    const next = order[at + 1];
    const isShowing = next?.parent === current;
    const move = {
      ArrowDown: () => choose(next ?? current),
      ArrowUp: () => choose(order[at - 1] ?? current),
      Home: () => choose(order[0]),
      End: () => choose(order.at(-1)),
      ArrowRight: () => (isShowing ? choose(next) : toggle(current)),
      ArrowLeft: () => (isShowing ? toggle(current) : choose(current.parent ?? current)),
      Enter: () => toggle(current),
    }[event.key];
    if (!move || !current) return;
    event.preventDefault();
    move();
  }

  function draw(latest) {
    model = latest;
    const { groups, group, open } = model;
    const focused = node.contains(document.activeElement);
    const largest = Math.max(...groups.map((each) => (each.isOther ? 1 : each.documents.length)));
    const rows = () => visible(groups).map((each) => row(each, largest));
    if (!redrawn(node, [groups, group, open], rows) || !group) return;
    const chosen = node.querySelector("[aria-selected=true]");
    if (focused) chosen.focus({ preventScroll: true });
    // Not scrollIntoView, which would also move the page, or the notebook around it.
    const lowest = chosen.offsetTop + 2.5 * chosen.offsetHeight - node.clientHeight;
    node.scrollTop = Math.min(Math.max(node.scrollTop, lowest), chosen.offsetTop - 8);
  }

  return { node, draw };
}
