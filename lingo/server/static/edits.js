// The edits of lingo/editing/edits.py, and the ban. Each `says` what it did.

import { counted, number } from "../../report/static/dom.js";
import { inInput } from "../../report/static/model.js";

const quoted = ({ label }) => `“${label}”`;

function sized({ label, documents, hidden }) {
  const more = hidden ? `, and ${number(hidden)} in rows that were filtered out` : "";
  return `${quoted({ label })} (${counted(documents.length, "document")}${more})`;
}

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
  documents: positions.map((at) => inInput(data, at)),
  to: to.ref,
  says: `Moved ${counted(positions.length, "document")} to ${quoted(to)}`,
});

/** With no positions, it takes the documents that have the label as a phrase. */
export const createEdit = (data, positions, label) => ({
  op: "create",
  label: label.replace(/\s+/g, " "),
  documents: positions?.map((at) => inInput(data, at)),
  says: `Made ${positions ? sized({ label, documents: positions }) : quoted({ label })}`,
});

export const banEdit = (phrases) => ({
  op: "ban",
  phrases,
  says: `Banned the label ${quoted({ label: phrases.join(", ") })}`,
});
