// The work is kept in the browser: places and files in IndexedDB, the way back in the history.

import { isThere, lacking, sightOf } from "./state.js";

const KEPT_PLACES = 30;
const STORES = ["places", "files"];

const outcomeOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

function openDatabase() {
  const request = indexedDB.open("lingo");
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  return outcomeOf(request);
}

/** Without a database, as when site data is blocked, work lasts as long as the page. */
export function makeShelf(onFailure) {
  const database = Promise.resolve().then(openDatabase);
  const records = new Map(); // {place, sight, time} by id, the latest last

  async function transact(action) {
    const transaction = (await database).transaction(STORES, "readwrite");
    const stores = STORES.map((name) => transaction.objectStore(name));
    await Promise.all([action(...stores), outcomeOf(transaction)]);
  }

  async function load(places, files) {
    const requests = [places.getAll(), files.getAll()];
    const [stored, contents] = await Promise.all(requests.map(outcomeOf));
    stored.sort((a, b) => a.time - b.time);
    for (const { place } of stored.splice(0, stored.length - KEPT_PLACES)) places.delete(place.id);
    for (const record of stored) {
      record.place.files = record.place.files.map((id) => contents.find((file) => file.id === id));
      records.set(record.place.id, record);
    }
    const used = new Set(stored.flatMap(({ place }) => place.files));
    for (const file of contents) if (!used.has(file)) files.delete(file.id);
  }

  async function save(record, places, files) {
    const { place } = record;
    places.put(
      { ...record, place: { ...place, files: place.files.map(({ id }) => id) } },
      place.id,
    );
    const present = await outcomeOf(files.getAllKeys());
    for (const file of place.files) if (!present.includes(file.id)) files.put(file, file.id);
  }

  return {
    load: () => transact(load).catch(() => {}),
    find: (id) => records.get(id)?.place,
    latest: () => [...records.values()].at(-1)?.place,
    sights: () => Object.fromEntries([...records].map(([id, { sight }]) => [id, sight])),

    /** A place counts once it has been shown, so a file that is refused displaces nothing. */
    keep(state) {
      if (!isThere(state) || lacking(state.place)) return;
      const record = { place: state.place, sight: sightOf(state), time: Date.now() };
      const { id } = record.place;
      if (history.state !== id) history[history.state ? "pushState" : "replaceState"](id, "");
      const old = records.get(id);
      if (old?.place === record.place && old.sight === record.sight) return;
      records.delete(id);
      records.set(id, record);
      transact((...stores) => save(record, ...stores)).catch(onFailure);
    },

    clear() {
      records.clear();
      history.replaceState(null, "");
      return transact((...stores) => stores.map((store) => store.clear())).catch(() => {});
    },
  };
}
