// Each screen on a phone: it fits, also when narrow, in large text and in Chinese, and axe finds nothing.

import { JUDGE, PHONE, expect, test } from "./fixtures.js";
import { expectAccessible, expectInSight, expectUnclipped } from "./looks.js";
import { givePhoto } from "./pictures.js";

test.use(PHONE);

const GOAL_SIDE = "When it is finished";

/** Each step leads from the one before to another screen, and gives the parts that must be in sight there. */
const TOUR = {
  play: async (app) => {
    await app.open();
    return [app.board, app.status, app.button("Solve"), app.place("Solve my puzzle")];
  },
  learn: async (app) => {
    await app.place("Learn").tap();
    return [app.button("Teach me"), app.button("Search laboratory")];
  },
  giving: async (app) => {
    await app.place("Solve my puzzle").tap();
    return [app.page.getByText("Photo of the puzzle"), app.button("Type it in"), app.page.getByText("Finished picture")];
  },
  tapping: async (app) => {
    await app.button("Type it in").tap();
    return [app.textBox, app.cell(4, 4), app.button("1"), app.button("Erase")];
  },
  "a full frame": async (app) => {
    await app.textBox.fill("1 5 2\n4 8 3\n7 6 9");
    return [app.status, app.cell(3, 3), app.button("9 goes into a slot")];
  },
  "a refused text": async (app) => {
    await app.textBox.fill("2,1/3,0\n1 q/2 0 4");
    return [app.textBox, app.status];
  },
  "an unsolvable reading": async (app) => {
    await app.button("Back").tap();
    await givePhoto(app.page, { board: "2,1,3/4,5,6/7,0,8" });
    return [app.button("Swap 1 and 2"), app.status, app.cell(1, 1), app.cell(3, 3, GOAL_SIDE)];
  },
  "a reading": async (app) => {
    await app.button("Swap 1 and 2").tap();
    return [app.cell(1, 1), app.cell(3, 3, GOAL_SIDE), app.status, app.button("Show me the moves")];
  },
  mending: async (app) => {
    await app.cell(1, 1).tap();
    return [app.cell(3, 3), app.button("8"), app.button("Done")];
  },
  "the grid": async (app) => {
    await app.button("Adjust the grid").tap();
    return [app.button("Bottom right corner"), app.page.getByRole("slider"), app.button("Read it")];
  },
  following: async (app) => {
    await app.follow(`board=${JUDGE}`);
    return [app.board, app.status, app.instruction, app.button("Say the moves"), app.button("I lost my place")];
  },
  "a lost place": async (app) => {
    await app.button("I lost my place").tap();
    return [app.page.getByText("Photo of the puzzle"), app.board, app.button("It matches")];
  },
};

/** As a browser's setting for the size of text does. */
async function setTextSize(page, pixels) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
}

test("every screen fits, narrow and in large text too, and passes axe", async ({ app, page }) => {
  test.slow();
  for (const [screen, reach] of Object.entries(TOUR)) {
    await expectInSight(await reach(app), screen);
    await expectAccessible(page, screen);
    await page.setViewportSize({ width: 320, height: 568 });
    await expectUnclipped(page, `${screen} at 320 px`);
    await page.setViewportSize(PHONE.viewport);
    await setTextSize(page, 24);
    await expect(page.locator("html")).toHaveCSS("font-size", "24px");
    await expectUnclipped(page, `${screen} in large text`);
    await setTextSize(page, 16);
  }
});

const PATHS = {
  "en-GB": [["Settings"], ["New game"], ["My games"], ["Learn", "Help"], ["Learn", "Check an answer"]],
  "zh-CN": [
    ["设置"],
    ["新的一局"],
    ["我的对局"],
    ["学习", "帮助"],
    ["学习", "检查答案"],
    ["解我的拼图", "手动输入"],
    ["玩一局", "求解"],
  ],
};

for (const [locale, paths] of Object.entries(PATHS)) {
  test.describe(`in a browser that speaks ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("nothing is clipped at 320 px", async ({ app, page }) => {
      await app.open(`board=${JUDGE}`);
      for (const path of paths) {
        for (const name of path) {
          await app.button(name).or(app.place(name)).tap();
          await expectUnclipped(page, name);
        }
        await page.keyboard.press("Escape");
      }
    });
  });
}
