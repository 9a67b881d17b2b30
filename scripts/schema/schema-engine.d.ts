// The package ships types only for an entry point that Node cannot load.
declare module '@prisma/schema-engine-wasm/schema_engine_bg' {
  export function __wbg_set_wasm(exports: WebAssembly.Exports): void
  export class SchemaEngine {
    static new(options: object, debug: () => void, adapter: object): Promise<SchemaEngine>
    diff(options: object): Promise<{ stdout: string; exitCode: number }>
  }
}
