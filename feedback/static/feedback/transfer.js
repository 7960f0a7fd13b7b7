import { cutShort } from "./authoring/upload.js";

export function mount(form) {
  const input = form.elements.file;
  // An input that still holds a file reports no change when that file is mended and chosen again.
  input.addEventListener("click", () => {
    input.value = "";
    form.querySelector("#preview").replaceChildren();
  });
  form.addEventListener("htmx:configRequest", ({ detail }) => {
    if (input.files.length) detail.formData.set("file", cutShort(input));
  });
}
