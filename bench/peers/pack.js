// Counts exact covers with dancing-links. Reads { columns, rows } and prints the count and the search's nanoseconds.
import { DancingLinks } from "dancing-links";
import { readFileSync } from "node:fs";

const { columns, rows } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const solver = new DancingLinks().createSolver({ columns });
rows.forEach((row, index) => solver.addSparseConstraint(index, row));
const start = process.hrtime.bigint();
const count = solver.findAll().length;
console.log(`${count} ${process.hrtime.bigint() - start}`);
