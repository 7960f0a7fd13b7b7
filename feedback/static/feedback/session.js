// The launch's bearer token, and requests that carry it.

const PREFIX = "forethought.launch.";
const { launch, address, person, token: fresh } = document.body.dataset;

/** Browsers that block storage throw on any use of it, and the page must work all the same. */
export function tryStorage(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const stored = (key) => JSON.parse(sessionStorage.getItem(key));

function forgetLaunches(isStale) {
  tryStorage(() => {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(PREFIX) && isStale(stored(key))) sessionStorage.removeItem(key);
    }
  });
}

let token = fresh || tryStorage(() => stored(PREFIX + launch).token);
if (fresh) {
  // Otherwise the Back button would show this person the work of whoever used the tab before.
  forgetLaunches((other) => other.person !== person);
  tryStorage(() => sessionStorage.setItem(PREFIX + launch, JSON.stringify({ token, person })));
  delete document.body.dataset.token;
  history.replaceState(null, "", address);
}

export const isSignedIn = () => Boolean(token);
export const authorization = () => `Bearer ${token}`;

export function request(url, options = {}) {
  return fetch(url, { ...options, credentials: "omit", headers: { ...options.headers, Authorization: authorization() } });
}

export function forgetToken({ everyLaunch }) {
  forgetLaunches((other) => everyLaunch || other.token === token);
  token = undefined;
}
