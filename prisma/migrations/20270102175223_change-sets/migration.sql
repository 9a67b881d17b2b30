-- CreateTable
CREATE TABLE "ChangeSet" (
    "id" TEXT NOT NULL,
    "tenant" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "actor" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "changes" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ChangeSet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ChangeSetTool" (
    "changeSetId" TEXT NOT NULL,
    "toolId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "fields" TEXT NOT NULL,

    CONSTRAINT "ChangeSetTool_pkey" PRIMARY KEY ("changeSetId","toolId")
);

-- CreateIndex
CREATE UNIQUE INDEX "ChangeSet_tenant_source_number_key" ON "ChangeSet"("tenant", "source", "number");
