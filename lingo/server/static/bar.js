import { button, byId, element, redrawn } from "../../report/static/dom.js";
import { nextErrand } from "./errands.js";
import { readFiles, searchFiles } from "./files.js";
import { toReadAgain } from "./questions.js";
import { isThere, lacking, visiting } from "./state.js";

const REFERENCES = /\.(ris|nbib|bib|enw|ciw)$/i;

/** Opening, searching and downloading; and what the page says of its own doings. */
export function makeBar(offer, { store, act, runner, shelf }) {
  const open = (opening) => store.update({ opening, problem: null, notice: null });
  const openFiles = ([...files]) => files.length && open(() => readFiles(files, offer.max_body_mb));

  byId("open").onclick = byId("welcome").onclick = () => byId("file").click();
  byId("file").onchange = ({ target }) => {
    openFiles(target.files);
    target.value = ""; // so that the same file can be opened again
  };
  document.ondragover =
    document.ondragleave =
    document.ondrop =
      (event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dropping", event.type === "dragover");
        if (event.type === "drop") openFiles(event.dataTransfer.files);
      };

  byId("search").hidden = !offer.sources.length;
  byId("source").append(...offer.sources.map((name) => new Option(name, name)));
  byId("limit").max = offer.max_documents;
  byId("search").onsubmit = (event) => {
    event.preventDefault();
    const [source, query, limit] = ["source", "terms", "limit"].map((id) => byId(id).value);
    open((signal) => searchFiles({ source, query, limit: Number(limit) }, signal));
  };

  byId("downloads").onclick = ({ target: { value: format } }) =>
    format && store.update({ download: { format }, problem: null });
  byId("cancel").onclick = runner.cancel;

  const stepTo = ({ id, name }) => [
    button(name, () => act(visiting, shelf.find(id)), {
      class: "plain",
      dir: "auto",
      "data-once": "",
    }),
    " › ",
  ];

  function complaint({ problem, shown }) {
    const ask = () => store.update({ dialog: toReadAgain(problem.refused, problem.message) });
    return [
      element("span", {}, problem.message),
      problem.refused && button("Read it another way", ask),
      problem.halts && button("Retry", () => store.update({ problem: null })),
      problem.halts && shown && button("Give up", runner.cancel),
    ];
  }

  function draw(state) {
    const { place, shown, problem, notice } = state;
    const errand = nextErrand(state);
    const status = errand ? `${state.stage ?? errand.stage}…` : place && lacking(place);
    redrawn(byId("status"), [status], () => status);
    byId("cancel").hidden = !errand;
    byId("view").ariaBusy = !!errand;
    byId("downloads").hidden = !shown;
    byId("ris").hidden = !shown?.place.files.some(({ name }) => REFERENCES.test(name));
    byId("downloads").inert = !isThere(state) || !!lacking(place);
    redrawn(byId("error"), [problem], () => problem && complaint(state));
    redrawn(byId("notice"), [notice], () => notice);
    redrawn(byId("trail"), [shown?.place.trail], () =>
      shown?.place.trail.filter(({ id }) => shelf.find(id)).map(stepTo),
    );
    redrawn(byId("notes"), [shown], () => shown && remarks(shown));
    document.title = shown ? `${shown.place.name} · Lingo` : "Lingo";
  }

  return { draw };
}

function remarks({ place, reply }) {
  const isRepeatable = reply.command && !place.within;
  const before = place.work.edits.length ? ", without your edits" : "";
  return [
    isRepeatable &&
      element(
        "li",
        {},
        `To repeat this run${before}, download Profile: `,
        element("code", {}, reply.command),
      ),
    [...place.notes, ...reply.notes].map((note) => element("li", {}, note)),
  ];
}
