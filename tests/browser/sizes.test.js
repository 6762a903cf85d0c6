import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { after, linkTo, openCube } from "./support/cube.js";
import { assertAccessible, screenshot } from "./support/harness.js";
import { SCREENS, assertInSight, assertTappable } from "./support/screens.js";
import { DIST } from "./support/server.js";

const NAMES = { U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };

function facesOf(state) {
  return state.match(new RegExp(`.{${state.length / 6}}`, "g"));
}

const isSolved = (state) => facesOf(state).every((face) => new Set(face).size === 1);

for (const [width, model] of [
  [2, "pocket"],
  [4, "reduction"],
]) {
  const name = `${width}×${width}`;
  const skip = !existsSync(`${DIST}/models/${model}.safetensors`) && "its network is not shipped";

  test(`a ${name} is muddled, solved, painted and followed, and the change of size is undone`, { skip }, async (t) => {
    const app = await openCube(t, { ...SCREENS.small, hash: linkTo("R U") });
    const radio = app.page.getByRole("radio", { name });
    assert.ok(!app.site.requests.includes(`models/${model}.safetensors`));
    await radio.check();
    await app.press("Undo");
    await app.shows(after("R U"));
    assert.ok(await app.page.getByRole("radio", { name: "3×3" }).isChecked());

    await app.slide("Speed", 10);
    await app.choose("Effort", "fast");
    await radio.check();
    await app.slide("Difficulty", 7);
    await app.press("Muddle");
    await app.says(/Muddled by 7 moves/);
    const muddled = await app.state();
    assert.ok(muddled.length === 6 * width ** 2 && !isSolved(muddled));
    await screenshot(app.page, `size-${width}`, { fullPage: false });
    await app.press("Solve");
    await app.says(/Solved/);
    assert.ok(isSolved(await app.state()));

    await app.press("Solve my cube", "Paint the stickers");
    await assertTappable(app.page.locator(".face-grid button"));
    const faces = facesOf(muddled);
    for (const face of [2, 1, 5, 4, 0, 3].map((at) => faces[at]).join("")) await app.colour(NAMES[face]).tap();
    await app.press("Use this cube");
    await app.says(/Move 1 of/);
    await app.page.reload();
    await app.shows(muddled);
    await assertInSight(app.cube, app.page.getByText("near top right corner"), app.button("Next move"));
    await assertAccessible(app.page);
    await screenshot(app.page, `size-${width}-follow`, { fullPage: false });
    for (const _ of (await app.solution()).split(" ")) await app.press("Next move");
    await app.says(/Solved/);
    assert.ok(isSolved(await app.state()));
  });
}

test("a 4×4 from a link has its wide turns in words", async (t) => {
  const faces = [["W", "G"], ["R", "R"], ["G", "Y"], ["Y", "B"], ["O", "O"], ["W", "B"]];
  const cube = faces.map(([left, right]) => (left + left + right + right).repeat(4)).join("");
  const app = await openCube(t, { ...SCREENS.small, hash: `#/cube?v=1&cube=${cube}&moves=Rw-&step=0` });
  await app.reads("Turn the two right layers anticlockwise");
  await screenshot(app.page, "wide-turn", { fullPage: false });
  await app.press("Next move");
  await app.says(/Solved in 1 move/);
});
