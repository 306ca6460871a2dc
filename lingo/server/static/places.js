// The transitions that lead to another place.

import { inInput, shownPositions } from "../../report/static/model.js";
import { answered, cancelling, working } from "./state.js";
import { filesOf, NO_WORK } from "./work.js";

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const fetching = (_, fetch) => ({ opening: { fetch }, problem: null });
export const visiting = (_, place, sight) => ({ opening: { place, sight }, problem: null });

/** New documents start afresh, under any open profile and topics. Those alone apply in place. */
export function fetched(state, { files, title, notes = [], work = {} }) {
  const isAmong = (role) => files.some((file) => file.role === role);
  const open = state.place?.work.files ?? state.waiting;
  const all = [...open.filter((file) => !isAmong(file.role)), ...files];
  if (isAmong("data")) {
    const name =
      title ??
      filesOf({ files }, "data")
        .map((file) => file.name)
        .join(", ");
    const whole = { id: newId(), name, notes, trail: [], within: null };
    return visiting(state, { ...whole, work: { ...NO_WORK, ...work, files: all } });
  }
  if (!state.place) return { opening: null, waiting: all };
  const reset = {
    ...(isAmong("profile") && { settings: readingOf(state.place.work.settings) }),
    ...(isAmong("topics") && { categories: {}, labels: null }),
  };
  return { opening: null, ...working(state, { files: all, ...reset }) };
}

/** The settings that say which documents there are, and so what the edits mean. */
const readingOf = (settings) =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => key.startsWith("input.")));

const bansIn = ({ edits }) => edits.filter(({ op }) => op === "ban");

/** For work whose files now give other documents than its edits were made on. */
function branching({ trail, name, notes }, work) {
  const edits = bansIn(work);
  const notice =
    edits.length < work.edits.length && "These are other documents. Your edits are under Recent.";
  const whole = { id: newId(), name: trail[0]?.name ?? name, notes, trail: [], within: null };
  return { opening: { place: { ...whole, work: { ...work, edits } }, notice }, problem: null };
}

/** Another sheet or header row also has other columns. */
export function rereading(_, place, change) {
  const kept = Object.entries(place.work.settings).filter(([key]) => !key.startsWith("fields."));
  const settings = { ...Object.fromEntries(kept), ...change };
  return branching(place, { ...place.work, settings, where: [], labels: null, by: null });
}

/** Any setting may turn out to give other documents, as one of a profile can. */
export function receiving(state, reply) {
  if (reply.rows === state.shown.reply.rows) return answered(state, reply);
  return { ...cancelling(state), ...branching(state.place, state.place.work) };
}

/** For stored work whose settings the server now refuses. */
export function resetting(state, place) {
  const { files, settings, edits } = place.work;
  const work = { ...NO_WORK, files, settings: readingOf(settings), edits };
  return visiting(state, { ...place, work });
}

/** "Look inside". Its id follows from its documents, so it is found again as it was left. */
export function entering(state, group) {
  const { id, name, trail, work } = state.place;
  const { data } = state.shown;
  const within = shownPositions(group).map((at) => inInput(data, at));
  within.sort((a, b) => a - b);
  const inner = `${id}/${within.reduce((hash, position) => (hash * 31 + position + 1) | 0, 0)}`;
  const known = state.recent.find((place) => place.id === inner);
  const fresh = {
    ...work,
    files: work.files.filter((file) => file.role !== "topics"),
    // Within a group its label is in nearly every document, just as a query is.
    query: [data.query, ...group.phrases].join(" ").trim(),
    where: [],
    categories: {},
    labels: null,
    edits: bansIn(work),
  };
  const place = {
    id: inner,
    name: group.label,
    notes: [],
    trail: [...trail, { id, name }],
    within,
  };
  return visiting(state, known ?? { ...place, work: fresh });
}
