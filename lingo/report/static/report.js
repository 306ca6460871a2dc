import { byId, pageData } from "./dom.js";
import { FIRST_SIGHT, modelOf } from "./model.js";
import { keepInHistory, makeStore } from "./store.js";
import { makeView } from "./view.js";

const report = pageData();
const sights = makeStore({ ...FIRST_SIGHT, ...history.state }, (sight) => {
  view.draw(modelOf(report, sight));
  keepInHistory(sight);
});
const view = makeView(sights.update);
byId("view").append(...view.nodes);
sights.update({});
