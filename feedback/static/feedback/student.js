// The student's page: check a strategy, dispute a hint, answer. The server sends each changing part as HTML.

import { request } from "./session.js";
import { fail, open, warn } from "./shell.js";
import { TextBox } from "./textbox.js";

const POLL = { "Forethought-Poll": "1" };
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms * (0.75 + Math.random() / 2)));

/** Never throws. Status 0 means that there was no reply. */
async function call(method, url, data, headers = {}) {
  const body = data && JSON.stringify(data);
  try {
    const response = await request(url, {
      method,
      body,
      headers: { "Content-Type": "application/json", ...headers },
      // Lets a save outlive the page, but browsers refuse it for a large body.
      keepalive: method === "PUT" && body.length < 15_000,
      signal: AbortSignal.timeout(20_000),
    });
    const reply = response.status < 500 ? await response.json() : {};
    if (response.status === 401) fail(401);
    return { ok: response.ok, status: response.status, data: reply, code: reply.code, message: reply.message };
  } catch {
    return { status: 0 };
  }
}

function newRequestId() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function mount(root, signal) {
  const { workUrl, textUrl, draftsUrl, answerUrl } = root.dataset;
  const first = JSON.parse(root.dataset.state);
  const { wording } = first;
  const shown = {};
  let state = first;
  let proposed; // The answer that awaits confirmation, and the form that it came from.
  let asked = 0;
  let isWatching = false;

  const load = async (headers) => {
    const reply = await call("GET", workUrl, undefined, headers);
    return reply.ok ? reply.data : undefined;
  };
  const textBox = new TextBox(root, first, { save: (body) => call("PUT", textUrl, body), load }, signal);

  /** A part is replaced only if it changed, so that a half-made choice and the focus survive. */
  function show(next, { withAnswer = !proposed } = {}) {
    state = next;
    for (const [name, html] of Object.entries(next.panels)) {
      if (shown[name] === html || (name === "answer" && !withAnswer)) continue;
      const panel = root.querySelector(`[data-panel="${name}"]`);
      const focused = panel.contains(document.activeElement) && document.activeElement.id;
      panel.innerHTML = shown[name] = html;
      if (focused) document.getElementById(focused)?.focus();
    }
    textBox.reconcile(next);
    watch();
  }

  /** Show a reply that nobody pressed a button for, unless a button has been pressed since it was asked for. */
  async function refresh(url = workUrl) {
    const before = asked;
    const reply = await call("GET", url, undefined, POLL);
    if (reply.ok && before === asked && !signal.aborted) show(reply.data);
  }

  /** Poll while feedback or a grade is on its way, ever more slowly, so that a busy server is not made busier. */
  async function watch() {
    if (isWatching) return;
    isWatching = true;
    let [hintPause, gradePause] = [300, state.busy ? 60_000 : 4000];
    let gradeAt = Date.now() + gradePause;
    while (!signal.aborted) {
      if (root.querySelector("[data-pending]")) {
        if (state.busy) hintPause = Math.max(hintPause, 2000);
        await sleep(hintPause);
        hintPause = Math.min(hintPause * 1.5, 5000);
        const wasReading = document.activeElement.id === "reply";
        await refresh(`${draftsUrl}/${state.draft.number}`);
        if (wasReading && !root.querySelector("[data-pending]")) turnTo("#reply");
      } else if (state.grade_pending) {
        await sleep(250);
        if (Date.now() < gradeAt) continue;
        await refresh();
        gradeAt = Date.now() + (gradePause *= 3);
      } else break;
    }
    isWatching = false;
  }

  function turnTo(selector) {
    const panel = root.querySelector(selector);
    panel.blur();
    panel.focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest" });
  }

  /** Send until the server answers; every call is safe to repeat. Resolves to the new state, if there is one. */
  async function persist(form, send) {
    const error = form.querySelector(".notice.bad");
    error.textContent = "";
    let reply = await send();
    for (let pause = 1000; reply.status === 0 || reply.status === 429 || reply.status >= 500; pause *= 1.5) {
      error.textContent = root.dataset.retrying;
      await sleep(Math.min(pause, 10_000));
      if (signal.aborted || !form.isConnected) return undefined;
      reply = await send();
    }
    asked += 1;
    error.textContent = reply.ok || (reply.code === "stale" && textBox.theirs) ? "" : reply.message;
    if (reply.code === "stale" && textBox.theirs) turnTo("#conflict");
    if (reply.code === "outdated" || reply.code === "closed") refresh();
    if (reply.code === "problem_changed") {
      if (await textBox.leave("page")) await open();
      warn(reply.message);
    }
    return reply.ok ? reply.data : undefined;
  }

  const actions = {
    async check(form) {
      // Text typed between retries is a new draft, and so needs a new id.
      const ids = new Map();
      const send = (body) => {
        if (!ids.has(body.text)) ids.set(body.text, newRequestId());
        return call("POST", draftsUrl, { ...body, wording, request_id: ids.get(body.text) });
      };
      const next = await persist(form, () => textBox.submit(send));
      if (!next) return;
      show(next);
      turnTo("#reply");
    },

    async dispute(form) {
      const body = { hint: Number(form.dataset.hint), sentence: Number(new FormData(form).get("sentence")) };
      const next = await persist(form, () => call("POST", `${draftsUrl}/${form.dataset.draft}/disputes`, body));
      if (!next) return;
      show(next);
      turnTo("#reply");
    },

    async answer(form) {
      const body = { ...Object.fromEntries(new FormData(form)), wording };
      const next = await persist(form, () => call("POST", answerUrl, body));
      if (!next) return;
      const panel = root.querySelector("#answer");
      const before = { nodes: [...panel.childNodes], html: shown.answer };
      show(next, { withAnswer: true });
      proposed = panel.querySelector("[data-back]") ? { body, ...before } : undefined;
      turnTo("#answer");
    },

    async confirm(form) {
      const body = { ...proposed.body, confirmed: true };
      const next = await persist(form, () => call("POST", answerUrl, body));
      if (!next) return;
      proposed = undefined;
      show(next);
      turnTo("#answer");
    },
  };

  root.addEventListener("submit", async (event) => {
    event.preventDefault();
    const form = event.target;
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    await actions[form.dataset.action](form);
    form.ariaBusy = null;
  });
  root.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-back]") || target.form.ariaBusy) return;
    root.querySelector("#answer").replaceChildren(...proposed.nodes);
    shown.answer = proposed.html;
    proposed = undefined;
    turnTo("#answer");
  });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });

  show(first);
}
