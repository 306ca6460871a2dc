const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Makes all of a node's buttons one stop for Tab. The arrow keys go between them. */
export function roving(node) {
  const controls = [...node.querySelectorAll("button:enabled, summary")];
  const rest = (stop) => {
    for (const each of controls) each.tabIndex = each === stop ? 0 : -1;
  };
  const columnOf = (control) => control.closest("th, td")?.cellIndex;
  rest(controls[0]);
  node.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!(key in STEPS)) return;
    event.preventDefault();
    const isInLine = (each) => !/Up|Down/.test(key) || columnOf(each) === columnOf(target);
    const line = controls.filter((each) => isInLine(each) && each.checkVisibility());
    const next = line[line.indexOf(target) + STEPS[key]] ?? target;
    rest(next);
    next.focus();
  });
  return node;
}
