import { t } from '../../language/language'
import type { Cover } from '../cover'

export const cover: Cover = {
  motto: () => t('Shares, roulette and a trip abroad.', 'Акции, рулетка и поездка за границу.'),
  Art: () => (
    <>
      <path className="fill-card" d="M0 0h120v80H0z" />
      <circle className="fill-ochre" cx="30" cy="26" r="18" />
      <path
        className="fill-blue"
        d="M10 80V62h16v18zm21 0V52h16v28zm21 0V60h16v20zm21 0V46h16v34zm21 0V32h16v48z"
      />
      <path className="fill-red" d="m6 52 32-22 20 12 34-26-5-6 23-4-8 22-5-6-38 29-21-13-28 20z" />
    </>
  ),
}
