import { id, object, whole } from '../../../operations/fields.js'
import { defineOperation } from '../../../operations/operation.js'
import { userWithId } from '../../accounts/users.js'
import { annulGamesOf } from '../../ratings/annul.js'
import { audited, operatorOf, reason } from '../audit.js'

export const annulGames = defineOperation({
  description:
    "For admins. Makes all of an account's running and finished games unrated, for good. A worker then corrects its rivals' ratings.",
  scope: 'ADMIN',
  kind: 'mutation',
  input: { userId: id('Their id. The account may have been deleted.'), reason },
  output: object('Annulment', 'What was annulled.', { games: whole('How many games had been rated.') }),
  async run({ games, db, user }, { userId, reason }) {
    const { id } = await userWithId(db, userId)
    const action = { action: 'annulGames', subject: id, reason }
    return { games: await audited(games, operatorOf(user), action, () => annulGamesOf(db.sql, id)) }
  },
})
