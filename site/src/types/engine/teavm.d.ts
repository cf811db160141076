/** TeaVM's loader, and what `Engine.java` and `Camera.java` export. */
export function load(module: ArrayBuffer): Promise<{
  exports: {
    pass(op: string, body: string, workers: number, known: string, spent: number, part: number): string;
    scan(rgba: Int32Array, width: number, height: number, reduction: number): string;
  };
}>;
