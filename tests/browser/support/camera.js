// Draws a cube's faces, as photographs and as a film for Chromium's fake camera.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { launchChromium } from "./chromium.js";

const [WIDTH, HEIGHT] = [640, 480];
/** @type {Record<string, number[]>} */
const COLOURS = {
  U: [228, 224, 210],
  R: [190, 32, 38],
  F: [30, 160, 70],
  D: [226, 208, 45],
  L: [238, 118, 28],
  B: [28, 72, 175],
};

/**
 * @param {string} state
 * @returns {string[]} Its six faces.
 */
export function faces(state) {
  return state.match(new RegExp(`.{${state.length / 6}}`, "g")) ?? [];
}

/**
 * @param {string} face Its stickers' letters; none for a bare table.
 * @param {number} angle In radians, clockwise.
 * @returns {Uint8Array} Rows of red, green and blue.
 */
function draw(face, angle) {
  const width = Math.sqrt(face.length);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((part) => (part * width) / (0.55 * HEIGHT));
  const pixels = new Uint8Array(3 * WIDTH * HEIGHT);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const [x, y] = [(at % WIDTH) - 0.53 * WIDTH, Math.floor(at / WIDTH) - 0.47 * HEIGHT];
    const [column, row] = [x * cos + y * sin + width / 2, y * cos - x * sin + width / 2];
    const isOnCube = Math.min(column, row) > 0 && Math.max(column, row) < width;
    const isOnSticker = Math.max(Math.abs((column % 1) - 0.5), Math.abs((row % 1) - 0.5)) < 0.42;
    const own = isOnSticker ? COLOURS[face[Math.floor(row) * width + Math.floor(column)]] : [22, 22, 24];
    pixels.set(isOnCube ? own : [150 - y / 8, 125 - y / 8, 105 - x / 12], 3 * at);
  }
  return pixels;
}

/**
 * A PNG file, for a file input.
 * @param {string} name
 * @param {string} face
 * @param {{ angle?: number, claimedSide?: number, exifTurned?: boolean }} options `claimedSide` is a lie for
 *   its header to tell. With `exifTurned` it lies on its side, and its EXIF data says so.
 */
export function photo(name, face, { angle = 0.1, claimedSide, exifTurned } = {}) {
  /** @type {(value: number) => Buffer} */
  const word = (value) => Buffer.from(new Uint32Array([value]).buffer).reverse();
  /** @type {(type: string, ...data: Uint8Array[]) => Buffer} */
  const chunk = (type, ...data) => {
    const body = Buffer.concat([Buffer.from(type), ...data]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  const pixels = draw(face, exifTurned ? angle - Math.PI / 2 : angle);
  const rows = Array.from({ length: HEIGHT }, (_, row) => [
    Buffer.of(0),
    pixels.subarray(3 * WIDTH * row, 3 * WIDTH * (row + 1)),
  ]);
  const exif = Buffer.from("4d4d002a00000008000101120003000000010006000000000000", "hex");
  const buffer = Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", word(claimedSide ?? WIDTH), word(claimedSide ?? HEIGHT), Buffer.of(8, 2, 0, 0, 0)),
    exifTurned ? chunk("eXIf", exif) : Buffer.of(),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flat()))),
    chunk("IEND"),
  ]);
  return { name, mimeType: "image/png", buffer };
}

/**
 * One frame in YUV 4:2:0, by BT.601.
 * @param {Uint8Array} pixels
 */
function frame(pixels) {
  /** @type {(step: number, base: number, weights: number[]) => Uint8Array} */
  const plane = (step, base, [red, green, blue]) =>
    new Uint8Array((WIDTH * HEIGHT) / step ** 2).map((_, i) => {
      const at = 3 * step * (Math.floor(i / (WIDTH / step)) * WIDTH + (i % (WIDTH / step)));
      return base + (red * pixels[at] + green * pixels[at + 1] + blue * pixels[at + 2]) / 256;
    });
  const planes = [plane(1, 16, [66, 129, 25]), plane(2, 128, [-38, -74, 112]), plane(2, 128, [112, -94, -18])];
  return Buffer.concat([Buffer.from("FRAME\n"), ...planes]);
}

/**
 * @param {[face: string, angle: number][]} shots
 * @param {string} rate Shots a second, as a ratio.
 * @returns {Buffer} A Y4M file, which Chromium plays round and round.
 */
export function film(shots, rate) {
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F${rate} Ip A1:1 C420mpeg2\n`;
  return Buffer.concat([Buffer.from(header), ...shots.map(([face, angle]) => frame(draw(face, angle)))]);
}

/**
 * Starts a Chromium whose camera plays a Y4M file.
 * @param {Buffer} video
 */
export async function launchWithCamera(video) {
  const folder = await mkdtemp(path.join(tmpdir(), "unmuddle-"));
  const file = path.join(folder, "camera.y4m");
  await writeFile(file, video);
  const browser = await launchChromium([
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${file}`,
  ]);
  const close = () => browser.close().then(() => rm(folder, { recursive: true }));
  return { browser, close };
}
