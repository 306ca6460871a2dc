import { byId, element } from "../../report/static/dom.js";

let lastTask = Promise.resolve();
let unfinished = 0;

/** Run tasks one at a time, so that replies cannot overtake each other; show what goes wrong. */
export function perform(activity, task) {
  byId("view").ariaBusy = ++unfinished > 0;
  lastTask = lastTask.then(async () => {
    byId("status").textContent = activity;
    byId("error").textContent = "";
    try {
      await task();
    } catch (error) {
      byId("error").textContent = error.message;
    }
    byId("status").textContent = "";
    byId("view").ariaBusy = --unfinished > 0;
  });
}

export async function post(path, body) {
  const response = await fetch(`workbench/${path}`, { method: "POST", body }).catch(() => {
    throw new Error("Lingo does not answer. Check that it is still running, then try again.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new Error(problem.message ?? `The server answered with error ${response.status}.`);
}

export async function save(response, name) {
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
