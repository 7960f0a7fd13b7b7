// Adding, moving and removing rows. A list is <x data-list> with an <ol>, a <template> of one row and an Add button.

const removedRows = new WeakMap();
const rowsOf = (list) => [...list.children].filter((row) => !removedRows.has(row));

/** Screen readers tell the boxes of a list apart by their numbers. */
function number(form) {
  for (const box of form.querySelectorAll("[data-numbered]")) {
    const row = box.closest("li");
    box.setAttribute("aria-label", `${box.dataset.numbered} ${rowsOf(row.parentElement).indexOf(row) + 1}`);
  }
}

function focusFirstField(row) {
  const fields = row.querySelectorAll("textarea, input[type=text]");
  ([...fields].find((field) => !field.closest("details:not([open])")) ?? row.querySelector("summary")).focus();
}

function add(button) {
  const list = button.closest("[data-list]");
  const rows = list.querySelector(":scope > ol");
  const key = `new${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  rows.insertAdjacentHTML("beforeend", list.querySelector(":scope > template").innerHTML.replaceAll("__key__", key));
  focusFirstField(rows.lastElementChild);
}

function move(button) {
  const row = button.closest("li");
  const rows = rowsOf(row.parentElement);
  if (button.dataset.move === "up") rows[rows.indexOf(row) - 1]?.before(row);
  else rows[rows.indexOf(row) + 1]?.after(row);
  button.focus();
}

function remove(button) {
  const row = button.closest("li");
  const note = document.getElementById("removed").content.firstElementChild.cloneNode(true);
  removedRows.set(note, row);
  row.replaceWith(note);
  note.querySelector("button").focus();
}

function undo(button) {
  const note = button.closest("li");
  note.replaceWith(removedRows.get(note));
  focusFirstField(removedRows.get(note));
}

const ACTIONS = { add, move, remove, undo };

export function manageLists(form, changed) {
  number(form);
  form.addEventListener("click", ({ target }) => {
    const action = Object.keys(ACTIONS).find((name) => name in target.dataset);
    if (!action) return;
    ACTIONS[action](target);
    number(form);
    changed();
  });
  form.addEventListener("input", ({ target }) => {
    const idea = target.closest(".idea");
    if (!idea) return;
    const summary = idea.querySelector("summary");
    const text = (name) => idea.querySelector(`[name$="-${name}"]`).value.trim();
    summary.textContent = text("name") || text("description") || summary.dataset.untitled;
  });
}
