// The click and the vibration of a move, and the chime of a finish.

/** A major chord, in hertz. */
const CHIME = [523, 659, 784, 1047];

/** @type {AudioContext | undefined} */
let audio;

// Safari starts sound only while it handles a gesture.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => audio?.state === "suspended" && void audio.resume());
}

/**
 * @param {boolean} sounds
 * @param {boolean} vibrates
 * @param {boolean} isFinish
 */
export function feel(sounds, vibrates, isFinish) {
  // The tile is drawn first.
  requestAnimationFrame(() =>
    setTimeout(() => {
      if (vibrates) navigator.vibrate?.(isFinish ? [20, 70, 20, 70, 50] : 8);
      if (sounds) tone(380 + Math.random() * 60, 0, 0.045);
      if (sounds && isFinish) CHIME.forEach((pitch, index) => tone(pitch, 0.15 + index * 0.1, 0.6));
    }),
  );
}

/**
 * @param {number} pitch
 * @param {number} delay in seconds, as is the length
 * @param {number} length
 */
function tone(pitch, delay, length) {
  audio ??= new AudioContext();
  const [wave, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + delay];
  wave.frequency.value = pitch;
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.1, start + 0.003).exponentialRampToValueAtTime(0.001, start + length);
  wave.connect(volume).connect(audio.destination);
  wave.start(start);
  wave.stop(start + length);
}
