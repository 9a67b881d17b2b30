/** How a script ended. `text` is a string that it returned, `json` any other value, and the rest say what went wrong. */
export type Ending = { kind: 'text' | 'json' | 'error' | 'limit'; text: string }

export type ConsoleLine = { level: string; text: string }

/** The host's reply to one `ctx` call: JSON, or the message of an error that the handler may catch. */
export type Answer = { ok: boolean; text: string }

export type ToWorker = { run: number } & (
  | { type: 'start'; script: string; args: string; keepConsole: boolean }
  | ({ type: 'answer'; call: number } & Answer)
  | { type: 'stop' }
)

export type FromWorker = { run: number } & (
  | { type: 'call'; call: number; name: string; args: string }
  | ({ type: 'console' } & ConsoleLine)
  | ({ type: 'end' } & Ending)
)
