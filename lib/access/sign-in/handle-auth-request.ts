import { notFound } from '@/lib/runtime/app-error'
import { checkOrigin } from '../origins'
import { auth } from './auth'

const OFFERED = ['POST /api/auth/sign-in/email', 'POST /api/auth/sign-out']

export async function handleAuthRequest(request: Request): Promise<Response> {
  if (!OFFERED.includes(`${request.method} ${new URL(request.url).pathname}`)) throw notFound('endpoint')
  // A script that signs in has neither header.
  if (request.headers.has('origin') || request.headers.has('cookie')) checkOrigin(request)
  return auth().handler(request)
}
