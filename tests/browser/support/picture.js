// Retakes docs/app.png from dist/: a random cube, part-way through its solution.
import { launchChromium } from "./chromium.js";
import { CubePage } from "./cube-page.js";
import { serveSite } from "./server.js";

const [browser, site] = [await launchChromium(), await serveSite()];
const page = await browser.newPage({ viewport: { width: 1280, height: 852 }, deviceScaleFactor: 1.25 });
const app = new CubePage({ page, site });
page.setDefaultTimeout(120_000);
await page.goto(site.url);
await app.unfold();
await page.getByLabel("Play a solution as soon as it is found").uncheck();
await page.reload();
await app.press("Muddle");
await app.says(/Muddled/);
await app.press("Solve");
// A turn of the top, front or right face shows its arrows best.
const moves = app.list.locator("li:nth-child(n + 9) button");
await moves.filter({ hasText: /[UFR]/ }).first().click();
await page.evaluate(() => scrollTo(0, 0));
await page.waitForTimeout(1000);
await page.screenshot({ path: "docs/app.png" });
await browser.close();
site.close();
