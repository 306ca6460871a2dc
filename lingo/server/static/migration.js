import { NO_WORK } from "./work.js";

/** A stored place in today's form. In 0.2.0, an edit kept only a sample of a topic's documents. */
export function upgraded(record) {
  if (!record.place) return record;
  const { files, past: _past, future: _future, work, ...place } = record.place;
  const { bans, by, edits, ...rest } = work;
  const named = (ref) => ref && { label: ref.label, documents: ref.sample, kind: "sampled" };
  const remade = edits.map(({ cluster, clusters, to, documents, ...edit }) => ({
    ...edit,
    cluster: named(cluster),
    clusters: clusters?.map(named),
    to: named(to),
    documents: documents?.map((at) => place.within?.[at] ?? at),
  }));
  const all = [...bans.map((phrases) => ({ op: "ban", phrases })), ...remade].map((edit, id) => {
    const subject =
      edit.label ?? edit.phrases ?? (edit.cluster ?? edit.to ?? edit.clusters?.[0])?.label;
    return { ...edit, id, says: `${edit.op} ${subject ?? ""}` };
  });
  const changed = { files: files.map((id) => ({ id })), by: by && [by], edits: all };
  return { ...place, time: record.time, work: { ...NO_WORK, ...rest, ...changed } };
}
