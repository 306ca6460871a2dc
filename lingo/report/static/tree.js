import { comparison, themeTag } from "./comparison.js";
import { changed, element, number, redrawn } from "./dom.js";
import { makeFolder } from "./folding.js";
import { choosing } from "./model.js";
import { trendInTree } from "./trend.js";

/** The list of clusters, worked by mouse or with the usual keys of a tree. */
export function makeTree(update, tools, reveal) {
  const node = element("ul.tree", { role: "tree", "aria-label": "Clusters", onkeydown });
  let model;
  const fold = makeFolder(() => draw(model));

  const choose = (group, isOpen) => update(choosing(model, group, isOpen));
  const holdsChosen = (group, inner = model.group) =>
    !!inner?.parent && (inner.parent === group || holdsChosen(group, inner.parent));
  const isOpen = (group) => model.open.includes(group.key) || holdsChosen(group);
  const toggle = (group) => choose(group, !isOpen(group));
  const listed = (siblings) => siblings.filter((group) => group.isListed);
  // The keys also reach a folded group, which is shown while it is chosen.
  const reachable = (siblings) =>
    listed(siblings).flatMap((each) => [each, ...reachable(isOpen(each) ? each.subclusters : [])]);
  const stays = (group) => group === model.group || holdsChosen(group);
  const tail = (name, level, onclick) =>
    element("li.tail", { role: "none", style: `--level: ${level}`, onclick }, name);
  const rows = (siblings, largest) =>
    fold.lines(
      listed(siblings),
      (group) => [row(group, largest), isOpen(group) && rows(group.subclusters, largest)],
      tail,
      stays,
    );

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
      themeTag(group),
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
    const [order, current] = [reachable(model.groups), model.group];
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
    const isMoved = changed(fold, [groups, group, open]);
    redrawn(node, [groups, group, open, fold.unfoldings], () => rows(groups, largest));
    if (!isMoved || !group) return;
    const chosen = node.querySelector("[aria-selected=true]");
    if (focused) chosen.focus({ preventScroll: true });
    // Not scrollIntoView, which would also move the page, or the notebook around it.
    const lowest = chosen.offsetTop + 2.5 * chosen.offsetHeight - node.clientHeight;
    node.scrollTop = Math.min(Math.max(node.scrollTop, lowest), chosen.offsetTop - 8);
  }

  return { node, draw };
}
