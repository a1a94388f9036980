// verdict: wrong-answer
// rules: copy
// ids: cell-not-cleared
// commands: 7
// warnings: extra-output
// Logs the die after each move.
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const numbers = (line) => line.trim().split(" ").map(Number);
let [n, m, x, y] = numbers(lines[0]);
const board = lines.slice(1, n + 1).map(numbers);
const delta = [null, [0, 1], [0, -1], [-1, 0], [1, 0]];

function roll([u, d, e, w, no, so], dir) {
  if (dir === 1) return [w, e, u, d, no, so];
  if (dir === 2) return [e, w, d, u, no, so];
  if (dir === 3) return [so, no, e, w, u, d];
  return [no, so, e, w, d, u];
}

let dice = [0, 0, 0, 0, 0, 0];
const answer = [];
for (const dir of numbers(lines[n + 1])) {
  const nx = x + delta[dir][0];
  const ny = y + delta[dir][1];
  if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
  x = nx;
  y = ny;
  dice = roll(dice, dir);
  if (board[x][y] === 0) {
    board[x][y] = dice[1];
  } else {
    dice[1] = board[x][y];
  }
  console.log(dice) // <- here
  answer.push(dice[0]);
}
console.log(answer.join("\n"));
