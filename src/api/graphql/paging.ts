import type { ArgBuilder, ArgumentRef, FieldMap, ObjectRef, OutputShape, OutputType } from '@pothos/core'
import {
  DEFAULT_PAGE,
  MAX_KEYED_PAGE,
  MAX_PAGE,
  type LazyPage,
  type Page,
  DEFAULT_KEYED_PAGE,
} from '../../operations/paging.js'
import type { Builder, SchemaTypes } from './builder.js'

type Arguments = ArgBuilder<SchemaTypes>
type Argument<Value> = ArgumentRef<SchemaTypes, Value | null | undefined>

export function addPageInfo(builder: Builder): void {
  builder.objectType('PageInfo', {
    description: 'Where a page lies in its list.',
    fields: (t) => ({
      hasPreviousPage: t.exposeBoolean('hasPreviousPage', { description: 'Whether any come before it.' }),
      hasNextPage: t.exposeBoolean('hasNextPage', { description: 'Whether any follow it.' }),
      startCursor: t.exposeString('startCursor', { nullable: true, description: 'Where it begins.' }),
      endCursor: t.exposeString('endCursor', { nullable: true, description: 'Where it ends.' }),
    }),
  })
}

interface Connection<Node, Shape> {
  /** The name of the nodes' type. */
  readonly name: string
  readonly node: Node
  readonly description: string
  /** Lets a node that fails be null, so that it does not take the page with it. */
  readonly fallible?: boolean
  readonly fields?: (t: PothosSchemaTypes.ObjectFieldBuilder<SchemaTypes, Shape>) => FieldMap
}

/** The Relay connection and edge types for a kind of node. */
export function connectionOf<
  Node extends OutputType<SchemaTypes>,
  Shape extends Page<OutputShape<SchemaTypes, Node>> | LazyPage<OutputShape<SchemaTypes, Node>>,
>(
  builder: Builder,
  { name, node, description, fallible = false, fields }: Connection<Node, Shape>,
): ObjectRef<SchemaTypes, Shape> {
  const type = node as ObjectRef<SchemaTypes, unknown>
  const Edge = builder.objectRef<Page<unknown>['edges'][number]>(`${name}Edge`).implement({
    description: 'An entry of a list, with its cursor.',
    fields: (t) => ({
      cursor: t.exposeString('cursor', { description: 'Its place in the list.' }),
      node: t.field({ type, nullable: fallible, description: 'The entry.', resolve: (edge) => edge.node }),
    }),
  })
  const connection = builder.objectRef<Shape>(`${name}Connection`)
  builder.objectType(connection, {
    description,
    fields: (t) => ({
      edges: t.field({
        type: [Edge],
        description: 'The entries with their cursors.',
        resolve: ({ edges }) => (typeof edges === 'function' ? edges() : edges),
      }),
      nodes: t.field({
        type: [type],
        nullable: { list: false, items: fallible },
        description: 'The entries alone.',
        resolve: ({ edges }) => (typeof edges === 'function' ? edges().then(nodesOf) : nodesOf(edges)),
      }),
      pageInfo: t.field({
        type: 'PageInfo',
        description: 'Where the page lies.',
        resolve: ({ pageInfo }) => pageInfo,
      }),
      ...fields?.(t),
    }),
  })
  return connection
}

function nodesOf(edges: Page<unknown>['edges']): unknown[] {
  return edges.map((edge) => edge.node)
}

/** For a sorted list, which is read forwards. */
export function keyedArguments(arg: Arguments): { first: Argument<number>; after: Argument<string> } {
  return {
    first: arg.int({
      description: `How many: ${DEFAULT_KEYED_PAGE} by default, ${MAX_KEYED_PAGE} at most.`,
    }),
    after: arg.string({ description: 'Only those after this cursor.' }),
  }
}

/** For a numbered list, which is read from either end. */
export function numberedArguments(
  arg: Arguments,
): Record<'first' | 'last', Argument<number>> & Record<'after' | 'before', Argument<string>> {
  return {
    ...keyedArguments(arg),
    first: arg.int({
      description: `How many from the start: ${DEFAULT_PAGE} by default, ${MAX_PAGE} at most.`,
    }),
    last: arg.int({ description: 'How many from the end.' }),
    before: arg.string({ description: 'Only those before this cursor.' }),
  }
}
