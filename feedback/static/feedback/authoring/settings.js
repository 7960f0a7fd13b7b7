import { drawAttention, guard } from "./guard.js";

export function mount(form, signal) {
  const zones = form.elements.time_zone;
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ("hasNoZone" in form.dataset && [...zones.options].some(({ value }) => value === here)) zones.value = here;

  form.addEventListener("input", () => (form.dataset.unsaved = ""));
  // A date with no time is sent as nothing at all, which would quietly mean "never closes".
  form.addEventListener("htmx:confirm", (event) => {
    const unfinished = [...form.elements].find((field) => field.validity.badInput && field.checkVisibility());
    if (event.target === form && unfinished && !unfinished.reportValidity()) event.preventDefault();
  });
  guard(() => "unsaved" in form.dataset, async () => false, signal);
  drawAttention(form);
}
