// Keeps the screen from locking. Plain HTTP has no wake lock, but browsers stay awake for a video that is playing.

import { make } from "./dom.js";
import { audioContext } from "./notices.js";

// Safari counts only a video that has sound, though that may be silence. Elsewhere sound would only drain the battery.
const NEEDS_SOUND = navigator.vendor.startsWith("Apple");

const canvas = make("canvas", { width: 2, height: 2 });
const pen = canvas.getContext("2d");
const video = make("video", { id: "awake", playsinline: true, disableremoteplayback: true, "aria-hidden": "true" });
let wanted = false;

// Sound may begin only in answer to a touch.
addEventListener("click", () => wanted && play());

/** @param {boolean} on It may be said again and again, since a browser pauses the video whenever the page is hidden. */
export function stayAwake(on) {
  wanted = on;
  if (on && !document.hidden) play();
  else video.pause();
}

function play() {
  const audio = audioContext();
  if (!video.paused || !canvas.captureStream || (NEEDS_SOUND && !audio)) return;
  if (!video.srcObject) {
    const silence = NEEDS_SOUND && audio ? audio.createMediaStreamDestination().stream.getTracks() : [];
    video.srcObject = new MediaStream([...canvas.captureStream().getTracks(), ...silence]);
    video.muted = !NEEDS_SOUND;
    document.body.append(video);
  }
  video.play().catch(() => null);
  pen?.fillRect(0, 0, 2, 2); // A canvas gives a frame only when it is painted.
}
