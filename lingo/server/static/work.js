// The work on some files: all that the server needs to give a result. It is never changed in place.

export const NO_WORK = {
  files: [],
  settings: {},
  template: "default",
  query: null,
  where: [],
  categories: {},
  labels: null,
  by: null,
  date_order: null,
  edits: [], // in the order of their ids
};

export const filesOf = (work, role) => work.files.filter((file) => file.role === role);
export const hasCategories = (work) => !!(work.labels || Object.keys(work.categories).length);

export function lacksText({ settings }) {
  return !settings["fields.title"] && settings["fields.text"]?.length === 0;
}

/** The work with one more edit, whose id is later than the others' and unlike any other tab's. */
export function withEdit(work, edit) {
  const id = Math.max(Date.now(), (work.edits.at(-1)?.id ?? 0) + 1) + Math.random();
  return { ...work, edits: [...work.edits, { ...edit, id }] };
}

/** What was changed. To undo it or to save it then leaves alone what another tab did meanwhile. */
export function difference(before, after) {
  const changed = (old, now) =>
    Object.keys({ ...old, ...now })
      .filter((key) => old[key] !== now[key])
      .map((key) => [key, now[key]]);
  const only = (these, those) => {
    const ids = new Set(those.edits.map(({ id }) => id));
    return these.edits.filter(({ id }) => !ids.has(id));
  };
  return {
    choices: changed(before, after).filter(([key]) => !["settings", "edits"].includes(key)),
    settings: changed(before.settings, after.settings),
    added: only(after, before),
    removed: only(before, after).map(({ id }) => id),
  };
}

export const isEmpty = (change) => Object.values(change).every((list) => !list.length);

export function withDifference(work, { choices = [], settings = [], added, removed }) {
  const gone = new Set([...removed, ...added.map(({ id }) => id)]);
  const edits = [...work.edits.filter(({ id }) => !gone.has(id)), ...added];
  return {
    ...work,
    ...Object.fromEntries(choices),
    settings: { ...work.settings, ...Object.fromEntries(settings) },
    edits: edits.sort((a, b) => a.id - b.id),
  };
}
