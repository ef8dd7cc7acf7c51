// A box that finds a patient as one types. Only a pick from its list counts: typed text never stands for a patient.

class PatientPicker extends HTMLElement {
  #request;

  connectedCallback() {
    [this.chosen, this.box] = this.querySelectorAll("input");
    this.list = this.querySelector("[role=listbox]");
    this.box.addEventListener("click", () => this.#suggest());
    this.box.addEventListener("focus", () => this.box.select());
    this.box.addEventListener("blur", () => this.#close());
    this.box.addEventListener("keydown", (event) => this.#onKey(event));
    this.box.addEventListener("input", () => {
      this.#set("");
      this.#mark(null);
      this.#suggest();
    });
    this.list.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus.
    this.list.addEventListener("click", ({ target }) => this.#pick(target.closest("[data-id]")));
  }

  get value() {
    return this.chosen.value;
  }

  choose(id, label) {
    this.box.value = label;
    this.#set(id);
  }

  #set(id) {
    this.chosen.value = id;
    this.box.setCustomValidity(this.box.value && !id ? this.dataset.unchosen : "");
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  async #suggest() {
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    const typed = this.value ? "" : this.box.value;
    const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
    const body = new URLSearchParams({ q: typed, csrfmiddlewaretoken: token });
    const answer = await fetch(this.dataset.url, { method: "POST", body, signal, redirect: "error" }).catch(() => null);
    const options = answer?.ok && (await answer.text().catch(() => null));
    if (!options || signal.aborted) return;
    this.list.innerHTML = options;
    this.list.hidden = false;
    this.box.ariaExpanded = "true";
    this.#mark(typed ? this.list.querySelector("[data-id]") : null);
  }

  #onKey(event) {
    const options = [...this.list.querySelectorAll("[data-id]")];
    const marked = this.list.querySelector("[aria-selected=true]");
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && this.list.hidden) this.#suggest();
    else if (step) this.#mark(options.at((options.indexOf(marked) + step) % options.length));
    else if (event.key === "Enter") this.#pick(marked);
    else if (event.key === "Escape" && !this.list.hidden) this.#close();
    else return;
    event.preventDefault();
  }

  #mark(marked) {
    this.box.removeAttribute("aria-activedescendant");
    for (const option of this.list.children) option.ariaSelected = String(option === marked);
    if (!marked) return;
    marked.id = `${this.list.id}-${marked.dataset.id}`;
    marked.scrollIntoView({ block: "nearest" });
    this.box.setAttribute("aria-activedescendant", marked.id);
  }

  #pick(option) {
    if (!option) return;
    this.choose(option.dataset.id, option.dataset.label);
    this.#close();
  }

  #close() {
    this.#request?.abort();
    this.#mark(null);
    this.list.hidden = true;
    this.box.ariaExpanded = "false";
  }
}

customElements.define("patient-picker", PatientPicker);
