// The page's worker beside the command line on one thread, on the same random cubes. Both must
// give the same solutions after the same number of positions.
import { execFileSync } from "node:child_process";
import { meanAndError, run, sum } from "./support.js";

const TARGET_RATIO = 2.5;
/** @type {Record<string, number>} */
const CUBES = { fast: 100, normal: 20 };
const UNMUDDLE = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/unmuddle`;

/** @typedef {{ solution: string, nodes: number, millis: number }} Answer */

/**
 * @param {string} words
 * @param {string} input
 * @returns {string[]}
 */
function unmuddle(words, input = "") {
  return execFileSync(UNMUDDLE, words.split(" "), { input, encoding: "utf8", stdio: "pipe" }).trim().split("\n");
}

/**
 * In the page: speaks the protocol of src/app/cube/service to a worker of its own.
 * @param {{ states: string[], effort: string }} batch
 * @returns {Promise<Answer[]>}
 */
async function solveInWorker({ states, effort }) {
  const worker = new Worker("worker_loader.js", { type: "module" });
  /** @type {(request: unknown, isAwaited: (reply: any) => unknown, bytes?: Uint8Array) => Promise<any>} */
  const ask = (request, isAwaited, bytes = new Uint8Array()) =>
    new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data: [label, text] }) => {
        if (label !== "cube" || JSON.parse(text).Refused) reject(new Error(text));
        else if (isAwaited(JSON.parse(text))) resolve(JSON.parse(text));
      };
      worker.postMessage(["cube", JSON.stringify(request), bytes]);
    });
  await new Promise((resolve) => (worker.onmessage = resolve));
  const model = await (await fetch("models/flagship.safetensors")).arrayBuffer();
  worker.postMessage(["cube", '"Load"', new Uint8Array(model)]);
  await ask({ Ready: { cores: 1, is_phone: false } }, (reply) => reply.Loaded);

  const answers = [];
  for (const [id, cube] of states.entries()) {
    const { Report } = await ask({ Solve: { id, cube, method: "search", effort, solutions: 1 } }, (reply) => reply.Report.end);
    answers.push({ solution: Report.moves.join(" "), nodes: Report.nodes, millis: Report.millis });
  }
  worker.terminate();
  return answers;
}

await run(async ({ browser, site }) => {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url);
  await page.getByRole("img", { name: "Chance of each turn" }).waitFor();
  let isMet = true;
  for (const [effort, count] of Object.entries(CUBES)) {
    const cubes = unmuddle(`scramble --random --seed 1 --count ${count + 1}`).join("\n");
    const solve = `solve --file - --json --threads 1 --effort ${effort} --model static/models/flagship.safetensors`;
    /** @type {(Answer & { state: string })[]} */
    const native = unmuddle(solve, cubes).map((line) => JSON.parse(line));
    const web = await page.evaluate(solveInWorker, { states: native.map(({ state }) => state), effort });

    const same = web.filter(({ solution, nodes }, at) => solution === native[at].solution && nodes === native[at].nodes);
    // The first cube is not timed, since each side builds tables or compiles code during it.
    const [nativeTimes, webTimes] = [native, web].map((answers) => answers.slice(1).map(({ millis }) => millis));
    const ratio = sum(webTimes) / sum(nativeTimes);
    console.log(
      `${effort}, ${count} cubes: Chromium ${meanAndError(webTimes)} ms, native ${meanAndError(nativeTimes)} ms,`,
      `ratio ${ratio.toFixed(2)} (target ${TARGET_RATIO}); ${same.length} of ${web.length} answers identical.`,
    );
    isMet &&= ratio <= TARGET_RATIO && same.length === web.length;
  }
  return isMet;
});
