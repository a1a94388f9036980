const fs = require("fs");

const text = fs.readFileSync(0, "utf8");
const lines = text.trim().split("\n").map((line) => line.trim().split(" ").map(Number));
// ABOUT_THE_HEADER
let [n, m, x, y, k] = lines[0];
const board = lines.slice(1, n + 1);
const commands = lines[n + 1];

for (const command of commands) {
  // ABOUT_THE_COMMANDS
  // YOUR_TURN
}
