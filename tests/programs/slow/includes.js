const a = require("fs").readFileSync(0, "utf8").trim().split("\n")[1].split(" ").map(Number)
const out = []
for (const x of a) {
  out.push(a.includes(x + 1) ? 1 : 0)  // hot
}
console.log(out.join("\n"))
