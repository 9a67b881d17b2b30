import { type ChildProcessByStdio, spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client'
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio'
import { LIMITS } from '@/lib/definition/limits'
import { shared } from '@/lib/runtime/shared'
import type { StdioEndpoint } from '../endpoint'
import { UpstreamError } from '../upstream-error'
import { tooLarge } from './explain-failure'
import { Pace } from './pace'

const GRACE_MS = 1000
const NEWLINE = 10

/** For when this process ends without a clean shutdown. */
const killsAtExit = () =>
  shared('upstream-kills', () => {
    const kills = new Set<() => void>()
    process.on('exit', () => {
      for (const kill of kills) kill()
    })
    return kills
  })

/** Stdio to a child in a process group of its own. The SDK's transport ends only the child, and leaves what that started. */
export class ProcessTransport implements Transport {
  onclose?: () => void
  onmessage?: (message: JSONRPCMessage) => void
  /** Why the connection ended, unless we chose to end it. */
  failure?: UpstreamError

  private child?: ChildProcessByStdio<Writable, Readable, null>
  private closing?: Promise<void>
  private readonly pace = new Pace()
  private line: Buffer[] = []
  private lineBytes = 0

  constructor(private readonly endpoint: StdioEndpoint) {}

  async start(): Promise<void> {
    const { command, args, env, cwd } = this.endpoint
    try {
      // Standard error is not kept: servers print their keys there.
      this.child = spawn(command, args, {
        cwd,
        env: { ...getDefaultEnvironment(), ...env } as NodeJS.ProcessEnv,
        stdio: ['pipe', 'pipe', 'ignore'],
        detached: true,
      })
      await once(this.child, 'spawn')
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      throw new UpstreamError(`could not be started (${code}). Check its command and folder in the servers file`)
    }
    killsAtExit().add(this.killGroup)
    this.child.stdin.on('error', () => {})
    this.child.stdout.on('data', (chunk: Buffer) => this.read(chunk))
    this.child.on('exit', (code, signal) => {
      if (!this.closing) this.failure = new UpstreamError(`ended with ${signal ?? `exit code ${code}`}`, 'unknown')
      void this.close()
    })
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if ('method' in message) this.pace.requested()
    // Answers to a child that asks and never reads would pile up here.
    else if (this.child?.stdin.writableNeedDrain) return
    this.child?.stdin.write(`${JSON.stringify(message)}\n`)
  }

  close(): Promise<void> {
    this.closing ??= this.end()
    return this.closing
  }

  private async end(): Promise<void> {
    const { child } = this
    if (child?.pid) {
      // `close` also waits for those of its own children that share its output.
      const closed = once(child, 'close').catch(() => {})
      child.stdin.end()
      this.signalGroup('SIGTERM')
      await Promise.race([closed, sleep(GRACE_MS, null, { ref: false })])
      this.killGroup()
      child.stdout.destroy()
      killsAtExit().delete(this.killGroup)
    }
    this.onclose?.()
  }

  private readonly killGroup = () => this.signalGroup('SIGKILL')

  private signalGroup(signal: NodeJS.Signals): void {
    try {
      process.kill(-(this.child?.pid as number), signal)
    } catch {
      // The group has ended, or this system has no groups.
      this.child?.kill(signal)
    }
  }

  private read(chunk: Buffer): void {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start)
      const end = newline === -1 ? chunk.length : newline
      this.line.push(chunk.subarray(start, end))
      this.lineBytes += end - start
      if (this.lineBytes > LIMITS.upstreamResultBytes) {
        this.failure = tooLarge()
        this.child?.stdout.destroy()
        return void this.close()
      }
      if (newline !== -1) this.deliver()
      start = end + 1
    }
    const waitMs = this.pace.received(chunk)
    if (waitMs === 0) return
    const output = this.child?.stdout.pause()
    setTimeout(() => output?.resume(), waitMs).unref()
  }

  /** Log lines on standard output are common, and are skipped. The client checks the shape of the rest. */
  private deliver(): void {
    const text = (this.line.length === 1 ? (this.line[0] as Buffer) : Buffer.concat(this.line)).toString()
    this.line = []
    this.lineBytes = 0
    if (!text.includes('"jsonrpc"')) return
    try {
      this.onmessage?.(JSON.parse(text))
    } catch {}
  }
}
