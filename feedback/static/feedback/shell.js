// Opens the page that the address's fragment names, and gives pages what they share: messages, downloads, scripts.
//
// <div data-script="x.js">   imports x.js and calls its mount(element, signal); signal aborts when the element goes
// <a data-download href>     fetches with the token and saves the file
// "leaving" on document      lets a page finish saving: event.detail.wait(promise that is true if nothing is lost)

import { authorization, forgetToken, isSignedIn, request } from "./session.js";

const texts = document.body.dataset;
const page = document.getElementById("page");
const mounted = new Map();
const modules = new Map();
let opened;
let statusTimer;

export function warn(message) {
  document.getElementById("alert").textContent = message;
}

export function announce(message) {
  document.getElementById("status").textContent = message;
  clearTimeout(statusTimer);
  if (message) statusTimer = setTimeout(() => announce(""), 8000);
}

function showTemplate(id) {
  page.replaceChildren(document.getElementById(id).content.cloneNode(true));
  settle();
}

async function mayLeave(reason) {
  const waits = [];
  document.dispatchEvent(new CustomEvent("leaving", { detail: { reason, wait: (promise) => waits.push(promise) } }));
  return (await Promise.all(waits)).every(Boolean);
}

/** Tell the person why a request failed. Status 0 means that there was no reply. */
export async function fail(status, message) {
  if (status !== 401) return warn(status === 0 ? texts.offline : status < 500 && message ? message : texts.failed);
  if (!(await mayLeave("expired"))) return warn(texts.expired);
  forgetToken({ everyLaunch: false });
  showTemplate("signed-out");
}

async function fetchOrFail(url, options) {
  const response = await request(url, options).catch(() => undefined);
  if (response?.ok) return response;
  await fail(response?.status ?? 0, await response?.text());
  return undefined;
}

async function load(element) {
  modules.set(element.dataset.script, await import(element.dataset.script));
}

/** Nothing takes a key or a click before its script listens: it is mounted in the turn that shows it, or is inert. */
async function mount(element, signal) {
  if (!modules.has(element.dataset.script)) {
    element.inert = true;
    await load(element).catch(() => fail(0));
    element.inert = false;
  }
  if (!signal.aborted) modules.get(element.dataset.script)?.mount(element, signal);
}

function settle() {
  for (const [element, controller] of mounted) {
    if (element.isConnected) continue;
    controller.abort();
    mounted.delete(element);
  }
  for (const element of page.querySelectorAll("[data-script]")) {
    if (mounted.has(element)) continue;
    const controller = new AbortController();
    mounted.set(element, controller);
    mount(element, controller.signal);
  }
  const links = [...page.querySelectorAll(".bar nav a")].filter((link) => location.hash.startsWith(link.hash));
  links.sort((a, b) => b.hash.length - a.hash.length)[0]?.setAttribute("aria-current", "page");
  document.title = [page.querySelector("h1")?.textContent.trim(), "Forethought"].filter(Boolean).join(" – ");
}

function goToTop() {
  const heading = page.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  scrollTo(0, 0);
  // In Canvas it is the page around the frame that has scrolled, and would hide the heading and any message.
  document.querySelector(".messages").scrollIntoView({ block: "nearest" });
}

/** Open the page that the address names, or open it afresh. */
export async function open() {
  if (!isSignedIn()) return showTemplate("signed-out");
  // Only our own pages are ever fetched, whatever a link puts in the fragment.
  const wanted = new URL(location.hash.slice(1), location.origin);
  const isOurs = wanted.origin === location.origin && wanted.pathname.startsWith(texts.home);
  const hash = location.hash;
  const response = await fetchOrFail(isOurs ? wanted : texts.home);
  const html = response?.headers.get("Content-Type")?.startsWith("text/html") ? await response.text() : undefined;
  const scripted = new DOMParser().parseFromString(html ?? "", "text/html").querySelectorAll("[data-script]");
  await Promise.allSettled([...scripted].map(load));
  if (hash !== location.hash) return;
  if (html === undefined) return opened || !isSignedIn() ? undefined : showTemplate("unreachable");
  const { pathname, search } = new URL(response.url);
  history.replaceState(null, "", `#${pathname}${search}`);
  warn("");
  announce("");
  // The page's scripts are mounted after this callback, so that they can put the focus elsewhere.
  htmx.swap(page, html, { swapStyle: "innerHTML" }, { afterSwapCallback: () => opened && goToTop() });
  opened = location.hash;
}

async function download(link) {
  const response = await fetchOrFail(link.href);
  if (!response) return;
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const [, encoded, plain] = disposition.match(/filename\*=utf-8''([^;]+)|filename="([^"]+)"/i) ?? [];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: encoded ? decodeURIComponent(encoded) : plain }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function signOut() {
  if (!(await mayLeave("sign-out")) && !confirm(texts.unsaved)) return;
  document.dispatchEvent(new Event("signed-out"));
  await request(texts.signOut, { method: "POST" }).catch(() => undefined);
  forgetToken({ everyLaunch: true });
  warn("");
  showTemplate("signed-out");
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers.Authorization = authorization();
});
document.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful && warn(""));
document.addEventListener("htmx:responseError", ({ detail }) => fail(detail.xhr.status, detail.xhr.responseText));
document.addEventListener("htmx:sendError", () => fail(0));
document.addEventListener("htmx:timeout", () => fail(0));
document.addEventListener("htmx:afterSettle", settle);
document.addEventListener("go", async ({ detail }) => {
  history.pushState(null, "", `#${detail.path}`);
  await open();
  announce(detail.message);
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-download]");
  if (link) {
    event.preventDefault();
    download(link);
  }
  if (event.target.closest("button[data-sign-out]")) signOut();
  if (event.target.closest("button[data-reload]")) open();
});
addEventListener("hashchange", async () => {
  if ((await mayLeave("page")) || confirm(texts.unsaved)) return open();
  history.replaceState(null, "", opened);
});

// Canvas grows its frame on request; other platforms ignore the message, and the page scrolls.
new ResizeObserver(() => {
  parent.postMessage({ subject: "lti.frameResize", height: Math.max(600, Math.ceil(document.body.offsetHeight)) }, "*");
}).observe(document.body);

open();
