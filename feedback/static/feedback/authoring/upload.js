/** One byte past the input's limit is enough for the server to refuse a file, so a huge one is never sent whole. */
export function cutShort(input) {
  const [file] = input.files;
  return new File([file.slice(0, Number(input.dataset.largest) + 1)], file.name);
}

export function mount(form) {
  // A file input that still holds a file reports no change when that file is mended and chosen again.
  form.addEventListener("click", () => form.reset());
  form.addEventListener("htmx:configRequest", ({ detail }) => detail.formData.set("file", cutShort(form.elements.file)));
}
