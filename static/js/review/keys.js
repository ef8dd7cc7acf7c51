// A key presses the visible button that names it in `aria-keyshortcuts`. The list of keys is made from the same buttons.

import { onAction, showList, slot } from "./dom.js";

const SHOWN_AS = { ArrowLeft: "←", ArrowRight: "→", Control: "Ctrl", Escape: "Esc", plus: "+" };
const TYPED_AS = { " ": "Space", "+": "plus" };

const keysOf = (button) => button.getAttribute("aria-keyshortcuts").split(" ");
const labelOf = (button) => button.dataset.help ?? button.ariaLabel ?? button.textContent.trim();
const spelled = (key) => key.replace(/[A-Za-z]+/g, (part) => SHOWN_AS[part] ?? part);

export function startKeys(root) {
  const buttons = [...root.querySelectorAll("[aria-keyshortcuts]")];
  const help = slot(root, "keys-help");
  for (const button of buttons) button.title ||= `${labelOf(button)} (${spelled(keysOf(button)[0])})`;

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.defaultPrevented || event.altKey || !key || document.querySelector("dialog[open]")) return;
    if (target.matches("input, select, textarea") || (key === " " && target.matches("button, summary"))) return;
    const name = [
      (event.ctrlKey || event.metaKey) && "Control",
      event.shiftKey && (key.length > 1 || event.ctrlKey || event.metaKey) && "Shift",
      TYPED_AS[key] ?? (key.length > 1 ? key : key.toUpperCase()),
    ].filter(Boolean).join("+");
    const button = buttons.find((each) => keysOf(each).includes(name) && !each.closest("[hidden]"));
    if (!button) return;
    event.preventDefault();
    if (!event.repeat || "repeats" in button.dataset) button.click();
  });

  // After a click, Space should play the video rather than press that button again.
  root.addEventListener("click", ({ target, detail }) => detail && target.closest("button")?.blur());

  onAction(root, {
    keys() {
      const rows = new Map(buttons.map((button) => [spelled(keysOf(button)[0]), labelOf(button)]));
      showList(slot(help, "keys"), "key-row", [...rows].map(([key, label]) => ({ key, label })));
      help.showModal();
    },
  });
}
