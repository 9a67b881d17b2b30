const LINES_A_SECOND = 5000
const BURST = 20_000
const FOR_EACH_REQUEST = 20
const BYTES_IN_A_LINE = 16_384
const NEWLINE = 10

/** Slows the reading of an upstream that sends far more than it was asked for, so that it cannot take the process's time. */
export class Pace {
  private allowance = BURST
  private at = performance.now()

  requested(): void {
    this.allowance += FOR_EACH_REQUEST
  }

  /** Milliseconds to wait before reading on, a second at most. */
  received(chunk: Uint8Array): number {
    let cost = chunk.length / BYTES_IN_A_LINE
    for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, at + 1)) cost++
    const now = performance.now()
    const earned = Math.min(BURST, this.allowance + ((now - this.at) / 1000) * LINES_A_SECOND)
    this.allowance = Math.max(-LINES_A_SECOND, earned - cost)
    this.at = now
    return Math.max(0, (-this.allowance / LINES_A_SECOND) * 1000)
  }
}
