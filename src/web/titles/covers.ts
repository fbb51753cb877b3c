import type { TitleId } from '../generated/graphql'
import { cover as BUSINESS } from './business/cover'
import { cover as BUSINESSMAN } from './businessman/cover'
import { cover as COSMOS } from './cosmos/cover'
import type { Cover } from './cover'
import { cover as EMPIRE } from './empire/cover'
import { cover as MANAGER } from './manager/cover'
import { cover as RAT_RACE } from './rat-race/cover'

export const COVERS: Record<TitleId, Cover> = { MANAGER, COSMOS, BUSINESS, BUSINESSMAN, EMPIRE, RAT_RACE }
