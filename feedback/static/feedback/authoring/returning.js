// Sends the deep-link response to the LMS. The button stays for a second try, once the first has had its time.

export function mount(form) {
  const button = form.querySelector("button");
  button.hidden = true;
  setTimeout(() => (button.hidden = false), 10_000);
  form.submit();
}
