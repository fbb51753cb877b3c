/* global document, location */
import { GraphiQL } from 'graphiql'
import 'graphiql/style.css'
import { getOperationAST } from 'graphql'
import { createClient } from 'graphql-ws'
import { createElement } from 'react'
import { createRoot } from 'react-dom/client'
import follow from './examples/follow.graphql'
import play from './examples/play.graphql'
import start from './examples/start.graphql'

const url = new URL('../../../graphql', location.href).href

function fetcher(parameters, { headers = {}, documentAST } = {}) {
  const operation = documentAST && getOperationAST(documentAST, parameters.operationName)?.operation
  if (operation === 'subscription') return subscribe(parameters, new Headers(headers).get('authorization'))
  const request = { method: 'POST', headers: { 'content-type': 'application/json', ...headers } }
  return fetch(url, { ...request, body: JSON.stringify(parameters) }).then((response) => response.json())
}

function subscribe(parameters, authorization) {
  const connectionParams = authorization ? { authorization } : {}
  return createClient({ url: url.replace(/^http/, 'ws'), connectionParams }).iterate(parameters)
}

const headers = JSON.stringify({ Authorization: 'Bearer <token>' }, null, 2)
const defaultTabs = [
  { query: start },
  { query: play, headers, variables: JSON.stringify({ game: '', decision: '' }, null, 2) },
  { query: follow, headers, variables: JSON.stringify({ game: '' }, null, 2) },
]

createRoot(document.getElementById('graphiql')).render(
  createElement(GraphiQL, { fetcher, defaultTabs, defaultEditorToolsVisibility: 'headers' }),
)
