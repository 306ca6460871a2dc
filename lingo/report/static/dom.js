// Every element is made here, and strings only ever become text nodes: no text can be markup.

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const drawnFrom = new WeakMap();

/** `name` is a tag with classes, as in "ul.tree". With dir="auto", it follows its main script. */
export function element(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (value !== undefined) node.setAttribute(key, value);
  }
  node.append(...nodesOf(children));
  if (node.dir === "auto" && node.textContent) node.dir = directionOf(node.textContent);
  return node;
}

const nodesOf = (children) => [children].flat(Infinity).filter(Boolean);

/** That of most words, among which a name counts for little. A browser goes by the first letter. */
export function directionOf(text) {
  const words = text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  const weight = (word) => (RIGHT_TO_LEFT.test(word) ? 1 : /\p{Lu}/u.test(word) ? -0.25 : -1);
  const lead = words.reduce((sum, word) => sum + weight(word), 0);
  return lead > 0 || (lead === 0 && words.length) ? "rtl" : "ltr";
}

export function button(label, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, "data-key": label, ...attributes }, label);
}

/** A chip. `verb` says what a click on it does. */
export function removable(name, verb, remove) {
  const does = `${verb} ${name}`;
  const attributes = { "aria-label": does, title: does, "data-key": does, "data-once": "" };
  return button([element("bdi", {}, name), " ×"], remove, attributes);
}

/** Whether `inputs` differ from those of the last call for this node. */
export function changed(node, inputs) {
  const before = drawnFrom.get(node);
  drawnFrom.set(node, inputs);
  return before?.length !== inputs.length || inputs.some((input, i) => input !== before[i]);
}

/** Makes a node's children anew if `inputs` changed. The focus goes to the same `data-key`. */
export function redrawn(node, inputs, children) {
  if (!changed(node, inputs)) return false;
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...nodesOf(children()));
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return true;
}

/** Leaves a control alone until the state changes, so that no redraw undoes typing or dragging. */
export function showValue(control, value) {
  if (changed(control, [value])) control.value = value;
}

export const isTyping = ({ target }) =>
  target.matches("select, textarea, input:not([type=checkbox], [type=range]), dialog *");

export const number = new Intl.NumberFormat("en").format;

const percent = (digits) => new Intl.NumberFormat("en", { style: "percent", ...digits }).format;
export const wholeShare = percent({});
export const fineShare = percent({ minimumFractionDigits: 1 });
export const roughShare = percent({ maximumSignificantDigits: 2 });
export const asMean = (mean) => mean.toFixed(2);

export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export const byId = (id) => document.getElementById(id);

export const pageData = () => JSON.parse(byId("data").textContent);
