// Unsaved text in this browser. It is encrypted with a key that only its author's page is given, because computers are
// shared and few people sign out.

import { tryStorage } from "./session.js";

const toText = (bytes) => btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
const toBytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export class Device {
  constructor(name, secret) {
    this.prefix = `forethought.text.${name}.`;
    // Each page has a place of its own, so that two tabs cannot overwrite each other's unsaved text.
    this.place = this.prefix + Math.random().toString(36).slice(2);
    this.key = crypto.subtle?.importKey("raw", toBytes(secret), "AES-GCM", false, ["encrypt", "decrypt"]);
  }

  get places() {
    return tryStorage(() => Object.keys(localStorage).filter((place) => place.startsWith(this.prefix))) ?? [];
  }

  /** What this person's other pages have left, newest first. Each has its `place`. */
  async backups() {
    const opened = await Promise.allSettled(
      this.places.map(async (place) => {
        const [iv, sealed] = localStorage.getItem(place).split(" ").map(toBytes);
        const plain = await crypto.subtle.decrypt({ name: "AES-GCM", iv }, await this.key, sealed);
        return { ...JSON.parse(new TextDecoder().decode(plain)), place };
      }),
    );
    return opened.flatMap(({ value }) => value ?? []).sort((a, b) => b.at - a.at);
  }

  /** Resolves to false if this browser will not keep it. */
  async keep(backup) {
    const turn = (this.turn = {});
    try {
      const iv = crypto.getRandomValues(new Uint8Array(12));
      const plain = new TextEncoder().encode(JSON.stringify({ ...backup, at: Date.now() }));
      const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await this.key, plain);
      if (turn === this.turn) localStorage.setItem(this.place, `${toText(iv)} ${toText(sealed)}`);
      return true;
    } catch {
      return false;
    }
  }

  remove(place = this.place) {
    if (place === this.place) this.turn = undefined;
    tryStorage(() => localStorage.removeItem(place));
  }

  clear() {
    for (const place of [this.place, ...this.places]) this.remove(place);
  }
}
