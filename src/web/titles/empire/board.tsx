import type { ReactNode } from 'react'
import type { BoardPlan } from '../../game/board/plan'
import { Sign, Way } from '../../game/board/Signs'
import { useBoardView } from '../../game/board/view'
import type { CellFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { Exits } from './Exits'
import { loops, routes } from './routes'

/** Red is the way from Lem, blue the way back from Antiworld, and black the way through subspace. */
// prettier-ignore
function Ground(): ReactNode {
  const isLoop = loops(useBoardView().options)
  return (
    <>
      <Way through={[[900, 912], [838, 870], [838, 703], [775, 703]]} />
      <Sign at={[812, 792]} turn={-90} size={28}>{t('From Lem', 'От Лема')}</Sign>
      <Way through={[[498, 685], [425, 685]]} />
      <Way through={[[180, 757], [180, 838]]} />
      <Way through={[[418, 897], [491, 897]]} />
      {isLoop && <Way through={[[736, 843], [736, 762]]} />}
      <Way through={[[770, 930], [896, 997]]} />
      <Sign at={[458, isLoop ? 782 : 800]}>{t('Small circle', 'Малый круг')}</Sign>
      {isLoop && <Sign at={[458, 820]} size={25}>{t('from Lem: round and round', 'от Лема — только по кругу')}</Sign>}

      <Way ink="blue" through={[[220, 843], [220, 762]]} />
      <Way ink="blue" through={[[418, 722], [491, 722]]} />
      <Way ink="blue" through={[[696, 757], [696, 838]]} />

      <Way ink="ink" through={[[580, 648], [580, 589]]} />
      <Way ink="ink" through={[[524, 500], [481, 500]]} />
      <Way ink="ink" through={[[180, 423], [180, 349]]} />
      <Way ink="ink" through={[[476, 250], [519, 250]]} />
      <Way ink="ink" through={[[820, 344], [820, 418]]} />
      <Sign ink="ink" at={[500, 384]}>{t('Subspace', 'Подпространство')}</Sign>
    </>
  )
}

/** Each cell of the small circle says where a roll from it leads. */
// prettier-ignore
function Marks({ cells }: { cells: CellFragment[] }): ReactNode {
  return (
    <>
      <Exits cells={cells} />
      <g fontSize={27}>
        <text className="to-end fill-red" x={760} y={920}>{t('on to Homer', 'дальше к Гомеру')}</text>
        <text className="to-end" x={760} y={725}>{t('into subspace', 'в подпространство')}</text>
        <text className="to-end fill-red" x={408} y={725}>{t('on to Antiworld', 'дальше в Антимир')}</text>
        <text className="to-end fill-blue" x={408} y={920}>{t('the way back', 'обратный ход')}</text>
      </g>
    </>
  )
}

/** The inner cells are drawn apart, to leave room for the arrows between them and for the sectors' exits. */
export const board: BoardPlan = {
  routes,
  places: {
    38: { x: 5, y: 8.45, width: 2.68, height: 1.08 },
    39: { x: 5, y: 6.47, width: 2.68, height: 1.08 },
    40: { x: 1.48, y: 6.47, width: 2.68, height: 1.08 },
    41: { x: 1.48, y: 8.45, width: 2.68, height: 1.08 },
    42: { x: 5.26, y: 4.25, width: 3.26, height: 1.57 },
    43: { x: 1.48, y: 4.25, width: 3.26, height: 1.57 },
    44: { x: 1.48, y: 1.48, width: 3.26, height: 1.94 },
    45: { x: 5.26, y: 1.48, width: 3.26, height: 1.94 },
  },
  stands: {
    38: { x: 530, y: 924 },
    39: { x: 530, y: 726 },
    40: { x: 180, y: 726 },
    41: { x: 180, y: 924 },
    42: { x: 680, y: 610 },
    43: { x: 310, y: 610 },
    44: { x: 280, y: 372 },
    45: { x: 675, y: 372 },
  },
  zoomButton: { x: 796, y: 345 },
  Ground,
  Marks,
}
