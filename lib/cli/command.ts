import path from 'node:path'

/** Each `commands/NAME.command.ts` exports this. It resolves to the exit code; an `AppError` is printed, and exits 2. */
export type Command = { run(args: string[]): Promise<number> }

/** The package's folder. Commands are bundled into `dist`, directly below it. */
export const PACKAGE_ROOT = path.resolve(import.meta.dirname, '..')

export const DEFAULT_DATA_DIR = '.countersign'

export const USAGE: Record<string, string> = {
  serve: `  countersign serve [--port 3000] [--host 127.0.0.1] [--data .countersign] [--examples] [--servers mcp.json]
      Runs the dashboard, the REST API and the MCP endpoint.`,
  check: `  countersign check FILE... [--format text|json|sarif]
      Judges catalog files offline. Exits 1 on a contradicted claim or a high finding, and 2 on bad input.`,
  verify: `  countersign verify EXPORT --key PUBLIC.pem [--checkpoint FILE]
      Checks an audit export offline. Exits 0 only if it is whole and signed to its end.`,
  connect: `  countersign connect URL
      Bridges a stdio MCP client to a tenant's endpoint, with the token in COUNTERSIGN_TOKEN.`,
  push: `  countersign push FILE --url URL --tenant TENANT --source SOURCE
      Imports a catalog, with the token in COUNTERSIGN_TOKEN. Exits 1 while any of its tools is not approved.`,
  backup: `  countersign backup FILE [--data .countersign]
      Writes the database, the secret and the checkpoints to one file.`,
  restore: `  countersign restore FILE [--data .countersign]
      Loads a backup into an empty database.`,
  'recover-admin': `  countersign recover-admin EMAIL [--data .countersign] [--port 3000]
      Prints a one-time link that sets this person's password and makes them an admin.`,
}
