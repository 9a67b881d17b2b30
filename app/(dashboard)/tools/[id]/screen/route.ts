import { loadScreen } from '@/components/review/load-screen'
import { authenticate } from '@/lib/access/authenticate'
import { problem } from '@/lib/api/problem'

/** The review screen's data, which the browser fetches ahead for the next tools. */
export async function GET(request: Request, { params }: { params: Promise<{ id: string }> }) {
  try {
    const { revision, read } = Object.fromEntries(new URL(request.url).searchParams)
    const screen = await loadScreen(await authenticate(request), (await params).id, { revision, read })
    return Response.json(screen, { headers: { 'cache-control': 'no-store' } })
  } catch (error) {
    return problem(error)
  }
}
