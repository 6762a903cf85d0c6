import assert from "node:assert/strict";
import { test } from "node:test";
import { openCube } from "./support/cube.js";
import { PHONE, assertAccessible, screenshot } from "./support/harness.js";

test("the network's view follows the cube move by move", async (t) => {
  const app = await openCube(t, { colorScheme: "dark" });
  const chart = (name) => app.page.getByRole("img", { name });
  await app.reads("The cube is solved, so no move is right");
  await app.load("R U");
  await chart(/each turn:.*U' (9\d|100)%/).waitFor();
  await chart(/each distance:.* 2 (9\d|100)%/).waitFor();
  const activity = await chart(/Layers: Layer 1, \d+ of \d+ lit; Layer 2/).innerHTML();
  await app.press("Next move");
  await chart(/each turn:.*R' (9\d|100)%/).waitFor();
  assert.notEqual(await chart(/Layers: Layer 1, \d+ of \d+ lit; Layer 2/).innerHTML(), activity);
  await assertAccessible(app.page);
  await app.press("Hide");
  await chart(/each turn/).waitFor({ state: "detached" });
});

test("the other networks are fetched when chosen, and solve greedily", async (t) => {
  const app = await openCube(t);
  await app.slide("Speed", 10);
  for (const name of ["classic", "distance"]) {
    assert.ok(!app.site.requests.includes(`models/${name}.safetensors`));
    await app.choose("Network", name);
    assert.equal(await app.page.getByRole("combobox", { name: "Method" }).inputValue(), "greedy");
    assert.equal(await app.page.getByText("one-way muddles").count(), name === "classic" ? 1 : 0);
    await app.load("R' U'");
    await app.press("Solve");
    await app.says(/Solved/);
    assert.equal(await app.solution(), "U R");
    await screenshot(app.page, name);
  }
  await app.load("R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B' U R");
  await app.reads("This network found no way");
  await app.reads("The network “distance” made this attempt");
});

test("each chart says what it shows, and a move that was not the favourite is explained", async (t) => {
  const app = await openCube(t, { ...PHONE, viewport: { width: 390, height: 664 } });
  const panel = app.page.getByRole("region", { name: "Thinking" });
  app.page.setDefaultTimeout(240_000);
  await app.choose("Effort", "fast");
  await app.load("R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B' U R");
  await app.reads("The network “flagship” made this solution");
  await panel.getByRole("img", { name: /each turn/ }).waitFor();
  for (const sentence of await panel.locator("figcaption").allInnerTexts()) assert.match(sentence, /^.{30,}\.$/);
  assert.equal(await panel.locator("figcaption").count(), 4);

  await app.slide("Speed", 3);
  await app.press("Play");
  await panel.getByText(/not the favourite: a favourite is only a guess/).waitFor();
  await panel.evaluate((node) => scrollBy(0, node.getBoundingClientRect().top - 160));
  await app.page.locator(".is-docked").waitFor();
  await screenshot(app.page, "thinking-phone", { fullPage: false });
  for (const part of [app.cube, panel.getByRole("img", { name: /each turn/ })]) {
    const box = await part.boundingBox();
    assert.ok(box && box.y >= 0 && box.y + box.height <= 664, JSON.stringify(box));
  }
});
