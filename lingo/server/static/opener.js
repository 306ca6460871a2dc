import { byId } from "../../report/static/dom.js";
import { readFiles, searchFiles } from "./files.js";
import { fetching } from "./places.js";

/** The ways to new documents: choosing files, dropping them, and searching a source. */
export function allowOpening(offer, { act }) {
  const open = ([...files]) =>
    files.length && act(fetching, () => readFiles(files, offer.max_body_mb));

  byId("open").onclick = byId("drop").onclick = () => byId("file").click();
  byId("file").onchange = ({ target }) => {
    open(target.files);
    target.value = ""; // so that the same file can be opened again
  };
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") open(event.dataTransfer.files);
    });
  }

  byId("search").hidden = !offer.sources.length;
  byId("source").append(...offer.sources.map((name) => new Option(name, name)));
  byId("limit").max = offer.max_documents;
  byId("search").onsubmit = (event) => {
    event.preventDefault();
    const [source, query, limit] = ["source", "terms", "limit"].map((id) => byId(id).value);
    act(fetching, (signal) => searchFiles({ source, query, limit: Number(limit) }, signal));
  };
}
