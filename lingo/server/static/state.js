// The workbench's one state. Each function here takes it and returns a change to it.
//
// A *place* is what Back returns to: some files, or one group of their documents, with the `work`
// done on them. `place` is what the user wants, `shown` what the server last answered, and
// errands.js asks the server until the two agree.

import { everyGroup, FIRST_SIGHT, modelOf, shownPositions } from "../../report/static/model.js";

const NO_WORK = { settings: {}, bans: [], query: null, by: null, date_order: null, edits: [] };
const CALM = { problem: null, notice: null };

export const FIRST_STATE = {
  place: null,
  shown: null, // {place, reply, data}
  sights: {}, // by the id of a place
  ticked: [],
  dialog: null,
  opening: null, // a function that fetches files
  download: null,
  stage: null,
  ...CALM,
};

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
export const filesOf = (place, role) => place?.files.filter((file) => file.role === role) ?? [];
export const sightOf = ({ sights, shown }) => sights[shown.place.id] ?? FIRST_SIGHT;
export const shownModel = (state) => modelOf(state.shown.data, sightOf(state));
export const isThere = ({ place, shown }) => !!shown && shown.place.id === place?.id;
export const isCurrent = (state) => isThere(state) && state.shown.place.work === state.place.work;

/** What the user has yet to supply before anything can be clustered. */
export function lacking(place) {
  if (!filesOf(place, "data").length) return "Now open the documents.";
  const { "fields.title": title, "fields.text": text } = place.work.settings;
  return !title && text?.length === 0 ? "Choose a Text column." : null;
}

export function looking(state, change) {
  return { sights: { ...state.sights, [state.shown.place.id]: { ...sightOf(state), ...change } } };
}

export function visiting(_state, place) {
  return { place, opening: null, download: null, dialog: null, ...CALM };
}

function branching(state, differences, work) {
  const place = { ...state.place, id: newId(), past: [], future: [], ...differences, work };
  return visiting(state, place);
}

/** New documents start afresh. A profile or topics file alone applies to those that are open. */
export function opened(state, { files, title, notes = [], work = {} }) {
  const isAmong = (role) => files.some((file) => file.role === role);
  const isAfresh = !state.place || (isAmong("data") && filesOf(state.place, "data").length);
  const kept = isAfresh ? [] : state.place.files.filter((file) => !isAmong(file.role));
  const all = [...kept, ...files];
  if (isAfresh || isAmong("data")) {
    const names = filesOf({ files }, "data").map((file) => file.name);
    const whole = { name: title ?? names.join(", "), files: all, notes, trail: [], within: null };
    return branching(state, whole, { ...NO_WORK, ...work });
  }
  const reset = isAmong("topics") ? { edits: [] } : { settings: {}, bans: [] };
  return branching(state, { files: all }, { ...state.place.work, ...reset });
}

export function closing(state, file) {
  const files = state.place.files.filter((other) => other !== file);
  const reset = file.role === "topics" ? { edits: [] } : {};
  return branching(state, { files }, { ...state.place.work, ...reset });
}

/** Another sheet or header row gives other documents, to which edits and columns do not apply. */
export function rereading(state, change) {
  const { work } = state.place;
  const kept = Object.entries(work.settings).filter(([key]) => !key.startsWith("fields."));
  const settings = { ...Object.fromEntries(kept), ...change };
  const notice = work.edits.length
    ? "These are other documents. Back returns to your edits."
    : null;
  return { ...branching(state, {}, { ...work, settings, by: null, edits: [] }), notice };
}

/** "Cluster these again". Its id follows from its documents, so its edits can be found again. */
export function entering(state, group, find) {
  const { id, name, trail, within, work } = state.place;
  const members = shownPositions(group).map((position) => within?.[position] ?? position);
  const inner = `${id}/${members.reduce((hash, position) => (hash * 31 + position + 1) | 0, 0)}`;
  if (find(inner)?.work.edits.length) return visiting(state, find(inner));
  // Within a group its label is in nearly every document, just as a query is.
  const query = [state.shown.data.query, ...group.phrases].join(" ").trim();
  const place = { id: inner, name: group.label, trail: [...trail, { id, name }], within: members };
  const files = state.place.files.filter((file) => file.role !== "topics");
  return branching(state, { ...place, files }, { ...work, query, edits: [] });
}

/** One step that can be undone. */
export function working({ place }, change) {
  const work = { ...place.work, ...change };
  return { place: { ...place, work, past: [...place.past, place.work], future: [] }, ...CALM };
}

export function setting(state, change) {
  return working(state, { settings: { ...state.place.work.settings, ...change } });
}

export function editing(state, edit) {
  const ticked = edit.documents ? [] : state.ticked;
  return { ...working(state, { edits: [...state.place.work.edits, edit] }), ticked };
}

export const undoing = (state) => stepping(state, "past", "future");
export const redoing = (state) => stepping(state, "future", "past");

function stepping({ place }, from, to) {
  if (!place?.[from].length) return {};
  const stacks = { [from]: place[from].slice(0, -1), [to]: [...place[to], place.work] };
  return { place: { ...place, ...stacks, work: place[from].at(-1) }, ...CALM };
}

/** Gives up what was asked for. With no result to go back to, it stays there to be tried again. */
export function givingUp(state, message) {
  const problem = { message: message ?? "Cancelled.", halts: true };
  const back = visiting(state, state.shown?.place ?? state.place);
  if (!state.shown && state.place) return { ...back, problem };
  const isNewFile = !state.opening && !state.place?.within && !isThere(state);
  return { ...back, problem: message ? { message, refused: isNewFile && state.place } : null };
}

export function answered(state, reply) {
  const { place } = state;
  const shown = { place, reply, data: { ...reply.texts, ...reply.view, title: place.name } };
  if (!reply.texts.titles.length) return givingUp(state, `${place.name} has no documents.`);
  if (!isThere(state)) return { shown, ticked: [] };
  // An edit that fails as it is made is taken back; one that fails later may yet work again.
  const refusal = reply.skipped.find(({ edit }) => edit === place.past.at(-1)?.edits.length);
  if (refusal && !state.shown.place.work.edits.includes(place.work.edits.at(-1))) {
    return { place: { ...undoing(state).place, future: [] }, problem: { message: refusal.reason } };
  }
  const after = { ...state, shown };
  return { shown, ...looking(after, { chosen: successor(state, after)?.key }) };
}

/** The group to choose now: a topic just made, the same one, or the most like it. */
function successor(before, after) {
  const [old, groups] = [shownModel(before).group, everyGroup(shownModel(after).groups)];
  const edit = after.place.work.edits.at(-1);
  const isMade = edit?.op === "create" && !before.shown.place.work.edits.includes(edit);
  const made = isMade && groups.findLast(({ label, parent }) => !parent && label === edit.label);
  const members = new Set(old?.documents);
  const likeness = ({ documents }) => {
    const shared = documents.filter((position) => members.has(position)).length;
    return shared / (documents.length + members.size - shared);
  };
  const nearest = () => groups.map((group) => [likeness(group), group]).sort((a, b) => b[0] - a[0]);
  return made || groups.find(({ key }) => key === old?.key) || nearest()[0]?.[1];
}
