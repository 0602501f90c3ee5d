// The shared scenario in WebKitGTK, which has Safari's engine. Selenium drives it over WebDriver.

import { Builder, By, Key, until } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { describePlaying, PATIENCE_MS, WINDOW } from "../cross-browser/scenario.js";

describePlaying("WebKit", async () => {
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService("WebKitWebDriver", { hostname: "127.0.0.1", port, args: [`--port=${port}`] });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start(PATIENCE_MS))
    .withCapabilities({ browserName: "MiniBrowser", timeouts: { script: PATIENCE_MS } })
    .build();
  await driver.manage().window().setRect(WINDOW);
  const find = (xpath) => driver.wait(until.elementLocated(By.xpath(xpath)), PATIENCE_MS);
  return {
    visit: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    back: () => driver.navigate().back(),
    find,
    click: (xpath) => find(xpath).click(),
    pressLeftArrow: () => driver.actions().sendKeys(Key.ARROW_LEFT).perform(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    evaluate: (script) => driver.executeScript(script),
    close: () => driver.quit().finally(() => service.kill()),
  };
});
