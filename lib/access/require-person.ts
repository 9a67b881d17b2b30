import { headers } from 'next/headers'
import { redirect } from 'next/navigation'
import { cache } from 'react'
import type { Person } from './actor'
import { authenticateCookie } from './authenticate'

export const currentPerson = cache(async (): Promise<Person | null> => authenticateCookie(await headers()))

/** The signed-in person, for a page. Anyone else is sent to sign in, and then back. */
export async function requirePerson(): Promise<Person> {
  const person = await currentPerson()
  if (person) return person
  const next = (await headers()).get('x-request-path') ?? '/'
  redirect(next === '/' ? '/sign-in' : `/sign-in?${new URLSearchParams({ next })}`)
}
