// The requests of lingo/server/workbench/jobs.py.

const NO_ANSWER = "Lingo does not answer. Check that it is still running.";
const FILES_UNKNOWN = 409;

// What need not travel again: the files that the server holds, and what it last sent.
let held = { clusters: new Map() };

/** `lasting` says that the same request would fail again. */
export function failure(message, status = 400, columns = undefined) {
  const lasting = status < 500 && ![408, 429].includes(status);
  return Object.assign(new Error(message), { status, lasting, columns });
}

async function post(path, body, signal) {
  const response = await fetch(`workbench/${path}`, { method: "POST", body, signal });
  if (response.ok) return response;
  const { message } = await response.json().catch(() => ({}));
  throw failure(message ?? `The server answered with error ${response.status}.`, response.status);
}

/** Anything else that goes wrong, such as a reply that breaks off, is the connection's fault. */
const guarded =
  (request) =>
  (...inputs) =>
    request(...inputs).catch((error) => {
      throw error.status ? error : failure(NO_ANSWER, 503);
    });

const idsOf = (files) => files.map((file) => file.id).join();

/** To the server, a ban is a setting. */
const corrections = ({ edits }) => edits.filter(({ op }) => op !== "ban");

/** Asks about a place with `send(body)`, and again with its files if the server lacks them. */
async function about({ within, work }, send) {
  const { files, settings, edits, ...rest } = work;
  const bans = edits.flatMap(({ phrases }) => phrases ?? []);
  const banned = bans.length ? { "dictionary.banned_labels.exact": bans } : {};
  const question = (digest) =>
    JSON.stringify({
      files: files.map(({ name, role, content }) => ({ name, role, size: content.size })),
      settings: { ...settings, ...banned },
      texts_key: held.texts_key ?? null,
      cluster_keys: [...held.clusters.keys()],
      edits: corrections(work).map(({ id: _id, says: _says, ...edit }) => edit),
      digest,
      within,
      ...rest,
    });
  const whole = () => send(new Blob([question(null), "\n", ...files.map((file) => file.content)]));
  if (held.ids !== idsOf(files)) return whole();
  return send(`${question(held.digest)}\n`).catch((error) => {
    if (error.status !== FILES_UNKNOWN) throw error;
    return whole();
  });
}

/** The last of a reply's JSON lines. Those before it name the stages of the work. */
async function lastLine(response, onStage) {
  const chunks = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const stageIn = (line) => line.startsWith('{"stage"') && JSON.parse(line).stage;
  let line = "";
  for (let chunk = await chunks.read(); !chunk.done; chunk = await chunks.read()) {
    const [end, ...starts] = chunk.value.split("\n");
    line += end;
    for (const start of starts) {
      if (!stageIn(line)) break;
      onStage(stageIn(line));
      line = start;
    }
  }
  const last = JSON.parse(line);
  if (last.columns && !last.view) throw failure(last.message, 400, last.columns);
  if (!last.view) throw failure(last.message ?? NO_ANSWER, last.status ?? 503);
  return last;
}

export const askToShow = guarded(async (place, signal, onStage) => {
  const reply = await about(place, async (body) =>
    lastLine(await post("show", body, signal), onStage),
  );
  signal.throwIfAborted();
  const { digest, texts_key } = reply;
  const clusterOf = (key, i) => [key, reply.view.clusters[i] ?? held.clusters.get(key)];
  const [texts, clusters] = [reply.texts ?? held.texts, new Map(reply.cluster_keys.map(clusterOf))];
  held = { ids: idsOf(place.work.files), digest, texts_key, texts, clusters };
  const sent = corrections(place.work);
  const skipped = reply.skipped.map(({ edit, reason }) => ({ id: sent[edit].id, reason }));
  return { ...reply, texts, skipped, view: { ...reply.view, clusters: [...clusters.values()] } };
});

export const askForDownload = guarded((place, format, signal) => {
  const path = `download?${new URLSearchParams({ format, name: place.name.slice(0, 200) })}`;
  return about(place, async (body) => (await post(path, body, signal)).blob());
});

export const askToSearch = guarded(async (search, signal) =>
  (await post("fetch", JSON.stringify(search), signal)).json(),
);
