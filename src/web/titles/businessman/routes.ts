import type { Routes } from '../../game/board/plan'

/** The big ring, the ring abroad and the motorway. */
export const routes: Routes = {
  tracks: [
    { first: 0, last: 39 },
    { first: 40, last: 55 },
    { first: 56, last: 65, hasEnd: true },
  ],
}
