// The workbench's one state. Each transition takes it and returns a change to it.
//
// A *place* is some files, or one group of their documents, with the `work` done on them. The one
// that is being opened takes the place in view only once the server has answered. From then on,
// errands.js asks the server until `shown` is of the place's work.

import { everyGroup, FIRST_SIGHT, inInput, modelOf } from "../../report/static/model.js";
import { difference, isEmpty, withDifference, withEdit } from "./work.js";

export const FIRST_STATE = {
  place: null, // {id, name, notes, trail, within, work}
  shown: null, // {work, past, reply, data}
  sight: FIRST_SIGHT,
  ticked: [],
  past: [], // steps: {before, after, question}
  future: [],
  opening: null, // {fetch} while files come, then {place, sight, notice}
  waiting: [], // profiles and topics files that came before any documents
  downloads: [],
  stage: null,
  problem: null, // {message}, and what can be done: `retry`, a `refused` place, or `stalled` work
  notice: null,
  dialog: null,
  recent: [],
  isKept: true,
};

export const shownModel = ({ shown, sight }) => modelOf(shown.data, sight);

/** What outlasts a cancelled run and a reload: every edit, under settings that gave a result. */
export function lastingWork({ place: { work }, shown }) {
  const withEdits = { ...shown.work, edits: work.edits };
  if (isEmpty(difference(withEdits, work))) return work;
  return isEmpty(difference(withEdits, shown.work)) ? shown.work : withEdits;
}

const withWork = ({ place }, work) => ({ place: { ...place, work } });

// The reader

export const looking = ({ sight }, change) => ({ sight: { ...sight, ...change } });
export const asking = (_, dialog) => ({ dialog });

export function ticking({ ticked }, positions, isOn) {
  const these = new Set(positions);
  return { ticked: [...ticked.filter((position) => !these.has(position)), ...(isOn ? these : [])] };
}

/** An edit keeps its question, which is put again if the server refuses the answer. */
export function replying(state, values) {
  const change = state.dialog.answer(state, values);
  const step = change.past?.at(-1);
  const question = { ...state.dialog, values };
  return {
    dialog: null,
    ...change,
    ...(step && { past: change.past.with(-1, { ...step, question }) }),
  };
}

// The work

/** One step that can be undone. */
export function working(state, change) {
  const step = { before: state.place.work, after: { ...state.place.work, ...change } };
  const past = [...state.past, step];
  return { ...withWork(state, step.after), past, future: [], problem: null, notice: null };
}

export const setting = (state, change) =>
  working(state, { settings: { ...state.place.work.settings, ...change } });

/** `choosing` is the key of a topic to look at next. */
export function editing(state, { choosing, ...edit }) {
  return {
    ...working(state, withEdit(state.place.work, edit)),
    ...(edit.documents && { ticked: [] }),
    ...(choosing && looking(state, { chosen: choosing })),
  };
}

export function dropping(state, ids) {
  return working(state, { edits: state.place.work.edits.filter(({ id }) => !ids.includes(id)) });
}

export const undoing = (state) => stepping(state, "past", "future");
export const redoing = (state) => stepping(state, "future", "past");

function stepping(state, from, to) {
  if (!state[from].length) return {};
  const { before, after } = state[from].at(-1);
  return {
    ...withWork(state, withDifference(state.place.work, difference(after, before))),
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { before: after, after: before }],
    problem: null,
  };
}

/** Another tab has made or undone edits. Its settings stay its own. */
export function hearing(state, id, { added, removed }) {
  if (!added.length && !removed.length) return {};
  const heard = (place) => ({ ...place, work: withDifference(place.work, { added, removed }) });
  const { place, opening } = state;
  return {
    ...(place?.id === id && { place: heard(place) }),
    ...(opening?.place?.id === id && { opening: { ...opening, place: heard(opening.place) } }),
  };
}

// The browser's store

export const listing = (_, recent) => ({ recent });
export const notKeeping = () => ({ isKept: false });
export const clearing = () => FIRST_STATE;

// Requests

export const staging = (_, stage) => ({ stage });
export const retrying = ({ problem }) => ({ ...problem.retry, problem: null });
export const downloading = ({ downloads }, format) => ({
  downloads: [...downloads, { format }],
  problem: null,
});
export const downloaded = ({ downloads }) => ({ downloads: downloads.slice(1) });

/** Gives up what is being opened, or else the settings that have no result yet. Edits stay. */
export function cancelling(state) {
  if (state.opening) return { opening: null, problem: null };
  const isKept = (step) =>
    state.shown.past.includes(step) || step.before.edits !== step.after.edits;
  const past = state.past.filter(isKept);
  return { ...withWork(state, lastingWork(state)), past, downloads: [], problem: null };
}

export function openingFailed({ opening }, { message, lasting, columns }) {
  const remedy = lasting ? { refused: opening.place, columns } : { retry: { opening } };
  return { opening: null, problem: { message, ...remedy } };
}

export function showingFailed(state, { message, lasting }) {
  const { work } = state.place;
  if (lasting && lastingWork(state) !== work) return { ...cancelling(state), problem: { message } };
  return { problem: { message, retry: {}, stalled: work } };
}

export function downloadFailed(state, { message }) {
  return { ...downloaded(state), problem: { message } };
}

function shownOf({ name, work }, past, reply) {
  return { work, past, reply, data: { ...reply.texts, ...reply.view, title: name } };
}

export function arrived({ opening, recent, isKept }, reply) {
  const { place, sight = FIRST_SIGHT, notice = null } = opening;
  if (!reply.texts.titles.length) {
    return { opening: null, problem: { message: `${place.name} has no documents.` } };
  }
  return { ...FIRST_STATE, recent, isKept, place, sight, notice, shown: shownOf(place, [], reply) };
}

export function answered(state, reply) {
  const { place, past, shown: earlier } = state;
  const step = past.at(-1);
  const isNew = step && !earlier.past.includes(step);
  const [edit] = isNew ? difference(step.before, step.after).added : [];
  // An edit that fails as it is made is taken back; one that fails later may yet work again.
  const refusal = edit && reply.skipped.find(({ id }) => id === edit.id);
  if (refusal) {
    const { reason: message } = refusal;
    const told = step.question
      ? { dialog: { ...step.question, message } }
      : { problem: { message } };
    return { ...undoing(state), future: [], ...told };
  }
  const shown = shownOf(place, past, reply);
  const chosen = successor(shownModel(state), modelOf(shown.data, state.sight), edit)?.key ?? null;
  const ticked = reply.texts_key === earlier.reply.texts_key ? state.ticked : [];
  return { shown, ticked, ...looking(state, { chosen }) };
}

/** The group to choose now: a topic just made, the same one, or the most like it. */
function successor(before, after, edit) {
  const groups = everyGroup(after.groups);
  if (edit?.op === "create")
    return groups.find(({ ref }) => ref?.kind === "made" && ref.label === edit.label);
  if (!before.chosen) return null;
  const members = new Set(before.group?.documents.map((at) => inInput(before.data, at)));
  const likeness = (group) => {
    const shared = group.documents.filter((at) => members.has(inInput(after.data, at))).length;
    return shared / (group.documents.length + members.size - shared);
  };
  const nearest = () => groups.map((group) => [likeness(group), group]).sort((a, b) => b[0] - a[0]);
  return groups.find(({ key }) => key === before.chosen) ?? nearest()[0]?.[1];
}
