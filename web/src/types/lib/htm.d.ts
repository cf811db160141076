import type { ComponentChildren, VNode } from "preact";

type Create = (type: string, attributes: Record<string, unknown> | null, ...children: ComponentChildren[]) => unknown;
declare const htm: { bind(create: Create): (strings: TemplateStringsArray, ...values: unknown[]) => VNode };
export default htm;
