const fs = require("fs");

const lines = fs.readFileSync(0, "utf8").trimEnd().split(/\r?\n/);

// ABOUT_THE_PROBLEM
// YOUR_TURN
