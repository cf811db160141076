import type { VNode, h } from "preact";

declare const htm: { bind(make: typeof h): (strings: TemplateStringsArray, ...values: unknown[]) => VNode };
export default htm;
