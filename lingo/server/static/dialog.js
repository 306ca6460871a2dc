// A question is {title, text, verb, fields, answer}; `answer(state, values)` is a transition.
// One that is put again has the `values` that were refused, and a `message` that says why.

import { button, byId, element, redrawn } from "../../report/static/dom.js";
import { asking, replying } from "./state.js";

function controlFor({ choices, attributes, fault }, value) {
  if (choices) {
    const option = ([name, own]) => new Option(name, name, false, own === value);
    return element("select", {}, choices.map(option));
  }
  const control = element(attributes?.rows ? "textarea" : "input", { dir: "auto", ...attributes });
  control.value = value ?? "";
  control.oninput = () => control.setCustomValidity(fault?.(control.value.trim()) || "");
  control.oninput();
  return control;
}

export function makeDialog({ act }) {
  const onClose = () => act(asking, null);
  const node = byId("dialog");
  node.oncancel = (event) => {
    event.preventDefault();
    onClose();
  };

  function form({ title, text, message, verb, fields, values }) {
    const controls = fields.map((field) =>
      controlFor(field, values ? values[field.name] : field.value),
    );
    const answerOf = ({ name, choices }, i) => [
      name,
      choices ? choices[controls[i].selectedIndex][1] : controls[i].value.trim(),
    ];
    const onsubmit = (event) => {
      event.preventDefault();
      act(replying, Object.fromEntries(fields.map(answerOf)));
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
      message && element("p.refusal", { role: "alert" }, message),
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
    node.querySelector("label:first-of-type input")?.select();
  }

  return { draw };
}
