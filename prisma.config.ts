import { defineConfig } from 'prisma/config'

// For Prisma's own commands, such as `migrate status`. The server applies migrations without them.
export default defineConfig({
  schema: 'prisma/schema.prisma',
  migrations: { path: 'prisma/migrations' },
  datasource: { url: process.env.DATABASE_URL },
})
