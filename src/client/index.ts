// `makler/client`. All that it exports is a promise: see docs/compatibility.md.
export type { Action, BotFile, Observation, Offer } from '../rules/bots/bot-file.js'
export { runBot } from './bot/run-bot.js'
export type { BotOptions, Invitation } from './bot/options.js'
export { createClient } from './client.js'
export { MaklerError } from './error.js'
export type {
  CallOptions,
  ChatMessage,
  Client,
  ClientOptions,
  Decision,
  FeedEntry,
  Game,
  GameTerms,
  LegalAction,
  Move,
  Orders,
  RequestOptions,
  Seat,
  SignIn,
  User,
  Variables,
  WebhookBody,
} from './types.js'
export { verifyWebhook } from './webhook.js'
