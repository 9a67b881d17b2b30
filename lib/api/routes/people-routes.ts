import { findMembers } from '@/lib/access/people/find-members'
import { getAccount } from '@/lib/access/people/get-account'
import { createInvitation, findInvitations, invitationInput, withdrawInvitation } from '@/lib/access/people/invitations'
import { removePerson } from '@/lib/access/people/remove-person'
import { roleInput, setRole } from '@/lib/access/people/set-role'
import { forInstanceAndTenant, tenantOf } from '../for-instance-and-tenant'
import { route } from '../route'

const membershipRoutes = forInstanceAndTenant((base, whose) => [
  route({
    method: 'GET',
    path: `${base}/members`,
    summary: `List ${whose} people and their roles`,
    handle: async ({ actor, params }) => ({ items: await findMembers(actor, tenantOf(params)) }),
  }),
  route({
    method: 'PUT',
    path: `${base}/members/{person}`,
    summary: `Change or take away one of ${whose} roles`,
    body: roleInput,
    handle: ({ actor, params, body }) => setRole(actor, tenantOf(params), params.person, body),
  }),
  route({
    method: 'GET',
    path: `${base}/invitations`,
    summary: `List ${whose} open invitations`,
    handle: async ({ actor, params }) => ({ items: await findInvitations(actor, tenantOf(params)) }),
  }),
  route({
    method: 'POST',
    path: `${base}/invitations`,
    summary: `Invite a person to one of ${whose} roles; the link is shown once`,
    body: invitationInput,
    status: 201,
    handle: ({ actor, params, body }) => createInvitation(actor, tenantOf(params), body),
  }),
  route({
    method: 'DELETE',
    path: `${base}/invitations/{invitation}`,
    summary: `Withdraw one of ${whose} invitations`,
    handle: ({ actor, params }) => withdrawInvitation(actor, tenantOf(params), params.invitation),
  }),
])

export const peopleRoutes = [
  ...membershipRoutes,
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
