import { makeControls } from "./controls.js";
import { button, byId, element, pageData } from "../../report/static/dom.js";
import { perform, post, save } from "./requests.js";
import { FIRST_SIGHT, modelOf, shownPositions } from "../../report/static/model.js";
import { makeStore } from "../../report/static/store.js";
import { makeView } from "../../report/static/view.js";

// The page sends the documents with each request, so any worker can take any request.
const offer = pageData();
const controls = makeControls(offer, { onFields: changeFields, onSettings: clusterSoon });
let opened; // {name, fetchWith, collection}
let trail = []; // all documents, then each group that is clustered again: {name, documents, state}
let clusteringAsked = false;
let actions = [];
const sights = makeStore(FIRST_SIGHT, (sight) => panes.draw(modelOf(sight.data, sight)));
const panes = makeView(sights.update, {
  inHeading: (group) => actions.filter((a) => a.fits(group)).map((a) => button(a.label, () => a.run(group))),
});

/** `fetchWith(fields)` asks the server for a file's or a search's documents. */
function open(activity, name, fetchWith) {
  perform(activity, async () => {
    await load(name, fetchWith, {});
    controls.query.value = opened.collection.query ?? "";
    await cluster();
  });
}

function changeFields(fields) {
  perform("Reading…", async () => {
    await load(opened.name, opened.fetchWith, fields).catch((error) => {
      controls.showFields(opened.collection);
      throw error;
    });
    await cluster();
  });
}

async function load(name, fetchWith, fields) {
  const collection = await (await fetchWith(fields)).json();
  opened = { name, fetchWith, collection };
  trail = [{ name, documents: collection.documents, state: {} }];
  controls.showFields(collection);
  document.title = `${name} · Lingo`;
}

/** However fast the slider moves, one clustering runs and at most one waits. */
function clusterSoon() {
  if (clusteringAsked) return;
  clusteringAsked = true;
  perform("Clustering…", () => {
    clusteringAsked = false;
    return cluster();
  });
}

function clusterRequest(steps) {
  // Within a group its label is in nearly every document, just as a query is.
  const labels = steps.slice(1).filter((step) => !step.isOther).map((step) => step.name);
  const query = [controls.query.value, ...labels].join(" ").trim();
  const rest = JSON.stringify({ query: query || null, settings: controls.settings() });
  return `{"documents":[${steps.at(-1).documents.join(",")}],${rest.slice(1)}`;
}

async function cluster() {
  const steps = trail;
  const { name, documents } = steps.at(-1);
  showTrail(steps);
  const response = await post("view", clusterRequest(steps)).catch((error) => {
    byId("view").replaceChildren(); // what it shows no longer matches the settings
    throw error;
  });
  const view = await response.json();
  const warnings = response.headers.get("lingo-warnings")?.split(", ").map(decodeURIComponent) ?? [];
  actions = [
    {
      label: "Cluster these again",
      fits: (group) => group.documents.length > 2,
      run: (group) => {
        const members = shownPositions(group).map((position) => documents[position]);
        goTo([...steps, { name: group.label, isOther: group.isOther, documents: members, state: {} }]);
      },
    },
    {
      label: "Ban this label",
      quick: true,
      fits: (group) => !group.isOther,
      run: (group) => controls.ban(group.label),
    },
  ];
  const hadFocus = byId("view").contains(document.activeElement);
  byId("view").replaceChildren(...panes.nodes);
  sights.update({ filter: "", data: { ...view, title: name } });
  if (hadFocus) byId("view").querySelector("[aria-selected=true]")?.focus({ preventScroll: true });
  controls.showLanguages(view.languages);
  const remarks = [...warnings, ...opened.collection.notes, ...view.notes];
  byId("notes").replaceChildren(...remarks.map((note) => element("li", {}, note)));
  byId("downloads").hidden = false;
}

function goTo(steps) {
  if (steps[0] !== trail[0]) return; // a click in a view that a new file is replacing
  trail = steps;
  clusterSoon();
}

function showTrail(steps) {
  const links = steps.slice(0, -1).flatMap(({ name }, i) => [
    button(name, () => goTo(steps.slice(0, i + 1)), { class: "plain", dir: "auto" }),
    " › ",
  ]);
  byId("trail").replaceChildren(...links);
}

function openFile(file) {
  open("Reading…", file.name, async (fields) => {
    if (file.size > offer.max_body_mb * 1e6) {
      throw new Error(`${file.name} is larger than the ${offer.max_body_mb} MB that Lingo takes here.`);
    }
    const content = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name} cannot be read: it is a folder, or has changed. Open it again.`);
    });
    const parameters = new URLSearchParams({ name: file.name, fields: JSON.stringify(fields) });
    return post(`read?${parameters}`, content);
  });
}

function search(event) {
  event.preventDefault();
  const [source, query, limit] = ["source", "terms", "limit"].map((id) => byId(id).value);
  open("Searching…", query, (fields) =>
    post("search", JSON.stringify({ source, query, limit: Number(limit), fields })),
  );
}

function download({ target: { value: format } }) {
  if (!format) return;
  perform("Preparing the download…", async () => {
    const stem = [opened.name.replace(/\.\w+$/, ""), ...trail.slice(1).map((s) => s.name)].join("-");
    if (format === "yaml") {
      const settings = { ...controls.settings(), fields: opened.collection.picked };
      return save(await post("profile", JSON.stringify({ settings })), "profile.yaml");
    }
    return save(await post(`export?format=${format}`, clusterRequest(trail)), `${stem}-clusters.${format}`);
  });
}

byId("open").onclick = byId("welcome").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  if (target.files.length) openFile(target.files[0]);
  target.value = ""; // so that the same file can be opened again
};
byId("downloads").onclick = download;
byId("search").onsubmit = search;
byId("search").hidden = !offer.sources.length;
byId("source").append(...offer.sources.map((name) => new Option(name, name)));
byId("limit").max = offer.max_documents;

document.ondragover = document.ondragleave = document.ondrop = (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("dropping", event.type === "dragover");
  if (event.type !== "drop") return;
  const [file, another] = event.dataTransfer.files;
  if (another) byId("error").textContent = "Drop one file at a time.";
  else if (file) openFile(file);
};
