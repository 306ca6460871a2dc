/** A menu closes on Escape, on a click outside it, and on one that leads elsewhere. */
export function closeMenus() {
  for (const menu of document.querySelectorAll(".bar details")) {
    menu.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      menu.open = false;
      menu.firstElementChild.focus();
    });
    document.addEventListener("click", (event) => {
      const isLeaving = event.composedPath().some((node) => node.matches?.("[data-closes]"));
      menu.open &&= event.composedPath().includes(menu) && !isLeaving;
    });
  }
}
