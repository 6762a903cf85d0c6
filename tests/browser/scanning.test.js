import assert from "node:assert/strict";
import { after as afterAll, test } from "node:test";
import { faces, film, launchWithCamera, photo } from "./support/camera.js";
import { after, linkTo, openCube } from "./support/cube.js";
import { PHONE, assertAccessible, screenshot } from "./support/harness.js";

const CUBE = after("R U2 F' L D B2 R' U F2 D'");
const FACES = faces(CUBE);
const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

// The faces come out of order, each another way up, for two seconds each.
const shots = [4, 2, 0, 5, 3, 1].flatMap((face) => Array(4).fill([FACES[face], 1.45 * face]));
const { browser, close } = await launchWithCamera(film(shots, "2:1"));
afterAll(close);

/** Keeps every track that the page is given, and lets a test refuse the next request. */
function watchCamera() {
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    window.constraints = constraints;
    if (window.refusal) throw new DOMException("", window.refusal);
    const stream = await ask(constraints);
    window.tracks.push(...stream.getTracks());
    return stream;
  };
}

async function openWays(t, options) {
  const app = await openCube(t, { browser, before: ({ page }) => page.addInitScript(watchCamera), ...options });
  await app.press("Solve my cube");
  return app;
}

/** From now on the page's camera sees only this face. */
function holdUp({ page }, face) {
  return page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
    setInterval(() => canvas.getContext("2d").drawImage(picture, 0, 0), 200);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  }, Array.from(photo("", face, { angle: 1.7 }).buffer));
}

function camerasOn({ page }, count) {
  return page.waitForFunction((n) => window.tracks.filter((track) => track.readyState === "live").length === n, count);
}

test("the camera reads a cube with no press of a button, and then goes off", async (t) => {
  const app = await openWays(t, SMALL_PHONE);
  await app.press("Scan with the camera");
  await app.reads(/Still missing: the .* centres/);
  await app.page.locator(".is-mirrored .lattice path[d]").waitFor();
  await screenshot(app.page, "scan-live");
  await app.button("Use this cube").waitFor({ timeout: 180_000 });
  await app.reads(/All six faces fit together.*white on top, green facing you/);
  await camerasOn(app, 0);
  await assertAccessible(app.page);
  await screenshot(app.page, "scan-review");
  await app.press("Use this cube");
  await app.shows(CUBE);
});

test("the camera goes off while the tab is hidden and when the step is left", async (t) => {
  const app = await openWays(t);
  const hide = (value) =>
    app.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await app.press("Scan with the camera");
  await camerasOn(app, 1);
  assert.deepEqual(await app.page.evaluate("constraints.video.facingMode"), { ideal: "environment" });
  await hide(true);
  await camerasOn(app, 0);
  await hide(false);
  await camerasOn(app, 1);
  await app.page.locator(".lattice path[d]").waitFor();
  await screenshot(app.page, "scan-live-desktop");
  await app.page.goBack();
  await camerasOn(app, 0);
});

test("a back camera is not mirrored, and has its torch and a way to switch", async (t) => {
  const app = await openWays(t, SMALL_PHONE);
  await app.page.evaluate(() => {
    Object.assign(MediaStreamTrack.prototype, {
      getSettings: () => ({ facingMode: "environment", deviceId: "back" }),
      getCapabilities: () => ({ torch: true }),
      applyConstraints: async (asked) => void (window.torch = asked.advanced[0].torch),
    });
    navigator.mediaDevices.enumerateDevices = async () =>
      ["back", "front"].map((deviceId) => ({ kind: "videoinput", deviceId }));
  });
  await app.press("Scan with the camera", "Torch");
  await app.page.getByRole("button", { name: "Torch", pressed: true }).waitFor();
  assert.equal(await app.page.evaluate("torch"), true);
  assert.equal(await app.page.locator(".is-mirrored").count(), 0);
  await screenshot(app.page, "scan-torch");
  await app.press("Switch camera");
  await app.page.waitForFunction(() => window.constraints.video.deviceId?.exact === "front");
  await camerasOn(app, 0);
});

test("each fault of the camera gets a plain message and the other ways in", async (t) => {
  const app = await openWays(t, SMALL_PHONE);
  await app.page.evaluate("window.refusal = 'NotAllowedError'");
  await app.press("Scan with the camera");
  await app.alerts(/Permission to use the camera was refused/);
  await screenshot(app.page, "scan-refused");
  const retry = (script) => app.page.evaluate(script).then(() => app.press("Try again"));
  await retry("window.refusal = 'NotFoundError'");
  await app.alerts(/No camera was found/);
  await retry("window.refusal = 'NotReadableError'");
  await app.alerts(/in use by another app/);
  await retry("window.refusal = null");
  await app.page.locator(".lattice path[d]").waitFor();
  await app.page.evaluate("tracks.at(-1).dispatchEvent(new Event('ended'))");
  await app.alerts(/unplugged/);
  await retry("void Object.defineProperty(window, 'isSecureContext', { value: false })");
  await app.alerts(/plain HTTP/);
  await app.page.getByLabel("Photos").waitFor({ state: "attached" });
  await app.press("Paint or type");
  await app.button("Paint the stickers").waitFor();
});

