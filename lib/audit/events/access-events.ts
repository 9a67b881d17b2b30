import type { TokenCaps } from '@/lib/access/actor'

export const accessEvents = {
  'token.created': (e: { tokenId: string; token: string; scopes: string[]; caps: TokenCaps }) =>
    `created the token “${e.token}” with ${e.scopes.join(', ')}`,
}
