import type { RacerFragment, RatRaceAssetKind, RatRaceCompany, RatRaceNeed } from '../../generated/graphql'
import { t } from '../../language/language'

export const ticker = (company: RatRaceCompany): string => (company === 'SCHGP' ? 'ЩГП' : company)

export const incomeNames = (): Record<Exclude<keyof RacerFragment['income'], 'total'>, string> => ({
  salary: t('Salary', 'Зарплата'),
  smallBusiness: t('Small business', 'Малый бизнес'),
  mediumBusiness: t('Medium business', 'Средний бизнес'),
  largeBusiness: t('Large business', 'Крупный бизнес'),
  corruptBusiness: t('Corruption', 'Коррупция'),
})

export const expenseNames = (): Record<Exclude<keyof RacerFragment['expenses'], 'total'>, string> => ({
  rent: t('Rent', 'Аренда'),
  food: t('Food', 'Еда'),
  clothes: t('Clothes', 'Одежда'),
  fares: t('Fares', 'Проезд'),
  phone: t('Phone', 'Телефон'),
  children: t('Children', 'Дети'),
  credits: t('Credits', 'Кредиты'),
  car: t('Car', 'Машина'),
  flat: t('Flat', 'Квартира'),
  cottage: t('Cottage', 'Коттедж'),
  yacht: t('Yacht', 'Яхта'),
  plane: t('Plane', 'Самолёт'),
})

export function assetNames(): Record<RatRaceAssetKind, string> {
  const { car, flat, cottage, yacht, plane } = expenseNames()
  const income = incomeNames()
  return {
    SMALL_BUSINESS: income.smallBusiness,
    MEDIUM_BUSINESS: income.mediumBusiness,
    LARGE_BUSINESS: income.largeBusiness,
    CORRUPT_BUSINESS: income.corruptBusiness,
    CITY_LAND: t('City land', 'Земля в городе'),
    COUNTRY_LAND: t('Country land', 'Земля за городом'),
    HOUSE: t('Country house', 'Загородный дом'),
    CAR: car,
    FLAT: flat,
    COTTAGE: cottage,
    YACHT: yacht,
    PLANE: plane,
  }
}

export const needNames = (): Record<RatRaceNeed, string> => ({
  CAR: t('a car', 'машина'),
  FLAT: t('a flat', 'квартира'),
  COTTAGE: t('a cottage', 'коттедж'),
  YACHT: t('a yacht', 'яхта'),
  PLANE: t('a plane', 'самолёт'),
  WHIM: t('a whim', 'причуда'),
  CASH: t('more cash', 'ещё наличных'),
  CASHFLOW: t('more cashflow', 'ещё потока'),
  NO_CREDIT: t('credits paid off', 'погасить кредиты'),
  NO_DEBT: t('debt repaid', 'вернуть долг'),
  NO_JOB: t('no job', 'уйти с работы'),
  OUTER_RING: t('the World of the Rich', 'попасть в Мир богатых'),
})
