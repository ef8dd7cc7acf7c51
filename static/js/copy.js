for (const box of document.querySelectorAll(".copy")) {
  const [field, button] = [box.querySelector("input"), box.querySelector("button")];
  field.addEventListener("focus", () => field.select());
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(field.value);
    button.textContent = button.dataset.done;
  });
}
