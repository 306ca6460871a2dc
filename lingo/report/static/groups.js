// What the tree, the treemap and the list share: groups of documents, narrowed by the filter.

const GOLDEN_ANGLE = 137.5; // neighbours get distant hues, however many there are

/** The clusters and Other topics. `shown` holds the ranks of the documents that pass the filter. */
export function makeGroups(data) {
  const grow = (cluster, parent, colour) => {
    const group = { ...cluster, parent, colour, level: parent ? parent.level + 1 : 1 };
    group.subclusters = cluster.subclusters.map((child) => grow(child, group, colour));
    return group;
  };
  const hue = (rank) => `--hue: ${(262 + rank * GOLDEN_ANGLE) % 360}; --tint: 1`;
  const groups = data.clusters.map((cluster, rank) => grow(cluster, null, hue(rank)));
  const other = { label: "Other topics", documents: data.other, isOther: true };
  const empty = { alternatives: [], marks: [], subclusters: [] };
  if (data.other.length) groups.push(grow({ ...other, ...empty }, null, "--hue: 262; --tint: 0.08"));
  return groups;
}

export function everyGroup(groups) {
  return groups.flatMap((group) => [group, ...everyGroup(group.subclusters)]);
}

/** Lower case without accents, so that "lodz" finds "Łódź". */
function folded(text) {
  return text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replaceAll("ł", "l");
}

/** A function that keeps, and counts, the documents whose text or label has all typed words. */
export function makeFilter(data, groups) {
  let searched;
  return (typed) => {
    const words = folded(typed).split(/\s+/).filter(Boolean);
    const matches = (text) => words.every((word) => text.includes(word));
    if (words.length) {
      searched ??= data.titles.map((title, i) => folded(`${title} ${data.texts[i]} ${data.links[i]}`));
    }
    const passes = data.titles.map((_, i) => matches(searched?.[i]));
    for (const group of everyGroup(groups)) {
      if (group.isOther || !matches(folded(group.label))) continue;
      for (const position of group.documents) passes[position] = true;
    }
    for (const group of everyGroup(groups)) {
      group.shown = [...group.documents.keys()].filter((rank) => passes[group.documents[rank]]);
    }
    return passes.filter(Boolean).length;
  };
}
