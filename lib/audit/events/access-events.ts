import type { TokenCaps } from '@/lib/access/actor'

export const accessEvents = {
  'person.created': (e: { personId: string; email: string }) => `created an account for ${e.email}`,
  'token.created': (e: { tokenId: string; token: string; scopes: string[]; caps: TokenCaps }) =>
    `created the token “${e.token}” with ${e.scopes.join(', ')}`,
}
