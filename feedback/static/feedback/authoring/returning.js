// Sends the deep-link response to the LMS. The button stays for a second try, once the first has had its time.

import { isNewWindow, passToFrame } from "../../lti/new-window.js";

export function mount(form) {
  const button = form.querySelector("button");
  button.hidden = true;
  if (isNewWindow()) return passToFrame(form);
  setTimeout(() => (button.hidden = false), 10_000);
  form.submit();
}
