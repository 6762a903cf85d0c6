// The page's worker beside the native AVX2 kernel on one thread, on the same random cubes. It must
// give the command line's solutions, after the same number of positions.
import { execFileSync } from "node:child_process";
import { serveWorkersAlone, solveInWorker } from "../../tests/browser/support/cube-worker.js";
import { meanAndError, run, sum } from "./support.js";

const TARGET_RATIO = 1.8;
const RUNS = [
  { model: ["face"], size: 3, effort: "fast", count: 100 },
  { model: ["face"], size: 3, effort: "normal", count: 10 },
  { model: ["quarter"], size: 3, effort: "fast", count: 100 },
  { model: ["reduction", "face"], size: 4, effort: "fast", count: 20 },
  { model: ["reduction", "face"], size: 4, effort: "normal", count: 5 },
];
const UNMUDDLE = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/unmuddle`;
const AVX2 = "bench --locked --quiet --features internals --bench cube -- avx2";

/** @typedef {import("../../tests/browser/support/cube-worker.js").Answer} Answer */

/**
 * @param {string} program
 * @param {string} words
 * @param {string[]} lines Its standard input.
 * @returns {string[]}
 */
function output(program, words, lines = []) {
  const input = lines.join("\n");
  return execFileSync(program, words.split(" "), { input, encoding: "utf8", stdio: "pipe" }).trim().split("\n");
}

await run(async ({ browser, site }) => {
  serveWorkersAlone(site);
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url);
  let isMet = true;
  for (const { model, size, effort, count } of RUNS) {
    const cubes = output(UNMUDDLE, `scramble --random --size ${size} --seed 1 --count ${count + 1}`);
    const solve = `solve --file - --json --threads 1 --effort ${effort} --model static/models/${model[0]}.safetensors`;
    /** @type {(Answer & { state: string })[]} */
    const native = output(UNMUDDLE, solve, cubes).map((line) => JSON.parse(line));
    const states = native.map(({ state }) => state);
    /** @type {Pick<Answer, "nodes" | "millis">[]} */
    const avx2 = output("cargo", `${AVX2} ${effort} ${model.join(" ")}`, states).map((line) => JSON.parse(line));
    const web = (await page.evaluate(solveInWorker, { states, effort, model, cores: 1 })).answers;

    const same = web.filter(
      ({ solution, nodes }, at) => solution === native[at].solution && nodes === native[at].nodes && nodes === avx2[at].nodes,
    );
    // The first cube is not timed, since each side builds tables or compiles code during it.
    const [avx2Times, webTimes] = [avx2, web].map((answers) => answers.slice(1).map(({ millis }) => millis));
    const ratio = sum(webTimes) / sum(avx2Times);
    console.log(
      `${model[0]}, ${effort}, ${count} cubes: Chromium ${meanAndError(webTimes)} ms, AVX2 ${meanAndError(avx2Times)} ms,`,
      `ratio ${ratio.toFixed(2)} (target ${TARGET_RATIO}); ${same.length} of ${web.length} answers identical.`,
    );
    isMet &&= ratio <= TARGET_RATIO && same.length === web.length;
  }
  return isMet;
});
