// The static site's transport: it sends a request to a Web Worker, and returns the reply. Under `bestmove serve`, a
// module of the same name uses HTTP instead.
export { reply as carry } from "../engine/reply.js";

export const NO_REPLY = "the engine could not be loaded. Connect to the network, and try again.";
