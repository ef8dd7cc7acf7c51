// Who changed what and when, and undo.

import { fill, onAction, showList, slot } from "./dom.js";
import { say, when, words } from "./format.js";

export function startHistory(root, { store }, messages) {
  function show() {
    const { next_to_undo: next, recent_changes: changes } = store.review;
    const title = next ? say("undo", { action: words.actions[next.action], author: next.author }) : "";
    fill(root, { undo: { disabled: !next, title }, "no-changes": !changes.length });
    showList(slot(root, "changes"), "change-row", changes.map(row));
  }

  store.addEventListener("change", show);
  store.addEventListener("refused", ({ detail }) => messages.refuse(detail));
  store.addEventListener("corrected", () => {
    messages.tell(words.actions[store.review.recent_changes.find(({ author }) => author).action]);
  });
  onAction(root, { undo: () => store.correctRecording("POST", "undo/") });
  show();
}

function row({ action, author, at, undone }) {
  return {
    action: { textContent: words.actions[action], className: undone ? "undone" : "" },
    undone,
    author: author ?? words.the_machine,
    at: { textContent: when(at), dateTime: at },
  };
}
