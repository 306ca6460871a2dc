import { counted, element, number } from "./dom.js";
import { squarify } from "./squarify.js";

const GAP = 4;
const HEADING = 30;
const ROOM_FOR_SUBCLUSTERS = { width: 120, height: 100 };
const ROOM_FOR_LABEL = { width: 34, height: 20 };

/** The tree as a picture. Keyboards and screen readers use the tree itself. */
export function makeTreemap(groups, select) {
  const node = element("div.treemap", { "aria-hidden": true });
  const fits = (box, room) => box.width >= room.width && box.height >= room.height;
  let tiles = new Map();
  let current;

  /** Tiles for `siblings`, leaving empty the share of `total` that none of them holds. */
  function tileAll(siblings, total, box) {
    const present = siblings.filter((group) => group.shown.length);
    present.sort((a, b) => !!a.isOther - !!b.isOther || b.shown.length - a.shown.length);
    const weights = present.map((group) => group.shown.length);
    const rest = weights.reduce((left, weight) => left - weight, total);
    const boxes = squarify(rest > 0 ? [...weights, rest] : weights, box);
    return present.map((group, i) => tile(group, boxes[i]));
  }

  function tile(group, box) {
    const size = { width: Math.max(box.width - GAP, 1), height: Math.max(box.height - GAP, 1) };
    const inside = { x: GAP, y: HEADING, width: size.width - GAP, height: size.height - HEADING };
    const nested = fits(size, ROOM_FOR_SUBCLUSTERS)
      ? tileAll(group.subclusters, group.shown.length, inside)
      : [];
    const caption = element(
      "div.caption",
      { dir: "auto" },
      element("span", {}, group.label),
      element("small", {}, number(group.shown.length)),
    );
    const made = element(
      nested.length ? "div.tile.parent" : "div.tile.leaf",
      {
        title: `${group.label}: ${counted(group.shown.length, "document")}`,
        style: `${group.colour}; --font: ${fontSize(group, size)}px; left: ${box.x}px;
          top: ${box.y}px; width: ${size.width}px; height: ${size.height}px`,
        onclick: (event) => {
          event.stopPropagation();
          select(group);
        },
      },
      fits(size, ROOM_FOR_LABEL) && caption,
      nested,
    );
    tiles.set(group, made);
    return made;
  }

  function fontSize(group, { width, height }) {
    const longestWord = Math.max(...group.label.split(" ").map((word) => word.length));
    const fitting = Math.min(Math.sqrt(width * height) / 8, (1.6 * (width - 8)) / longestWord);
    return Math.max(10, Math.min(fitting, group.parent ? 14 : 20));
  }

  function layOut() {
    const box = { x: 0, y: 0, width: node.clientWidth + GAP, height: node.clientHeight + GAP };
    tiles = new Map();
    node.replaceChildren(...tileAll(groups, 0, box));
    mark(current);
  }

  function mark(selected) {
    current = selected;
    node.querySelector(".selected")?.classList.remove("selected");
    while (selected && !tiles.has(selected)) selected = selected.parent;
    tiles.get(selected)?.classList.add("selected");
  }

  const resizing = new ResizeObserver(() => (node.isConnected ? layOut() : resizing.disconnect()));
  resizing.observe(node);
  return { node, layOut, mark };
}
