import { config } from 'zod'

// zod would try `eval` as it builds the rules' schemas, and the Content-Security-Policy reports that as a breach.
config({ jitless: true })
