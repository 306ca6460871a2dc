// A question is {title, text, verb, fields, answer}; `answer(state, values)` changes the state.

import { button, byId, element, redrawn } from "../../report/static/dom.js";

function controlFor({ choices, attributes }) {
  if (choices)
    return element(
      "select",
      {},
      choices.map(([name]) => new Option(name)),
    );
  return element("input", { dir: "auto", ...attributes });
}

export function makeDialog({ store, act }) {
  const onClose = () => store.update({ dialog: null });
  const node = byId("dialog");
  node.oncancel = (event) => {
    event.preventDefault();
    onClose();
  };

  function form({ title, text, verb, fields, answer }) {
    const controls = fields.map(controlFor);
    const values = () =>
      fields.map(({ name, choices }, i) => [
        name,
        choices ? choices[controls[i].selectedIndex][1] : controls[i].value.trim(),
      ]);
    const onsubmit = (event) => {
      event.preventDefault();
      onClose();
      act(answer, Object.fromEntries(values()));
    };
    const onkeydown = (event) => {
      if (event.key === "Enter" && event.target.matches("select")) {
        event.preventDefault();
        event.currentTarget.requestSubmit();
      }
    };
    return element(
      "form",
      { onsubmit, onkeydown },
      element("h3", { id: "question" }, title),
      text && element("p", {}, text),
      fields.map(({ caption }, i) => element("label", {}, caption, controls[i])),
      element(
        "footer",
        {},
        button("Cancel", onClose),
        element("button.primary", { "data-once": "" }, verb),
      ),
    );
  }

  function draw({ dialog }) {
    if (!dialog) node.close();
    if (!redrawn(node, [dialog], () => dialog && form(dialog)) || !dialog) return;
    node.showModal();
    node.querySelector("input")?.select();
  }

  return { draw };
}
