// Keeps a page's [data-live] part up to date in place, so that focus, typing and open tables are left alone.
//
// <a data-stay>, <form data-filter>   change the address's query without leaving the page
// <a data-stay="top">                 does so, and then goes to the top of the live part
// <input data-search>                 is sent in a header, because a name must not be in an address
// <ul data-holds>                     stays as it is under the pointer or the focus, so that a click cannot go astray
// <input data-updating>               turns the updates off and on
// "changed" from the server           updates at once

import { request } from "./session.js";
import { announce, fail } from "./shell.js";
import { Idiomorph } from "./vendor/idiomorph/idiomorph.esm.js";

const SHORTEST_PAUSE = 5000;
const LONGEST_PAUSE = 60_000;
// A slow reply means a large class or a busy server. This keeps a page to a fiftieth of one core or less.
const PAUSE_PER_REPLY_TIME = 50;
const TYPING_PAUSE = 250;

export function mount(element, signal) {
  const live = element.querySelector("[data-live]");
  const offline = element.querySelector("[data-offline]");
  const on = (target, type, listener) => target.addEventListener(type, listener, { signal });
  let address = location.hash.slice(1);
  let newest = 0;
  let timer;

  function draw(html, asked) {
    const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("[data-live]");
    const around = [];
    for (let node = document.activeElement; live.contains(node); node = node.parentElement) around.push(node);
    Idiomorph.morph(live, [...fresh.childNodes], {
      morphStyle: "innerHTML",
      callbacks: {
        beforeAttributeUpdated: (name, node) => !["open", "tabindex"].includes(name) && !node.closest("[data-filter]"),
        beforeNodeMorphed: (node) => asked || !node.matches?.("[data-holds]:is(:hover, :focus-within)"),
      },
    });
    htmx.process(live);
    // A button may have gone once pressed. The keyboard then carries on from the nearest thing that is left.
    const nearest = around.find((node) => node.isConnected);
    if (nearest && !live.contains(document.activeElement)) {
      if (nearest.tabIndex < 0) nearest.tabIndex = -1;
      nearest.focus({ preventScroll: true });
    }
  }

  async function update({ asked }) {
    const turn = ++newest;
    const started = performance.now();
    clearTimeout(timer);
    const headers = asked ? {} : { "Forethought-Poll": "1" };
    const words = element.querySelector("[data-search]")?.value;
    if (words) headers["Forethought-Search"] = String(new URLSearchParams({ words }));
    const response = await request(address, { signal, headers }).catch(() => {});
    const text = await response?.text().catch(() => {});
    if (signal.aborted || turn !== newest) return false;
    const arrived = Boolean(response?.ok && text);
    pollAfter(Math.min(LONGEST_PAUSE, Math.max(SHORTEST_PAUSE, (performance.now() - started) * PAUSE_PER_REPLY_TIME)));
    if (offline) offline.textContent = arrived ? "" : offline.dataset.offline;
    if (arrived) draw(text, asked);
    else if (asked || response?.status === 401) fail(response?.status ?? 0, text);
    return arrived;
  }

  function poll() {
    const isOff = element.querySelector("[data-updating]")?.checked === false;
    const isCopying = !getSelection().isCollapsed && live.contains(getSelection().anchorNode);
    if (document.hidden || isOff || isCopying) pollAfter(SHORTEST_PAUSE);
    else update({ asked: false });
  }

  function pollAfter(pause) {
    clearTimeout(timer);
    timer = setTimeout(poll, pause);
  }

  function stayAt(path) {
    address = path;
    history.replaceState(null, "", `#${path}`);
    return update({ asked: true });
  }

  function goToTop() {
    live.tabIndex = -1;
    live.focus({ preventScroll: true });
    live.scrollIntoView();
  }

  function filter(form) {
    const url = new URL(address, location.origin);
    for (const [name, value] of new FormData(form)) url.searchParams.set(name, value);
    url.searchParams.delete("page");
    stayAt(url.pathname + url.search);
  }

  on(element, "input", ({ target }) => {
    if (!target.form?.matches("[data-filter]")) return;
    clearTimeout(timer);
    newest++;
    timer = setTimeout(() => filter(target.form), TYPING_PAUSE);
  });
  on(element, "submit", (event) => {
    if (!event.target.matches("[data-filter]")) return;
    event.preventDefault();
    filter(event.target);
  });
  on(element, "click", (event) => {
    const link = event.target.closest("a[data-stay]");
    if (link) {
      event.preventDefault();
      stayAt(link.hash.slice(1)).then((arrived) => arrived && link.dataset.stay === "top" && goToTop());
    }
    if (event.target.closest("[data-print]")) print();
    if (event.target.closest("[data-full-screen]")) document.documentElement.requestFullscreen();
  });
  on(element, "changed", async ({ detail }) => {
    announce(detail.message);
    await update({ asked: true });
  });
  // An LMS decides whether its frame may fill the screen.
  element.querySelector("[data-full-screen]")?.toggleAttribute("hidden", !document.fullscreenEnabled);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    if (document.fullscreenElement) document.exitFullscreen();
  });
  pollAfter(SHORTEST_PAUSE);
}
