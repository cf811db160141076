// The public module through which any web page can call the engines. The build generates its types as bestmove.d.ts.
import { isObject, parsed, toJson } from "../kit/json.js";
import { reply } from "./reply.js";

/**
 * @param {string} op
 * @param {object} request
 * @param {{signal?: AbortSignal}} [options]
 */
export async function ask(op, request, { signal = new AbortController().signal } = {}) {
  if (typeof op !== "string") {
    const message = 'the first argument must name the operation, as in ask("rummy.solve", request)';
    throw Object.assign(new Error(), { kind: "invalid", field: "op", message });
  }
  const answer = parsed(await reply(op, toJson(request) ?? "", signal));
  if (isObject(answer) && isObject(answer.error)) throw Object.assign(new Error(), answer.error);
  return answer;
}
