// Records what the `cubing` package (0.56) makes of some moves, for a native test to compare with:
//
//   npm install --no-save cubing && node tests/cubing/record.js > tests/cubing/turns.txt
import { KPuzzle } from "cubing/kpuzzle";
import { ExperimentalPGNotation, getPuzzleGeometryByName } from "cubing/puzzle-geometry";

/** A point's row and column on each face of the unfolded cube. */
const PLACES = {
  U: ([x, , z]) => [z, x],
  R: ([, y, z]) => [-y, -z],
  F: ([x, y]) => [-y, x],
  D: ([x, , z]) => [-z, x],
  L: ([, y, z]) => [-y, z],
  B: ([x, y]) => [-y, -x],
};
const LAYERS = { 2: ["@"], 3: ["@", "@w", "2@"], 4: ["@", "@w", "2@", "3@", "3@w", "2-3@w"] };

for (const [size, layers] of Object.entries(LAYERS)) {
  const geometry = getPuzzleGeometryByName(`${size}x${size}x${size}`, { allMoves: true, addRotations: true });
  const experimentalPGNotation = new ExperimentalPGNotation(geometry, geometry.getOrbitsDef(true));
  const puzzle = new KPuzzle(geometry.getKPuzzleDefinition(true), { experimentalPGNotation });
  const { stickers, faces } = geometry.get3d();
  const faceOf = (sticker) => faces[sticker.face].name;
  const order = (sticker) => {
    const middle = [0, 1, 2].map((axis) => sticker.coords[axis] + sticker.coords[6 + axis]);
    const [row, column] = PLACES[faceOf(sticker)](middle);
    return 1000 * "URFDLB".indexOf(faceOf(sticker)) + 20 * row + column;
  };
  const shown = stickers.filter((sticker) => !sticker.isDup).sort((a, b) => order(a) - order(b));
  const kinds = [...layers.flatMap((form) => [..."URFDLB"].map((face) => form.replace("@", face))), ..."xyz"];

  for (const first of [0, 1, 2]) {
    const moves = kinds.map((kind, at) => kind + ["", "2", "'"][(first + at) % 3]).join(" ");
    const { transformationData } = puzzle.algToTransformation(moves);
    const state = shown.map(({ orbit, ord, ori }) => {
      const { permutation, orientationDelta } = transformationData[orbit];
      const piece = shown.filter((other) => other.orbit === orbit && other.ord === permutation[ord]);
      const side = (ori + 4 * piece.length - orientationDelta[ord]) % piece.length;
      return faceOf(piece.find((other) => other.ori === side));
    });
    console.log(state.join(""), moves);
  }
}
