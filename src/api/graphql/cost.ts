import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isAbstractType,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql/index.js'
import { checkCount } from './refusals.js'

export type Variables = Readonly<Record<string, unknown>>
type Type = GraphQLNamedType | undefined

const MAX_DEPTH = 20
const MAX_ALIASES = 100
/** These two also bound the measuring itself, which fragments could make endless. */
const MAX_SELECTIONS = 10_000
const MAX_NESTED_FRAGMENTS = 50

const MAX_ALIAS_LENGTH = 128
/** `__typename` has no resolver to charge, so its aliases are priced as if they stood in the longest list. */
const TYPENAME_ALIAS = 100

const LIST_LENGTH = 5
const PAGE = { largest: 500, numbered: 100, sorted: 20 }
/** A field that takes arguments has something to look up. */
const LOOKUP_COST = 20
/** For each character of an argument. */
const ARGUMENT_STEPS = 4

export interface Measure {
  /** About how many values the reply holds. */
  readonly cost: number
  /** How many fields there are once an interface's are written out for each of its types. */
  readonly size: number
}

/** The fields that have one path in the reply. Validation compares them in pairs. */
interface ReplyPath {
  fields: number
  steps: number
  readonly below: Map<string, ReplyPath>
}

const newPath = (): ReplyPath => ({ fields: 0, steps: 0, below: new Map() })

/** What is asked of one object. */
interface Level {
  readonly depth: number
  readonly place: ReplyPath
  /** The page's size has been counted, so its lists are not counted again. */
  readonly isPage: boolean
  readonly asked: Map<string, number>
  readonly costByType: Map<Type, number>
  size: number
}

/** Measures a document's operations, which need not be valid, and refuses any that is too deep or too wide. */
export class Meter {
  private readonly fragments = new Map<string, FragmentDefinitionNode>()
  private variables: Variables = {}
  private selections = 0
  private readonly used = new Set<FragmentDefinitionNode>()
  /** About how many steps validation takes to see that the fields measured so far can be merged. */
  comparisons = 0

  constructor(
    private readonly schema: GraphQLSchema,
    { definitions }: DocumentNode,
  ) {
    for (const each of definitions)
      if (each.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(each.name.value, each)
  }

  measure({ operation, selectionSet }: OperationDefinitionNode, variables: Variables): Measure {
    this.variables = variables
    return this.measureSet(selectionSet, this.schema.getRootType(operation) ?? undefined, 1, false, newPath())
  }

  /** A document with a fragment that is never used is invalid, but is validated all the same. */
  measureUnused({ definitions }: DocumentNode): void {
    for (const each of definitions)
      if (each.kind === Kind.FRAGMENT_DEFINITION && !this.used.has(each))
        this.measureSet(each.selectionSet, undefined, 1, false, newPath())
  }

  private measureSet(
    set: SelectionSetNode,
    type: Type,
    depth: number,
    isPage: boolean,
    place: ReplyPath,
  ): Measure {
    checkCount('depth', depth, MAX_DEPTH)
    const level: Level = { depth, place, isPage, asked: new Map(), costByType: new Map(), size: 0 }
    this.collect(set, type, level, 0)
    // An object is of one type, so of the fragments on different types only the costliest counts.
    let [common, costliest] = [0, 0]
    for (const [each, cost] of level.costByType) {
      if (isObjectType(each)) costliest = Math.max(costliest, cost)
      else common += cost
    }
    return { cost: common + costliest, size: level.size }
  }

  private collect({ selections }: SelectionSetNode, type: Type, level: Level, nesting: number): void {
    checkCount('fragmentDepth', nesting, MAX_NESTED_FRAGMENTS)
    for (const node of selections) {
      checkCount('fields', ++this.selections, MAX_SELECTIONS)
      if (node.kind === Kind.FIELD) {
        this.addField(node, type, level, nesting)
        continue
      }
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : this.fragments.get(node.name.value)
      const on = fragment?.typeCondition && this.schema.getType(fragment.typeCondition.name.value)
      if (fragment?.kind === Kind.FRAGMENT_DEFINITION) this.used.add(fragment)
      if (fragment) this.collect(fragment.selectionSet, on ?? type, level, nesting + 1)
    }
  }

  private addField(node: FieldNode, type: Type, level: Level, nesting: number): void {
    const { asked, costByType, depth, isPage } = level
    const name = `${type?.name ?? ''}.${node.name.value}`
    const times = (asked.get(name) ?? 0) + 1
    checkCount('aliases', times, MAX_ALIASES)
    asked.set(name, times)
    const place = this.enter(node, level.place, nesting)

    const field = fieldOf(type, node.name.value)
    const page = field && this.pageSize(field, node)
    const inner = node.selectionSet
      ? this.measureSet(node.selectionSet, getNamedType(field?.type), depth + 1, page !== undefined, place)
      : { cost: 0, size: 0 }
    const repeats = page ?? (!isPage && isListType(getNullableType(field?.type)) ? LIST_LENGTH : 1)
    const plain = node.alias && node.name.value === '__typename' ? TYPENAME_ALIAS : 1
    costByType.set(
      type,
      (costByType.get(type) ?? 0) + (field?.args.length ? LOOKUP_COST : plain) + repeats * inner.cost,
    )
    level.size += (isAbstractType(type) ? this.schema.getPossibleTypes(type).length : 1) * (1 + inner.size)
  }

  /** Each pair is compared again in every fragment that encloses it, and its arguments are printed each time. */
  private enter(node: FieldNode, { below }: ReplyPath, nesting: number): ReplyPath {
    const { value: key } = node.alias ?? node.name
    checkCount('nameLength', key.length, MAX_ALIAS_LENGTH)
    const place = below.get(key) ?? newPath()
    below.set(key, place)
    const steps = (node.arguments ?? []).reduce(
      (sum, { loc }) => sum + ARGUMENT_STEPS * (loc ? loc.end - loc.start : 1),
      1 + (node.selectionSet?.selections.length ?? 0),
    )
    // Either field of a pair may be the large one.
    this.comparisons += (place.fields * steps + place.steps) * (1 + nesting)
    place.fields++
    place.steps += steps
    return place
  }

  /** A page that is too large is left for its field to refuse. */
  private pageSize({ args }: GraphQLField<unknown, unknown>, node: FieldNode): number | undefined {
    if (!args.some(({ name }) => name === 'first')) return undefined
    const sizes = (node.arguments ?? [])
      .filter(({ name }) => name.value === 'first' || name.value === 'last')
      .map(({ value }) => valueFromASTUntyped(value, this.variables))
      .filter((size) => typeof size === 'number')
    const usual = args.some(({ name }) => name === 'last') ? PAGE.numbered : PAGE.sorted
    return sizes.length === 0 ? usual : Math.max(1, Math.min(PAGE.largest, ...sizes))
  }
}

function fieldOf(type: Type, name: string): GraphQLField<unknown, unknown> | undefined {
  const own = isObjectType(type) || isInterfaceType(type) ? type.getFields()[name] : undefined
  return own ?? [SchemaMetaFieldDef, TypeMetaFieldDef].find((field) => field.name === name)
}
