// What the page asks before an edit.

import { counted } from "../../report/static/dom.js";
import { everyGroup, shownPositions } from "../../report/static/model.js";
import { editing, rereading } from "./state.js";

const labelField = (value) => ({
  name: "label",
  caption: "Label",
  attributes: { value, required: "", pattern: ".*\\S.*", maxlength: 200 },
});

/** A menu of groups; a subcluster is named with its cluster. */
function groupField(caption, groups) {
  const path = ({ parent, label }) => (parent ? `${path(parent)} › ${label}` : label);
  const ordered = groups.toSorted((a, b) => a.level - b.level);
  return { name: "group", caption, choices: ordered.map((group) => [path(group), group]) };
}

export const toRename = ({ group }) => ({
  title: `Rename ${group.label}`,
  verb: "Rename",
  fields: [labelField(group.label)],
  answer: (state, { label }) => editing(state, { op: "rename", cluster: group.ref, label }),
});

export function mergeable({ group, groups }) {
  return (group.parent?.subclusters ?? groups).filter((other) => other !== group && !other.isOther);
}

export const toMerge = (model) => ({
  title: `Merge ${model.group.label}`,
  verb: "Merge",
  fields: [groupField("Into", mergeable(model))],
  answer: (state, { group }) =>
    editing(state, { op: "merge", clusters: [group.ref, model.group.ref] }),
});

/** The ticked documents or, if there are none, all those in the list. */
export function toMove(model, ticked) {
  const documents = ticked.length ? ticked : shownPositions(model.group);
  const targets = everyGroup(model.groups).filter((group) => !group.isOther);
  const field = groupField("To", [...targets, { label: "Other topics", level: 1, ref: null }]);
  const choices = field.choices.filter(([, group]) => ticked.length || group !== model.group);
  return {
    title: `Move ${counted(documents.length, "document")}`,
    verb: "Move",
    fields: [{ ...field, choices }],
    answer: (state, { group }) => editing(state, { op: "move", documents, to: group.ref }),
  };
}

export function toCreate({ found, filter, isNarrowed }, ticked) {
  const some = (documents, how) => [
    `the ${counted(documents.length, `${how} document`)}`,
    documents,
  ];
  const choices = [
    ticked.length && some(ticked, "ticked"),
    isNarrowed && found.length && some(found, "filtered"),
    ["the documents that have the label as a phrase", null],
  ].filter(Boolean);
  return {
    title: "New topic",
    verb: "Create",
    fields: [labelField(filter.trim()), { name: "documents", caption: "From", choices }],
    answer: (state, { label, documents }) => editing(state, { op: "create", label, documents }),
  };
}

/** The settings bar stays with the file in view, so one that was refused needs its own. */
export const toReadAgain = (place, message) => ({
  title: `Read ${place.name}`,
  text: message,
  verb: "Open",
  fields: [
    { name: "encoding", caption: "Encoding", attributes: { list: "encodings" } },
    { name: "row", caption: "Header row", attributes: { type: "number", min: 0 } },
    { name: "sheet", caption: "Sheet" },
  ],
  answer: (state, { encoding, row, sheet }) =>
    rereading(
      { ...state, place },
      {
        "input.encoding": encoding || null,
        "input.header_row": row ? Number(row) : null,
        "input.sheet": sheet || null,
      },
    ),
});
