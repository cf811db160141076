/** TeaVM's loader, and what `Engine.java` exports. */
export function load(module: ArrayBuffer): Promise<{
  exports: { pass(op: string, body: string, workers: number, known: string, spent: number, part: number): string };
}>;
