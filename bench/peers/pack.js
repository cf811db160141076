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
  return `${weights.reduce((sum, weight) => sum + weight, 0)} ${nanos}`;
}

// The first count warms the compiler up.
count();
console.log(count());
