// Clues, answers and hints on the Sudoku page, and what becomes of a typed puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CubePage } from "./support/cube.js";
import { PHONE, assertAccessible, openApp, screenshot } from "./support/harness.js";

/** One clue short, at r9c8, of having one solution. */
const LOOSE = "530070000600195000098000060800060003400803001700020006060000280000419005000080009";

/** @param {Parameters<typeof openApp>} parameters */
async function openSudoku(...[t, options]) {
  const app = new CubePage(await openApp(t, { hash: "#/sudoku", ...options }));
  await app.says(/9×9, with/);
  await app.page.getByRole("slider", { name: "Speed" }).press("End");
  return { app, page: app.page };
}

/** @type {(app: CubePage, text: string) => Promise<void>} */
async function paste(app, text) {
  await app.page.getByRole("textbox", { name: "Paste a puzzle" }).fill(text);
  await app.press("Load");
}

/** @type {(app: CubePage, name: string) => import("playwright-core").Locator} */
const cell = (app, name) => app.page.getByRole("gridcell", { name });
/** @type {(app: CubePage, grid: string) => Promise<void>} */
const shows = (app, grid) => app.page.locator(`[data-grid="${grid}"]`).waitFor();
/** @type {(app: CubePage, name: string) => Promise<void>} */
const visit = (app, name) => app.page.getByRole("link", { name, exact: true }).click();

test("verdicts and links are about the clues, not the hints or the answers", async (t) => {
  const { app, page } = await openSudoku(t, { permissions: ["clipboard-write"] });
  await paste(app, LOOSE);
  await cell(app, "r1c7:").click();
  await app.press("Hint");
  await app.says(/Hint: r1c7/);
  await app.press("Step");
  await app.says(/Paused/);
  await app.press("Hint");
  await app.says(/29 clues and 3 hints/);
  assert.ok(page.url().endsWith(LOOSE));
  await app.press("Solve");
  await app.says(/Solved.*more than one solution/);

  await cell(app, "r9c8:").click();
  await page.keyboard.press("7");
  await app.press("Answers");
  await cell(app, "r1c3:").click();
  await page.keyboard.press("1");
  await cell(app, "r1c3: 1, your answer").waitFor();
  await app.press("Solve");
  await app.says(/only solution. It differs from 1 of your answers/);
  await app.reads(/Network steps: \d+ · Restarts: \d+/);
  await app.press("Copy link");
  await app.says(/Solved.*Link copied/);
  assert.ok(page.url().endsWith(LOOSE.replace(/09$/, "79")));
  await screenshot(page, "sudoku-answers");
});

test("the default method searches when it must, and says so", async (t) => {
  // From `unmuddle sudoku generate --size 16 --difficulty hard --count 12 --seed 5`.
  const beyondTheNetwork =
    "G000002E0000100400A00FC0002B600G01009B70A040000000CB600010E00070CB000A0690043F000F600G00000C0040000800D000G30AE0009300E00200G00C1A000005D0C000000CB000000008E6000402000D0006000B60G000000B09D103B00000500F000000200900G806D0F0C100000400005A0G0008F400070E000560";
  const { app, page } = await openSudoku(t);
  page.setDefaultTimeout(240_000);
  await paste(app, beyondTheNetwork);
  await app.press("Solve");
  await app.says(/Solved, but it had to search/);
  await page.getByRole("combobox", { name: "Method" }).selectOption("one-pass");
  await app.reads(/noise and restarts, which is a kind of search/);
  await app.press("Solve");
  await app.says(/stuck/);
  assert.equal(await page.locator(".filled, .leaning").count(), 0);
});

test("a typed puzzle outlives Difficulty, a reload on another page, and Back", async (t) => {
  const { app, page } = await openSudoku(t);
  await visit(app, "Train");
  await visit(app, "Sudoku");
  await app.press("Clear");
  await cell(app, "r1c1:").click();
  await page.keyboard.type(LOOSE);
  await shows(app, LOOSE);
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption("easy");
  await app.says(/Press Generate/);
  await page.goBack();
  await page.reload();
  await app.button("Start training").waitFor();
  await page.goBack();
  await shows(app, LOOSE);
  await page.waitForURL(new RegExp(`${LOOSE}$`));
  await visit(app, "Train");
  await page.reload();
  await visit(app, "Sudoku");
  await shows(app, LOOSE);
});

test("a file is opened or dropped, and the page says what it read", async (t) => {
  const { app, page } = await openSudoku(t);
  const other = LOOSE.replace("5", "0");
  const buffer = Buffer.from(`\ufeff${LOOSE}\r\n${other}\r\n`, "utf16le");
  await page.getByLabel("Open file").setInputFiles({ name: "two.txt", mimeType: "text/plain", buffer });
  await app.says(/Read .*29 clues.*number 1 of 2/);
  await page.getByRole("combobox", { name: "The 2 puzzles found" }).selectOption("1");
  await shows(app, other);

  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "week.csv"));
    return data;
  }, `monday,tuesday\n${other},${LOOSE}`);
  await page.getByRole("grid").dispatchEvent("drop", { dataTransfer });
  await app.press("Use “tuesday”");
  await shows(app, LOOSE);
  await app.says(/column “tuesday”/);
});

test("on a small phone the grid, Solve and its verdict are on the screen together", async (t) => {
  const { app, page } = await openSudoku(t, { ...PHONE, viewport: { width: 390, height: 664 } });
  await paste(app, LOOSE.replace("530", "531").replace(/09$/, "79"));
  await page.evaluate(() => scrollTo(0, 0));
  await app.press("Solve");
  await app.alerts(/no solution/);
  for (const part of [page.getByRole("grid"), app.button("Solve"), page.getByRole("alert")]) {
    const box = await part.boundingBox();
    assert.ok(box && box.y >= 0 && box.y + box.height <= 664, JSON.stringify(box));
  }
  const [solve, verdict] = await Promise.all([app.button("Solve").boundingBox(), page.locator(".sudoku-messages").boundingBox()]);
  assert.ok(solve && verdict && solve.y + solve.height <= verdict.y, "the verdict does not cover Solve");
  await assertAccessible(page);
  await screenshot(page, "sudoku-small-phone");
});
