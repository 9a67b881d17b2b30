import os from 'node:os'
import path from 'node:path'

export type Surroundings = { env: Record<string, string | undefined>; workspace: string }

/** A variable has no value here. The rest of the file can still be used. */
export class Unusable extends Error {}

export const OUR_OWN = /^(DATABASE_URL|COUNTERSIGN_.*)$/

/** `${VAR}` and `${VAR:-default}` as Claude Code has them, and `${env:VAR}`, `${input:id}` and folders as the editors do. */
export function expandVariables(text: string, { env, workspace }: Surroundings): string {
  const folders = new Map([
    ['workspaceFolder', workspace],
    ['workspaceFolderBasename', path.basename(workspace)],
    ['userHome', os.homedir()],
    ['pathSeparator', path.sep],
    ['/', path.sep],
  ])
  return text.replace(/\$\{(?:(env|input):(?!-))?([^${}]+?)(?::-([^${}]*))?\}/g, (_, kind, name: string, fallback) => {
    const folder = kind ? undefined : folders.get(name)
    if (folder !== undefined) return folder
    const variable = kind === 'input' ? `MCP_INPUT_${name.toUpperCase().replace(/\W/g, '_')}` : name
    if (OUR_OWN.test(variable))
      throw new Unusable(`${variable} is Countersign’s own, and is never passed on. Use a variable with another name.`)
    const value = (Object.hasOwn(env, variable) && env[variable]) || fallback
    if (value === undefined)
      throw new Unusable(`Set the environment variable ${variable}, and start Countersign again.`)
    return value
  })
}
