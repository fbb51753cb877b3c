import type { Routes } from '../../game/board/plan'

/** The World of the Poor, and the World of the Rich around it. */
export const routes: Routes = {
  tracks: [
    { first: 0, last: 77 },
    { first: 78, last: 151 },
  ],
}
