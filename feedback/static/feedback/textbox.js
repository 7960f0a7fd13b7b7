// A text box that loses nothing. Keystrokes go to this device at once, and to the server at most every 30 s.

import { Device } from "./device.js";

const SAVE_AFTER_MS = 30_000;

export class TextBox {
  /** `save(body)` resolves to the API's reply; `load()` resolves to the stored work, or undefined. */
  constructor(root, stored, { save, load }, signal) {
    Object.assign(this, { root, send: save, load, signal });
    this.box = root.querySelector("#strategy");
    this.conflict = root.querySelector("#conflict");
    this.device = new Device(root.dataset.backup, root.dataset.backupSecret);
    this.stored = { text: stored.text, revision: stored.revision };
    // Texts whose reply we may have missed. Finding one on the server is no conflict.
    this.sent = [];
    this.box.value = stored.text;
    this.queue = this.restore(stored).then(() => {
      this.box.readOnly = false;
      return this.changed();
    });

    const on = (target, type, action) => target.addEventListener(type, action, { signal });
    on(this.box, "input", () => this.changed());
    on(this.conflict, "click", ({ target }) => target.dataset.resolve && this.resolve(target.dataset.resolve));
    on(document, "visibilitychange", () => document.hidden && this.saveAtOnce());
    on(window, "pagehide", () => this.saveAtOnce());
    on(window, "online", () => this.save());
    on(window, "beforeunload", (event) => this.isAtRisk && event.preventDefault());
    on(document, "leaving", ({ detail }) => detail.wait(this.leave(detail.reason)));
    on(document, "signed-out", () => this.forgetDevice());
    on(signal, "abort", () => clearTimeout(this.timer));
  }

  /** The server stores neither NUL, which comes with text pasted from PDFs, nor half of a surrogate pair. */
  get text() {
    return this.box.value.replace(/\0/g, "").replace(/\p{Surrogate}/gu, "\ufffd");
  }

  get isSaved() {
    return this.text === this.stored.text;
  }

  get isAtRisk() {
    return !this.isSaved && !this.isOnDevice;
  }

  /** Take up text that an earlier page left on this device. */
  async restore(stored) {
    for (const { text, revision, sent, place } of await this.device.backups()) {
      if (text !== stored.text) {
        this.box.value = text;
        this.sent = sent;
        this.stored = { text: revision === stored.revision ? stored.text : undefined, revision };
        this.reconcile(stored);
        await this.changed();
      }
      this.device.remove(place);
      if (text !== stored.text) return;
    }
  }

  async changed() {
    if (this.isSaved || this.isForgotten) {
      this.device.remove();
    } else {
      if (!this.signal.aborted) this.timer ??= setTimeout(() => this.save(), SAVE_AFTER_MS);
      this.isOnDevice = await this.device.keep({ text: this.text, revision: this.stored.revision, sent: this.sent });
    }
    const { saved, onDevice, unsaved } = this.root.dataset;
    const status = this.isSaved ? (this.text ? saved : "") : this.isOnDevice ? onDevice : unsaved;
    const line = this.root.querySelector("#saving");
    if (line.textContent !== status) line.textContent = status;
  }

  /** Take in what the server holds. Newer text replaces ours only where ours has no unsaved changes. */
  reconcile({ text, revision }) {
    if (revision <= this.stored.revision) return;
    const isOurs = text === this.text || text === this.stored.text || this.sent.includes(text);
    if (!isOurs && !this.isSaved) {
      this.theirs = { text, revision };
      this.conflict.querySelector("blockquote").textContent = text;
      this.conflict.hidden = false;
      return;
    }
    if (!isOurs) this.box.value = text;
    this.accept({ text, revision });
  }

  accept(stored) {
    this.stored = stored;
    this.sent = [];
    this.theirs = undefined;
    this.conflict.hidden = true;
    this.changed();
  }

  resolve(choice) {
    if (choice === "theirs") this.box.value = this.theirs.text;
    if (choice === "both") this.box.value = `${this.theirs.text}\n\n${this.text}`;
    this.accept(this.theirs);
    this.box.focus();
    this.save();
  }

  /** Send the text with `send`, after whatever is already under way. Resolves to the reply. */
  submit(send) {
    this.queue = this.queue.then(async () => {
      const reply = await this.attempt(send);
      if (reply.code !== "stale") return reply;
      const stored = await this.load();
      if (!stored) return { status: 0 };
      const before = this.text;
      // The server can be behind us, after a restore from backup. Then our text is the newer.
      if (stored.revision < this.stored.revision) this.accept({ text: stored.text, revision: stored.revision });
      this.reconcile(stored);
      return this.theirs || this.text !== before ? reply : this.attempt(send);
    });
    return this.queue;
  }

  async attempt(send) {
    const { text } = this;
    this.sent = [...new Set([...this.sent, text])].slice(-3);
    this.changed();
    const reply = await send({ text, revision: this.stored.revision });
    if (reply.ok) this.reconcile({ text, ...reply.data });
    return reply;
  }

  async save() {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isSaved && !this.theirs && !this.isForgotten) await this.submit(this.send);
  }

  /** A page that is closing cannot wait its turn. */
  saveAtOnce() {
    if (!this.isSaved && !this.theirs && !this.isForgotten) this.attempt(this.send);
  }

  /** True if leaving now loses nothing. Signing out also clears this device, so there only the server will do. */
  async leave(reason) {
    if (reason !== "expired") await this.save();
    return reason === "sign-out" ? this.isSaved : !this.isAtRisk;
  }

  forgetDevice() {
    this.isForgotten = true;
    this.device.clear();
  }
}
