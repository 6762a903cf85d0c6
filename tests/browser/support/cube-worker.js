// Speaks the protocol of src/app/cube/service to workers of its own, with no page around them.

/**
 * @typedef {{ solution: string, nodes: number, millis: number }} Answer
 * @typedef {{ helped: number, megabytes: number }} Census
 *   The blocks that helpers ranked, and the WebAssembly memory of all the workers that still run.
 * @typedef {object} Batch
 * @property {string[]} states
 * @property {string} effort
 * @property {string | string[]} model A network, and any that finishes its work.
 * @property {number} cores
 * @property {boolean} [isPhone]
 * @property {number} [solutions]
 */

/** Added to the workers' script, so that each can be asked what it has done. */
const CENSUS = `
  ;const { memory } = await init();
  let helped = 0;
  addEventListener("message", ({ data }) => (helped += Number(data[1].startsWith('{"Rank"'))));
  const census = new BroadcastChannel("census");
  census.onmessage = ({ data }) => data === "ask" && census.postMessage({ helped, bytes: memory.buffer.byteLength });
`;

/**
 * Leaves the site with an empty page, and with workers that answer a census.
 * @param {import("./server.js").Site} site
 * @param {(number: number) => string} [extra] More script for each worker, by the order of starting.
 */
export function serveWorkersAlone(site, extra = () => "") {
  let started = 0;
  site.overrides.set("index.html", () => '<!doctype html><title>Workers</title><link rel="icon" href="data:,">');
  site.overrides.set("worker_loader.js", (file) => file + CENSUS + extra(started++));
}

/**
 * Runs in the page.
 * @param {Batch} batch
 * @returns {Promise<Census & { answers: Answer[] }>}
 */
export async function solveInWorker({ states, effort, model, cores, isPhone = false, solutions = 1 }) {
  const worker = new Worker("worker_loader.js", { type: "module" });
  /** @type {(request: unknown, isAwaited: (reply: any) => unknown) => Promise<any>} */
  const ask = (request, isAwaited) =>
    new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data: [label, text] }) => {
        if (label !== "cube" || JSON.parse(text).Refused) reject(new Error(text));
        else if (isAwaited(JSON.parse(text))) resolve(JSON.parse(text));
      };
      worker.postMessage(["cube", JSON.stringify(request), new Uint8Array()]);
    });
  await new Promise((resolve) => (worker.onmessage = resolve));
  for (const name of [model].flat()) {
    const file = await (await fetch(`models/${name}.safetensors`)).arrayBuffer();
    worker.postMessage(["cube", '"Load"', new Uint8Array(file)]);
  }
  await ask({ Ready: { cores, is_phone: isPhone } }, (reply) => reply.Loaded);

  const answers = [];
  for (const [id, cube] of states.entries()) {
    const task = { id, cube, method: "search", effort, solutions };
    const { Report } = await ask({ Solve: task }, (reply) => reply.Report.end);
    answers.push({ solution: Report.moves.join(" "), nodes: Report.nodes, millis: Report.millis });
  }

  const [census, total] = [new BroadcastChannel("census"), { helped: 0, megabytes: 0 }];
  await new Promise((resolve) => {
    let replies = 0;
    census.onmessage = ({ data: { helped, bytes } }) => {
      total.helped += helped;
      total.megabytes += bytes / 1e6;
      if (++replies === cores) resolve(null);
    };
    census.postMessage("ask");
    // A helper that was lost, or never needed, does not reply.
    setTimeout(resolve, 5000);
  });
  census.close();
  worker.terminate();
  return { answers, ...total };
}
