// Adds, removes and reorders the rows of a prescription. They are saved in the order shown.

const rows = document.querySelector(".prescription");
const form = rows.closest("form");

form.addEventListener("click", ({ target }) => {
  const row = target.closest("li");
  if (target.matches("[data-add]")) {
    rows.append(document.querySelector("#blank-row").content.cloneNode(true));
    rows.lastElementChild.querySelector("input").focus();
  } else if (target.matches("[data-up]")) {
    row.previousElementSibling?.before(row);
    target.focus();
  } else if (target.matches("[data-remove]")) {
    row.remove();
    form.querySelector("[data-add]").focus();
  }
});

form.addEventListener("submit", () => {
  for (const [number, row] of [...rows.children].entries()) {
    for (const box of row.querySelectorAll("[name]")) box.name = box.name.replace(/-\w+-/, `-${number}-`);
  }
  form.elements["form-TOTAL_FORMS"].value = rows.children.length;
  form.elements["form-INITIAL_FORMS"].value = 0;
});
