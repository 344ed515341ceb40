/** C's `struct tm`, as far as its offset from UTC. QuickJS reads nothing else of it. */
const TIME_FIELDS = 10;

/**
 * QuickJS learns the time zone from one import, Emscripten's `localtime`. This puts one in its
 * place that always answers UTC. The imports' names are minified, so it is known by its text.
 */
export function inUtc(
  imports: WebAssembly.Imports,
  memory: WebAssembly.Memory,
): WebAssembly.Imports {
  for (const module of Object.values(imports)) {
    for (const [name, value] of Object.entries(module)) {
      if (!String(value).includes('.getDay()')) continue;
      module[name] = (_time: bigint, fields: number) => {
        new Int32Array(memory.buffer, fields, TIME_FIELDS).fill(0);
      };
    }
  }
  return imports;
}
