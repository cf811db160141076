// Counts exact covers with dancing-links. Reads the matrix, and prints the weighted count and the search's nanoseconds.
import { DancingLinks } from "dancing-links";
import { readFileSync } from "node:fs";

const { columns, rows } = JSON.parse(readFileSync(process.argv[2], "utf8"));

function count() {
  const solver = new DancingLinks().createSolver({ columns });
  for (const row of rows) solver.addSparseConstraint(row.weight, row.columns);
  const start = process.hrtime.bigint();
  const covers = solver.findAll();
  const nanos = process.hrtime.bigint() - start;
  const weights = covers.map((cover) => cover.reduce((product, row) => product * row.data, 1));
  return { tilings: weights.reduce((sum, weight) => sum + weight, 0), nanos: Number(nanos) };
}

// Repeats the count for a second, or counts once if that takes longer.
function counts() {
  const all = [count()];
  for (let nanos = all[0].nanos; nanos < 1e9; nanos += all[0].nanos) all.unshift(count());
  return all;
}

// The first call only warms up the JIT compiler.
counts();
const timed = counts();
console.log(timed[0].tilings, timed.reduce((sum, { nanos }) => sum + nanos, 0) / timed.length);
