// What every panel draws from: the result, and what the reader has chosen to see of it.

import { columnsOf } from "./columns.js";
import { passing } from "./filter.js";
import { remembered } from "./store.js";

const GOLDEN_ANGLE = 137.5; // neighbours get distant hues, however many there are
const GREY = "--hue: 262; --tint: 0.08";
const NAMELESS = { phrases: [], alternatives: [], marks: [], subclusters: [] };

export const ORDERS = {
  "Largest first": (a, b) => b.shown.length - a.shown.length,
  "Best first": (a, b) => a.rank - b.rank,
  "A to Z": (a, b) => a.label.localeCompare(b.label),
};

/** `chosen` and `open` hold keys of groups; `subset` names a column of a breakdown. */
export const FIRST_SIGHT = {
  tab: "Summary",
  chosen: null,
  open: [],
  order: "Largest first",
  filter: "",
  subset: null,
};

/**
 * The topics and themes; after each set of them, the documents in none (`isOther`).
 * A group's `shown` holds the ranks of its documents that pass the filter.
 */
function makeGroups(data, passes, order) {
  const isWhole = passes.every(Boolean);

  function groupOf(cluster, parent, rank, key, colour) {
    const { documents, subclusters } = cluster;
    const shown = [...documents.keys()].filter((at) => passes[documents[at]]);
    // A saved topic that no document has any longer is news too.
    const isListed = shown.length > 0 || (!documents.length && isWhole);
    const level = (parent?.level ?? 0) + 1;
    const group = { ...cluster, parent, rank, key, colour, level, shown, isListed };
    const inParts = new Set(subclusters.flatMap((part) => part.documents));
    const rest = inParts.size ? documents.filter((position) => !inParts.has(position)) : [];
    return Object.assign(group, { subclusters: grow(subclusters, rest, group) });
  }

  function grow(clusters, rest, parent) {
    const keyOf = (name) => `${parent?.key ?? ""}/${name}`;
    const groups = clusters.map((cluster, rank) => {
      const hue = (262 + (cluster.hue ?? rank) * GOLDEN_ANGLE) % 360;
      const colour = parent?.colour ?? `--hue: ${hue}; --tint: 1`;
      return groupOf(cluster, parent, rank, `${cluster.id ?? keyOf(rank)}`, colour);
    });
    groups.sort(ORDERS[order]);
    if (!rest.length) return groups;
    const label = parent ? "In none of these" : "Other topics";
    const other = { ...NAMELESS, label, documents: rest, isOther: true };
    return [...groups, groupOf(other, parent, clusters.length, keyOf("other"), GREY)];
  }

  const groups = grow(data.clusters, data.other);
  for (const [row, group] of tabled(groups).entries()) group.row = row;
  return groups;
}

export const partsOf = (group) => group.subclusters.filter((part) => !part.isOther);
export const topicsOf = (group) => (group.is_theme ? partsOf(group) : []);

/** The groups in the order of a breakdown's rows, in which a theme's topics follow it. */
export const tabled = (groups) =>
  groups.toSorted((a, b) => a.rank - b.rank).flatMap((each) => [each, ...tabled(topicsOf(each))]);

const narrowed = remembered((data, filter, subset, order) => {
  const column = data.breakdowns.flatMap(columnsOf).find(({ name }) => name === subset);
  const passes = passing(data, filter, column?.documents);
  const found = [...passes.keys()].filter((position) => passes[position]);
  const matches = { ...NAMELESS, label: "All matches", documents: found, shown: [...found.keys()] };
  const all = { ...matches, key: "all", colour: GREY, level: 1, isListed: true, isAll: true };
  const isNarrowed = !!(filter.trim() || column);
  return { groups: makeGroups(data, passes, order), all: isNarrowed && all, subset: column?.name };
});

/** The sight with its `groups`, a group of `all` matches if it is narrowed, and the chosen `group`. */
export function modelOf(data, sight) {
  const { groups, all, subset } = narrowed(data, sight.filter, sight.subset, sight.order);
  const group = everyGroup(groups).find(({ key }) => key === sight.chosen) ?? (all || null);
  return { ...sight, data, groups, all, subset, group };
}

export function everyGroup(groups) {
  return groups.flatMap((group) => [group, ...everyGroup(group.subclusters)]);
}

/** Where a document stood before any filter of rows. */
export const inInput = ({ kept }, position) => kept[position] ?? position;

export const shownPositions = (group) => group.shown.map((rank) => group.documents[rank]);

/** The change of sight that chooses a group, and opens or closes it if `isOpen` is given. */
export function choosing(model, group, isOpen = model.open.includes(group.key)) {
  const open = new Set(model.open);
  for (let above = group.parent; above; above = above.parent) open.add(above.key);
  if (isOpen) open.add(group.key);
  else open.delete(group.key);
  return { chosen: group.key, open: [...open] };
}
