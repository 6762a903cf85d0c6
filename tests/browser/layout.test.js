import assert from "node:assert/strict";
import { test } from "node:test";
import { openCube } from "./support/cube.js";
import { assertAccessible, screenshot } from "./support/harness.js";
import { SCREENS, assertInSight, assertTappable } from "./support/screens.js";

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`every step fits a ${name} screen, and is accessible`, async (t) => {
    const app = await openCube(t, { ...screen, reducedMotion: "reduce" });
    const { page } = app;
    const check = async (step, ...parts) => {
      await assertInSight(...parts);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.viewport.width);
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        if (name === "phone" || colorScheme === "light") await assertAccessible(page);
        await screenshot(page, `${name}-${step}-${colorScheme}`, { fullPage: false });
      }
    };
    const buttons = (...names) => names.map((name) => app.button(name));

    const sliders = await page.getByRole("slider").all();
    const heading = page.getByRole("heading", { name: "A neural network solves any Rubik's cube" });
    const size = page.getByRole("radio", { name: "3×3" });
    await check("first", heading, app.cube, size, ...sliders, ...buttons("Muddle", "Solve", "Solve my cube", "Help"));

    await app.press("Help", "B'");
    await check("help", app.cube, page.getByText("Turn the back face anticlockwise"));

    await app.press("Back", "Solve my cube");
    await check("ways", page.getByLabel("Photos"), app.box, ...buttons("Scan with the camera", "Paint the stickers", "Load"));

    await app.press("Paint the stickers");
    await page.locator(".is-cursor:focus").waitFor();
    await page.keyboard.type("rwbgoyyr" + "bwo");
    const [face, colours] = ["right face", "Colours"].map((name) => page.getByRole("group", { name }));
    await check("paint", app.cube, face, colours, app.button("Use this cube"));
    await assertTappable(page.locator(".painter button"));

    await app.press("Back");
    await app.load("R U2 F' L D B'");
    const words = [page.getByRole("status"), page.getByText(/^Turn the /), page.getByText(/^Hold it with/)];
    const controls = buttons("Next move", "Previous move", "My cube doesn't match");
    await app.says(/Move 1 of/);
    await check("follow", app.cube, ...words, ...controls);
    const place = await app.button("Next move").boundingBox();
    await app.press("Next move");
    await app.says(/Move 2 of/);
    await check("follow-on", app.cube, ...words, ...controls);
    assert.deepEqual(await app.button("Next move").boundingBox(), place);
  });
}
