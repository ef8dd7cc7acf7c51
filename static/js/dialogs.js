// A button with `data-dialog` opens the dialog of that id.

import "./patient-picker.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-dialog]");
  if (!button) return;
  const dialog = document.getElementById(button.dataset.dialog);
  if (dialog.closest("details")) document.body.append(dialog); // Inside a closed menu, it would be hidden too.
  button.closest("details")?.removeAttribute("open");
  dialog.showModal();
});
