'use client'

import { useRouter } from 'next/navigation'
import { type FormEvent, useState, useTransition } from 'react'
import { type ApiError, asApiError } from './api'

/** Runs a change, keeps its problem for `<Problem>`, and on success reloads the page's server data. */
export function useAction<Input = void>(action: (input: Input) => Promise<unknown>, { refresh = true } = {}) {
  const router = useRouter()
  const [pending, start] = useTransition()
  const [problem, setProblem] = useState<ApiError | null>(null)

  function run(input: Input) {
    setProblem(null)
    start(async () => {
      try {
        await action(input)
        if (refresh) start(() => router.refresh())
      } catch (error) {
        setProblem(asApiError(error))
      }
    })
  }
  return { run, pending, problem }
}

/** The same for a form. Unlike a React form action, it leaves what was typed in place after a refusal. */
export function useFormAction(
  action: (data: FormData, form: HTMLFormElement) => Promise<unknown>,
  options?: { refresh?: boolean },
) {
  const { run, ...state } = useAction((form: HTMLFormElement) => action(new FormData(form), form), options)
  function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault()
    if (!state.pending) run(event.currentTarget)
  }
  return { onSubmit, ...state }
}
