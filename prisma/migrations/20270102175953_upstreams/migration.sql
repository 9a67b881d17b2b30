-- CreateTable
CREATE TABLE "Upstream" (
    "tenant" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "revision" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "outline" TEXT NOT NULL,
    "grant" TEXT,
    "pendingGrant" TEXT,
    "signedInAt" TIMESTAMPTZ(3),
    "refreshingUntil" TIMESTAMPTZ(3),
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "syncedAt" TIMESTAMPTZ(3),
    "protocol" TEXT,
    "failure" TEXT,

    CONSTRAINT "Upstream_pkey" PRIMARY KEY ("tenant","name")
);
