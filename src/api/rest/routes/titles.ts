import { parseInput } from '../../../operations/input.js'
import { Refusal } from '../../../operations/refusal.js'
import { upperSnake } from '../../../operations/spelling.js'
import { list, record, whole } from '../../../rules/engine/fields.js'
import type { Length } from '../../../rules/engine/state.js'
import type { Title } from '../../../rules/engine/title.js'
import type { Games } from '../../../features/games/games.js'
import { leaderboard, ratingsOf } from '../../../features/ratings/leaderboard.js'
import { Localiser } from '../../../features/games/views/context.js'
import type { Rating } from '../../../features/ratings/store.js'
import { reader, type User } from '../../../operations/caller.js'
import { z } from 'zod'
import { type Call, type Fields, route, type RouteGroup } from '../route.js'
import { keyedQuery, pageOf, showPage, text, user } from '../schemas/common.js'
import { components } from '../schemas/components.js'
import type { TitleSchemas } from '../schemas/titles.js'
import { showComponents } from '../show.js'

const json = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text)
  } catch {
    context.addIssue('must be JSON')
    return z.NEVER
  }
})

export function titleRoutes({ titleId, options }: TitleSchemas): RouteGroup {
  const title = record('Title', 'A board game that this server can host.', {
    id: titleId,
    name: text('Its name.'),
    rules: text('The rules in a few paragraphs.'),
    seats: record('SeatRange', 'How many can play.', { min: whole('The fewest.'), max: whole('The most.') }),
    options: options.describe('Its options, with their defaults.'),
  })

  const rating = record('Rating', "A player's skill in one title, by OpenSkill.", {
    user,
    title: titleId,
    rank: whole('The place on the leaderboard, from 1.'),
    score: z.number().describe('What players are ranked by.'),
    mu: z.number().describe('The estimate of skill.'),
    sigma: z.number().describe('How unsure the estimate is.'),
    games: whole('How many games have counted.'),
    wins: whole('In how many of them the player came first.'),
  })
  const showRating = ({
    user,
    title,
    rank,
    score,
    mu,
    sigma,
    games,
    wins,
  }: Rating): Fields<z.input<typeof rating>> => ({
    user,
    title: upperSnake(title),
    rank,
    score,
    mu,
    sigma,
    games,
    wins,
  })

  const routes = [
    route('GET /titles', {
      operationId: 'titles',
      summary: 'List what can be played here',
      open: true,
      reply: list(title, 'The titles.'),
      serve: ({ games, caller: { language } }) =>
        games.titles.map(({ id, name, rules, seats, options }) => ({
          id: upperSnake(id),
          name: name[language],
          rules: rules[language],
          seats,
          options: options.parse({}),
        })),
    }),
    route('GET /titles/{id}/components', {
      operationId: 'titleComponents',
      summary: "Read a title's board and decks",
      open: true,
      query: z.strictObject({
        options: text(
          'As for a new game, in JSON, such as `{"circles":20}`. Whatever is left out has its default.',
        ).optional(),
      }),
      reply: components,
      serve(call) {
        const title = titleIn(call)
        return showComponents(new Localiser(title, optionsIn(title, call), call.caller.language))
      },
    }),
    route('GET /titles/{id}/leaderboard', {
      operationId: 'leaderboard',
      summary: "List a title's rated players, best first",
      open: true,
      query: keyedQuery,
      reply: pageOf('Rating', rating),
      serve: async (call) =>
        showPage(
          await leaderboard(call.games, call.caller, { ...call.input, title: titleIn(call).id }),
          showRating,
        ),
    }),
    route('GET /users/{id}/ratings', {
      operationId: 'userRatings',
      summary: "List anyone's ratings",
      open: true,
      reply: list(rating, 'One for each title in which the user has finished a game between people.'),
      serve: async ({ games, id }) => (await ratingsOf(games, await userWithId(games, id))).map(showRating),
    }),
    route('GET /me/ratings', {
      operationId: 'myRatings',
      summary: 'List your ratings',
      reply: list(rating, 'One for each title in which you have finished a game between people.'),
      serve: async ({ games, caller }) => (await ratingsOf(games, reader(caller))).map(showRating),
    }),
  ]
  return { name: 'Titles', description: 'The board games, and who is best at them.', routes }
}

function optionsIn(title: Title, { input }: Call): Length {
  return parseInput(z.object({ options: json.prefault('{}').pipe(title.options) }), input).options
}

async function userWithId({ db }: Games, id: string): Promise<User> {
  const user =
    z.guid().safeParse(id).success &&
    (await db.prisma.user.findUnique({ where: { id }, select: { id: true, name: true } }))
  if (!user) throw new Refusal('NOT_FOUND', 'There is no such user.')
  return user
}

/** The title that the API spells so. */
export function titleIn({ games, id }: Pick<Call, 'games' | 'id'>): Title {
  const title = games.titles.find((each) => upperSnake(each.id) === id)
  if (!title) throw new Refusal('NOT_FOUND', 'There is no such title. GET /v1/titles lists them.')
  return title
}
