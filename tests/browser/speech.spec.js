// The moves are spoken, by a voice that runs on the device.

import { GOAL, NEAR, PHONE, expect, replay, test } from "./fixtures.js";

test.use(PHONE);

const SERVER_VOICES = ["en-US", "zh-CN"].map((lang) => ({ name: "server", lang, localService: false, default: true }));
const deviceVoice = (name, lang) => ({ name, lang, localService: true, default: false });
const FRENCH = deviceVoice("French", "fr-FR");
const VOICES = [...SERVER_VOICES, FRENCH, deviceVoice("English", "en-GB"), deviceVoice("Chinese", "zh_CN")];

/** Stands in for the browser's speech. Saying anything takes a second. */
function installSpeech(voices) {
  let end = 0;
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const synthesis = {
    getVoices: () => voices,
    get speaking() {
      return performance.now() < end;
    },
    speak({ text, voice, lang }) {
      window.said.push(`${voice?.name}, ${lang}: ${text}`);
      end = performance.now() + 1000;
    },
    cancel: () => void (end = 0),
  };
  Object.defineProperty(window, "speechSynthesis", { value: voices ? synthesis : undefined });
}

const said = (page) => page.evaluate(() => window.said);

/** Stops at the first instruction, with the clock held. */
async function followWith(app, voices) {
  await app.page.addInitScript(installSpeech, voices);
  await app.page.clock.install();
  await app.follow(`board=${NEAR}`);
  await app.instructs("Slide tile 4 up");
  await app.page.clock.pauseAt(Date.now() + 60_000);
}

test("one tap has every move spoken to the end, also in a hidden tab", async ({ app, page }) => {
  await followWith(app, VOICES);
  expect(await said(page)).toEqual([]);
  await app.button("Say the moves").tap();
  await app.setHidden(true);
  await page.clock.runFor(20_000);
  await app.shows(GOAL);
  const words = ["Slide tile 4 up", "Slide tile 7 left", "Slide tile 8 left", "Solved!"];
  expect(await said(page)).toEqual(words.map((text) => `English, en-GB: ${text}`));
});

test("the pause is the chosen one and begins when the words end, and silence stops the moves", async ({ app, page }) => {
  await followWith(app, VOICES);
  await page.getByLabel("Pace").selectOption("Pause 5 s");
  await app.button("Say the moves").tap();
  await page.clock.runFor(5700);
  await app.shows(NEAR);
  await page.clock.runFor(500);
  await app.instructs("Slide tile 7 left");
  await app.button("Say the moves").tap();
  expect(await page.evaluate(() => window.speechSynthesis.speaking)).toBe(false);
  await page.clock.runFor(20_000);
  await app.shows(replay(NEAR, "d"));
  expect(await said(page)).toHaveLength(2);
});

test("a Chinese page speaks Chinese", async ({ app, page }) => {
  await followWith(app, VOICES);
  await app.button("Settings").tap();
  await page.getByLabel("Language").selectOption({ index: 1 });
  await page.keyboard.press("Escape");
  await app.button("读出走法").tap();
  await expect.poll(() => said(page)).toEqual(["Chinese, zh-CN: 滑块 4 向上滑"]);
});

for (const [lack, voices] of [
  ["an English voice of its own", [...SERVER_VOICES, FRENCH]],
  ["any speech", null],
]) {
  test(`a device without ${lack} says so, and the moves wait for a tap`, async ({ app, page }) => {
    await followWith(app, voices);
    await app.button("Say the moves").tap();
    await expect(app.instruction).toContainText("no English voice");
    await expect(app.button("Say the moves")).toHaveAttribute("aria-pressed", "false");
    await page.clock.runFor(10_000);
    await app.instruction.tap();
    await app.instructs("Slide tile 7 left");
    expect(await said(page)).toEqual([]);
  });
}
