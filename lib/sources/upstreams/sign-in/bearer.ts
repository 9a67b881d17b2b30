import { setTimeout as sleep } from 'node:timers/promises'
import { OAuthError } from '@modelcontextprotocol/client'
import { db, sql } from '@/lib/db/db'
import type { GuardedFetch } from '@/lib/network/guarded-fetch'
import { inTurn } from '@/lib/runtime/in-turn'
import { rowOf, sealFor, type Upstream, type UpstreamKey, unsealFor } from '../upstream'
import { UpstreamError } from '../upstream-error'
import { advanceGrant, explainOAuthFailure, type Grant } from './grant'

const FINAL_REFUSALS = ['invalid_grant', 'invalid_client', 'unauthorized_client']

export async function loadGrant(key: UpstreamKey): Promise<Grant & { sealed?: string }> {
  const row = await db().upstream.findUnique({ where: rowOf(key), select: { grant: true } })
  return row?.grant ? { ...unsealFor<Grant>(key, 'grant', row.grant), sealed: row.grant } : {}
}

/** An upstream's OAuth access token, refreshed when the upstream turns it down. */
export class Bearer {
  token?: string

  constructor(private readonly upstream: Upstream) {}

  signing(fetch: GuardedFetch): GuardedFetch {
    return async (url, init) => {
      const send = (token: string) => {
        const headers = new Headers(init?.headers)
        headers.set('authorization', `Bearer ${token}`)
        return fetch(url, { ...init, headers })
      }
      const token = this.token ?? (await this.replace(undefined))
      const response = await send(token)
      if (response.status !== 401) return response
      // A request that was turned away at the door has done nothing, so it may be sent again.
      await response.body?.cancel()
      return send(await this.replace(token))
    }
  }

  private replace(spent: string | undefined): Promise<string> {
    const { tenant, name } = this.upstream
    return inTurn(`bearer ${tenant}/${name}`, async () => {
      while (this.token === undefined || this.token === spent) {
        const { tokens } = await loadGrant(this.upstream)
        if (!tokens) throw needsSignIn()
        if (tokens.access_token !== spent) this.token = tokens.access_token
        else if (await this.refresh(spent)) break
        else await sleep(100)
      }
      return this.token as string
    })
  }

  /** False if another replica is refreshing, or just has. */
  private async refresh(spent: string | undefined): Promise<boolean> {
    const { tenant, name } = this.upstream
    const lease = await sql(
      `UPDATE "Upstream" SET "refreshingUntil" = now() + interval '30 seconds'
       WHERE (tenant, name) = ($1, $2) AND coalesce("refreshingUntil" < now(), true) RETURNING name`,
      [tenant, name],
    )
    if (lease.length === 0) return false
    try {
      const { sealed, ...grant } = await loadGrant(this.upstream)
      if (grant.tokens?.access_token !== spent) return false
      grant.tokens = await this.newTokens(grant)
      const { client, discovery, tokens } = grant
      await db().upstream.updateMany({
        where: { tenant, name, grant: sealed },
        data: {
          grant: sealFor(this.upstream, 'grant', { client, discovery, tokens }),
          ...(!tokens && { signedInAt: null }),
        },
      })
      this.token = tokens?.access_token
      if (!tokens) throw needsSignIn()
      return true
    } finally {
      await db().upstream.updateMany({ where: { tenant, name }, data: { refreshingUntil: null } })
    }
  }

  /** Nothing if the sign-in is over. A passing failure throws, and the refresh token is kept. */
  private async newTokens(grant: Grant): Promise<Grant['tokens']> {
    if (!grant.tokens?.refresh_token) return undefined
    try {
      const wantsPerson = await advanceGrant(this.upstream, grant)
      if (wantsPerson) throw new Error('The authorization server did not answer.')
      return grant.tokens
    } catch (error) {
      if (error instanceof OAuthError && FINAL_REFUSALS.includes(error.code)) return undefined
      throw explainOAuthFailure(error, 'while refreshing its access token')
    }
  }
}

function needsSignIn(): UpstreamError {
  return new UpstreamError('needs an admin to sign in to it')
}
