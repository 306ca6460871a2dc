// Places in IndexedDB. Their files are stored apart, so that an edit does not write them again.

import { upgraded } from "./migration.js";
import { withDifference } from "./work.js";

const KEPT_UNEDITED = 30;
const STORES = ["places", "files"];

const outcomeOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

const database = Promise.resolve().then(() => {
  const request = indexedDB.open("lingo");
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  return outcomeOf(request);
});

async function transact(action) {
  const transaction = (await database).transaction(STORES, "readwrite");
  const stores = STORES.map((name) => transaction.objectStore(name));
  const [result] = await Promise.all([action(...stores), outcomeOf(transaction)]);
  return result;
}

const withFiles = (place, change) => ({
  ...place,
  work: { ...place.work, files: place.work.files.map(change) },
});
const bare = ({ content: _, ...file }) => file;

/** The latest first. Those to be `forgotten` go, as do old ones with no edits, and unused files. */
export const loadPlaces = (forgotten = []) =>
  transact(async (places, files) => {
    const [stored, contents] = await Promise.all([places.getAll(), files.getAll()].map(outcomeOf));
    const fileOf = ({ id }) => contents.find((file) => file.id === id);
    const all = stored.map(upgraded).sort((a, b) => b.time - a.time);
    const kept = all.filter(
      ({ id, work }, rank) =>
        !forgotten.includes(id) && (rank < KEPT_UNEDITED || work.edits.length),
    );
    for (const place of all) if (!kept.includes(place)) places.delete(place.id);
    const used = new Set(kept.flatMap(({ work }) => work.files.map(fileOf)));
    for (const file of contents) if (!used.has(file)) files.delete(file.id);
    return kept.map((place) => withFiles(place, fileOf));
  });

/** Only the `change` is made to a place that is there, which another tab may have changed too. */
export const storePlace = (place, change) =>
  transact(async (places, files) => {
    const [stored, present] = await Promise.all(
      [places.get(place.id), files.getAllKeys()].map(outcomeOf),
    );
    const work = stored ? withDifference(upgraded(stored).work, change) : place.work;
    places.put(withFiles({ ...place, work }, bare), place.id);
    for (const file of place.work.files) if (!present.includes(file.id)) files.put(file, file.id);
  });
