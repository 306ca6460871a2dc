// Getting files into the page and out of it.

import { element } from "../../report/static/dom.js";
import { newId } from "./places.js";
import { askToSearch, failure } from "./server.js";

const ENDINGS = {
  profile: "profile.yaml",
  topics: "topics.json",
  summary: "summary.md",
  categories: "categories.yaml",
};

export async function readFiles(chosen, megabytes) {
  if (chosen.reduce((sum, file) => sum + file.size, 0) > megabytes * 1e6) {
    const names = chosen.map((file) => file.name).join(" with ");
    throw failure(`${names} is larger than the ${megabytes} MB that Lingo takes here.`);
  }
  return { files: await Promise.all(chosen.map(copied)) };
}

/** A copy, since a browser refuses to read a file again once it has changed on disk. */
async function copied(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw failure(`${file.name} has changed, or is a folder. Open it again, or a zip of it.`);
  });
  const content = new Blob([bytes]);
  return { id: newId(), name: file.name, role: await roleOf(file.name, content), content };
}

async function roleOf(name, content) {
  if (/\.ya?ml$/i.test(name)) return "profile";
  const isObject = /^\s*\{/.test(await content.slice(0, 100).text());
  return isObject && /"format":\s*"lingo-topics"/.test(await content.text()) ? "topics" : "data";
}

/** What a search finds becomes a file, so that a reload does not search again. */
export async function searchFiles(search, signal) {
  const { name, content, settings, notes } = await askToSearch(search, signal);
  if (!content) throw failure(`No results for “${search.query}”.`);
  const file = { id: newId(), name, role: "data", isFound: true, content: new Blob([content]) };
  return { files: [file], notes, title: search.query, work: { settings, query: search.query } };
}

export function saveDownload(content, { name, trail }, format) {
  const [first, ...groups] = [...trail.map((step) => step.name), name];
  const stem = [first.replace(/\.\w+(, .*)?$/, ""), ...groups].join("-");
  saveFile(content, ENDINGS[format] ?? `${stem}-topics.${format}`);
}

export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
