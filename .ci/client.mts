// A client made from the OpenAPI description must be able to send rules and levels as objects.
import createClient from "openapi-fetch";
import type { components, paths } from "./bestmove.js";

type Schemas = components["schemas"];

const client = createClient<paths>({ baseUrl: process.argv[2] });

function expect(found: unknown, due: unknown): void {
  if (found !== due) throw new Error(`found ${JSON.stringify(found)}; expected ${JSON.stringify(due)}`);
}

const play = await client.POST("/api/v1/rummy.solve", {
  body: { rules: { preset: "rummikub", shortestRun: 2, largestSet: null }, hand: "R1 R2 B9" },
});
expect(play.data?.laid ?? play.error, 2);

const moves = await client.POST("/api/v1/match3.moves", {
  body: { rules: { preset: "plain", refill: false }, board: "aab/cda" },
});
expect(moves.data?.moves.length ?? moves.error, 1);

const level: Schemas["LevelFile"] = {
  rules: { preset: "classic", shuffle: true },
  board: ["??????", "??????", "??????", "??????"],
  colours: 4,
  moves: 10,
  goals: { collect: { "1": 1 } },
};
const trial = await client.POST("/api/v1/match3.simulate", { body: { level, games: 20, seed: 1 } });
expect(trial.data?.games ?? trial.error, 20);

// @ts-expect-error: the types must also refuse a field that rules do not have.
export const misspelt: Schemas["RummyRules"] = { preset: "gin", suites: 5 };
