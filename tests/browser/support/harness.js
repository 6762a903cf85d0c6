// Opens the built site for a test, which fails on a console error or a request to another origin.
import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { launchChromium } from "./chromium.js";
import { serveSite } from "./server.js";

/** @typedef {import("playwright-core").Page} Page */

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @type {ReturnType<typeof launchChromium> | undefined} */
let shared;
after(async () => (await shared)?.close());

/**
 * @typedef {object} Options
 * @property {string} [hash] Where to start, as in "#/train".
 * @property {import("playwright-core").Browser} [browser] One to use in place of the shared one.
 * @property {RegExp} [expectedErrors] Console errors that the test provokes.
 * @property {(app: App) => unknown} [before] Runs before the page is opened.
 * @typedef {{ page: Page, site: import("./server.js").Site }} App
 */

/**
 * @param {import("node:test").TestContext} test
 * @param {Options & import("playwright-core").BrowserContextOptions} options
 * @returns {Promise<App>}
 */
export async function openApp(test, { hash = "", expectedErrors, before, browser, ...settings } = {}) {
  browser ??= await (shared ??= launchChromium());
  const site = await serveSite();
  const viewport = { width: 1280, height: 800 };
  const context = await browser.newContext({ viewport, serviceWorkers: "block", ...settings });
  context.setDefaultTimeout(60_000);

  /** @type {string[]} */
  const problems = [];
  /** @param {string} text */
  const report = (text) => expectedErrors?.test(text) || problems.push(text);
  context.on("console", (message) => message.type() === "error" && report(message.text()));
  context.on("weberror", (error) => report(String(error.error())));
  context.on("request", (request) => {
    const url = request.url();
    if (/^(http|ws)/.test(url) && !url.startsWith(site.url)) problems.push(`a request for ${url}`);
  });
  test.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(problems, []);
  });

  const page = await context.newPage();
  await before?.({ page, site });
  await page.goto(site.url + hash);
  return { page, site };
}

/**
 * Fails on any serious or critical finding by axe-core.
 * @param {Page} page
 */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`));
  assert.ok(findings.length === 0, findings.join("\n"));
}

/**
 * Saves screenshots/NAME.png when $SCREENSHOTS is set.
 * @param {Page} page
 * @param {string} name
 * @param {{ fullPage: boolean }} options
 */
export async function screenshot(page, name, options = { fullPage: true }) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `screenshots/${name}.png`, ...options });
}
