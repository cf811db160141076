// Carries a request to a Web Worker, and its reply back. Under `serve` another module is in this place.
export { reply as carry } from "../engine/reply.js";

export const NO_REPLY = "the engine could not be loaded. Connect to the network, and try again.";
