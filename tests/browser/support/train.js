// Opens the Train page for a test, and moves networks in and out of it.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { CubePage, SOLVED, after } from "./cube.js";
import { openApp } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** Anticlockwise turns alone, so that a classic network can solve it. */
export const ONE_WAY = "R' U' F' L' D' B' R'";

/** A file written by the command line. */
export const CLASSIC = await readFile("static/models/classic.safetensors");

/** @param {Parameters<typeof openApp>} parameters */
export async function openTrain(...[t, options]) {
  const app = new CubePage(await openApp(t, { hash: "#/train", ...options }));
  // Training takes as long as the machine needs.
  app.page.setDefaultTimeout(300_000);
  return { app, page: app.page };
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {Buffer} buffer
 */
export function upload(page, name, buffer) {
  return page.getByLabel("Upload a network").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
}

/**
 * @param {CubePage} app
 * @param {string} name
 */
export async function download(app, name) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(`Download ${name}`)]);
  assert.equal(file.suggestedFilename(), `${name}.safetensors`);
  return readFile(await file.path());
}

/** @param {Page} page */
export function names(page) {
  return page.getByRole("list", { name: "Your networks" }).getByRole("heading");
}

/**
 * Checks that the cube page has the network, and that it solves a cube beyond the endgame table.
 * @param {CubePage} app
 * @param {string} name
 */
export async function solveWith(app, name) {
  await app.unfold();
  await app.page.locator(`select option[value="${name}"]:checked`).waitFor({ state: "attached" });
  if (name === "flagship") await app.choose("Effort", "fast");
  await app.load(ONE_WAY);
  await app.reads(`The network “${name}” made this solution`);
  assert.equal(after(await app.solution(), after(ONE_WAY)), SOLVED);
}
