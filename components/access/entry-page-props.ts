export type EntryPageProps = { searchParams: Promise<Record<string, string | string[] | undefined>> }
