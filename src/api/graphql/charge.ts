import {
  defaultFieldResolver,
  getNamedType,
  type GraphQLError,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isLeafType,
  isObjectType,
  locatedError,
  responsePathAsArray,
} from 'graphql/index.js'
import { type Budget, SHARED_WORK, WORK } from '../../operations/budget.js'
import { DEFAULT_KEYED_PAGE, MAX_KEYED_PAGE } from '../../operations/paging.js'

type Arguments = Record<string, unknown>
type FieldContext = { budget?: Budget } | undefined
type Field = GraphQLField<unknown, FieldContext, Arguments>

/** Types whose fields work out a view of a game or a title each time that they are asked. */
const VIEWS = new Set(['Game', 'Moment', 'Title'])
/** Types whose fields each run statements of their own. */
const FIELD_PRICES: Record<string, number> = {
  Query: WORK.rootField,
  Mutation: WORK.rootField,
  Admin: WORK.adminField,
  Subscription: WORK.subscriptionEvent,
}

/** Fields that work something out before they give their value. */
const WORKED_OUT: Record<string, number> = {
  'Move.story': WORK.view,
  'Move.storyEvents': WORK.view,
  'Seat.holdings': WORK.view,
  'Decision.details': WORK.view,
  'LegalAction.tradable': WORK.view,
  'Game.rules': WORK.view,
  'Title.rulesText': WORK.view,
  'Game.myOrders': WORK.position,
}

const withPendingFields = new WeakSet<Budget>()
const refusals = new WeakMap<object, GraphQLError>()

/** Makes every field spend from the request's budget, for running and for the size of what it returns. */
export function chargeFields(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values<Field>(type.getFields())) {
      // Introspection types are shared by every schema in a process, so a field may have been wrapped already.
      if (!field.extensions.charged) chargeField(type, field)
      field.extensions = { ...field.extensions, charged: true }
    }
  }
}

function chargeField({ name }: GraphQLObjectType, field: Field): void {
  const resolve = field.resolve ?? defaultFieldResolver
  const isLeaf = isLeafType(getNamedType(field.type))
  const each = isLeaf ? WORK.value : WORK.object
  const price =
    FIELD_PRICES[name] ??
    WORKED_OUT[`${name}.${field.name}`] ??
    (VIEWS.has(name) && !isLeaf ? WORK.view : each)
  const takes = field.args.map((argument) => argument.name)
  const isSortedList = takes.includes('first') && !takes.includes('last')
  const sizeOf = (value: unknown): number => {
    if (typeof value === 'string') return value.length * WORK.character
    if (!Array.isArray(value)) return 0
    return isLeaf ? value.reduce((sum: number, item) => sum + each + sizeOf(item), 0) : value.length * each
  }

  function run(
    budget: Budget,
    source: unknown,
    args: Arguments,
    context: FieldContext,
    info: GraphQLResolveInfo,
  ): unknown {
    if (name === 'Mutation') budget.interruptible = false
    const input = takes.length > 0 ? JSON.stringify(args).length * WORK.character : 0
    spend(budget, price + input + (isSortedList ? priceOfPage(args) : 0), info)

    let result: unknown
    try {
      result = resolve(source, args, context, info)
    } catch (error) {
      spend(budget, WORK.error, info)
      throw error
    }
    if (!(result instanceof Promise)) {
      spend(budget, sizeOf(result), info)
      return result
    }
    // The read has begun, so a refusal must wait for it: its own failure would otherwise go unhandled.
    budget.owe(name in FIELD_PRICES ? 0 : WORK.nestedRead)
    return result.then((value: unknown) => (spend(budget, sizeOf(value), info), value))
  }

  field.resolve = (source, args, context, info) => {
    const budget = context?.budget
    if (!budget) return resolve(source, args, context, info)
    const turn = price > WORK.value ? budget.turn() : undefined
    try {
      const result = turn
        ? turn.then(() => run(budget, source, args, context, info))
        : run(budget, source, args, context, info)
      if (result instanceof Promise && info.path.prev) withPendingFields.add(budget)
      return result
    } catch (error) {
      // After a throw, graphql-js drops the list's earlier items, and their own failures would go unhandled.
      if (withPendingFields.has(budget)) return Promise.reject(error as Error)
      throw error
    }
  }
}

function priceOfPage({ first }: Arguments): number {
  const rows = typeof first === 'number' ? Math.max(0, Math.min(first, MAX_KEYED_PAGE)) : DEFAULT_KEYED_PAGE
  return WORK.rootField + rows * WORK.listRow
}

/** An error is costly to make, so all the fields that a budget refuses share the first one's. */
function spend(budget: Budget, units: number, { fieldNodes, path }: GraphQLResolveInfo): void {
  try {
    budget.spend(units)
  } catch (refusal) {
    budget.share?.add(SHARED_WORK.refusedField)
    const error =
      refusals.get(refusal as Error) ?? locatedError(refusal, fieldNodes, responsePathAsArray(path))
    refusals.set(refusal as Error, error)
    throw error
  }
}
