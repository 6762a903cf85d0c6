import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, screenshot } from "./support/harness.js";
import { CLASSIC, download, names, openTrain, upload } from "./support/train.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, name?: string) => import("playwright-core").Locator} */
const chart = (page, name = "Solve rate by difficulty") => page.getByRole("img", { name });

test("a network trains, pauses, is used on the way and outlives a reload", async (t) => {
  const { app, page } = await openTrain(t);
  await app.reads("It is untrained");
  await screenshot(page, "train-empty");
  assert.ok(await app.button("Use this network").isDisabled());
  await app.press("Start training");
  await page.getByRole("img", { name: "Solve rate by difficulty" }).locator("circle").nth(13).waitFor();
  await page.getByText("fully random cubes").waitFor();

  await app.press("Pause");
  await app.button("Download my-quick").waitFor();
  await app.says(/Paused my-quick/);
  await assertAccessible(page);
  await screenshot(page, "train-paused");
  const examples = page.locator("dt:text-is('Examples') + dd");
  const paused = await examples.innerText();
  await app.press("Resume");
  await examples.filter({ hasNotText: paused }).waitFor();

  const warning = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await warning).type(), "beforeunload");
  await (await warning).dismiss();
  await app.press("Stop");
  await app.says(/Stopped my-quick/);
  const trained = await download(app, "my-quick");

  page.on("dialog", () => assert.fail("there is no run to lose"));
  await page.reload();
  assert.ok(trained.equals(await download(app, "my-quick")));
  await chart(page).locator("circle").nth(13).waitFor();
});

test("the lesson shows a network that fails at first, and then succeeds", async (t) => {
  const { app, page } = await openTrain(t, { hash: "#/train?v=1&recipe=classic&hidden=40,24&length=500000-examples" });
  const example = page.getByRole("group", { name: "An example" });
  await example.getByRole("img", { name: "The example" }).waitFor();
  await page.getByRole("img", { name: /Layer 1, \d+ of 40 lit; Layer 2, \d+ of 24 lit; Answers/ }).waitFor();
  await app.reads("It is untrained");
  await app.slide("Fresh muddle's length", 3);
  await page.getByRole("img", { name: /Solved 0 of the last [12]/ }).waitFor();

  await app.press("Start training");
  await app.says(/Finished/);
  await page.getByRole("img", { name: /Solved [1-9]\d* of the last/ }).waitFor();
  const [, last, answer, guess] = (await example.innerText()).match(/(\w)'\s+Right answer\s+(\w)\s+Its guess\s+(\w)/) ?? [];
  assert.ok(last && answer === last && guess === last, await example.innerText());
});

test("runs are laid over each other, and the address holds their settings", async (t) => {
  const { app, page } = await openTrain(t, { hash: "#/train?v=1&recipe=classic&length=500000-examples" });
  await app.press("Start training");
  await app.says(/Finished training my-classic\./);
  await page.getByLabel("Learning rate").fill("0.5");
  await page.waitForURL(/recipe=classic&hidden=82&rate=0.5&curriculum=hard-to-easy&seed=1&length=500000-examples/);
  await app.press("Start training");
  await app.says(/Finished training my-classic-2/);
  await upload(page, "extra.safetensors", CLASSIC);
  await app.says(/newest network: extra/);
  await app.reads(/classic, hidden layers 82, rate 0.5, hard-to-easy curriculum, seed 1, 500,224 examples/);
  const curves = await chart(page, "Loss during training").innerHTML();
  assert.match(curves, />rate 8<.*>rate 0.5</);

  await page.reload();
  await chart(page).getByText("rate 0.5").waitFor();
  assert.equal(await chart(page, "Loss during training").innerHTML(), curves);
  assert.equal(await page.getByLabel("Learning rate").inputValue(), "0.5");
  await app.press("Chart my-classic");
  await chart(page).getByText("my-classic-2").waitFor();
});

test("each experiment's link asks its question, and one press answers it", async (t) => {
  const { app, page } = await openTrain(t, { hash: "#/train?experiment=none" });
  await app.alerts(/experiment is not one that the page offers/);
  const questions = { rate: /hundred times larger/, curriculum: /easy things first/, search: /two ways to use it/, article: /sees stickers/, size: /82 hidden nodes/ };
  for (const [key, question] of Object.entries(questions)) {
    await page.goto(`${app.site.url}#/train?v=1&experiment=${key}`);
    await app.reads(question);
  }
  assert.equal(await page.getByText("What to notice").count(), 0);
  await app.press("Run this experiment");
  await page.getByText("What to notice").waitFor({ timeout: 900_000 });
  await screenshot(page, "train-experiment");
  assert.match(page.url(), /experiment=size/);
  assert.deepEqual(await names(page).allInnerTexts(), ["4-nodes", "82-nodes"]);
  assert.match((await chart(page).textContent()) ?? "", /layers 82layers 4/);
  const heightsAtEight = await chart(page).locator("circle:nth-of-type(8)").evaluateAll((dots) => dots.map((dot) => Number(dot.getAttribute("cy"))));
  assert.ok(heightsAtEight[0] + 30 < heightsAtEight[1], String(heightsAtEight));
});

test("settings that cannot work get a plain message", async (t) => {
  const { app, page } = await openTrain(t, PHONE);
  await page.getByLabel("Hidden layers").fill("4000, 4000");
  await app.press("Start training");
  await app.alerts(/would not fit/);

  await page.getByLabel("Hidden layers").fill("40, 40");
  await page.getByRole("alert").waitFor({ state: "detached" });

  await page.getByLabel("Recipe").selectOption("classic");
  assert.equal(await page.getByLabel("Hidden layers").inputValue(), "82");
  await page.getByLabel("Learning rate").fill("1000000");
  await app.press("Start training");
  await app.alerts(/Try a lower learning rate/);

  await page.getByLabel("Learning rate").fill("2");
  await app.press("Start training");
  await page.getByText("anticlockwise turns alone").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), PHONE.viewport.width);
  await screenshot(page, "train-phone");
});

test("the comparison fetches the shipped networks when asked, and measures them", async (t) => {
  /** @type {string[]} */
  const models = [];
  const { app, page } = await openTrain(t, {
    colorScheme: "dark",
    before: ({ page }) => page.on("request", (sent) => models.push(...(sent.url().match(/classic|distance/) ?? []))),
  });
  await upload(page, "mine.safetensors", CLASSIC);
  await app.button("Use mine").waitFor();
  assert.equal(models.length, 0);

  await app.press("Compare networks");
  await page.getByText("The figures").click();
  await app.button("Compare networks").waitFor();
  assert.deepEqual(models, ["classic", "distance"]);
  const labels = ["flagship", "classic (one-way muddles)", "distance", "mine (one-way muddles)"];
  assert.deepEqual(await page.getByRole("rowheader").allInnerTexts(), labels);
  const rates = (/** @type {number} */ row) => page.getByRole("row").nth(row).getByRole("cell").allInnerTexts();
  const classic = await rates(2);
  assert.deepEqual([classic.length, classic[0], classic], [14, "100", await rates(4)]);
  assert.notDeepEqual(classic, await rates(3));
  assert.equal(await page.getByRole("img", { name: "Solve rates compared" }).locator("polyline").count(), 4);
  await assertAccessible(page);
  await screenshot(page, "train-comparison");

  page.once("dialog", (dialog) => dialog.accept());
  await app.press("Delete mine");
  await page.getByRole("rowheader", { name: "mine" }).waitFor({ state: "detached" });
});
