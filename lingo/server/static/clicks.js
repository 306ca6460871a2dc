const DOUBLE_CLICK = { milliseconds: 500, pixels: 6 };

/**
 * After a click on a control marked `data-once`, drops a second click on the same spot: by then
 * the page may be redrawn, with something else under the pointer.
 */
export function dropSecondClicks() {
  let first;
  const isSecond = (event) =>
    first &&
    event.detail && // not the keyboard
    event.timeStamp - first.timeStamp < DOUBLE_CLICK.milliseconds &&
    Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_CLICK.pixels;

  function screen(event) {
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      first = event.detail && event.target.closest("[data-once]") && event;
    }
  }

  for (const type of ["mousedown", "click"]) addEventListener(type, screen, { capture: true });
}
