// Every byte that a first visit fetches up to its first solution, as gzip would send it. That
// includes the service worker's copy for offline use, and any file that is fetched twice.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DIST } from "../../tests/browser/support/server.js";
import { run, sum } from "./support.js";

const TARGET_BYTES = 2_500_000;

await run(async ({ browser, site }) => {
  const page = await browser.newPage();
  await page.goto(site.url);
  for (const name of ["Muddle", "Solve"]) await page.getByRole("button", { name, exact: true }).click();
  await page.getByRole("status").filter({ hasText: "Solved" }).waitFor({ timeout: 120_000 });
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const files = site.requests.map((name) => ({ name, bytes: gzipSync(readFileSync(`${DIST}/${name}`)).length }));
  console.table(files.sort((a, b) => b.bytes - a.bytes));
  const total = sum(files.map(({ bytes }) => bytes));
  console.log(`${(total / 1e6).toFixed(3)} MB compressed; the target is ${TARGET_BYTES / 1e6} MB.`);
  return total <= TARGET_BYTES;
});
