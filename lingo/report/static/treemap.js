import { counted, element, number, redrawn } from "./dom.js";
import { choosing, partsOf } from "./model.js";
import { squarify } from "./squarify.js";

const GAP = 4;
const HEADING = 30;
const LINE_HEIGHT = 1.18;
const ROOM_FOR_SUBCLUSTERS = { width: 120, height: 100 };
const AREA_FOR_NAME = 2200;
const SMALLEST_TILE = 400; // in area; more than a few below it share one tile
const FEW_SPECKS = 20;
const ROOM_FOR_LABEL = { width: 34, height: 20 };

/** The tree as a picture. Keyboards and screen readers use the tree itself. */
export function makeTreemap(update) {
  const node = element("div.treemap", { "aria-hidden": true });
  let model;

  const choose = (group) => update(choosing(model, group));

  function draw(latest) {
    model = latest;
    const [width, height] = [node.clientWidth, node.clientHeight];
    redrawn(node, [model.groups, width, height], () => tiles(model.groups, width, height, choose));
    const tileOf = (group) =>
      group &&
      (node.querySelector(`[data-group="${CSS.escape(group.key)}"]`) ?? tileOf(group.parent));
    node.querySelector(".selected")?.classList.remove("selected");
    tileOf(model.group)?.classList.add("selected");
  }

  new ResizeObserver(() => model && node.clientWidth && draw(model)).observe(node);
  return { node, draw };
}

export function tiles(groups, fullWidth, fullHeight, onChoose = () => {}) {
  const fits = (box, room) => box.width >= room.width && box.height >= room.height;
  const count = (group) => group.shown.length;
  const largestFirst = (a, b) => count(b) - count(a);
  const sum = (some) => some.reduce((total, group) => total + count(group), 0);

  /** Tiles for `siblings` in the top `share` of a box. */
  function tileAll(siblings, box, share) {
    const areaOfOne = (box.width * box.height * share) / sum(siblings);
    const present = withSpecksJoined(siblings.filter(count).sort(largestFirst), areaOfOne);
    const boxes = squarify(present.map(count), { ...box, height: box.height * share });
    return present.map((group, i) => tile(group, boxes[i]));
  }

  function withSpecksJoined(ranked, areaOfOne) {
    const isSpeck = (group) => count(group) * areaOfOne < SMALLEST_TILE && !group.isOther;
    const specks = ranked.filter(isSpeck);
    if (specks.length <= FEW_SPECKS) return ranked;
    const joined = {
      label: `${number(specks.length)} smaller topics`,
      shown: specks.flatMap((group) => group.shown),
      subclusters: [],
      colour: "--hue: 262; --tint: 0.35",
      first: specks[0],
    };
    return [...ranked.filter((group) => !isSpeck(group)), joined].sort(largestFirst);
  }

  /** Only subclusters with room for a name: the tree lists the rest. */
  function tileSubclusters(group, box) {
    const areaOfOne = (box.width * box.height) / Math.max(count(group), sum(partsOf(group)));
    const large = partsOf(group).filter((child) => count(child) * areaOfOne >= AREA_FOR_NAME);
    const share = (sum(large) * areaOfOne) / (box.width * box.height);
    return large.length > 1 || share > 0.5 ? tileAll(large, box, share) : [];
  }

  function tile(group, box) {
    const size = { width: Math.max(box.width - GAP, 1), height: Math.max(box.height - GAP, 1) };
    const inside = { x: GAP, y: HEADING, width: size.width - GAP, height: size.height - HEADING };
    const nested = fits(size, ROOM_FOR_SUBCLUSTERS) ? tileSubclusters(group, inside) : [];
    const font = fontSize(group, size);
    const lines = Math.floor((size.height - GAP) / (font * LINE_HEIGHT));
    const caption = element(
      "div.caption",
      { dir: "auto" },
      element("span", {}, group.label),
      element("small", {}, number(group.shown.length)),
    );
    return element(
      nested.length ? "div.tile.parent" : "div.tile.leaf",
      {
        "data-group": group.key,
        title: `${group.label}: ${group.is_theme ? "a theme of " : ""}${counted(group.shown.length, "document")}`,
        style: `${group.colour}; --font: ${font}px; --lines: ${lines}; left: ${box.x}px;
          top: ${box.y}px; width: ${size.width}px; height: ${size.height}px`,
        onclick: (event) => {
          event.stopPropagation();
          onChoose(group.first ?? group);
        },
      },
      fits(size, ROOM_FOR_LABEL) && caption,
      nested,
    );
  }

  function fontSize(group, { width, height }) {
    const longestWord = Math.max(...group.label.split(" ").map((word) => word.length));
    const fitting = Math.min(Math.sqrt(width * height) / 8, (1.5 * (width - 8)) / longestWord);
    return Math.max(10, Math.min(fitting, group.parent ? 14 : 20));
  }

  const whole = { x: 0, y: 0, width: fullWidth + GAP, height: fullHeight + GAP };
  // A large Other topics lies along the bottom, though its size would put it first.
  const last = groups.filter((group) => group.isOther && count(group) > sum(groups) / 20);
  const top = 1 - sum(last) / sum(groups);
  const clusters = groups.filter((group) => !last.includes(group));
  return [
    tileAll(clusters, whole, top),
    tileAll(last, { ...whole, y: whole.height * top }, 1 - top),
  ];
}
