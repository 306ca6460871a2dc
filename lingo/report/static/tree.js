import { comparison, folder, sizeOf } from "./badges.js";
import { changed, element, redrawn } from "./dom.js";
import { makeFolder } from "./folding.js";
import { choosing } from "./model.js";
import { trendOf } from "./trend.js";

/** The list of topics, worked by mouse or with the usual keys of a tree. */
export function makeTree(update, tools) {
  const node = element("ul.tree", { role: "tree", "aria-label": "Topics", onkeydown });
  let model;
  const fold = makeFolder(() => draw(model));

  const choose = (group, isOpen) => update(choosing(model, group, isOpen));
  const holdsChosen = (group, inner = model.group) =>
    !!inner?.parent && (inner.parent === group || holdsChosen(group, inner.parent));
  const isOpen = (group) => model.open.includes(group.key) || holdsChosen(group);
  const toggle = (group) => choose(group, !isOpen(group));
  const listed = (siblings) => siblings.filter((group) => group.isListed || stays(group));
  // The keys also reach a folded group, which is shown while it is chosen.
  const reachable = (siblings) =>
    listed(siblings).flatMap((each) => [each, ...reachable(isOpen(each) ? each.subclusters : [])]);
  const stays = (group) => group === model.group || holdsChosen(group);
  const tops = () => [model.all, ...model.groups].filter(Boolean);
  const current = () => model.group ?? tops()[0];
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
    const { shown, subclusters } = group;
    const onclick = ({ target }) => {
      if (target.matches("[aria-expanded] > .twisty")) return toggle(group);
      choose(group, true);
    };
    return element(
      "li",
      {
        role: "treeitem",
        tabindex: group === current() ? 0 : -1,
        "aria-level": group.level,
        "aria-selected": group === model.group,
        "aria-expanded": subclusters.length ? isOpen(group) : undefined,
        "data-other": group.isOther,
        "data-group": group.key,
        draggable: tools.isMovable?.(group) || undefined,
        style: `${group.colour}; --level: ${group.level}; --share: ${shown.length / largest}`,
        onclick,
      },
      element("span.twisty"),
      folder(group),
      element("span.label", { dir: "auto", title: group.label }, group.label),
      trendOf(model.data, group),
      comparison(model.data, group),
      sizeOf(model.data, group),
    );
  }

  function onkeydown(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [order, here] = [reachable(tops()), current()];
    const at = order.indexOf(model.group);
    const next = order[at + 1];
    const isShowing = next?.parent === here;
    const move = {
      ArrowDown: () => choose(next ?? here),
      ArrowUp: () => choose(order[at - 1] ?? here),
      Home: () => choose(order[0]),
      End: () => choose(order.at(-1)),
      ArrowRight: () => (isShowing ? choose(next) : toggle(here)),
      ArrowLeft: () => (isShowing ? toggle(here) : choose(here.parent ?? here)),
      Enter: () => toggle(here),
    }[event.key];
    if (!move || !here) return;
    event.preventDefault();
    move();
  }

  function draw(latest) {
    model = latest;
    const { groups, group, open } = model;
    const focused = node.contains(document.activeElement);
    const largest = Math.max(...groups.map((each) => (each.isOther ? 1 : each.documents.length)));
    const isMoved = changed(fold, [groups, group, open]);
    redrawn(node, [groups, group, open, fold.unfoldings], () => rows(tops(), largest));
    const chosen = node.querySelector("[tabindex='0']");
    if (focused) chosen?.focus({ preventScroll: true });
    if (!isMoved || !group) return;
    // Not scrollIntoView, which would also move the page, or the notebook around it.
    const lowest = chosen.offsetTop + 2.5 * chosen.offsetHeight - node.clientHeight;
    node.scrollTop = Math.min(Math.max(node.scrollTop, lowest), chosen.offsetTop - 8);
  }

  return { node, draw };
}
