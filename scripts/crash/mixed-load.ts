import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { decide } from '@/e2e/support/publish'
import { type Rest, withToken } from '@/e2e/support/rest'
import { callOnce } from '@/e2e/support/workload'
import { toolArguments } from '@/lib/testing/tool-arguments'

/** All that the server has said is done. */
export type Acknowledged = {
  notes: string[]
  reads: number
  /** As `type toolId`. */
  changes: string[]
  /** The hashes that a follower was given, in order. */
  followed: string[]
}

/** Writes, reads, forwarded calls, reviews and a follower, all at once, until `signal` says that the server is being killed. */
export async function mixedLoad(url: string, admin: Rest, token: string, done: Acknowledged, signal: AbortSignal) {
  const author = withToken(url, token)
  const call = async (name: string, args?: object) => {
    const { ok, text } = await callOnce(url, token, name, args)
    if (!ok) throw new Error(`${name} failed: ${text}`)
  }
  const write = async () => {
    const id = randomUUID()
    await call('add_note', { id })
    done.notes.push(id)
  }
  const read = async () => {
    await call('find_notes')
    done.reads++
  }
  const forward = () => call('echo', { say: 'hello' })
  const review = async () => {
    const tool = await author('POST', '/api/v1/tenants/acme/tools', toolArguments({ name: `tool_${randomUUID()}` }))
    done.changes.push(`tool.created ${tool.id}`)
    await decide(admin, tool, 'approve')
    done.changes.push(`tool.approved ${tool.id}`)
    await decide(admin, tool, 'revoke')
    done.changes.push(`tool.revoked ${tool.id}`)
  }
  const follow = async () => {
    const { items } = await author('GET', `/api/v1/tenants/acme/audit/events?cursor=${done.followed.length}`)
    done.followed.push(...items.map(({ hash }: { hash: string }) => hash))
    await setTimeout(20)
  }

  const loops = [write, write, write, read, read, forward, forward, forward, review, follow].map(async (step) => {
    try {
      for (;;) await step()
    } catch (error) {
      if (!signal.aborted) throw error
    }
  })
  await Promise.all(loops)
}
