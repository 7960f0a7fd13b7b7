// The cookie did not come back, so fetch the launch's secret from the LMS's storage. The server refuses an empty one.
import { askStorage } from "./storage.js";

const form = document.querySelector("form");
const reply = await askStorage(form.dataset, "lti.get_data");
form.elements.secret.value = reply?.value ?? "";
form.submit();
