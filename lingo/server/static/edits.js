// The edits of lingo/editing/edits.py, and the ban. Each `says` what it did.

import { counted } from "../../report/static/dom.js";

const quoted = ({ label }) => `“${label}”`;
const sized = (group) => `${quoted(group)} (${counted(group.documents.length, "document")})`;
const inInput = ({ kept }, positions) => positions.map((at) => kept[at] ?? at);

export const renameEdit = (group, label) => ({
  op: "rename",
  cluster: group.ref,
  label,
  says: `Renamed ${sized(group)} to ${quoted({ label })}`,
});

export const mergeEdit = (group, into) => ({
  op: "merge",
  clusters: [into.ref, group.ref],
  says: `Merged ${sized(group)} into ${quoted(into)}`,
  choosing: into.key,
});

export const splitEdit = (group) => ({
  op: "split",
  cluster: group.ref,
  says: `Split ${sized(group)}`,
});

export const deleteEdit = (group) => ({
  op: "delete",
  cluster: group.ref,
  says: `Deleted ${sized(group)}`,
});

export const OTHER_TOPICS = { label: "Other topics", level: 1, ref: null };

export const moveEdit = (data, positions, to) => ({
  op: "move",
  documents: inInput(data, positions),
  to: to.ref,
  says: `Moved ${counted(positions.length, "document")} to ${quoted(to)}`,
});

/** With no positions, it takes the documents that have the label as a phrase. */
export const createEdit = (data, positions, label) => ({
  op: "create",
  label: label.replace(/\s+/g, " "),
  documents: positions && inInput(data, positions),
  says: `Made ${positions ? sized({ label, documents: positions }) : quoted({ label })}`,
});

export const banEdit = (phrases) => ({
  op: "ban",
  phrases,
  says: `Banned the label ${quoted({ label: phrases.join(", ") })}`,
});
