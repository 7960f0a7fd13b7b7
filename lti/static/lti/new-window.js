// A deep link's reply, when the launch fell back to a new window. Canvas and Moodle take a reply only inside their
// dialog, so the window passes it to the frame that opened it.

// Names the window, which has no other way to tell itself from one that the LMS opened.
const PREFIX = "forethought-window-";
const PATIENCE_MS = 3000;

/** In the frame: `launching` is to open the window, and `replying` to post what that window passes back. */
export function standInForWindow(launching, replying, state) {
  launching.target = PREFIX + state;
  addEventListener("message", ({ origin, source, data }) => {
    if (origin !== location.origin || !data?.deepLink) return;
    replying.action = data.deepLink.address;
    replying.elements.JWT.value = data.deepLink.jwt;
    replying.submit();
    source.close();
  });
}

export const isNewWindow = () => window.name.startsWith(PREFIX);

/** In the window, which the frame then closes. If the frame has gone, it shows `lti/reply_not_taken.html`. */
export function passToFrame(form) {
  window.opener?.postMessage({ deepLink: { address: form.action, jwt: form.elements.JWT.value } }, location.origin);
  setTimeout(() => (document.getElementById("reply-not-taken").hidden = false), PATIENCE_MS);
}
