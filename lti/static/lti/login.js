// Goes on to the LMS only once the launch's secret is kept: in a cookie, in the LMS's storage, or in a new window.
import { standInForWindow } from "./new-window.js";
import { askStorage } from "./storage.js";

const opening = document.getElementById("opening");
const newWindow = document.getElementById("new-window");
const launch = opening.dataset;

function hasCookie() {
  try {
    return document.cookie.includes(`${launch.probe}=`);
  } catch {
    return false; // A sandboxed frame may not even look.
  }
}

// Safari can accept a cookie and then lose it, so storage is used too. With a cookie, it is not worth a long wait.
const stored = launch.frame ? askStorage(launch, "lti.put_data", launch.secret) : null;
if (hasCookie()) await Promise.race([stored, new Promise((resolve) => setTimeout(resolve, 300))]);

if (hasCookie() || window.top === window || (await stored)) {
  location.replace(launch.authUrl);
} else {
  standInForWindow(newWindow, document.getElementById("reply"), launch.state);
  opening.hidden = true;
  newWindow.hidden = false;
  newWindow.addEventListener("submit", () => {
    newWindow.hidden = true;
    document.getElementById("opened").hidden = false;
  });
}
