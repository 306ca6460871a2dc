// The requests of lingo/server/workbench.py.

const NO_ANSWER = "Lingo does not answer. Check that it is still running.";
const FILES_UNKNOWN = 409;

// What need not travel again: the files that the server holds, and the texts that it sent.
let held = {};

/** `lasting` says that the same request would fail again. */
export function failure(message, status = 400) {
  const lasting = status < 500 && ![408, 429].includes(status);
  return Object.assign(new Error(message), { status, lasting });
}

async function post(path, body, signal) {
  const response = await fetch(`workbench/${path}`, { method: "POST", body, signal });
  if (response.ok) return response;
  const { message } = await response.json().catch(() => ({}));
  throw failure(message ?? `The server answered with error ${response.status}.`, response.status);
}

/** Anything else that goes wrong, such as a reply that breaks off, is the connection's fault. */
const asking =
  (request) =>
  (...inputs) =>
    request(...inputs).catch((error) => {
      throw error.status ? error : failure(NO_ANSWER, 503);
    });

const idsOf = (files) => files.map((file) => file.id).join();

/** Asks about a place with `send(body)`, and again with its files if the server lacks them. */
async function about({ files, within, work }, send) {
  const { bans, settings, ...rest } = work;
  const banned = bans.length ? { "dictionary.banned_labels.exact": bans.flat() } : {};
  const question = (digest) =>
    JSON.stringify({
      files: files.map(({ name, role, content }) => ({ name, role, size: content.size })),
      settings: { ...settings, ...banned },
      texts_key: held.texts_key ?? null,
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
  if (!last.view) throw failure(last.message ?? NO_ANSWER, last.status ?? 503);
  return last;
}

export const askToShow = asking(async (place, signal, onStage) => {
  const reply = await about(place, async (body) =>
    lastLine(await post("show", body, signal), onStage),
  );
  signal.throwIfAborted();
  const { digest, texts_key } = reply;
  held = { ids: idsOf(place.files), digest, texts_key, texts: reply.texts ?? held.texts };
  return { ...reply, texts: held.texts };
});

export const askForDownload = asking((place, format, signal) =>
  about(place, async (body) => (await post(`download?format=${format}`, body, signal)).blob()),
);

export const askToSearch = asking(async (search, signal) =>
  (await post("fetch", JSON.stringify(search), signal)).json(),
);
