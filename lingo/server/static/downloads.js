import { button, byId, element, redrawn } from "../../report/static/dom.js";
import { saveFile } from "./files.js";
import { downloading } from "./state.js";

const REFERENCES = /\.(ris|nbib|bib|enw|ciw)$/i;
const FORMATS = {
  xlsx: ["Excel", "Your rows, each with its topic"],
  csv: ["CSV", "The same, as plain text"],
  ris: ["RIS", "For a reference manager"],
  html: ["Report", "This view as one file to pass on"],
  summary: ["Summary", "One page, as Markdown"],
  topics: ["Topics", "To sort new documents into these"],
  profile: ["Profile", "These settings, as YAML"],
  categories: ["Categories", "Those that you typed, as YAML"],
};

/** The Download menu. It ends with the command that repeats the run, and offers what that reads. */
export function makeDownloads({ act }) {
  const line = ([name, purpose], onclick) =>
    element("li", {}, button(name, onclick, { "data-once": "" }), element("small", {}, purpose));

  function lines({ work, reply: { command, by } }) {
    const isOffered = {
      ris: work.files.some(({ name }) => REFERENCES.test(name)),
      categories: Object.keys(work.categories).length > 0,
    };
    const compared = by.length ? `, with the tabs by ${by.join(" and ")}` : "";
    const formats = { ...FORMATS, html: ["Report", `${FORMATS.html[1]}${compared}`] };
    const found = work.files.filter((file) => file.isFound);
    const needed = [
      found.map(() => "Search results"),
      command?.downloads.map((format) => FORMATS[format][0]),
    ].flat();
    const lead = needed.length ? `download ${needed.join(" and ")}, and run` : "run";
    return [
      Object.entries(formats)
        .filter(([format]) => isOffered[format] ?? true)
        .map(([format, words]) => line(words, () => act(downloading, format))),
      found.map(({ name, content }) =>
        line(["Search results", name], () => saveFile(content, name)),
      ),
      command &&
        element(
          "li.command",
          {},
          `To repeat this in a terminal, without edits, ${lead} `,
          element("code", {}, command.line),
        ),
    ];
  }

  return {
    draw: ({ shown }) => redrawn(byId("download-list"), [shown], () => shown && lines(shown)),
  };
}
