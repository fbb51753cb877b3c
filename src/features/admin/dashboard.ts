import { object } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'

/** The parent of the dashboard's fields. */
export const admin = defineOperation({
  description: "FORBIDDEN unless the token is an admin's.",
  scope: 'ADMIN',
  graphql: { nullable: true },
  output: object('Admin', 'The dashboard. It shows no secret of any game.', {}),
  run: () => ({}),
})
