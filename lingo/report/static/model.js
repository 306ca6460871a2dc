// What every panel draws from: the result, and what the reader has chosen to see of it.

import { passing } from "./filter.js";
import { remembered } from "./store.js";

const GOLDEN_ANGLE = 137.5; // neighbours get distant hues, however many there are

export const ORDERS = {
  "Largest first": (a, b) => b.shown.length - a.shown.length,
  "Best first": (a, b) => a.rank - b.rank,
  "A to Z": (a, b) => a.label.localeCompare(b.label),
};

/** `chosen` and `open` hold keys of groups; a `subset` is {name, documents}. */
export const FIRST_SIGHT = {
  chosen: null,
  open: [],
  order: "Largest first",
  filter: "",
  subset: null,
  breakdown: 0,
};

/** The clusters and Other topics. `shown` holds the ranks of the documents that pass the filter. */
function makeGroups(data, passes, order) {
  const shownOf = (documents) => [...documents.keys()].filter((rank) => passes[documents[rank]]);
  const isWhole = passes.every(Boolean);
  const grow = (clusters, parent) => {
    const namesakes = new Map();
    const groups = clusters.map((cluster, rank) => {
      namesakes.set(cluster.label, (namesakes.get(cluster.label) ?? 0) + 1);
      const group = {
        ...cluster,
        parent,
        rank,
        key: `${parent?.key ?? ""}\n${cluster.label}\t${namesakes.get(cluster.label)}`,
        level: (parent?.level ?? 0) + 1,
        colour: parent?.colour ?? `--hue: ${(262 + rank * GOLDEN_ANGLE) % 360}; --tint: 1`,
        shown: shownOf(cluster.documents),
      };
      // A saved topic that no document has any longer is news too.
      group.isListed = group.shown.length > 0 || (!cluster.documents.length && isWhole);
      return Object.assign(group, { subclusters: grow(cluster.subclusters, group) });
    });
    return groups.sort(ORDERS[order]);
  };
  const nothing = { phrases: [], alternatives: [], marks: [], subclusters: [] };
  const other = {
    ...grow([{ label: "Other topics", documents: data.other, ...nothing }])[0],
    isOther: true,
    key: "other",
    rank: data.clusters.length,
    colour: "--hue: 262; --tint: 0.08",
  };
  const groups = [...grow(data.clusters), ...(data.other.length ? [other] : [])];
  for (const [row, group] of tabled(groups).entries()) group.row = row;
  return groups;
}

export const topicsOf = (group) => (group.is_theme ? group.subclusters : []);

/** The groups in the order of a breakdown's rows, in which a theme's topics follow it. */
export const tabled = (groups) =>
  groups.toSorted((a, b) => a.rank - b.rank).flatMap((each) => [each, ...tabled(topicsOf(each))]);

const narrowed = remembered((data, filter, subset, order) => {
  const passes = passing(data, filter, subset);
  const found = [...passes.keys()].filter((position) => passes[position]);
  return { groups: makeGroups(data, passes, order), found };
});

/** The sight with its `groups`, the positions `found` by the filter, and the chosen `group`. */
export function modelOf(data, sight) {
  const { groups, found } = narrowed(data, sight.filter, sight.subset, sight.order);
  const present = everyGroup(groups).filter((group) => group.isListed);
  const group = present.find(({ key }) => key === sight.chosen) ?? present[0];
  return {
    ...sight,
    data,
    groups,
    found,
    group,
    isNarrowed: !!(sight.filter.trim() || sight.subset),
  };
}

export function everyGroup(groups) {
  return groups.flatMap((group) => [group, ...everyGroup(group.subclusters)]);
}

export const shownPositions = (group) => group.shown.map((rank) => group.documents[rank]);

/** The change of sight that chooses a group, and opens or closes it if `isOpen` is given. */
export function choosing(model, group, isOpen = model.open.includes(group.key)) {
  const open = new Set(model.open);
  for (let above = group.parent; above; above = above.parent) open.add(above.key);
  if (isOpen) open.add(group.key);
  else open.delete(group.key);
  return { chosen: group.key, open: [...open] };
}
