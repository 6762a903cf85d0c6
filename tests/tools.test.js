// The scripts' choice of tools.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { test } from "node:test";

/** Runs a script after tools.sh, with programs that only print their versions first on the build's path. */
async function withTools(t, versions, script) {
  const folder = await mkdtemp(`${tmpdir()}/tools-`);
  t.after(() => rm(folder, { recursive: true }));
  for (const [name, version] of Object.entries(versions)) {
    await writeFile(`${folder}/${name}`, `#!/bin/sh\necho "${version}"\n`, { mode: 0o755 });
  }
  const whole = `source scripts/lib/tools.sh; need_wasm_target; web_path=$1:$web_path; ${script}`;
  return execFileSync("bash", ["-c", whole, "bash", folder], { encoding: "utf8" }).trim();
}

test("versions are compared as numbers", async (t) => {
  for (const [found, verdict] of [["0.9.20", "old"], ["0.21.9", "old"], ["0.21.14", "good"], ["0.22.0-beta.1", "good"]]) {
    const script = "web_has trunk 0.21.14 && echo good || echo old";
    assert.equal(await withTools(t, { trunk: `trunk ${found}` }, script), verdict, found);
  }
});

test("an old wasm-opt is passed over, and a new one is used", async (t) => {
  const chosen = 'need_wasm_opt; echo "${TRUNK_TOOLS_WASM_OPT:-$(web wasm-opt --version)}"';
  const version = async (found) =>
    Number((await withTools(t, { "wasm-opt": `wasm-opt version ${found} (version_${found})` }, chosen)).match(/\d+/));
  assert.ok((await version(108)) >= 121);
  assert.equal(await version(999), 999);
});
