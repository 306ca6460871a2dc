/** A page's one state. It is never changed, only replaced, and `draw` shows each new one. */
export function makeStore(initial, draw) {
  let drawing = false;
  const store = {
    state: initial,
    update(change) {
      store.state = { ...store.state, ...change };
      if (drawing) return; // as when a control loses the focus: the loop below draws it next
      drawing = true;
      try {
        for (let drawn; drawn !== store.state; ) {
          drawn = store.state;
          draw(drawn);
        }
      } finally {
        drawing = false;
      }
    },
  };
  return store;
}

/** A function that gives its last result again for the same arguments. */
export function remembered(compute) {
  let last;
  return (...inputs) => {
    if (!last || inputs.some((input, i) => input !== last.inputs[i])) {
      last = { inputs, result: compute(...inputs) };
    }
    return last.result;
  };
}

/** For a reload to start from. */
export function keepInHistory(value, how = "replaceState") {
  try {
    history[how](value, "");
  } catch {
    // A notebook's frame has no history, and a browser may limit how often it changes.
  }
}
