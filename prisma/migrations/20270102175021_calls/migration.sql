-- AlterTable
ALTER TABLE "Tenant" ADD COLUMN     "gateVersion" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "CallArguments" (
    "chain" TEXT NOT NULL,
    "seq" BIGINT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "sealed" TEXT NOT NULL,

    CONSTRAINT "CallArguments_pkey" PRIMARY KEY ("chain","seq")
);

-- CreateTable
CREATE TABLE "CallCount" (
    "tenant" TEXT NOT NULL,
    "toolId" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "calls" INTEGER NOT NULL,
    "refusals" INTEGER NOT NULL,

    CONSTRAINT "CallCount_pkey" PRIMARY KEY ("tenant","toolId","day")
);

-- CreateTable
CREATE TABLE "TokenRate" (
    "tokenId" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "calls" INTEGER NOT NULL,

    CONSTRAINT "TokenRate_pkey" PRIMARY KEY ("tokenId")
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" TEXT NOT NULL,
    "toolId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "authorName" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Comment_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "CallArguments_at_idx" ON "CallArguments"("at");

-- CreateIndex
CREATE INDEX "Comment_toolId_createdAt_idx" ON "Comment"("toolId", "createdAt");
