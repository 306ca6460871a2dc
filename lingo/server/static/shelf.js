// Keeps the work in the browser as it is done, and tells other tabs of it.

import { loadPlaces, storePlace } from "./database.js";
import { clearing, hearing, lastingWork, listing, notKeeping } from "./state.js";
import { difference, isEmpty, withDifference } from "./work.js";

/** Without a database, as when site data is blocked, work lasts as long as the page. */
export function makeShelf({ store, act }) {
  const tabs = new BroadcastChannel("lingo");
  const failed = () => act(notKeeping);
  let saved = {}; // the place in view, as this tab last stored it

  function list(place, change) {
    const { recent } = store.state;
    const known = recent.find(({ id }) => id === place.id);
    const work = known ? withDifference(known.work, change) : place.work;
    act(listing, [{ ...place, work }, ...recent.filter((other) => other !== known)]);
  }

  function unlist(ids) {
    const { recent, place } = store.state;
    if (ids.includes(place?.id)) act(clearing);
    act(
      listing,
      recent.filter(({ id }) => !ids.includes(id)),
    );
  }

  tabs.onmessage = ({ data: { place, change, forgotten } }) => {
    if (forgotten) return unlist(forgotten);
    const { added, removed } = change;
    if (saved.id === place.id)
      saved = { ...saved, work: withDifference(saved.work, { added, removed }) };
    act(hearing, place.id, change);
    list(place, change);
  };

  return {
    load: () => loadPlaces().then((places) => act(listing, places), failed),

    forget(ids) {
      unlist(ids);
      tabs.postMessage({ forgotten: ids });
      loadPlaces(ids).catch(failed);
    },

    draw(state) {
      if (!state.place) return;
      const place = { ...state.place, work: lastingWork(state), time: Date.now() };
      const isSame = saved.id === place.id;
      const before = isSame ? saved : (state.recent.find(({ id }) => id === place.id) ?? place);
      const change = difference(before.work, place.work);
      if (isSame && isEmpty(change)) return;
      saved = place;
      list(place, change);
      tabs.postMessage({ place, change });
      storePlace(place, change).catch(failed);
    },
  };
}
