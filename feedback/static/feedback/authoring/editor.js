// The problem editor. After each pause in typing, the server keeps the fields, previews them and tries them.

import { request } from "../session.js";
import { fail } from "../shell.js";
import { drawAttention, guard } from "./guard.js";
import { manageLists } from "./lists.js";
import { cutShort } from "./upload.js";

const PAUSE = 700;
const RETRY = 10_000;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Calls of `job` never overlap, and those that arrive while it runs become one. */
function oneAtATime(job) {
  let last = Promise.resolve();
  let isQueued = false;
  return () => {
    if (isQueued) return last;
    isQueued = true;
    return (last = last.then(() => ((isQueued = false), job())));
  };
}

export function mount(form, signal) {
  const [preview, tried, status, figure] = ["preview", "tried", "kept", "figure"].map((id) => form.querySelector(`#${id}`));
  let edits = 0;
  let keptEdits = 0;
  let timer;
  let lastTried;

  const post = (url, body) => request(url, { method: "POST", body, signal });
  const postFields = (url) => post(url, new URLSearchParams(new FormData(form)));
  const showStatus = (text) => status.textContent === text || (status.textContent = text);

  // The figure is not sent with each preview, because it may be large.
  function showFigure() {
    preview.querySelector(".figure")?.remove();
    const image = figure.querySelector("img")?.cloneNode();
    if (image) preview.querySelector(".problem .prose").append(Object.assign(image, { className: "figure" }));
  }

  const keep = oneAtATime(async () => {
    const sent = edits;
    if (sent === keptEdits || signal.aborted) return true;
    try {
      const response = await postFields(form.dataset.keep);
      if (!response.ok) throw new Error(response.status === 401 ? "expired" : "refused");
      const fresh = Object.assign(document.createElement("template"), { innerHTML: await response.text() });
      preview.querySelector(".student").replaceWith(fresh.content.querySelector(".student"));
    } catch ({ message }) {
      showStatus(message === "expired" ? document.body.dataset.expired : status.dataset.lost);
      if (message !== "expired") later(RETRY);
      return false;
    }
    keptEdits = sent;
    showFigure();
    showStatus(status.dataset.kept);
    return true;
  });

  const tryOut = oneAtATime(async () => {
    let html = form.querySelector("#not-tried").innerHTML;
    tried.setAttribute("aria-busy", "true");
    try {
      let response = await postFields(form.dataset.try);
      while (response.status === 202) {
        await pause(400);
        response = await request(response.headers.get("Location"), { signal });
      }
      if (response.ok) html = await response.text();
    } catch {
      // The notice above says so.
    }
    if (html !== lastTried) tried.innerHTML = lastTried = html;
    tried.removeAttribute("aria-busy");
  });

  function later(milliseconds) {
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(async () => (await keep()) && tryOut(), milliseconds);
  }

  function changed() {
    edits += 1;
    later(PAUSE);
  }

  async function uploadFigure({ target }) {
    const body = new FormData();
    body.append("file", cutShort(target));
    target.value = "";
    const response = await post(form.dataset.figure, body).catch(() => undefined);
    if (!response?.ok && response?.status !== 422) return fail(response?.status ?? 0, await response?.text());
    const html = await response.text();
    form.querySelector("#figure-faults").innerHTML = response.ok ? "" : html;
    if (!response.ok) return;
    figure.innerHTML = html;
    changed();
    form.elements.alt.focus();
  }

  function goTo(name) {
    const field = form.querySelector(`[name="${CSS.escape(name)}"]`);
    for (let box = field.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
    field.focus();
  }

  manageLists(form, changed);
  guard(() => edits !== keptEdits, keep, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  form.querySelector("#figure-file").addEventListener("change", uploadFigure);
  form.addEventListener("input", ({ target }) => {
    if (target.name === "strategy") later(PAUSE);
    else if (target.name) changed();
  });
  // Enter in a one-line field would publish a half-made edit to the class.
  form.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input:not([type=file])") && event.preventDefault());
  form.addEventListener("click", ({ target }) => {
    if (target.dataset.goTo) goTo(target.dataset.goTo);
    if (!("removeFigure" in target.dataset)) return;
    figure.replaceChildren();
    form.querySelector("#figure-file").focus();
    changed();
  });
  // Fields that reached the server after a save, a discard or a file would come back as unsaved changes.
  document.addEventListener("htmx:confirm", async (event) => {
    event.preventDefault();
    await keep();
    event.detail.issueRequest();
  }, { signal });
  // What is typed while a save is on its way would be lost with the page.
  form.addEventListener("htmx:beforeRequest", () => (form.inert = true));
  form.addEventListener("htmx:afterRequest", ({ detail }) => (form.inert = detail.xhr.status === 204));

  if ("unsaved" in form.dataset) showStatus(status.dataset.kept);
  showFigure();
  drawAttention(form);
  tryOut();
}
