// Opens the cube page for a test, which has a cube of its own to check it against.
import { CubePage } from "./cube-page.js";
import { openApp } from "./harness.js";

export { CubePage };

export const SOLVED = [..."URFDLB"].map((face) => face.repeat(9)).join("");

/** The four strips of stickers around each face, in the order in which a clockwise turn takes them. */
const RINGS = /** @type {Record<string, number[]>} */ ({
  U: [18, 19, 20, 36, 37, 38, 45, 46, 47, 9, 10, 11],
  R: [20, 23, 26, 2, 5, 8, 51, 48, 45, 29, 32, 35],
  F: [6, 7, 8, 9, 12, 15, 29, 28, 27, 44, 41, 38],
  D: [24, 25, 26, 15, 16, 17, 51, 52, 53, 42, 43, 44],
  L: [0, 3, 6, 18, 21, 24, 27, 30, 33, 53, 50, 47],
  B: [2, 1, 0, 36, 39, 42, 33, 34, 35, 17, 14, 11],
});

/**
 * @param {string} moves Plain face turns, with spaces between them.
 * @param {string} state
 * @returns {string}
 */
export function after(moves, state = SOLVED) {
  for (const [face, amount] of moves.match(/\S+/g) ?? []) {
    const own = [0, 1, 2, 5, 8, 7, 6, 3].map((place) => "URFDLB".indexOf(face) * 9 + place);
    const quarters = amount === "'" ? 3 : Number(amount ?? 1);
    const next = [...state];
    for (const ring of [own, RINGS[face]]) {
      ring.forEach((from, at) => (next[ring[(at + (quarters * ring.length) / 4) % ring.length]] = state[from]));
    }
    state = next.join("");
  }
  return state;
}

/**
 * @param {string} state
 * @returns {string} The same stickers by their colours' initials, as in a link.
 */
export function colours(state) {
  return state.replace(/./g, (face) => "WRGYOB"["URFDLB".indexOf(face)]);
}

/**
 * @param {string} scramble
 * @param {string} [solution]
 * @returns {string} The hash of a link to the cube that a scramble makes.
 */
export function linkTo(scramble, solution) {
  const moves = solution ? `&moves=${solution.replaceAll(" ", "_").replaceAll("'", "-")}&step=0` : "";
  return `#/cube?v=1&cube=${colours(after(scramble))}${moves}`;
}

/**
 * @param {Parameters<typeof openApp>} parameters
 * @returns {Promise<CubePage>}
 */
export async function openCube(...parameters) {
  const app = new CubePage(await openApp(...parameters));
  await app.cube.waitFor();
  return app;
}
