// What the page asks before an edit.

import { counted } from "../../report/static/dom.js";
import { everyGroup, shownPositions } from "../../report/static/model.js";
import { banEdit, createEdit, mergeEdit, moveEdit, OTHER_TOPICS, renameEdit } from "./edits.js";
import { editing } from "./state.js";

function labelField(value, siblings) {
  const plain = (label) => label.replace(/\s+/g, " ").toLowerCase();
  const isTaken = (typed) => siblings.some(({ label }) => plain(label) === plain(typed));
  return {
    name: "label",
    caption: "Name",
    value,
    attributes: { required: "", pattern: ".*\\S.*", maxlength: 200 },
    fault: (typed) => isTaken(typed) && `There is a topic “${typed}” already.`,
  };
}

/** A menu of topics; an inner one is named with those above it. */
function groupField(caption, groups) {
  const path = ({ parent, label }) => (parent ? `${path(parent)} › ${label}` : label);
  const ordered = groups.toSorted((a, b) => a.level - b.level);
  return { name: "group", caption, choices: ordered.map((group) => [path(group), group]) };
}

export const othersThan = ({ groups }, group) =>
  everyGroup(groups).filter((other) => other.ref && other !== group);

export function toRename({ group, groups }) {
  const siblings = (group.parent?.subclusters ?? groups).filter((other) => other !== group);
  return {
    title: `Rename ${group.label}`,
    verb: "Rename",
    fields: [labelField(group.label, siblings)],
    answer: (state, { label }) => editing(state, renameEdit(group, label)),
  };
}

export const toMerge = (model) => ({
  title: `Merge ${model.group.label}`,
  verb: "Merge",
  fields: [groupField("Into", othersThan(model, model.group))],
  answer: (state, { group }) => editing(state, mergeEdit(model.group, group)),
});

/** The ticked documents or, if there are none, all those in the list. */
export function toMove(model, ticked) {
  const positions = ticked.length ? ticked : shownPositions(model.group);
  const targets = [...othersThan(model, !ticked.length && model.group), OTHER_TOPICS];
  return {
    title: `Move ${counted(positions.length, "document")}`,
    verb: "Move",
    fields: [groupField("To", targets)],
    answer: (state, { group }) => editing(state, moveEdit(model.data, positions, group)),
  };
}

export function toCreate({ data, groups, all, filter }, ticked) {
  const some = (positions, how) => [`the ${counted(positions.length, how)}`, positions];
  const choices = [
    ticked.length && some(ticked, "ticked document"),
    all.shown?.length && some(all.documents, "filtered document"),
    ["the documents that have the name as a phrase", null],
  ].filter(Boolean);
  return {
    title: "New topic",
    verb: "Create",
    fields: [
      labelField(filter.replaceAll('"', "").trim(), groups),
      { name: "positions", caption: "From", choices },
    ],
    answer: (state, { label, positions }) => editing(state, createEdit(data, positions, label)),
  };
}

export function toBan({ group: { phrases, label } }) {
  const each = phrases.length > 1 ? phrases.map((phrase) => [phrase, [phrase]]) : [];
  return {
    title: "Ban a label",
    text: "No topic will be called so. The next best true label steps in.",
    verb: "Ban",
    fields: [{ name: "phrases", caption: "Label", choices: [[label, phrases], ...each] }],
    answer: (state, { phrases }) => editing(state, banEdit(phrases)),
  };
}
