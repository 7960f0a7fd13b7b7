// What the editor and the settings share: pointing to a notice, and guarding work that the server does not have.

export function drawAttention(form) {
  const notice = form.querySelector("[data-attention]");
  notice?.focus({ preventScroll: true });
  notice?.scrollIntoView({ block: "center" });
}

/** `rescue` may store the work, and resolves to whether it did. */
export function guard(isAtRisk, rescue, signal) {
  document.addEventListener("leaving", ({ detail }) => isAtRisk() && detail.wait(rescue()), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && isAtRisk() && rescue(), { signal });
  addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault(), { signal });
}
