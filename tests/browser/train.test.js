import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { CubePage } from "./support/cube.js";
import { PHONE, assertAccessible, openApp, screenshot } from "./support/harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** A file written by the command line. */
const CLASSIC = await readFile("static/models/classic.safetensors");

/** @param {Parameters<typeof openApp>} parameters */
async function openTrain(...[t, options]) {
  const app = new CubePage(await openApp(t, { hash: "#/train", ...options }));
  return { app, page: app.page };
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {Buffer} buffer
 */
function upload(page, name, buffer) {
  return page.getByLabel("Upload a network").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
}

/**
 * @param {CubePage} app
 * @param {string} name
 */
async function download(app, name) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(`Download ${name}`)]);
  assert.equal(file.suggestedFilename(), `${name}.safetensors`);
  return readFile(await file.path());
}

/**
 * Checks that the cube page has the network, by solving an easy cube with it.
 * @param {CubePage} app
 * @param {string} name
 */
async function solveWith(app, name) {
  await app.load("R' U'");
  assert.equal(await app.page.getByRole("combobox", { name: "Network" }).inputValue(), name);
  await app.press("Solve");
  await app.says(/Solved/);
}

test("a network trains, pauses, is used on the way and outlives a reload", async (t) => {
  const { app, page } = await openTrain(t);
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

  await app.press("Use this network");
  await solveWith(app, "my-quick");
  await page.getByRole("link", { name: "Train" }).click();
  await app.press("Stop");
  await app.says(/Stopped my-quick/);
  const trained = await download(app, "my-quick");

  await page.reload();
  assert.ok(trained.equals(await download(app, "my-quick")));
  await upload(page, "copy.safetensors", trained);
  await app.says(/newest network: copy/);
  await app.press("Use this network");
  await solveWith(app, "copy");
});

test("the cube is solved by the user's own weights", async (t) => {
  const { app, page } = await openTrain(t);
  // Beyond the endgame table, and one-way, so that the shipped classic solves it.
  const muddle = "R' U' F' L' D' B' R'";
  await page.getByLabel("Recipe").selectOption("classic");
  await page.getByLabel("Learning rate").fill("0.000000001");
  await app.press("Start training", "Use this network");
  await app.choose("Method", "greedy");
  await app.load(muddle);
  await app.press("Solve");
  await app.says(/position repeated|limit of \d+ moves/);

  await page.getByRole("link", { name: "Train" }).click();
  await app.press("Stop");
  await upload(page, "trained.safetensors", CLASSIC);
  await app.press("Use trained", "Solve");
  await app.says(/Solved/);
});

test("settings that cannot work get a plain message", async (t) => {
  const { app, page } = await openTrain(t, PHONE);
  await page.getByLabel("Hidden layers").fill("4000, 4000");
  await app.press("Start training");
  await app.alerts(/would not fit/);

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

test("a bad upload is refused, and no upload replaces another network", async (t) => {
  const { app, page } = await openTrain(t);
  const names = page.getByRole("list", { name: "Your networks" }).getByRole("heading");
  for (const name of ["classic-2", "classic-3"]) {
    await upload(page, "classic.safetensors", CLASSIC);
    assert.ok(CLASSIC.equals(await download(app, name)));
  }
  await upload(page, "<i>half.safetensors", CLASSIC.subarray(0, 9000));
  await app.alerts(/<i>half.safetensors was not added: the model file is cut short/);
  await upload(page, "notes.txt", Buffer.from("R U R' U'"));
  await app.alerts(/not an Unmuddle model file/);
  assert.deepEqual(await names.allInnerTexts(), ["classic-3", "classic-2"]);

  page.once("dialog", (dialog) => dialog.accept());
  await app.press("Delete classic-3");
  await app.says(/newest network: classic-2/);
  await page.reload();
  await names.first().waitFor();
  assert.deepEqual(await names.allInnerTexts(), ["classic-2"]);
});

test("with storage full, a network can still be downloaded and used", async (t) => {
  const { app, page } = await openTrain(t);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await upload(page, "mine.safetensors", CLASSIC);
  await app.alerts(/storage is full/);
  await page.getByText("Not stored").waitFor();
  assert.ok(CLASSIC.equals(await download(app, "mine")));
  await app.press("Use mine");
  await solveWith(app, "mine");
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
});
