/** Each preset by its name, with every field. */
declare const presets: {
  rummy: Record<string, Record<string, unknown>>;
  match3: Record<string, Record<string, boolean | string>>;
};
export default presets;
