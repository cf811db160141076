// The names that all of the page's modules use. .ci/try-client generates bestmove.d.ts from the OpenAPI description.
import type { ComponentChildren } from "preact";
import type { operations } from "./bestmove.js";
import type { Desk as DeskClass } from "./kit/desk.js";

declare global {
  type Op = keyof operations;
  type Question<K extends Op> = operations[K]["requestBody"]["content"]["application/json"];
  type Reply<K extends Op> = operations[K]["responses"][200]["content"]["application/json"];

  type Content = ComponentChildren;
  type Desk<F extends string> = DeskClass<F>;
  /** A view's fields, as a link has them. */
  type Work<F extends string> = Record<F, string>;
  /** Row and column, from 1. */
  type Cell = number[];
  type Swap = { from: Cell; to: Cell };

  type Policy = { createHTML: (text: string) => string };
  /** Some browsers lack Trusted Types. */
  var trustedTypes: { createPolicy: (name: string, rules: Policy) => Policy } | undefined;

  interface JSON {
    rawJSON?: (text: string) => unknown;
  }
}
