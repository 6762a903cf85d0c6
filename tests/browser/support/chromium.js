// Finds and starts Chromium. Run as a script, it only says by its exit status whether there is one.
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @returns {string | undefined} $CHROMIUM, one on the path, or Playwright's own. */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  return process.env.CHROMIUM ?? [...onPath, chromium.executablePath()].find(existsSync);
}

/**
 * @param {string[]} flags
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launchChromium(flags = []) {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic", ...flags] });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exitCode = findChromium() ? 0 : 1;
