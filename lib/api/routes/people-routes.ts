import { ALL_TENANTS } from '@/lib/access/actor'
import { findMembers } from '@/lib/access/people/find-members'
import { getAccount } from '@/lib/access/people/get-account'
import { createInvitation, findInvitations, invitationInput, withdrawInvitation } from '@/lib/access/people/invitations'
import { removePerson } from '@/lib/access/people/remove-person'
import { roleInput, setRole } from '@/lib/access/people/set-role'
import { route } from '../route'

/** The same routes serve one tenant and, without a tenant in the path, all of them. */
function membershipRoutes(base: '/api/v1' | '/api/v1/tenants/{tenant}', where: string) {
  const tenantOf = (params: object) => (params as { tenant?: string }).tenant ?? ALL_TENANTS
  return [
    route({
      method: 'GET',
      path: `${base}/members`,
      summary: `List the people and roles of ${where}`,
      handle: async ({ actor, params }) => ({ items: await findMembers(actor, tenantOf(params)) }),
    }),
    route({
      method: 'PUT',
      path: `${base}/members/{person}`,
      summary: `Change or take away a role for ${where}`,
      body: roleInput,
      handle: ({ actor, params, body }) => setRole(actor, tenantOf(params), params.person, body),
    }),
    route({
      method: 'GET',
      path: `${base}/invitations`,
      summary: `List the open invitations to ${where}`,
      handle: async ({ actor, params }) => ({ items: await findInvitations(actor, tenantOf(params)) }),
    }),
    route({
      method: 'POST',
      path: `${base}/invitations`,
      summary: `Invite a person to ${where}; the link is shown once`,
      body: invitationInput,
      status: 201,
      handle: ({ actor, params, body }) => createInvitation(actor, tenantOf(params), body),
    }),
    route({
      method: 'DELETE',
      path: `${base}/invitations/{invitation}`,
      summary: `Withdraw an invitation to ${where}`,
      handle: ({ actor, params }) => withdrawInvitation(actor, tenantOf(params), params.invitation),
    }),
  ]
}

export const peopleRoutes = [
  ...membershipRoutes('/api/v1/tenants/{tenant}', 'a tenant'),
  ...membershipRoutes('/api/v1', 'all tenants'),
  route({
    method: 'DELETE',
    path: '/api/v1/people/{person}',
    summary: 'Remove a person, ending their sessions, tokens and OAuth grants',
    handle: ({ actor, params }) => removePerson(actor, params.person),
  }),
  route({
    method: 'GET',
    path: '/api/v1/account',
    summary: 'The signed-in person, with their roles and ways of signing in',
    handle: ({ actor }) => getAccount(actor),
  }),
]
