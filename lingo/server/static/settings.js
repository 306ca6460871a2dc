import { byId, element, redrawn, showValue } from "../../report/static/dom.js";
import { mainLanguages, removable } from "../../report/static/summary.js";
import { closing, filesOf, isThere, rereading, setting, working } from "./state.js";

const FIELDS = ["fields.title", "fields.text", "fields.url"];

/** The settings bar. A control shows what the user set or, failing that, what the server chose. */
export function makeSettings(offer, { store, act }) {
  const [title, url, texts] = ["title-field", "url-field", "text-fields"].map(byId);
  const [language, slider, query, by] = ["language", "granularity", "query", "by"].map(byId);
  const [sheet, header, encoding, dates] = ["sheet", "header-row", "encoding", "date-order"].map(
    byId,
  );
  const defaults = { language: offer.language, "clusters.granularity": offer.granularity };
  const inEffect = (state) => ({
    ...defaults,
    ...(isThere(state) && state.shown.reply.settings),
    ...state.place.work.settings,
  });

  /** All three are sent, or the server would pick the others anew. */
  function setField(change) {
    const now = inEffect(store.state);
    act(setting, { ...Object.fromEntries(FIELDS.map((key) => [key, now[key]])), ...change });
  }

  title.onchange = () => setField({ "fields.title": title.value });
  url.onchange = () => setField({ "fields.url": url.value });
  texts.onchange = () =>
    setField({ "fields.text": [...texts.querySelectorAll(":checked")].map((box) => box.value) });
  language.onchange = () => act(setting, { language: language.value });
  slider.onchange = () =>
    act(setting, { "clusters.granularity": Number((2 ** slider.value).toPrecision(3)) });
  query.onchange = () => act(working, { query: query.value });
  by.onchange = () => act(working, { by: by.value || null });
  dates.onchange = () => act(working, { date_order: dates.value || null });
  sheet.onchange = () => act(rereading, { "input.sheet": sheet.value, "input.header_row": null });
  header.onchange = () =>
    act(rereading, { "input.header_row": header.value === "" ? null : Number(header.value) });
  encoding.onchange = () => act(setting, { "input.encoding": encoding.value.trim() || null });

  const names = Object.entries(offer.languages).sort((a, b) => a[1].localeCompare(b[1]));
  language.append(
    new Option("Detect", "auto"),
    ...names.map(([code, name]) => new Option(name, code)),
  );
  for (const menu of byId("settings").querySelectorAll("details")) {
    menu.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      menu.open = false;
      menu.firstElementChild.focus();
    });
    document.addEventListener("click", (event) => {
      menu.open &&= menu.contains(event.target);
    });
  }

  function drawColumns(now, { columns = [], breakdown_columns = [] }, work) {
    const ticked = now["fields.text"] ?? [];
    const all = [...new Set([...columns, ...FIELDS.flatMap((key) => now[key] || [])])];
    drawMenu(title, ["", ...all], now["fields.title"]);
    drawMenu(url, ["", ...all], now["fields.url"]);
    drawMenu(by, ["", ...breakdown_columns], work.by);
    const box = (value) => element("input", { type: "checkbox", value, "data-key": value });
    redrawn(texts, all, () => all.map((name) => element("label", {}, box(name), name)));
    for (const each of texts.querySelectorAll("input")) each.checked = ticked.includes(each.value);
    byId("text-summary").textContent = ticked.join(", ") || "none";
  }

  function chips({ files, work }) {
    const allow = (ban) => act(working, { bans: work.bans.filter((other) => other !== ban) });
    const extras = files.filter((file) => file.role !== "data");
    return [
      extras.map((file) => removable(file.name, "Close", () => act(closing, file))),
      work.bans.length && "Banned",
      work.bans.map((ban) => removable(ban.join(", "), "Allow", () => allow(ban))),
    ];
  }

  function draw(state) {
    byId("settings").hidden = !state.place;
    if (!state.place) return;
    // While another place loads, the bar stays with the one in view.
    const isLeaving = !!state.shown && !isThere(state);
    const place = isLeaving ? state.shown.place : state.place;
    const [now, reply] = [inEffect({ ...state, place }), state.shown?.reply ?? {}];
    byId("settings").inert = isLeaving;
    drawColumns(now, reply, place.work);
    const detected = now.language === "auto" && reply.view && mainLanguages(reply.view);
    language.options[0].text = detected ? `${detected} (detected)` : "Detect";
    showValue(language, now.language);
    showValue(slider, Math.log2(now["clusters.granularity"]));
    showValue(query, place.work.query ?? reply.view?.query ?? "");
    // Saved topics bring their own.
    for (const control of [language, query])
      control.parentElement.hidden = filesOf(place, "topics").length > 0;
    header.parentElement.hidden = !!place.within;
    showValue(dates, place.work.date_order ?? "");
    sheet.parentElement.hidden = !(reply.sheets?.length > 1) || !!place.within;
    drawMenu(sheet, reply.sheets ?? [], now["input.sheet"]);
    showValue(header, now["input.header_row"] ?? "");
    showValue(encoding, now["input.encoding"] ?? "");
    redrawn(byId("chips"), [place.files, place.work], () => chips(place));
  }

  return { draw };
}

function drawMenu(select, names, chosen) {
  redrawn(select, names, () => names.map((name) => new Option(name || "none", name)));
  if (select.value !== (chosen ?? "")) select.value = chosen ?? "";
}
