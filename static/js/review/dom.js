// The little that the page needs in place of a framework. All text is set as text, never as markup.

export const embedded = (id) => JSON.parse(document.getElementById(id).textContent);
export const slot = (root, name) => root.querySelector(`[data-slot="${name}"]`);

/** Sets each named slot: a string is its text, a boolean shows or hides it, and an object sets its properties. */
export function fill(root, values) {
  for (const [name, value] of Object.entries(values)) {
    const element = slot(root, name);
    if (typeof value === "boolean") element.hidden = !value;
    else if (typeof value === "object") Object.assign(element, value);
    else element.textContent = value;
  }
}

/** Text for a slot that is hidden when there is none. */
export const optional = (text) => ({ textContent: text || "", hidden: !text });

const shown = new WeakMap();

/** Keeps one copy of a template for each item. Elements are reused, so focus and scrolling outlast a correction. */
export function showList(container, templateId, items, show = fill) {
  const template = document.getElementById(templateId).content.firstElementChild;
  const elements = [...container.children];
  for (const extra of elements.splice(items.length)) extra.remove();
  items.forEach((item, place) => {
    const element = elements[place] ?? container.appendChild(template.cloneNode(true));
    const signature = JSON.stringify(item);
    if (shown.get(element) !== signature) show(element, item);
    shown.set(element, signature);
  });
}

/** Calls `handlers[name](button)` when a button with that `data-action` is clicked. */
export function onAction(root, handlers) {
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-action]");
    handlers[button?.dataset.action]?.(button);
  });
}
