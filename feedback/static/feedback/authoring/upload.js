// A file input that still holds a file reports no change when that file is mended and chosen again.

export function mount(form) {
  form.addEventListener("click", () => form.reset());
}