test("bad photos are named, the others are kept, and a sticker can be corrected", async (t) => {
  const app = await openWays(t, SMALL_PHONE);
  const add = (...files) => app.page.getByLabel("Photos").setInputFiles(files);
  await add(
    photo("top.png", FACES[0]),
    photo("table.png", ""),
    photo("again.png", FACES[0], { angle: 1.7 }),
    { name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("not a picture") },
    photo("huge.png", FACES[1], { claimedSide: 40_000 }),
    photo("back.png", FACES[5], { angle: 3 }),
  );
  await app.reads("Still missing: the red, green, yellow and orange centres.");
  await app.alerts(/table.png” shows no face.*again.png” shows the same face as “top.png/s);
  await app.alerts(/notes.jpg” is not a picture.*huge.png” is 40000 by 40000 pixels/s);
  await assertAccessible(app.page);
  await screenshot(app.page, "scan-photos");

  await add(...[1, 2, 3].map((face) => photo(`${face}.png`, FACES[face])));
  await app.reads("Still missing: the orange centre.");
  const dataTransfer = await app.page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "left.png", { type: "image/png" }));
    return transfer;
  }, Array.from(photo("", FACES[4]).buffer));
  await app.page.dispatchEvent(".drop-zone", "drop", { dataTransfer });

  await app.press("top row 2 column 2: white", "blue");
  await app.page.getByRole("alert").waitFor();
  await screenshot(app.page, "scan-correcting");
  await app.press("white", "Take the top face again");
  await app.reads("Still missing: the white centre.");
  await add(photo("top.png", FACES[0]));
  await app.press("Use this cube");
  await app.shows(CUBE);
});

test("a cube with a flipped edge is told so", async (t) => {
  const app = await openWays(t);
  const flipped = [...CUBE];
  [flipped[7], flipped[19]] = [CUBE[19], CUBE[7]];
  const photos = faces(flipped.join("")).map((face, at) => photo(`${at}.png`, face));
  await app.page.getByLabel("Photos").setInputFiles(photos);
  await app.alerts(/flipped/);
  await screenshot(app.page, "scan-flipped-desktop");
});

test("a 2×2×2's photos are read the way up that their EXIF data says", async (t) => {
  const app = await openWays(t, SMALL_PHONE);
  const corners = FACES.map((face) => [0, 2, 6, 8].map((cell) => face[cell]).join(""));
  const photos = corners.map((face, at) => photo(`${at}.png`, face, { exifTurned: at === 2 }));
  await app.page.getByLabel("Photos").setInputFiles(photos[0]);
  await app.alerts(/seems to show a 2×2×2, not a 3×3×3. If so, go back/);
  await app.press("Back");
  await app.page.getByRole("radio", { name: "2×2" }).check();
  await app.page.getByLabel("Photos").setInputFiles(photos);
  await app.reads("All six faces fit together.");
  await screenshot(app.page, "scan-review-two");
  await app.press("Use this cube");
  await app.shows(corners.join(""));
});

test("the holding line names the real colours of a cube with another scheme", async (t) => {
  const app = await openWays(t);
  const scheme = { U: "U", R: "B", F: "R", D: "F", L: "D", B: "L" };
  const photos = FACES.map((face, at) => photo(`${at}.png`, face.replace(/./g, (letter) => scheme[letter])));
  await app.page.getByLabel("Photos").setInputFiles(photos);
  await app.reads(/All six faces fit together.*white on top, red facing you/);
  await app.press("Use this cube");
  await app.button("Next move").waitFor();
  await app.reads(/white on top, red facing you/);
});

test("a slip is found from the faces that the camera is shown", async (t) => {
  const real = faces(after("R U2 F' L D B2 B2 D L' F"));
  const app = await openCube(t, { browser, ...SMALL_PHONE, hash: linkTo("R U2 F' L D B2", "B2 D' L' F U2 R'") });
  await app.press(...Array(4).fill("Next move"), "My cube doesn't match");
  const cursor = app.page.locator(".is-cursor");
  do {
    const [side] = (await cursor.getAttribute("aria-label")).split(" ");
    await holdUp(app, real[["top", "right", "front", "bottom", "left", "back"].indexOf(side)]);
    await app.press("Use the camera");
    await screenshot(app.page, "scan-slip");
    await cursor.or(app.button("Go on")).waitFor();
  } while (await cursor.count());
  await app.reads("At move 2, you probably turned the bottom face (yellow) the wrong way.");
});
