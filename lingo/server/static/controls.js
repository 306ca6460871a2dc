import { button, byId, element } from "../../report/static/dom.js";

/** The settings bar. It calls `onFields` or `onSettings` when the user changes something. */
export function makeControls(offer, { onFields, onSettings }) {
  const [title, url, texts] = ["title-field", "url-field", "text-fields"].map(byId);
  const [language, slider, query] = ["language", "granularity", "query"].map(byId);
  const banned = new Set();
  let granularity = offer.granularity;

  const names = Object.entries(offer.languages).sort((a, b) => a[1].localeCompare(b[1]));
  language.append(new Option("Detect", "auto"), ...names.map(([code, name]) => new Option(name, code)));
  language.value = offer.language;
  slider.value = Math.log2(granularity);
  slider.oninput = () => {
    granularity = Number((2 ** slider.value).toPrecision(3));
    onSettings();
  };
  language.onchange = query.onchange = onSettings;
  title.onchange = url.onchange = texts.onchange = () => {
    const text = [...texts.querySelectorAll(":checked")].map((box) => box.value);
    onFields({ title: title.value, text, url: url.value });
  };
  const menu = texts.parentElement;
  menu.addEventListener("keydown", (event) => (menu.open &&= event.key !== "Escape"));
  document.addEventListener("click", (event) => (menu.open &&= menu.contains(event.target)));

  function showFields({ picked, columns }) {
    const text = [picked.text ?? []].flat();
    const all = [...new Set([...columns, picked.title, ...text, picked.url].filter(Boolean))];
    for (const [select, chosen] of [[title, picked.title], [url, picked.url]]) {
      select.replaceChildren(new Option("none", ""), ...all.map((name) => new Option(name, name)));
      select.value = chosen ?? "";
    }
    const focused = texts.querySelector(":focus")?.value;
    const boxes = all.map((value) =>
      element("input", { type: "checkbox", value, checked: text.includes(value) || undefined }),
    );
    texts.replaceChildren(...boxes.map((box) => element("label", {}, box, box.value)));
    boxes.find((box) => box.value === focused)?.focus();
    byId("text-summary").textContent = text.join(", ") || "none";
    byId("settings").hidden = false;
  }

  function showLanguages(detected) {
    if (language.value !== "auto" || !detected.length) return (language.options[0].text = "Detect");
    language.options[0].text = `${detected.join(", ")} (detected)`;
  }

  function toggleBan(label) {
    if (!banned.delete(label)) banned.add(label);
    const chips = [...banned].map((text) =>
      button([element("bdi", {}, text), " ×"], () => toggleBan(text), { "aria-label": `Allow ${text}` }),
    );
    byId("banned").replaceChildren("Banned", ...chips);
    byId("banned").hidden = !banned.size;
    onSettings();
  }

  const settings = () => ({
    language: language.value,
    "clusters.granularity": granularity,
    "dictionary.banned_labels.exact": [...banned],
  });

  return { query, settings, showFields, showLanguages, ban: (label) => banned.has(label) || toggleBan(label) };
}
