import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { defineConfig } from 'vite'

const SERVER = `http://127.0.0.1:${process.env.PORT ?? 4000}`

/** The server sends these as they are, so it spends no time on compression. */
const precompress = {
  name: 'precompress',
  writeBundle({ dir }, bundle) {
    for (const [name, file] of Object.entries(bundle)) {
      if (/\.(js|css)$/.test(name)) writeFileSync(join(dir, `${name}.gz`), gzipSync(file.code ?? file.source))
    }
  },
}

export default defineConfig({
  plugins: [precompress],
  logLevel: 'warn',
  // The Content-Security-Policy allows no `data:` addresses, so nothing may be inlined.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { '/graphql': { target: SERVER, ws: true }, '/v1': SERVER } },
})
