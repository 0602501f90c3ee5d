// The race on a set of boards.

import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { JUDGE, NEAR, expect, test } from "./fixtures.js";

async function saved(app, name) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.button(name).click()]);
  return readFile(await download.path(), "utf8");
}

test("a set is raced and plotted, and the plot and its data are saved", async ({ app, page }) => {
  await app.open(`board=${NEAR}`);
  await app.choose("Race the searches");
  await app.button("A set of boards").click();
  const boards = page.getByRole("textbox", { name: "Boards to race on" });
  await boards.fill(`${NEAR}\n1,2,3/4,5,5/7,8,0`);
  await app.button("Start the race").click();
  await expect(page.getByText("Those boards cannot be used")).toContainText("line 2");
  await boards.fill(`${NEAR}\n${JUDGE}`);
  await app.button("Start the race").click();
  await expect(page.getByText("The race is over")).toBeVisible();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  const data = await saved(app, "Save the data");
  expect(data.trim().split("\n")).toHaveLength(25);
  expect(data).toContain(`"${JUDGE}",a-star,19,true,`);
  const marks = await page.evaluate(
    (svg) => {
      const plot = new DOMParser().parseFromString(svg, "image/svg+xml");
      const path = plot.querySelector('[data-method="breadth-first"] path');
      return path instanceof SVGElement && [...path.getAttribute("d").matchAll(/M(\d+) (\d+)/g)].map((at) => at.slice(1).map(Number));
    },
    await saved(app, "Save the plot"),
  );
  const [near, far] = marks;
  expect([far[0] > near[0], far[1] < near[1]]).toEqual([true, true]);
});

test("a typed set and its race outlast a reload", async ({ app, page }) => {
  const boards = page.getByRole("textbox", { name: "Boards to race on" });
  await app.open(`board=${NEAR}`);
  await app.choose("Race the searches");
  await app.button("A set of boards").click();
  await boards.fill(`${NEAR}\n1,2,3/4,5,6/0,7,8`);
  await app.button("Start the race").click();
  await expect(page.getByText("The race is over")).toBeVisible();
  const results = () => saved(app, "Save the data");
  const before = await results();
  await page.reload();
  await expect(boards).toHaveValue(`${NEAR}\n1,2,3/4,5,6/0,7,8`);
  await expect(page.getByText("The race is over")).toBeVisible();
  expect(await results()).toBe(before);
});

test("the sample is raced after a change of goal", async ({ app, page }) => {
  for (const fragment of [`board=${NEAR}`, "board=1,3,4/8,0,2/7,6,5&goal=spiral"]) {
    await app.open(`${fragment}&explore=race`);
    await app.button("A set of boards").click();
  }
  await app.button("Start the race").click();
  await expect(app.button("Save the data")).toBeVisible();
  await expect(page.getByText("Those boards cannot be used")).toHaveCount(0);
});
