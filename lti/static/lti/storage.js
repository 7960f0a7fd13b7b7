// LTI platform storage: the LMS's page keeps a value for a tool whose frame is allowed no cookies.

// Canvas's mobile apps offer storage and never answer.
const PATIENCE_MS = 3000;
// The LMS's storage frame may still be loading, and then misses a message.
const REPEAT_MS = 250;

function storageFrame(name) {
  try {
    return name === "_parent" ? window.parent : window.parent.frames[name];
  } catch {
    return undefined; // Asking another site's window for a frame that it lacks throws.
  }
}

/** Resolves to the LMS's reply, or to null if it refuses or stays silent. */
export function askStorage({ frame, origin, state }, subject, value) {
  const message = { subject, key: `forethought-${state}`, value, message_id: `${subject}-${state}` };
  return new Promise((resolve) => {
    const send = () => storageFrame(frame)?.postMessage(message, origin);
    const repeating = setInterval(send, REPEAT_MS);
    const finish = (reply) => {
      clearInterval(repeating);
      resolve(reply);
    };
    window.addEventListener("message", ({ origin: sender, data }) => {
      if (sender === origin && data?.subject === `${subject}.response` && data.message_id === message.message_id) {
        finish(data.error ? null : data);
      }
    });
    setTimeout(finish, PATIENCE_MS, null);
    send();
  });
}
