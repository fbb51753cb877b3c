import { text, whole } from '../../operations/fields.js'
import { defineNotice } from '../../operations/notice.js'
import { gameFields } from '../games/notice-context.js'

export const seatHandedOver = defineNotice({
  type: 'seat.handed_over',
  description: 'A seat has passed to another person. The one who left is told too.',
  isPublic: false,
  data: {
    ...gameFields,
    userId: text('Whom it is for.'),
    seat: whole('The seat.'),
    leaverId: text('The user who left it.'),
    takerId: text('The user who took it.'),
  },
  people: {
    kind: () => 'START',
    async word({ leaverId, takerId }, { db }) {
      // Names are read only now, so that the stored notice holds none of a deleted account.
      const nameOf = async (id: string): Promise<string> =>
        (await db.prisma.user.findUniqueOrThrow({ where: { id }, select: { name: true } })).name
      const [leaver, taker] = [await nameOf(leaverId), await nameOf(takerId)]
      return {
        subject: { en: `${taker} takes over a seat`, ru: `${taker} занимает место за столом` },
        lines: [
          {
            en: `${leaver} has left the game, and ${taker} plays on in that seat. The game is now unrated.`,
            ru: `${leaver} выходит из партии, и на этом месте теперь играет ${taker}. В рейтинг партия не пойдёт.`,
          },
        ],
      }
    },
  },
})
