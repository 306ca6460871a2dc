import { byId, element, redrawn, showValue } from "../../report/static/dom.js";
import { mainLanguages } from "../../report/static/header.js";
import { toCategorize, toNarrow } from "./choices.js";
import { rereading } from "./places.js";
import { asking, setting, working } from "./state.js";
import { filesOf, hasCategories } from "./work.js";

const FIELDS = ["fields.title", "fields.text", "fields.url"];

/** The slider and the Options menu. A control shows what the user set, or else the server chose. */
export function makeOptions(offer, { store, act }) {
  const [title, url, texts, by] = ["title-field", "url-field", "text-fields", "by"].map(byId);
  const [language, slider, query, meaning] = ["language", "granularity", "query", "meaning"].map(
    byId,
  );
  const [sheet, header, encoding, dates] = ["sheet", "header-row", "encoding", "date-order"].map(
    byId,
  );
  const inEffect = ({ place, shown }) => {
    const set = Object.entries(place.work.settings).filter(([, value]) => value !== undefined);
    return { ...shown.reply.settings, ...Object.fromEntries(set) };
  };
  const reread = (change) => act(rereading, store.state.place, change);
  const ask = (question) => act(asking, question(store.state.shown.reply, store.state.place.work));

  /** For one file all three are sent, or it would pick the others anew. Several each pick theirs. */
  function setField(change) {
    const now = inEffect(store.state);
    const kept = filesOf(store.state.place.work, "data").length > 1 ? [] : FIELDS;
    act(setting, { ...Object.fromEntries(kept.map((key) => [key, now[key]])), ...change });
  }

  title.onchange = () => setField({ "fields.title": title.value });
  url.onchange = () => setField({ "fields.url": url.value });
  texts.onchange = () => setField({ "fields.text": checkedIn(texts) });
  language.onchange = () => act(setting, { language: language.value });
  slider.onchange = () =>
    act(setting, { "clusters.granularity": Number((2 ** slider.value).toPrecision(3)) });
  query.onchange = () => act(working, { query: query.value });
  meaning.onchange = () => act(working, { template: meaning.value });
  by.onchange = () => act(working, { by: checkedIn(by) });
  dates.onchange = () => act(working, { date_order: dates.value || null });
  sheet.onchange = () => reread({ "input.sheet": sheet.value, "input.header_row": null });
  header.onchange = () =>
    header.reportValidity() &&
    reread({ "input.header_row": header.value ? Number(header.value) : null });
  encoding.onchange = () => act(setting, { "input.encoding": encoding.value.trim() || null });
  byId("narrow").onclick = () => ask(toNarrow);
  byId("categorize").onclick = () => ask(toCategorize);

  const names = Object.entries(offer.languages).sort((a, b) => a[1].localeCompare(b[1]));
  language.append(
    new Option("Detect", "auto"),
    ...names.map(([code, name]) => new Option(name, code)),
  );
  meaning.append(
    new Option("words", "default"),
    ...offer.meanings.map((name) => new Option(`meaning (${name})`, name)),
  );

  function drawColumns(now, reply, work) {
    const all = [...new Set([...reply.columns, ...FIELDS.flatMap((key) => now[key] || [])])];
    const compared = work.by ?? reply.by;
    drawMenu(title, ["", ...all], now["fields.title"]);
    drawMenu(url, ["", ...all], now["fields.url"]);
    drawBoxes(texts, all, now["fields.text"]);
    drawBoxes(by, [...new Set([...reply.breakdown_columns, ...compared])], compared);
  }

  function draw(state) {
    const { place, shown, opening } = state;
    if (!place) return;
    const [now, { work }, { reply }] = [inEffect(state), place, shown];
    const hasTopics = filesOf(work, "topics").length > 0; // which bring their own settings
    const hides = [
      [slider, hasCategories(work)],
      [language, hasTopics],
      [query, hasTopics],
      [meaning, !offer.meanings.length],
      [by, !reply.breakdown_columns.length && !reply.by.length],
      [header, !!place.within],
      [sheet, reply.sheets.length < 2 || !!place.within],
    ];
    for (const [control, isHidden] of hides) control.parentElement.hidden = isHidden;
    drawColumns(now, reply, work);
    const detected = now.language === "auto" && mainLanguages(reply.view);
    language.options[0].text = detected ? `${detected} (detected)` : "Detect";
    showValue(language, now.language);
    showValue(slider, Math.log2(now["clusters.granularity"]));
    showValue(query, work.query ?? reply.view.query);
    showValue(meaning, work.template);
    showValue(dates, work.date_order ?? "");
    showValue(encoding, now["input.encoding"] ?? "");
    const reading = opening?.place?.work.settings ?? now;
    drawMenu(sheet, reply.sheets, reading["input.sheet"]);
    showValue(header, reading["input.header_row"] ?? "");
  }

  return { draw };
}

const checkedIn = (node) => [...node.querySelectorAll(":checked")].map((box) => box.value);

function drawBoxes(node, names, checked) {
  const box = (value) => element("input", { type: "checkbox", value, "data-key": value });
  redrawn(node, names, () => names.map((name) => element("label", {}, box(name), name)));
  for (const each of node.querySelectorAll("input")) each.checked = checked.includes(each.value);
}

function drawMenu(select, names, chosen) {
  redrawn(select, names, () => names.map((name) => new Option(name || "none", name)));
  if (select.value !== (chosen ?? "")) select.value = chosen ?? "";
}
