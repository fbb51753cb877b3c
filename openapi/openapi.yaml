openapi: 3.1.0
info:
  title: Makler
  version: "1"
  description: "Read a game, pick one of the legal actions of your open decision, and send it back: one client plays every title. Expect enums, kinds, event types and the fields of replies to grow."
  license:
    name: MIT
    identifier: MIT
servers:
  - url: /
    description: The server that this document came from.
tags:
  - name: Sign-in
    description: The ways to get a first token.
  - name: Account
    description: Your profile and tokens. All but reading the profile takes a token from signing in.
  - name: Titles
    description: The board games, and who is best at them.
  - name: Games
    description: A private game is NOT_FOUND to all but its players.
  - name: Play
    description: Moves, standing orders and clocks.
  - name: Lists
    description: Games to join, to watch and to move in.
  - name: Lobby
    description: What is done before a game starts.
  - name: Deals
    description: Trades that two players negotiate in private, at any time.
  - name: Safety
    description: Getting out of a bad game, and telling the operators of a bad player.
  - name: Leagues
    description: Rounds of games with standings, and what an organiser may do at a table.
  - name: Ratings
    description: What a game did to ratings, and a player's public record.
  - name: Bots
    description: Accounts that are played by somebody's program, and what such a program needs.
  - name: Webhooks
    description: Messages to your own server, by the Standard Webhooks specification.
  - name: Feed
    description: What a webhook would be told, for a program that has no public address or has been away.
  - name: Notifications
    description: Mail, web push and chat apps.
  - name: Apps
    description: Apps that act for users through OAuth 2.1. Its endpoints are listed at `/.well-known/oauth-authorization-server`.
paths:
  /v1/users:
    post:
      operationId: register
      summary: Opens an account
      description: Its language is that of the request.
      tags:
        - Sign-in
      security:
        - {}
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  description: Up to 40 characters, in any script. It must not look like another name.
                  type: string
                  minLength: 1
                  maxLength: 40
                password:
                  description: From 8 to 256 characters. Without one, keep the token or add a mail address.
                  anyOf:
                    - type: string
                      minLength: 8
                      maxLength: 256
                    - type: "null"
                timeZone:
                  description: An IANA name; UTC by default.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 64
                    - type: "null"
                invite:
                  description: A game's invite code or the code of an offered seat, where registration is by invitation.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 100
                    - type: "null"
                idempotencyKey:
                  description: A random secret of 16 characters or more. For 10 minutes, the same request with the same key gives another token for the same account.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 128
                    - type: "null"
              required:
                - name
              additionalProperties: false
      responses:
        "201":
          description: A new token and whose it is.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignIn"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/registration:
    get:
      operationId: registration
      summary: Reads who may open an account on this server
      tags:
        - Sign-in
      security:
        - {}
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RegistrationRule"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/sign-in-links:
    post:
      operationId: createSignInLink
      summary: Makes a link that signs you in on another device within 10 minutes
      tags:
        - Sign-in
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "201":
          description: A way into an account that works once.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInLink"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/sign-in:
    post:
      operationId: signIn
      summary: Trades a password for a token
      tags:
        - Sign-in
      security:
        - {}
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: Case and surrounding spaces do not matter.
                password:
                  type: string
                  minLength: 1
                  maxLength: 256
                  description: The account's password.
                tokenName:
                  description: A name for the new token, such as the device's.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 60
                    - type: "null"
              required:
                - name
                - password
              additionalProperties: false
      responses:
        "200":
          description: A new token and whose it is.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignIn"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/sign-in/link:
    post:
      operationId: signInWithLink
      summary: Trades a link's code for a token, once
      tags:
        - Sign-in
      security:
        - {}
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                code:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: What follows the `#` in a sign-in link or a recovery link.
                tokenName:
                  description: A name for the new token, such as the device's.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 60
                    - type: "null"
                replaces:
                  description: This device's present token. If it is a sign-in to the same account, it stops working, and the new token takes over its push devices, webhooks and recovery link.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 100
                    - type: "null"
                idempotencyKey:
                  description: A random secret of 16 characters or more. For 10 minutes, the same request with the same key gives another token for the same account.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 128
                    - type: "null"
              required:
                - code
              additionalProperties: false
      responses:
        "200":
          description: A new token and whose it is.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignIn"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/sign-out:
    post:
      operationId: signOut
      summary: Revokes the token of this request
      description: An app's refresh token goes with it.
      tags:
        - Sign-in
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "204":
          description: Done.
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/user:
    get:
      operationId: user
      summary: Finds a user by name, in any letter case
      description: It needs no token.
      tags:
        - Account
      security:
        - {}
        - token: []
      parameters:
        - in: query
          name: name
          description: The whole name. «е» also finds «ё», and the reverse.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Someone with an account.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/users/{id}:
    get:
      operationId: userById
      summary: Finds a user by id, which outlasts a change of name
      description: It needs no token.
      tags:
        - Account
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The user's id.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Someone with an account.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/User"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me:
    get:
      operationId: profile
      summary: Reads your profile
      tags:
        - Account
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: What you alone see of your account.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    patch:
      operationId: updateProfile
      summary: Changes your language or time zone
      description: What is left out stays as it is.
      tags:
        - Account
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                language:
                  description: Your language.
                  anyOf:
                    - $ref: "#/components/schemas/Language"
                    - type: "null"
                timeZone:
                  description: An IANA name, such as `Europe/Moscow`.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 64
                    - type: "null"
              additionalProperties: false
      responses:
        "200":
          description: What you alone see of your account.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/name:
    put:
      operationId: changeName
      summary: Changes your name, in past games too
      description: The old one is free for others at once.
      tags:
        - Account
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  description: As for `register`.
                  type: string
                  minLength: 1
                  maxLength: 40
              required:
                - name
              additionalProperties: false
      responses:
        "200":
          description: What you alone see of your account.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/password:
    put:
      operationId: changePassword
      summary: Sets your password and signs your other devices out
      description: Tokens made for programs, and connected apps, stay.
      tags:
        - Account
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                currentPassword:
                  description: Your current password. It is not needed for 15 minutes after signing in by a mailed link or the recovery link. An account with a confirmed address and no password must sign in that way.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: "null"
                newPassword:
                  type: string
                  minLength: 8
                  maxLength: 256
                  description: From 8 to 256 characters.
              required:
                - newPassword
              additionalProperties: false
      responses:
        "200":
          description: What you alone see of your account.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/delete:
    post:
      operationId: deleteAccount
      summary: Removes your personal data for good
      description: Your games stay whole, and a stand-in plays them out.
      tags:
        - Account
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                password:
                  description: Your current password. It is not needed for 15 minutes after signing in by a mailed link or the recovery link. An account with a confirmed address and no password must sign in that way.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: "null"
              additionalProperties: false
      responses:
        "204":
          description: Done.
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/password/effects:
    get:
      operationId: passwordChangeEffects
      summary: Reads what `changePassword` would end, if this token called it now
      tags:
        - Account
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: What a change of password ends.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PasswordChangeEffects"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/recovery-link:
    post:
      operationId: createRecoveryLink
      summary: Makes a sign-in link that lasts until it is used or replaced
      description: It replaces your earlier one.
      tags:
        - Account
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                password:
                  description: Your current password. It is not needed for 15 minutes after signing in by a mailed link or the recovery link. An account with a confirmed address and no password must sign in that way.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: "null"
              additionalProperties: false
      responses:
        "201":
          description: A way back into an account that works once, and does not expire.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewRecoveryLink"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/tokens:
    post:
      operationId: createToken
      summary: Makes a token for a program
      description: It can always read, and can never manage the account.
      tags:
        - Account
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 60
                  description: What it is for, in up to 60 characters.
                scopes:
                  minItems: 1
                  type: array
                  items:
                    type: string
                    enum:
                      - READ
                      - PLAY
                      - ADMIN
                  description: Any but ACCOUNT.
                expiresInSeconds:
                  description: How long it works, up to ten years. Without this it does not expire.
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 315360000
                    - type: "null"
              required:
                - name
                - scopes
              additionalProperties: false
      responses:
        "201":
          description: A token that has just been made.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewToken"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    get:
      operationId: tokens
      summary: Lists your tokens
      description: Those of apps are under `connectedApps`.
      tags:
        - Account
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Oldest first.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Token"
                description: Oldest first.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/tokens/{id}:
    delete:
      operationId: revokeToken
      summary: Ends a token for good, and switches off the webhooks that it set up
      tags:
        - Account
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The token's id.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: A token, without its secret.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Token"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/blocks/{id}:
    put:
      operationId: blockUser
      summary: Blocks a user
      description: They cannot invite you, mention you or join a game in which you sit, and their chat is hidden from you. They are not told.
      tags:
        - Account
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The user's id.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "204":
          description: Done.
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    delete:
      operationId: unblockUser
      summary: Lifts your block of a user, if there is one
      tags:
        - Account
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The user's id.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "204":
          description: Done.
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/blocks:
    get:
      operationId: blockedUsers
      summary: Lists the people whom you block, latest first
      tags:
        - Account
      security:
        - token: []
      parameters:
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockedUserPage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/titles/{id}:
    get:
      operationId: title
      summary: Reads one title
      tags:
        - Titles
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: Which.
          schema:
            $ref: "#/components/schemas/TitleId"
            description: Which.
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: A board game that this server can host.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Title"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/titles/{id}/components:
    get:
      operationId: titleComponents
      summary: Reads a title's board and decks
      tags:
        - Titles
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The title, such as `RAT_RACE`.
          schema:
            type: string
        - in: query
          name: options
          description: As for a new game, in JSON, such as `{"circles":20}`. Whatever is left out has its default.
          schema:
            type: string
        - in: query
          name: figures
          description: As for a new game, in JSON, such as `[{"key":"cell.1.price","value":500}]`.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: What comes in the box.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Components"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/titles:
    get:
      operationId: titles
      summary: Lists what can be played here
      tags:
        - Titles
      security:
        - {}
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The titles.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Title"
                description: The titles.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/titles/{id}/figures:
    get:
      operationId: figuresOfTitle
      summary: Lists the figures that a game of a title may change, as printed
      tags:
        - Titles
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The title, such as `RAT_RACE`.
          schema:
            type: string
        - in: query
          name: options
          description: As for a new game, in JSON, such as `{"circles":20}`. Whatever is left out has its default.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Those of the whole game first, then those of cells and of cards.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Figure"
                description: Those of the whole game first, then those of cells and of cards.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/titles/{id}/presets:
    get:
      operationId: presets
      summary: Lists a title's ready-made house rules
      tags:
        - Titles
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The title, such as `RAT_RACE`.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The presets.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Preset"
                description: The presets.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}:
    get:
      operationId: game
      summary: Reads a game and its open decisions
      description: A private one is NOT_FOUND to all but its players.
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: A game, as the reader may see it.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/components:
    get:
      operationId: gameComponents
      summary: Reads a game's board and decks
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: What comes in the box.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Components"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/rules:
    get:
      operationId: gameRules
      summary: Reads the rules with a game's own figures
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The rules of one game.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameRules"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/as-of/{seq}:
    get:
      operationId: asOf
      summary: Reads a game as it stood after any move
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - in: path
          required: true
          name: seq
          description: The move, from 1.
          schema:
            type: integer
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: A game as it stood after a move.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Moment"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/moves:
    get:
      operationId: moves
      summary: Lists a game's moves, earliest first
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - in: query
          name: first
          description: "How many from the start: 100 by default, 500 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - in: query
          name: last
          description: How many from the end.
          schema:
            type: integer
        - in: query
          name: before
          description: Only those before this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MovePage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    post:
      operationId: play
      summary: Answers a decision
      description: Sending the same answer again changes nothing, however late, and gives the original move.
      tags:
        - Play
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                decisionId:
                  type: string
                  description: The decision, which must be your own.
                action:
                  $ref: "#/components/schemas/ActionInput"
              required:
                - decisionId
                - action
              additionalProperties: false
      responses:
        "200":
          description: A move that has been stored.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayResult"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/net-worth:
    get:
      operationId: netWorthHistory
      summary: Reads what each seat was worth, round by round
      description: There is a point for the start of each round, and one for the end.
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - in: query
          name: first
          description: "How many from the start: 100 by default, 500 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - in: query
          name: last
          description: How many from the end.
          schema:
            type: integer
        - in: query
          name: before
          description: Only those before this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NetWorthPointPage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/recap:
    get:
      operationId: recap
      summary: Tells a player what has happened to them since they last looked
      description: Null for a spectator.
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - in: query
          name: sinceSeq
          description: It covers the moves after this one; by default, after the one that you gave to `markSeen`.
          schema:
            type: integer
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                anyOf:
                  - $ref: "#/components/schemas/Recap"
                  - type: "null"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/export:
    get:
      operationId: exportGame
      summary: Downloads the whole record of a game that is over
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: What `makler verify` checks.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                description: What `makler verify` checks.
                $ref: "#/components/schemas/GameExport"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/ledger.csv:
    get:
      operationId: ledger
      summary: Downloads a game's payments so far
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: A row for each payment.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            text/csv:
              schema:
                description: A row for each payment.
                type: string
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/resign:
    post:
      operationId: resign
      summary: Gives up, at any moment of play
      description: Resigning again changes nothing.
      tags:
        - Play
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/take-back:
    post:
      operationId: takeBack
      summary: Undoes your latest building, sale, mortgage, redemption or sealed bid, at no cost
      description: Repeating it changes nothing.
      tags:
        - Play
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                seq:
                  type: integer
                  minimum: 1
                  description: The move, as `takeBackSeq` gives it.
              required:
                - seq
              additionalProperties: false
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/seen:
    post:
      operationId: markSeen
      summary: Says how far you have read the game, for its recap
      description: "It makes no move: your orders may play their turns again, but a decision that waits for you stays yours, and a stand-in stays."
      tags:
        - Play
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                seq:
                  type: integer
                  minimum: 0
                  description: The last move that you have seen. The mark never goes back.
              required:
                - seq
              additionalProperties: false
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/carry-on:
    post:
      operationId: carryOn
      summary: Says that you have seen the game
      description: Your orders may go on, and a stand-in leaves your seat.
      tags:
        - Play
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/orders:
    patch:
      operationId: setOrders
      summary: Changes your standing orders
      description: What is left out stays as it is. They act at once on a decision that is open.
      tags:
        - Play
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                manager:
                  description: The limits for a game of MANAGER. They replace the earlier ones as a whole.
                  anyOf:
                    - $ref: "#/components/schemas/ManagerLimitsInput"
                    - type: "null"
                cosmos:
                  description: The limits for a game of COSMOS. They replace the earlier ones as a whole.
                  anyOf:
                    - $ref: "#/components/schemas/CosmosLimitsInput"
                    - type: "null"
                business:
                  description: The limits for a game of BUSINESS. They replace the earlier ones as a whole.
                  anyOf:
                    - $ref: "#/components/schemas/BusinessLimitsInput"
                    - type: "null"
                businessman:
                  description: The limits for a game of BUSINESSMAN. They replace the earlier ones as a whole.
                  anyOf:
                    - $ref: "#/components/schemas/BusinessmanLimitsInput"
                    - type: "null"
                empire:
                  description: The limits for a game of EMPIRE. They replace the earlier ones as a whole.
                  anyOf:
                    - $ref: "#/components/schemas/EmpireLimitsInput"
                    - type: "null"
                ratRace:
                  description: The limits for a game of RAT_RACE. They replace the earlier ones as a whole.
                  anyOf:
                    - $ref: "#/components/schemas/RatRaceLimitsInput"
                    - type: "null"
                preset:
                  description: How much the server does for you.
                  anyOf:
                    - $ref: "#/components/schemas/OrdersPreset"
                    - type: "null"
                maxTurns:
                  description: "How many of your turns `ASSIST` and `LIMITS` play unattended: from 1 to 1000."
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 1000
                    - type: "null"
                stopBeforeRoll:
                  description: Whether you are to be asked before your next roll. Changing to `AUTOPILOT` ends a stop that was set earlier.
                  type:
                    - boolean
                    - "null"
                queue:
                  description: What to do before your next roll, in order. Up to 30; it replaces the earlier queue.
                  anyOf:
                    - maxItems: 30
                      type: array
                      items:
                        $ref: "#/components/schemas/ErrandInput"
                    - type: "null"
              additionalProperties: false
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/pause:
    post:
      operationId: pauseGame
      summary: Asks for a pause, or agrees to one
      description: Once everyone has, all clocks stop for the shortest time named; moves can still be made.
      tags:
        - Play
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                days:
                  description: "For how long at most: from 1 to 30, which is the default."
                  anyOf:
                    - type: integer
                      minimum: 1
                      maximum: 30
                    - type: "null"
              additionalProperties: false
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/resume:
    post:
      operationId: resumeGame
      summary: Ends a pause, or turns down the request for one
      description: Any one player can.
      tags:
        - Play
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/vacation:
    delete:
      operationId: endVacation
      summary: Comes back early
      description: Days that have not begun are given back.
      tags:
        - Play
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: Time away, which stops your clocks in every game that allows it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Vacation"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    get:
      operationId: myVacation
      summary: Reads your vacation and allowance
      tags:
        - Play
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Time away, which stops your clocks in every game that allows it.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Vacation"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    post:
      operationId: startVacation
      summary: Goes on vacation now
      description: Your standing orders go on. The days count against the year that they begin in.
      tags:
        - Play
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                days:
                  type: integer
                  minimum: 1
                  maximum: 30
                  description: How long it lasts.
              required:
                - days
              additionalProperties: false
      responses:
        "200":
          description: Time away, which stops your clocks in every game that allows it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Vacation"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/games:
    get:
      operationId: myGames
      summary: Lists your games
      description: Those that await you come first, by deadline, then the others in progress, then those that are over.
      tags:
        - Lists
      security:
        - token: []
      parameters:
        - in: query
          name: status
          description: Only in one of these.
          schema:
            type: array
            items:
              $ref: "#/components/schemas/GameStatus"
        - in: query
          name: title
          description: Only of this title.
          schema:
            $ref: "#/components/schemas/TitleId"
        - in: query
          name: awaitingMe
          description: Only those that await you, or only the others.
          schema:
            type: boolean
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/invitations:
    get:
      operationId: myInvitations
      summary: Lists the open games to which you are invited, latest first
      description: "`joinGame` accepts, with no code."
      tags:
        - Lists
      security:
        - token: []
      parameters:
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games:
    get:
      operationId: publicGames
      summary: Lists public games to join or to watch, newest first
      description: It needs no token. An open game is left out while its host has been away for three days, or a block lies between you and one of its players.
      tags:
        - Lists
      security:
        - {}
        - token: []
      parameters:
        - in: query
          name: status
          description: "`OPEN` by default; `ACTIVE` for games to watch."
          schema:
            $ref: "#/components/schemas/GameStatus"
        - in: query
          name: title
          description: Only of this title.
          schema:
            $ref: "#/components/schemas/TitleId"
        - in: query
          name: seats
          description: Only for this many players.
          schema:
            type: integer
        - in: query
          name: withBots
          description: Only with bots, or only without.
          schema:
            type: boolean
        - in: query
          name: minDecisionSeconds
          description: Only with this much time for a decision, or in the bank.
          schema:
            type: integer
        - in: query
          name: maxDecisionSeconds
          description: Only with at most this much.
          schema:
            type: integer
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    post:
      operationId: createGame
      summary: Opens a game, with you in seat 0
      description: It starts when it is full.
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/NewManagerGameInput"
                - $ref: "#/components/schemas/NewCosmosGameInput"
                - $ref: "#/components/schemas/NewBusinessGameInput"
                - $ref: "#/components/schemas/NewBusinessmanGameInput"
                - $ref: "#/components/schemas/NewEmpireGameInput"
                - $ref: "#/components/schemas/NewRatRaceGameInput"
      responses:
        "201":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/tables:
    get:
      operationId: myTables
      summary: Lists the games that you opened for named players, newest first
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/tables:
    post:
      operationId: openTable
      summary: Opens a game for named players, which you organise and sit at only if you name yourself
      description: Each accepts with `joinGame`, and it starts when all have.
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/NewManagerTableInput"
                - $ref: "#/components/schemas/NewCosmosTableInput"
                - $ref: "#/components/schemas/NewBusinessTableInput"
                - $ref: "#/components/schemas/NewBusinessmanTableInput"
                - $ref: "#/components/schemas/NewEmpireTableInput"
                - $ref: "#/components/schemas/NewRatRaceTableInput"
      responses:
        "201":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/salt:
    post:
      operationId: addSalt
      summary: "Adds your own text to the dice: once, while the game is open"
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                salt:
                  type: string
                  pattern: ^[\w-]{1,64}$
                  description: "Stirred into the dice: 1 to 64 Latin letters, digits, `_` or `-`."
              required:
                - salt
              additionalProperties: false
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/invitations/{id}:
    get:
      operationId: invitation
      summary: Reads the game behind an invite code
      description: It needs no token.
      tags:
        - Lobby
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The invite code.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: What an invite code shows of its game.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Invitation"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/join:
    post:
      operationId: joinGame
      summary: Takes the next seat
      description: The last one starts the game. Joining again changes nothing.
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                invite:
                  description: Its invite code, which a private game needs.
                  type:
                    - string
                    - "null"
                salt:
                  anyOf:
                    - type: string
                      pattern: ^[\w-]{1,64}$
                      description: "Stirred into the dice: 1 to 64 Latin letters, digits, `_` or `-`."
                    - type: "null"
                orders:
                  description: The orders that you start with, in place of the host's choice.
                  anyOf:
                    - $ref: "#/components/schemas/OrdersPreset"
                    - type: "null"
              additionalProperties: false
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/invitations/{id}/unwelcome:
    get:
      operationId: unwelcome
      summary: Why the reader would be refused a seat, after a removal or a block; else null
      tags:
        - Lobby
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The invite code.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                anyOf:
                  - type: string
                    description: What `joinGame` would say.
                  - type: "null"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/decline:
    post:
      operationId: declineInvitation
      summary: Turns down an invitation
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "204":
          description: Done.
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/invitations:
    post:
      operationId: invitePlayer
      summary: Invites a user by name, once to a game
      description: They are told, and may then see the open game and join it without its code.
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  maxLength: 100
                  description: The user's name, in any case.
              required:
                - name
              additionalProperties: false
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/cancel:
    post:
      operationId: cancelGame
      summary: Calls off an open game that you host
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/leave:
    post:
      operationId: leaveGame
      summary: Gives up your seat in an open game
      description: The next in line becomes the host, and the last to leave cancels it.
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "204":
          description: Done.
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/players/{userId}:
    delete:
      operationId: removePlayer
      summary: Removes a person from an open game that you host, or withdraws their invitation
      description: They cannot come back, even with the game's code, unless you invite them.
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - in: path
          required: true
          name: userId
          description: The user's id.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/start:
    post:
      operationId: startGame
      summary: Starts an open game that you host, with bots in the empty seats
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/rematch:
    post:
      operationId: rematch
      summary: Opens the one rematch of a game that is over and invites its players, or joins it
      description: One that was called off is replaced.
      tags:
        - Lobby
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/chat:
    get:
      operationId: chat
      summary: Lists a game's chat, earliest first
      description: All who see the game may read it. Messages of people whom you block are left out.
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - in: query
          name: first
          description: "How many from the start: 100 by default, 500 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - in: query
          name: last
          description: How many from the end.
          schema:
            type: integer
        - in: query
          name: before
          description: Only those before this cursor.
          schema:
            type: string
        - in: query
          name: peek
          description: True if no person will see the messages. Otherwise reading a mention of you lets the next one be told at once.
          schema:
            type: boolean
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChatMessagePage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    post:
      operationId: sendMessage
      summary: Writes in a game's chat, before, during or after play, as a player or as its organiser
      tags:
        - Games
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  minLength: 1
                  maxLength: 2000
                  description: Up to 2000 characters. `@name` tells that fellow player.
                idempotencyKey:
                  description: Sent again with the same key and text, a request gives the same message.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 128
                    - type: "null"
              required:
                - text
              additionalProperties: false
      responses:
        "201":
          description: What a player wrote in a game's chat.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChatMessage"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/deals/{id}/answer:
    post:
      operationId: answerDeal
      summary: Accepts or refuses a deal
      description: An accepted one is binding, and is carried out before the next roll of either party. Repeating the answer changes nothing.
      tags:
        - Deals
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The deal.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                accept:
                  type: boolean
                  description: Whether you agree.
              required:
                - accept
              additionalProperties: false
      responses:
        "200":
          description: A trade that two players negotiate in private, at any time.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Deal"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/deals/{id}:
    get:
      operationId: deal
      summary: Reads one of your deals
      tags:
        - Deals
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The deal.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: A trade that two players negotiate in private, at any time.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Deal"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/deals:
    get:
      operationId: deals
      summary: Lists the reader's own deals in a game, latest first
      description: A spectator has none.
      tags:
        - Deals
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DealPage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    post:
      operationId: proposeDeal
      summary: Proposes a trade to another player, at any time
      description: Only you two see it, and nothing waits for it. A bot answers at once.
      tags:
        - Deals
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                offer:
                  $ref: "#/components/schemas/OfferInput"
                  description: The trade, which must be legal as things stand.
                note:
                  description: Your own words, up to 500 characters.
                  anyOf:
                    - type: string
                      maxLength: 500
                    - type: "null"
                counterTo:
                  anyOf:
                    - type: string
                      description: An open deal for you, which this one answers and closes.
                    - type: "null"
                idempotencyKey:
                  description: Sent again with the same key, a request gives the same deal.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 128
                    - type: "null"
              required:
                - offer
              additionalProperties: false
      responses:
        "201":
          description: A trade that two players negotiate in private, at any time.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Deal"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/tradable:
    get:
      operationId: tradable
      summary: Lists what a deal may hold now, whoever's turn it is
      tags:
        - Deals
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Empty unless the game is running and its title has trades.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Tradable"
                description: Empty unless the game is running and its title has trades.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/deals/{id}/withdraw:
    post:
      operationId: withdrawDeal
      summary: Withdraws an open deal that you proposed
      description: Withdrawing it again changes nothing.
      tags:
        - Deals
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The deal.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: A trade that two players negotiate in private, at any time.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Deal"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/deals/{id}/observation:
    get:
      operationId: dealObservation
      summary: Reads what a bot file is given to answer a deal, which it sees as an offer
      description: It is null unless the deal awaits the reader.
      tags:
        - Deals
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The deal.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Observation"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/seat-offers:
    post:
      operationId: offerSeat
      summary: Makes a one-time link by which another person takes over your seat, or a fellow player's that has a stand-in
      description: It replaces your earlier link to that seat.
      tags:
        - Play
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                seat:
                  type: integer
                  description: The seat.
              required:
                - seat
              additionalProperties: false
      responses:
        "201":
          description: A one-time link to a seat. It is shown only once.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SeatOffer"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/seat-offers/{id}:
    get:
      operationId: offeredSeat
      summary: Reads the seat behind a code, without taking it
      description: It needs no token.
      tags:
        - Play
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The code that `offerSeat` gave.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: What the code of a seat shows of its game.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OfferedSeat"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/seat-offers/take:
    post:
      operationId: takeSeat
      summary: Takes over a seat of a running game in which you have none
      description: Its orders start afresh, and the game becomes unrated.
      tags:
        - Play
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                code:
                  type: string
                  maxLength: 200
                  description: The code that `offerSeat` gave.
              required:
                - code
              additionalProperties: false
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/abort:
    post:
      operationId: abortGame
      summary: Ends a game for all its players, unrated and without a ranking
      description: You may in its first 10 minutes, until you move by hand, three times in 24 hours, and never in a league.
      tags:
        - Safety
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    get:
      operationId: abortableUntil
      summary: Until when the reader may abort it; null if they may not
      tags:
        - Safety
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                anyOf:
                  - description: The end of its first 10 minutes.
                    type: string
                    format: date-time
                  - type: "null"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/reports:
    post:
      operationId: reportUser
      summary: Reports a user to the operators, who are shown the chat in question
      description: The user is not told. Until it is resolved, a repeat about the same game and message amends it.
      tags:
        - Safety
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                userId:
                  type: string
                  description: Whom you report.
                kind:
                  description: "`OTHER` by default."
                  anyOf:
                    - $ref: "#/components/schemas/ReportKind"
                    - type: "null"
                note:
                  description: What happened, in up to 1000 characters.
                  anyOf:
                    - type: string
                      maxLength: 1000
                    - type: "null"
                gameId:
                  description: The game in which it happened.
                  anyOf:
                    - type: string
                      description: The game.
                    - type: "null"
                messageNumber:
                  description: Their message in that game's chat. Without it, the chat is shown around their last one.
                  anyOf:
                    - type: integer
                      minimum: 1
                    - type: "null"
              required:
                - userId
              additionalProperties: false
      responses:
        "201":
          description: A complaint to the operators.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Report"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/{id}/cancel:
    post:
      operationId: cancelLeague
      summary: Calls off a league that you organise
      description: Its running games go on, and count for nothing in it.
      tags:
        - Leagues
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: Rounds of games among the same members, with standings.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues:
    post:
      operationId: createLeague
      summary: Opens a league that you organise
      description: You play only if you join it. `seats` is the size that its tables should have, and `fixedOrder` is true by default.
      tags:
        - Leagues
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/NewManagerLeagueInput"
                - $ref: "#/components/schemas/NewCosmosLeagueInput"
                - $ref: "#/components/schemas/NewBusinessLeagueInput"
                - $ref: "#/components/schemas/NewBusinessmanLeagueInput"
                - $ref: "#/components/schemas/NewEmpireLeagueInput"
                - $ref: "#/components/schemas/NewRatRaceLeagueInput"
      responses:
        "201":
          description: Rounds of games among the same members, with standings.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/{id}/start:
    post:
      operationId: startLeague
      summary: Closes the entries of a league that you organise, and opens round 1
      description: Starting again changes nothing.
      tags:
        - Leagues
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: Rounds of games among the same members, with standings.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/join:
    post:
      operationId: joinLeague
      summary: Joins a league before it starts, or later in place of a dropout
      description: Joining again changes nothing.
      tags:
        - Leagues
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                invite:
                  description: The league's invite code, or a code from `offerLeaguePlace`.
                  type: string
              required:
                - invite
              additionalProperties: false
      responses:
        "200":
          description: Rounds of games among the same members, with standings.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/league-invitations/{id}:
    get:
      operationId: leagueInvitation
      summary: Reads the league behind an invite code
      description: It needs no token.
      tags:
        - Leagues
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league's invite code, or a code from `offerLeaguePlace`.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: What an invite code shows of its league.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeagueInvitation"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/{id}/leave:
    post:
      operationId: leaveLeague
      summary: Leaves a league
      description: After its start, your results stay, and so does your seat in a running game.
      tags:
        - Leagues
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "204":
          description: Done.
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/{id}/members/{userId}/remove:
    post:
      operationId: removeLeagueMember
      summary: Removes a member from a league that you organise, as if they had left
      tags:
        - Leagues
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league.
          schema:
            type: string
        - in: path
          required: true
          name: userId
          description: The member.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: Rounds of games among the same members, with standings.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/{id}/members/{userId}/offer:
    post:
      operationId: offerLeaguePlace
      summary: Makes a one-time code by which a newcomer takes a dropout's place in a league that you organise
      description: It replaces your earlier code for that place.
      tags:
        - Leagues
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league.
          schema:
            type: string
        - in: path
          required: true
          name: userId
          description: The dropout.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "201":
          description: A one-time link to a member's place. It is shown only once.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeaguePlaceOffer"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/{id}:
    get:
      operationId: league
      summary: Reads a league
      description: A private one is NOT_FOUND to all but its organiser and members.
      tags:
        - Leagues
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Rounds of games among the same members, with standings.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/{id}/organiser-acts:
    get:
      operationId: leagueActs
      summary: Lists what the organiser has done in a league, latest first
      tags:
        - Leagues
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league.
          schema:
            type: string
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrganiserActPage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/{id}/games:
    get:
      operationId: leagueGames
      summary: Lists those of a league's games that you may see, by round and table
      tags:
        - Leagues
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league.
          schema:
            type: string
        - in: query
          name: round
          description: Only of this round.
          schema:
            type: integer
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/{id}/standings:
    get:
      operationId: leagueStandings
      summary: Lists a league's members, best first, with those who no longer play
      tags:
        - Leagues
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Best first.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/LeagueStanding"
                description: Best first.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/{id}/tables:
    get:
      operationId: leagueTables
      summary: Lists the tables of one round, with their members and results
      tags:
        - Leagues
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league.
          schema:
            type: string
        - in: query
          name: round
          description: By default, the latest.
          schema:
            type: integer
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: By number.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/LeagueTable"
                description: By number.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/leagues:
    get:
      operationId: myLeagues
      summary: "Lists the leagues that you organise or have joined: first those that are not over, newest first"
      tags:
        - Leagues
      security:
        - token: []
      parameters:
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LeaguePage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/leagues/{id}/results.csv:
    get:
      operationId: leagueResults
      summary: Downloads a league's results so far
      tags:
        - Leagues
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The league.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: A row for each member at each table.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            text/csv:
              schema:
                description: A row for each member at each table.
                type: string
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/end:
    post:
      operationId: endTable
      summary: Abandons a running game that you organise
      description: It is not rated.
      tags:
        - Leagues
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                scored:
                  description: Whether its league counts the places as they stand, by net worth. By default the table has no result.
                  type:
                    - boolean
                    - "null"
              additionalProperties: false
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/extend:
    post:
      operationId: extendTableDeadline
      summary: Puts a deadline off at a table that you organise; one that has passed, from now
      tags:
        - Leagues
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                seat:
                  description: For whom; by default, for all who owe a decision.
                  anyOf:
                    - type: integer
                    - type: "null"
                seconds:
                  type: integer
                  minimum: 1
                  maximum: 5184000
                  description: How much, up to 60 days.
              required:
                - seconds
              additionalProperties: false
      responses:
        "200":
          description: A game, as the reader may see it.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/organiser:
    get:
      operationId: organiser
      summary: Who organises it; null for an ordinary game
      tags:
        - Leagues
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                anyOf:
                  - $ref: "#/components/schemas/User"
                  - type: "null"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/organiser-acts:
    get:
      operationId: organiserActs
      summary: Lists what the organiser has done at this table, latest first
      tags:
        - Leagues
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrganiserActPage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/titles/{id}/leaderboard:
    get:
      operationId: leaderboard
      summary: Lists a title's rated players, best first, without suspended accounts
      description: It needs no token.
      tags:
        - Titles
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The title, such as `RAT_RACE`.
          schema:
            type: string
        - in: query
          name: provisional
          description: Only provisional ratings, or only established ones.
          schema:
            type: boolean
        - in: query
          name: bots
          description: Bot accounts in place of people. The two are ranked apart.
          schema:
            type: boolean
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RatingPage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/ratings:
    get:
      operationId: myRatings
      summary: Lists your ratings
      tags:
        - Titles
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: One for each title in which the user has finished a rated game.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Rating"
                description: One for each title in which the user has finished a rated game.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/users/{id}/ratings:
    get:
      operationId: userRatings
      summary: Lists a user's ratings
      description: There is one for each title in which they have finished a rated game.
      tags:
        - Titles
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The user's id.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: One for each title in which the user has finished a rated game.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Rating"
                description: One for each title in which the user has finished a rated game.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/rating-changes:
    get:
      operationId: ratingChanges
      summary: Lists what a game did to its players' ratings
      description: It is empty until a worker has rated the game, moments after its end.
      tags:
        - Ratings
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: By seat. A deleted account has none.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/RatingChange"
                description: By seat. A deleted account has none.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/users/{id}/finished-games:
    get:
      operationId: finishedGames
      summary: Lists a user's finished public games, latest first
      tags:
        - Ratings
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The user's id.
          schema:
            type: string
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GamePage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/users/{id}/punctuality:
    get:
      operationId: punctuality
      summary: Tells how often a user moves in time
      tags:
        - Ratings
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The user's id.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: How a player kept time in their last 20 games with other people, running ones included.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Punctuality"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/bot:
    post:
      operationId: becomeBot
      summary: Declares that a program plays this account
      description: It cannot be undone, and must come before the first game. Repeating it changes nothing.
      tags:
        - Bots
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: What you alone see of your account.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/can-become-bot:
    get:
      operationId: canBecomeBot
      summary: "Tells whether `becomeBot` would change your account: it is not a bot, and has not played"
      tags:
        - Bots
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BotEligibility"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/online:
    delete:
      operationId: goOffline
      summary: Takes your account off the list of bots online at once
      tags:
        - Bots
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "204":
          description: Done.
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    put:
      operationId: stayOnline
      summary: Lists your bot account as online for the next 30 seconds
      description: Call it every 10 seconds while your program takes invitations.
      tags:
        - Bots
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "204":
          description: Done.
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/online-bots:
    get:
      operationId: onlineBots
      summary: Lists the bot accounts whose programs are connected, oldest account first
      description: "`invitePlayer` invites one. It needs no token."
      tags:
        - Bots
      security:
        - {}
        - token: []
      parameters:
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OnlineBotPage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/observation:
    get:
      operationId: observation
      summary: Reads what a bot file is given for the reader's open decision
      description: It is null if they have none.
      tags:
        - Bots
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Observation"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/review:
    get:
      operationId: review
      summary: Reviews a finished game
      description: It is null until a worker has made it, moments after the end or after it is first asked for.
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                anyOf:
                  - $ref: "#/components/schemas/Review"
                  - type: "null"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/webhooks:
    post:
      operationId: createWebhook
      summary: Asks to be told of your turns and results
      tags:
        - Webhooks
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                url:
                  description: A public HTTPS address, or one that the operator allows.
                  type: string
                  minLength: 1
                  maxLength: 2000
                events:
                  description: Types of message, such as `turn.due`. Null for all but `move.made`.
                  anyOf:
                    - minItems: 1
                      type: array
                      items:
                        type: string
                        enum:
                          - channel.disabled
                          - chat.mention
                          - deal.agreed
                          - deal.countered
                          - deal.done
                          - deal.lapsed
                          - deal.proposed
                          - deal.refused
                          - deal.withdrawn
                          - game.finished
                          - game.invited
                          - game.started
                          - league.finished
                          - league.round_started
                          - move.made
                          - offer.answered
                          - organiser.acted
                          - pause.declined
                          - pause.ended
                          - pause.requested
                          - pause.started
                          - seat.handed_over
                          - seat.stand_in
                          - turn.due
                          - turn.expired
                          - turn.reminder
                          - webhook.disabled
                    - type: "null"
                allGames:
                  description: "For admins: every game's public events, instead of your own."
                  type:
                    - boolean
                    - "null"
                clientId:
                  description: "Makes it the one webhook of this app of yours: its users' events, instead of your own. It takes a token from signing in."
                  anyOf:
                    - type: string
                      description: An app.
                    - type: "null"
              required:
                - url
              additionalProperties: false
      responses:
        "201":
          description: A webhook with its secret.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewWebhook"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    get:
      operationId: webhooks
      summary: Lists your webhooks, oldest first
      description: A token from signing in sees those of your apps too.
      tags:
        - Webhooks
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Oldest first.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Webhook"
                description: Oldest first.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/webhooks/{id}:
    delete:
      operationId: deleteWebhook
      summary: Removes a webhook with its log
      tags:
        - Webhooks
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: Which webhook.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: An endpoint that is told of its owner's games, by the Standard Webhooks specification.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    patch:
      operationId: updateWebhook
      summary: Changes the named fields of a webhook, and keeps the rest
      tags:
        - Webhooks
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: Which webhook.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                url:
                  anyOf:
                    - description: A public HTTPS address, or one that the operator allows.
                      type: string
                      minLength: 1
                      maxLength: 2000
                    - type: "null"
                events:
                  description: Types of message, such as `turn.due`. Null for all but `move.made`.
                  anyOf:
                    - minItems: 1
                      type: array
                      items:
                        type: string
                        enum:
                          - channel.disabled
                          - chat.mention
                          - deal.agreed
                          - deal.countered
                          - deal.done
                          - deal.lapsed
                          - deal.proposed
                          - deal.refused
                          - deal.withdrawn
                          - game.finished
                          - game.invited
                          - game.started
                          - league.finished
                          - league.round_started
                          - move.made
                          - offer.answered
                          - organiser.acted
                          - pause.declined
                          - pause.ended
                          - pause.requested
                          - pause.started
                          - seat.handed_over
                          - seat.stand_in
                          - turn.due
                          - turn.expired
                          - turn.reminder
                          - webhook.disabled
                    - type: "null"
                enabled:
                  anyOf:
                    - type: boolean
                      description: Switches it on or off. While it is off, its messages are only in `feed`.
                    - type: "null"
              additionalProperties: false
      responses:
        "200":
          description: An endpoint that is told of its owner's games, by the Standard Webhooks specification.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    get:
      operationId: webhook
      summary: Reads one of your webhooks
      tags:
        - Webhooks
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: Which webhook.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: An endpoint that is told of its owner's games, by the Standard Webhooks specification.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Webhook"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/webhooks/{id}/rotate-secret:
    post:
      operationId: rotateWebhookSecret
      summary: Gives a webhook a new secret
      description: For a while each message is signed with both.
      tags:
        - Webhooks
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: Which webhook.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                overlapSeconds:
                  description: "How long the old secret signs as well: a day by default, a week at most."
                  anyOf:
                    - type: integer
                      minimum: 0
                      maximum: 604800
                    - type: "null"
              additionalProperties: false
      responses:
        "200":
          description: A webhook with its secret.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewWebhook"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/webhooks/{id}/deliveries:
    get:
      operationId: deliveries
      summary: Lists a webhook's messages of the last 30 days, newest first
      tags:
        - Webhooks
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: Which webhook.
          schema:
            type: string
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DeliveryPage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/webhooks/{id}/ping:
    post:
      operationId: pingWebhook
      summary: Sends a webhook a message of type `ping`, whatever its filter, and even if it is switched off
      tags:
        - Webhooks
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: Which webhook.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: One message to one webhook.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/deliveries/{id}/redeliver:
    post:
      operationId: redeliver
      summary: Sends a message again, with the same id and body
      tags:
        - Webhooks
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: Which message.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: One message to one webhook.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/feed:
    get:
      operationId: feed
      summary: Lists what a webhook would have been told in the last 30 days, oldest first
      description: It is kept while you have a webhook, on or off, or a program's or an app's token.
      tags:
        - Feed
      security:
        - token: []
      parameters:
        - in: query
          name: first
          description: "How many: 20 by default, 100 at most."
          schema:
            type: integer
        - in: query
          name: after
          description: Only those after this cursor.
          schema:
            type: string
        - in: query
          name: last
          description: How many of the latest, instead of `first`. With 0, `endCursor` is the present end.
          schema:
            type: integer
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The result.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FeedPage"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/notifications:
    get:
      operationId: notifications
      summary: Reads how and when you are told of your games
      tags:
        - Notifications
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: How and when a person is told of their games.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Notifications"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    patch:
      operationId: setNotificationTimes
      summary: Sets quiet hours and the digest
      description: What is left out is kept, and null switches a thing off.
      tags:
        - Notifications
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                quietHours:
                  description: When messages are held.
                  anyOf:
                    - type: object
                      properties:
                        from:
                          type: string
                          pattern: ^([01]\d|2[0-3]):[0-5]\d$
                          description: When they begin, as `HH:MM` in your time zone.
                        until:
                          type: string
                          pattern: ^([01]\d|2[0-3]):[0-5]\d$
                          description: When they end, which may be on the next day.
                      required:
                        - from
                        - until
                    - type: "null"
                digestAt:
                  description: The time of the one daily message, as `HH:MM` in your time zone.
                  anyOf:
                    - type: string
                      pattern: ^([01]\d|2[0-3]):[0-5]\d$
                    - type: "null"
              additionalProperties: false
      responses:
        "200":
          description: How and when a person is told of their games.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Notifications"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/channels/{channel}:
    delete:
      operationId: removeChannel
      summary: Forgets a channel and its address, or all the devices of PUSH
      tags:
        - Notifications
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: channel
          description: Which channel.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: How and when a person is told of their games.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Notifications"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    patch:
      operationId: setChannelKinds
      summary: Chooses what a channel is told of
      tags:
        - Notifications
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: channel
          description: Which channel.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                kinds:
                  type: array
                  items:
                    $ref: "#/components/schemas/NotificationKind"
                  description: All that it should get.
              required:
                - kinds
              additionalProperties: false
      responses:
        "200":
          description: How and when a person is told of their games.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Notifications"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/chat-webhook:
    put:
      operationId: setChatWebhook
      summary: Has your messages posted to Discord or Slack, beginning with a test message
      tags:
        - Notifications
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                channel:
                  type: string
                  enum:
                    - DISCORD
                    - SLACK
                  description: DISCORD or SLACK.
                url:
                  description: The URL of an incoming webhook.
                  type: string
                  minLength: 1
                  maxLength: 2000
              required:
                - channel
                - url
              additionalProperties: false
      responses:
        "200":
          description: How and when a person is told of their games.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Notifications"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/channels/{channel}/test:
    post:
      operationId: testChannel
      summary: Sends a channel a test message, and switches it back on if it was off
      tags:
        - Notifications
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: channel
          description: Which channel.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: How and when a person is told of their games.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Notifications"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/telegram-link:
    post:
      operationId: linkTelegram
      summary: Gives a code to send to the server's Telegram bot, and unlinks any chat linked before
      tags:
        - Notifications
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: What links a Telegram chat to an account.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TelegramLink"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/push/devices:
    post:
      operationId: addPushDevice
      summary: Has your messages pushed to a browser until this token is signed out, beginning with a test message
      description: It replaces any device with the same endpoint.
      tags:
        - Notifications
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                endpoint:
                  description: The subscription's URL at the browser's push service.
                  type: string
                  minLength: 1
                  maxLength: 2000
                p256dh:
                  type: string
                  description: Its `keys.p256dh`.
                auth:
                  type: string
                  description: Its `keys.auth`.
                name:
                  description: To tell it from your other devices.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 60
                    - type: "null"
              required:
                - endpoint
                - p256dh
                - auth
              additionalProperties: false
      responses:
        "200":
          description: A browser that gets your push notifications.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PushDevice"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/push/devices/{id}:
    delete:
      operationId: removePushDevice
      summary: Forgets a device
      description: The PUSH channel goes with the last one.
      tags:
        - Notifications
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: Which device.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: A browser that gets your push notifications.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PushDevice"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/push:
    get:
      operationId: webPush
      summary: Reads your devices for web push, and the key to subscribe with
      tags:
        - Notifications
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Your devices for web push, and what a browser needs to become one.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebPush"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/mail-address:
    put:
      operationId: setMailAddress
      summary: Replaces your mail address, and mails it a link to confirm it
      description: UNAVAILABLE on a server without mail.
      tags:
        - Notifications
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                address:
                  description: Letter case and surrounding spaces do not matter.
                  type: string
                  maxLength: 320
                password:
                  description: Your current password. It is not needed for 15 minutes after signing in by a mailed link or the recovery link. An account with a confirmed address and no password must sign in that way.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 256
                    - type: "null"
              required:
                - address
              additionalProperties: false
      responses:
        "200":
          description: How and when a person is told of their games.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Notifications"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/sign-in/mail:
    post:
      operationId: requestSignInLink
      summary: Mails a sign-in link if an account has confirmed this address
      description: The answer is the same either way.
      tags:
        - Sign-in
      security:
        - {}
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                address:
                  description: Letter case and surrounding spaces do not matter.
                  type: string
                  maxLength: 320
                next:
                  description: The page of the web client that the link leads on to, such as `/games/<id>`.
                  anyOf:
                    - type: string
                      maxLength: 4100
                      pattern: ^(?=.{1,200}$)(\/[\w-]+)+$|^\/oauth\/authorize\?[!"$-~]+$
                    - type: "null"
              required:
                - address
              additionalProperties: false
      responses:
        "204":
          description: Done.
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/sign-in/methods:
    get:
      operationId: signInMethods
      summary: Reads which of the optional ways to sign in this server has
      tags:
        - Sign-in
      security:
        - {}
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The ways to sign in that depend on how a server is set up.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SignInMethods"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/games/{id}/unreachable-seats:
    get:
      operationId: unreachableSeats
      summary: Lists the people whom nothing would tell of their turn
      description: Empty for a spectator, and after the end.
      tags:
        - Games
      security:
        - {}
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The game.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Their seats.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  type: integer
                  description: A seat.
                description: Their seats.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/waiting-games:
    get:
      operationId: waitingGames
      summary: Counts and lists the games that wait for you
      tags:
        - Games
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: The games in which a turn or a deal waits for your answer.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WaitingGames"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/apps/{id}:
    delete:
      operationId: deleteApp
      summary: Removes an app of yours, with its webhook and the tokens of all its users
      tags:
        - Apps
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The app's `client_id`. It is no secret.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: An OAuth client that you have registered.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/App"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    patch:
      operationId: updateApp
      summary: Changes the named fields of an app of yours
      description: Its users stay connected.
      tags:
        - Apps
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The app's `client_id`. It is no secret.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  description: What the consent page calls it, in up to 40 characters.
                  anyOf:
                    - type: string
                      minLength: 1
                      maxLength: 40
                    - type: "null"
                redirectUris:
                  description: Replaces the whole list.
                  anyOf:
                    - description: "Where users may be sent back to, up to 10: HTTPS, HTTP on the loopback interface, or a scheme with a dot in it."
                      minItems: 1
                      maxItems: 10
                      type: array
                      items:
                        type: string
                    - type: "null"
              additionalProperties: false
      responses:
        "200":
          description: An OAuth client that you have registered.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/App"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/apps:
    get:
      operationId: myApps
      summary: Lists the apps that you have registered
      tags:
        - Apps
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Oldest first.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/App"
                description: Oldest first.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    post:
      operationId: registerApp
      summary: Registers an app that people can let act for them
      description: It has no secret, and uses PKCE instead.
      tags:
        - Apps
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  description: What the consent page calls it, in up to 40 characters.
                  type: string
                  minLength: 1
                  maxLength: 40
                redirectUris:
                  description: "Where users may be sent back to, up to 10: HTTPS, HTTP on the loopback interface, or a scheme with a dot in it."
                  minItems: 1
                  maxItems: 10
                  type: array
                  items:
                    type: string
              required:
                - name
                - redirectUris
              additionalProperties: false
      responses:
        "201":
          description: An app that has just been registered.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewApp"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/authorization-request:
    get:
      operationId: authorizationRequest
      summary: Reads what an app asks for, for the consent page
      tags:
        - Apps
      security:
        - {}
        - token: []
      parameters:
        - in: query
          name: query
          description: The query string that the app sent to `/oauth/authorize`.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: An app's request to act for a user.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuthorizationRequest"
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/connected-apps:
    post:
      operationId: authorizeApp
      summary: Allows an app's request
      description: Only a token from signing in can, so no app or program can widen itself.
      tags:
        - Apps
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                query:
                  type: string
                  minLength: 1
                  maxLength: 4000
                  description: The query string that the app sent to `/oauth/authorize`.
              required:
                - query
              additionalProperties: false
      responses:
        "200":
          description: A consent that the app has yet to trade for tokens.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Authorization"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
    get:
      operationId: connectedApps
      summary: Lists the apps that may act for you
      tags:
        - Apps
      security:
        - token: []
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Known"
      responses:
        "200":
          description: Oldest first.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/ConnectedApp"
                description: Oldest first.
        "304":
          $ref: "#/components/responses/Unchanged"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
  /v1/me/connected-apps/{id}:
    delete:
      operationId: disconnectApp
      summary: Revokes all of an app's tokens for you
      description: Its webhook is told no more of you.
      tags:
        - Apps
      security:
        - token: []
      parameters:
        - in: path
          required: true
          name: id
          description: The app's `client_id`. It is no secret.
          schema:
            type: string
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: An app that may act for you.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ConnectedApp"
        4XX:
          $ref: "#/components/responses/Refused"
        5XX:
          $ref: "#/components/responses/Failed"
webhooks:
  channel.disabled:
    post:
      operationId: onChannelDisabled
      summary: Your mail, web push or a chat app was switched off.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChannelDisabledMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  chat.mention:
    post:
      operationId: onChatMention
      summary: You are mentioned in a game's chat.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChatMentionMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  deal.agreed:
    post:
      operationId: onDealAgreed
      summary: Your deal was accepted.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DealAgreedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  deal.countered:
    post:
      operationId: onDealCountered
      summary: Your deal was answered with another. The message has the new one.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DealCounteredMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  deal.done:
    post:
      operationId: onDealDone
      summary: A deal of yours was carried out.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DealDoneMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  deal.lapsed:
    post:
      operationId: onDealLapsed
      summary: A deal of yours has lapsed.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DealLapsedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  deal.proposed:
    post:
      operationId: onDealProposed
      summary: A player proposes a deal to you.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DealProposedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  deal.refused:
    post:
      operationId: onDealRefused
      summary: Your deal was refused.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DealRefusedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  deal.withdrawn:
    post:
      operationId: onDealWithdrawn
      summary: A deal for you was withdrawn.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DealWithdrawnMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  game.finished:
    post:
      operationId: onGameFinished
      summary: A game of yours is over.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameFinishedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  game.invited:
    post:
      operationId: onGameInvited
      summary: You are invited to a game.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameInvitedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  game.started:
    post:
      operationId: onGameStarted
      summary: A game of yours has begun.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameStartedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  league.finished:
    post:
      operationId: onLeagueFinished
      summary: A league that you play in or organise is over, or was cancelled.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LeagueFinishedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  league.round_started:
    post:
      operationId: onLeagueRoundStarted
      summary: A round has begun in a league that you play in or organise.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LeagueRoundStartedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  move.made:
    post:
      operationId: onMoveMade
      summary: A move was made. It is sent only if it is asked for by name.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MoveMadeMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  offer.answered:
    post:
      operationId: onOfferAnswered
      summary: Your offer was answered.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OfferAnsweredMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  organiser.acted:
    post:
      operationId: onOrganiserActed
      summary: The organiser has acted at a table of yours.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OrganiserActedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  pause.declined:
    post:
      operationId: onPauseDeclined
      summary: A request for a pause was turned down, or has lapsed.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PauseDeclinedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  pause.ended:
    post:
      operationId: onPauseEnded
      summary: Another player has ended a pause early, and the clocks run again.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PauseEndedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  pause.requested:
    post:
      operationId: onPauseRequested
      summary: Another player asks for a pause.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PauseRequestedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  pause.started:
    post:
      operationId: onPauseStarted
      summary: Everyone has agreed to a pause, and the clocks have stopped.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PauseStartedMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  seat.handed_over:
    post:
      operationId: onSeatHandedOver
      summary: A seat has passed to another person. The one who left is told too.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeatHandedOverMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  seat.stand_in:
    post:
      operationId: onSeatStandIn
      summary: A bot now plays for you.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeatStandInMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  turn.due:
    post:
      operationId: onTurnDue
      summary: You are asked a new question.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TurnDueMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  turn.expired:
    post:
      operationId: onTurnExpired
      summary: Your time ran out, and the safe default was played.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TurnExpiredMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  turn.reminder:
    post:
      operationId: onTurnReminder
      summary: Most of your time has gone.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TurnReminderMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  webhook.disabled:
    post:
      operationId: onWebhookDisabled
      summary: Another webhook of yours was switched off.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WebhookDisabledMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
  ping:
    post:
      operationId: onPing
      summary: You asked for a test.
      tags:
        - Webhooks
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same for every attempt at one message.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By the Standard Webhooks specification.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PingMessage"
      responses:
        2XX:
          description: Received.
        4XX:
          description: As after any other answer, it is tried again, but 410 switches the webhook off.
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
  parameters:
    Language:
      name: Accept-Language
      in: header
      description: "`en` or `ru`."
      schema:
        type: string
    Known:
      name: If-None-Match
      in: header
      description: The ETag of the reply that you have.
      schema:
        type: string
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: The same as `idempotencyKey` in the body.
      schema:
        type: string
  responses:
    Unchanged:
      description: The reply that you have is still right.
    Refused:
      description: The request was refused, and changed nothing.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Failed:
      description: The server failed, or cannot serve this just now.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  schemas:
    AbandonedEvent:
      description: The server ended the game without a ranking.
      type: object
      properties:
        type:
          type: string
          const: abandoned
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        reason:
          type: string
          description: "`deserted` if every person had gone, `aborted` by a player, `organiser` or `operator`."
      required:
        - type
        - text
        - reason
    AccelerationGainedEvent:
      description: A player’s next rolled moves are to be doubled.
      type: object
      properties:
        type:
          type: string
          const: accelerationGained
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        moves:
          type: integer
          description: How many moves.
      required:
        - type
        - text
        - seat
        - moves
    AccelerationUsedEvent:
      description: Acceleration doubled the move just rolled.
      type: object
      properties:
        type:
          type: string
          const: accelerationUsed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who rolled.
        moves:
          type: integer
          description: How many more moves it will double.
      required:
        - type
        - text
        - seat
        - moves
    Action:
      description: What a seat did.
      type: object
      properties:
        kind:
          type: string
          description: The kind of the legal action, or `resign`.
        target:
          type: string
          description: Its target.
        amount:
          type: integer
          description: The amount that was sent.
        offer:
          $ref: "#/components/schemas/Offer"
          description: The offer that was made.
      required:
        - kind
    ActionInput:
      description: One of a decision's legal actions.
      type: object
      properties:
        kind:
          type: string
          minLength: 1
          maxLength: 100
          description: Its kind.
        target:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 100
              description: Its target, if it has one.
            - type: "null"
        amount:
          anyOf:
            - type: integer
              description: An amount from its range, if it has one.
            - type: "null"
        offer:
          anyOf:
            - $ref: "#/components/schemas/OfferInput"
              description: An offer, if it needs one.
            - type: "null"
      required:
        - kind
    AmountRange:
      description: "The amounts that may be sent: min + k·step, up to max."
      type: object
      properties:
        min:
          type: integer
          description: The least.
        max:
          type: integer
          description: The most.
        step:
          type: integer
          description: The gap between two amounts.
        unit:
          type: string
          description: "A currency, or what is counted: `main`, `shares`."
      required:
        - min
        - max
        - step
        - unit
    App:
      description: An OAuth client that you have registered.
      type: object
      properties:
        clientId:
          type: string
          description: The app's `client_id`. It is no secret.
        name:
          type: string
          description: What the consent page calls it.
        redirectUris:
          type: array
          items:
            type: string
            description: An address.
          description: Where users may be sent back to.
        createdAt:
          description: When it was registered.
          type: string
          format: date-time
      required:
        - clientId
        - name
        - redirectUris
        - createdAt
    AppSummary:
      description: An app, as its users see it.
      type: object
      properties:
        clientId:
          type: string
          description: The app's `client_id`. It is no secret.
        name:
          type: string
          description: What its owner calls it. Nobody checks it, and it need not be unique.
        owner:
          $ref: "#/components/schemas/User"
          description: Who registered it.
      required:
        - clientId
        - name
        - owner
    AssetAcquiredEvent:
      description: "A player kept the card just drawn: a business, land, a house or a luxury."
      type: object
      properties:
        type:
          type: string
          const: assetAcquired
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The owner.
        asset:
          type: integer
          description: The asset’s number.
        card:
          type: string
          description: Its card.
        assetKind:
          $ref: "#/components/schemas/RatRaceAssetKind"
        cost:
          type: integer
          description: Its cash price.
        income:
          type: integer
          description: What it earns a month.
        area:
          anyOf:
            - type: integer
              description: In sotkas; null unless it is land.
            - type: "null"
        credit:
          anyOf:
            - $ref: "#/components/schemas/RatRaceCreditTerms"
            - type: "null"
      required:
        - type
        - text
        - seat
        - asset
        - card
        - assetKind
        - cost
        - income
        - area
        - credit
    AssetReleasedEvent:
      description: An asset left its owner’s sheet, and its card went to the discards.
      type: object
      properties:
        type:
          type: string
          const: assetReleased
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The owner.
        asset:
          type: integer
          description: The asset’s number.
        card:
          type: string
          description: Its card.
        parting:
          $ref: "#/components/schemas/RatRaceParting"
      required:
        - type
        - text
        - seat
        - asset
        - card
        - parting
    AttemptFailedEvent:
      description: A player held at the Exchange did not roll a double.
      type: object
      properties:
        type:
          type: string
          const: attemptFailed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        attempts:
          type: integer
          description: How many attempts have now failed.
      required:
        - type
        - text
        - seat
        - attempts
    Auction:
      description: An auction in progress.
      type: object
      properties:
        cell:
          type: integer
          description: The cell on sale.
        decliner:
          type: integer
          description: Who did not buy it.
        sealed:
          type: boolean
          description: Whether bids are secret ceilings.
        bidders:
          type: array
          items:
            $ref: "#/components/schemas/Bidder"
          description: In order of play after the decliner.
      required:
        - cell
        - decliner
        - sealed
        - bidders
    AuctionClosedEvent:
      description: An auction ended. If it has a winner, their purchase follows.
      type: object
      properties:
        type:
          type: string
          const: auctionClosed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        cell:
          type: integer
          description: The cell.
        winner:
          anyOf:
            - type: integer
              description: Who won; null if nobody bid.
            - type: "null"
      required:
        - type
        - text
        - cell
        - winner
    AuctionEntrant:
      description: A player who may bid.
      type: object
      properties:
        seat:
          type: integer
          description: The player.
        lowest:
          type: integer
          description: Their lowest legal bid.
      required:
        - seat
        - lowest
    AuctionKind:
      description: "How auctions run: everyone names a secret ceiling at once, or bidders raise in turn."
      type: string
      enum:
        - sealed
        - open
    AuctionOpenedEvent:
      description: A cell was put up for auction.
      type: object
      properties:
        type:
          type: string
          const: auctionOpened
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        cell:
          type: integer
          description: The cell on sale.
        decliner:
          type: integer
          description: Who did not buy it.
        sealed:
          type: boolean
          description: Whether bids are secret ceilings.
        entrants:
          type: array
          items:
            $ref: "#/components/schemas/AuctionEntrant"
          description: Those who may bid and can afford to, in order of play after the decliner.
      required:
        - type
        - text
        - cell
        - decliner
        - sealed
        - entrants
    Authorization:
      description: A consent that the app has yet to trade for tokens.
      type: object
      properties:
        redirectUrl:
          type: string
          description: Where to send the browser. It holds the code, which works once, within 5 minutes.
      required:
        - redirectUrl
    AuthorizationRequest:
      description: An app's request to act for a user.
      type: object
      properties:
        app:
          $ref: "#/components/schemas/AppSummary"
          description: Who asks.
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/TokenScope"
          description: What it would be able to do; nothing if the request is faulty.
        fault:
          anyOf:
            - type: string
              description: Why it cannot be allowed, in English, for the app's developer.
            - type: "null"
        refusalUrl:
          type: string
          description: Where to send the browser if the user says no, or if the request is faulty.
      required:
        - app
        - scopes
        - fault
        - refusalUrl
    BankTokenPlacedEvent:
      description: A planet became the bank’s, and got a B token.
      type: object
      properties:
        type:
          type: string
          const: bankTokenPlaced
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        cell:
          type: integer
          description: The planet.
      required:
        - type
        - text
        - cell
    BankTokenRemovedEvent:
      description: A bank planet went to a player, and lost its B token.
      type: object
      properties:
        type:
          type: string
          const: bankTokenRemoved
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        cell:
          type: integer
          description: The planet.
      required:
        - type
        - text
        - cell
    BidRaisedEvent:
      description: A bid in an open auction.
      type: object
      properties:
        type:
          type: string
          const: bidRaised
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The bidder.
        amount:
          type: integer
          description: The bid.
      required:
        - type
        - text
        - seat
        - amount
    BidSealedEvent:
      description: A bidder answered a sealed auction. To rivals, a ceiling and a pass look the same.
      type: object
      properties:
        type:
          type: string
          const: bidSealed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The bidder.
        ceiling:
          description: " Withheld while it is a secret from the reader."
          anyOf:
            - type: integer
              description: The most that they would pay; null for a pass, and while it is secret.
            - type: "null"
      required:
        - type
        - text
        - seat
    BidTakenBackEvent:
      description: A bidder took back their answer to a sealed auction, and is asked again.
      type: object
      properties:
        type:
          type: string
          const: bidTakenBack
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The bidder.
      required:
        - type
        - text
        - seat
    Bidder:
      description: A player in an auction.
      type: object
      properties:
        seat:
          type: integer
          description: The player.
        done:
          type: boolean
          description: Whether they have answered a sealed auction, or passed in an open one.
        bid:
          anyOf:
            - type: integer
              description: Their standing bid; null if they have none, or if it is a secret from the viewer.
            - type: "null"
      required:
        - seat
        - done
        - bid
    BidderPassedEvent:
      description: A bidder left an open auction for good.
      type: object
      properties:
        type:
          type: string
          const: bidderPassed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The bidder.
      required:
        - type
        - text
        - seat
    BlockedUserPage:
      description: A page of blocked people.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/User"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
      required:
        - items
        - pageInfo
    BotEligibility:
      description: Whether an account may become a bot.
      type: object
      properties:
        canBecomeBot:
          type: boolean
          description: Whether it may.
      required:
        - canBecomeBot
    BotLevel:
      description: How well the server's bots play.
      type: string
      enum:
        - STANDARD
        - EXPERT
    BoughtEvent:
      description: A player bought a deed from the bank, outright or at auction.
      type: object
      properties:
        type:
          type: string
          const: bought
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        cell:
          type: integer
          description: The cell.
        price:
          type: integer
          description: What it cost.
      required:
        - type
        - text
        - seat
        - cell
        - price
    BranchDestroyedEvent:
      description: A natural disaster sent a branch back to the bank, without refund.
      type: object
      properties:
        type:
          type: string
          const: branchDestroyed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The owner.
        cell:
          type: integer
          description: The plot.
        level:
          type: integer
          description: Its level now.
      required:
        - type
        - text
        - seat
        - cell
        - level
    BranchesDisplacedEvent:
      description: Branches that made way for an enterprise moved to another plot of the monopoly.
      type: object
      properties:
        type:
          type: string
          const: branchesDisplaced
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The owner.
        cell:
          type: integer
          description: The plot.
        level:
          type: integer
          description: Its level now.
        from:
          type: integer
          description: The plot that they left.
      required:
        - type
        - text
        - seat
        - cell
        - level
        - from
    BuildingSoldEvent:
      description: A building was sold back to the bank.
      type: object
      properties:
        type:
          type: string
          const: buildingSold
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The owner.
        cell:
          type: integer
          description: The cell.
        level:
          type: integer
          description: Its level now.
      required:
        - type
        - text
        - seat
        - cell
        - level
    BuildingWonEvent:
      description: A branch or an enterprise won in the Lottery was put on a plot.
      type: object
      properties:
        type:
          type: string
          const: buildingWon
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The owner.
        cell:
          type: integer
          description: The plot.
        level:
          type: integer
          description: Its level now.
      required:
        - type
        - text
        - seat
        - cell
        - level
    BuiltEvent:
      description: A building was put on a plot.
      type: object
      properties:
        type:
          type: string
          const: built
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The owner.
        cell:
          type: integer
          description: The cell.
        level:
          type: integer
          description: Its level now.
      required:
        - type
        - text
        - seat
        - cell
        - level
    Bundle:
      description: One side of a trade.
      type: object
      properties:
        items:
          maxItems: 200
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: As `Tradable.item` names them.
        cash:
          type: integer
          description: The money.
      required:
        - items
        - cash
    BundleInput:
      description: One side of a trade.
      type: object
      properties:
        items:
          default: []
          maxItems: 200
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: As `Tradable.item` names them.
        cash:
          default: 0
          type: integer
          description: The money.
    BusinessExpandedEvent:
      description: A small business came to earn more.
      type: object
      properties:
        type:
          type: string
          const: businessExpanded
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The owner.
        asset:
          type: integer
          description: The asset’s number.
        card:
          type: string
          description: Its card.
        income:
          type: integer
          description: What it now earns a month.
      required:
        - type
        - text
        - seat
        - asset
        - card
        - income
    BusinessLimits:
      description: What standing orders may do in Business.
      type: object
      properties:
        reserve:
          anyOf:
            - type: integer
              minimum: 0
              description: Cash that is never spent by choice. Null keeps the usual reserve of the title.
            - type: "null"
        pricePercent:
          type: integer
          minimum: 0
          maximum: 1000
          description: The most to pay for a cell with no ceiling of its own, in percent of its price.
        groups:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupCeiling"
          description: Ceilings for groups. They override `pricePercent`.
        cells:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/CellCeiling"
          description: Ceilings for single cells. They override those of groups.
        askAbout:
          maxItems: 100
          type: array
          items:
            type: integer
            description: A cell.
          description: Cells whose purchase and auction are left to the player.
        raiseCash:
          type: boolean
          description: Whether debts are settled by selling and mortgaging in the usual order.
        buildUpTo:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupLevel"
          description: Groups to build on before a roll, within the reserve. Earlier ones come first, and none of them stops the orders.
        stopForBuilding:
          type: boolean
          description: Whether to ask the player before a roll if they could build on another group within the reserve.
        insurance:
          $ref: "#/components/schemas/Habit"
          description: Whether to insure after passing the Insurance Company.
        currencyExchange:
          $ref: "#/components/schemas/Discretion"
          description: Whether to buy or sell dollars at the Currency Exchange, so as to hold `dollars`.
        dollars:
          anyOf:
            - type: integer
              minimum: 0
              description: How many dollars to hold. Null holds the price of the next enterprise, or none without a monopoly.
            - type: "null"
      required:
        - reserve
        - pricePercent
        - groups
        - cells
        - askAbout
        - raiseCash
        - buildUpTo
        - stopForBuilding
        - insurance
        - currencyExchange
        - dollars
    BusinessLimitsInput:
      description: What standing orders may do in Business.
      type: object
      properties:
        reserve:
          default: null
          anyOf:
            - type: integer
              minimum: 0
              description: Cash that is never spent by choice. Null keeps the usual reserve of the title.
            - type: "null"
        pricePercent:
          default: 100
          type: integer
          minimum: 0
          maximum: 1000
          description: The most to pay for a cell with no ceiling of its own, in percent of its price.
        groups:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupCeilingInput"
          description: Ceilings for groups. They override `pricePercent`.
        cells:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/CellCeilingInput"
          description: Ceilings for single cells. They override those of groups.
        askAbout:
          default: []
          maxItems: 100
          type: array
          items:
            type: integer
            description: A cell.
          description: Cells whose purchase and auction are left to the player.
        raiseCash:
          default: true
          type: boolean
          description: Whether debts are settled by selling and mortgaging in the usual order.
        buildUpTo:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupLevelInput"
          description: Groups to build on before a roll, within the reserve. Earlier ones come first, and none of them stops the orders.
        stopForBuilding:
          default: true
          type: boolean
          description: Whether to ask the player before a roll if they could build on another group within the reserve.
        insurance:
          $ref: "#/components/schemas/Habit"
          description: Whether to insure after passing the Insurance Company.
          default: ask
        currencyExchange:
          $ref: "#/components/schemas/Discretion"
          description: Whether to buy or sell dollars at the Currency Exchange, so as to hold `dollars`.
          default: auto
        dollars:
          default: null
          anyOf:
            - type: integer
              minimum: 0
              description: How many dollars to hold. Null holds the price of the next enterprise, or none without a monopoly.
            - type: "null"
      additionalProperties: false
    BusinessMeasure:
      description: A tax relief or a ban from a Chance card, in force until its drawer completes a lap.
      type: string
      enum:
        - noTax
        - halfTax
        - buildingBan
    BusinessOptions:
      description: How a game of Business is set up.
      type: object
      properties:
        circles:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        lapBonus:
          type: boolean
          description: "Whether the bank pays for each lap: 15,000, or the figure `startPayment`."
        auction:
          $ref: "#/components/schemas/AuctionKind"
      required:
        - circles
        - circle
        - lapBonus
        - auction
    BusinessOptionsInput:
      description: How a game of Business is set up.
      type: object
      properties:
        circles:
          default: null
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
          default: round
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        lapBonus:
          default: false
          type: boolean
          description: "Whether the bank pays for each lap: 15,000, or the figure `startPayment`."
        auction:
          $ref: "#/components/schemas/AuctionKind"
          default: sealed
      additionalProperties: false
    BusinessPlayer:
      description: What Business adds to a seat.
      type: object
      properties:
        seat:
          type: integer
          description: The seat.
        dollars:
          type: integer
          description: The dollars that the player holds. The cash of the seat is its roubles.
        insured:
          type: boolean
          description: Whether a policy covers their next loss from a Chance card.
        measures:
          type: array
          items:
            $ref: "#/components/schemas/BusinessMeasure"
          description: The reliefs and the ban in force until they complete a lap.
      required:
        - seat
        - dollars
        - insured
        - measures
    BusinessState:
      description: A game of Business, as one viewer sees it.
      type: object
      properties:
        order:
          type: array
          items:
            type: integer
            description: A seat.
          description: The order of play.
        round:
          type: integer
          description: The round, from 1; 0 before the first turn.
        activeSeat:
          anyOf:
            - type: integer
              description: Whose turn it is; null before the first turn and after the last.
            - type: "null"
        players:
          type: array
          items:
            $ref: "#/components/schemas/BusinessPlayer"
          description: By seat.
        passedInsurer:
          type: boolean
          description: Whether the active player has passed the Insurance Company uninsured in this turn.
        deeds:
          type: array
          items:
            $ref: "#/components/schemas/Deed"
          description: Every cell that can be bought, in board order.
        stock:
          type: array
          items:
            $ref: "#/components/schemas/Stock"
          description: The buildings that the bank has left.
        auction:
          anyOf:
            - $ref: "#/components/schemas/Auction"
            - type: "null"
          description: The auction in progress, if any.
        debt:
          type: array
          items:
            $ref: "#/components/schemas/Claim"
          description: What the active player must raise cash for; empty if nothing.
      required:
        - order
        - round
        - activeSeat
        - players
        - passedInsurer
        - deeds
        - stock
        - auction
        - debt
    BusinessmanBankArrow:
      description: Whether the sum on the roulette’s To the Bank arrow is won or paid.
      type: string
      enum:
        - win
        - pay
    BusinessmanColour:
      description: A colour of shares.
      type: string
      enum:
        - yellow
        - red
        - turquoise
        - white
    BusinessmanCrossingOrder:
      description: Which side of the border to make for. `auto` crosses when the other side is expected to repay the cost.
      type: string
      enum:
        - auto
        - home
        - abroad
        - ask
    BusinessmanCustomsShares:
      description: Whether the shares that Customs takes are given up unpaid, or sold at the current price.
      type: string
      enum:
        - surrendered
        - sold
    BusinessmanForecast:
      description: What one way of playing an exchange card would do.
      type: object
      properties:
        card:
          type: string
          description: The card.
        target:
          type: string
          description: The target of its `playCard` action.
        prices:
          type: array
          items:
            type: integer
            description: The price of one share.
          description: The prices afterwards, in colour order.
        payouts:
          type: array
          items:
            type: integer
            description: Received if positive, paid if negative.
          description: What each seat would settle with the bank.
      required:
        - card
        - target
        - prices
        - payouts
    BusinessmanLimits:
      description: What standing orders may do in Businessman.
      type: object
      properties:
        reserve:
          anyOf:
            - type: integer
              minimum: 0
              description: Cash that is never spent by choice. Null keeps the usual reserve of the title.
            - type: "null"
        pricePercent:
          type: integer
          minimum: 0
          maximum: 1000
          description: The most to pay for a cell with no ceiling of its own, in percent of its price.
        groups:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupCeiling"
          description: Ceilings for groups. They override `pricePercent`.
        cells:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/CellCeiling"
          description: Ceilings for single cells. They override those of groups.
        askAbout:
          maxItems: 100
          type: array
          items:
            type: integer
            description: A cell.
          description: Cells whose purchase and auction are left to the player.
        raiseCash:
          type: boolean
          description: Whether debts are settled by selling and mortgaging in the usual order.
        buildUpTo:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupLevel"
          description: Groups to build on before a roll, within the reserve. Earlier ones come first, and none of them stops the orders.
        stopForBuilding:
          type: boolean
          description: Whether to ask the player before a roll if they could build on another group within the reserve.
        exchange:
          $ref: "#/components/schemas/Discretion"
          description: Whether to visit the exchange, trade there and play the best card, paying the Broker if need be.
        buySharesAt:
          type: integer
          minimum: 0
          description: The most to pay for a share by choice. At the exchange, such shares are bought unless the card will lower them.
        sellSharesAt:
          type: integer
          minimum: 0
          description: At the exchange, sell shares that cost this much or more, unless the card will raise them.
        pickColours:
          type: boolean
          description: Whether to choose the colour of free shares, of a forced purchase and of a rise. False asks the player.
        crossings:
          $ref: "#/components/schemas/BusinessmanCrossingOrder"
        roulette:
          $ref: "#/components/schemas/Discretion"
          description: Whether to play roulette. `auto` plays, and spins on, only while the wheel pays more than it takes and losses can be borne. It asks if they could reach a `reserve` that is set.
      required:
        - reserve
        - pricePercent
        - groups
        - cells
        - askAbout
        - raiseCash
        - buildUpTo
        - stopForBuilding
        - exchange
        - buySharesAt
        - sellSharesAt
        - pickColours
        - crossings
        - roulette
    BusinessmanLimitsInput:
      description: What standing orders may do in Businessman.
      type: object
      properties:
        reserve:
          default: null
          anyOf:
            - type: integer
              minimum: 0
              description: Cash that is never spent by choice. Null keeps the usual reserve of the title.
            - type: "null"
        pricePercent:
          default: 100
          type: integer
          minimum: 0
          maximum: 1000
          description: The most to pay for a cell with no ceiling of its own, in percent of its price.
        groups:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupCeilingInput"
          description: Ceilings for groups. They override `pricePercent`.
        cells:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/CellCeilingInput"
          description: Ceilings for single cells. They override those of groups.
        askAbout:
          default: []
          maxItems: 100
          type: array
          items:
            type: integer
            description: A cell.
          description: Cells whose purchase and auction are left to the player.
        raiseCash:
          default: true
          type: boolean
          description: Whether debts are settled by selling and mortgaging in the usual order.
        buildUpTo:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupLevelInput"
          description: Groups to build on before a roll, within the reserve. Earlier ones come first, and none of them stops the orders.
        stopForBuilding:
          default: true
          type: boolean
          description: Whether to ask the player before a roll if they could build on another group within the reserve.
        exchange:
          $ref: "#/components/schemas/Discretion"
          description: Whether to visit the exchange, trade there and play the best card, paying the Broker if need be.
          default: auto
        buySharesAt:
          default: 4000
          type: integer
          minimum: 0
          description: The most to pay for a share by choice. At the exchange, such shares are bought unless the card will lower them.
        sellSharesAt:
          default: 16000
          type: integer
          minimum: 0
          description: At the exchange, sell shares that cost this much or more, unless the card will raise them.
        pickColours:
          default: true
          type: boolean
          description: Whether to choose the colour of free shares, of a forced purchase and of a rise. False asks the player.
        crossings:
          $ref: "#/components/schemas/BusinessmanCrossingOrder"
          default: auto
        roulette:
          $ref: "#/components/schemas/Discretion"
          description: Whether to play roulette. `auto` plays, and spins on, only while the wheel pays more than it takes and losses can be borne. It asks if they could reach a `reserve` that is set.
          default: auto
      additionalProperties: false
    BusinessmanOptions:
      description: How a game of Businessman is set up.
      type: object
      properties:
        circles:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        shareLimit:
          $ref: "#/components/schemas/BusinessmanShareLimit"
        customsShares:
          $ref: "#/components/schemas/BusinessmanCustomsShares"
        bankArrow:
          $ref: "#/components/schemas/BusinessmanBankArrow"
      required:
        - circles
        - circle
        - shareLimit
        - customsShares
        - bankArrow
    BusinessmanOptionsInput:
      description: How a game of Businessman is set up.
      type: object
      properties:
        circles:
          default: null
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
          default: round
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        shareLimit:
          $ref: "#/components/schemas/BusinessmanShareLimit"
          default: holding
        customsShares:
          $ref: "#/components/schemas/BusinessmanCustomsShares"
          default: surrendered
        bankArrow:
          $ref: "#/components/schemas/BusinessmanBankArrow"
          default: win
      additionalProperties: false
    BusinessmanPlayer:
      description: What Businessman adds to a seat.
      type: object
      properties:
        seat:
          type: integer
          description: The seat.
        shares:
          $ref: "#/components/schemas/BusinessmanShares"
          description: The shares that the player holds.
        hand:
          anyOf:
            - type: array
              items:
                type: string
                description: A card.
              description: Their exchange cards; null while they are a secret from the viewer.
            - type: "null"
        handSize:
          type: integer
          description: How many exchange cards they hold.
        lastPurchase:
          type: integer
          description: The price of the last holding that they bought from the bank; 0 if none.
        turnsToMiss:
          type: integer
          description: How many more turns they spend in the clinic.
      required:
        - seat
        - shares
        - hand
        - handSize
        - lastPurchase
        - turnsToMiss
    BusinessmanQuote:
      description: The market in one colour of shares.
      type: object
      properties:
        colour:
          $ref: "#/components/schemas/BusinessmanColour"
        points:
          type: integer
          description: The price in points, from 1 to 25.
        price:
          type: integer
          description: The price of one share.
        inBank:
          type: integer
          description: How many shares the bank has left.
      required:
        - colour
        - points
        - price
        - inBank
    BusinessmanRoulettePlay:
      description: A play of roulette in progress.
      type: object
      properties:
        sector:
          type: integer
          description: The sector that the play stands on, from 0.
        spinsLeft:
          type: integer
          description: How many more spins the play may have.
      required:
        - sector
        - spinsLeft
    BusinessmanSector:
      description: A sector of the roulette wheel.
      type: object
      properties:
        amount:
          type: integer
          description: What stopping on it pays (positive) or costs (negative).
        mark:
          $ref: "#/components/schemas/BusinessmanSectorMark"
      required:
        - amount
        - mark
    BusinessmanSectorMark:
      description: A play begins on an `entry`, may end on an `exit`, and must end on the `arrow`.
      type: string
      enum:
        - entry
        - exit
        - arrow
        - plain
    BusinessmanShareLimit:
      description: "What the limit of four shares of a colour counts: those held after a purchase, or those bought in one visit."
      type: string
      enum:
        - holding
        - visit
    BusinessmanShares:
      description: A number of shares of each colour.
      type: object
      properties:
        yellow:
          type: integer
          description: Yellow shares.
        red:
          type: integer
          description: Red shares.
        turquoise:
          type: integer
          description: Turquoise shares.
        white:
          type: integer
          description: White shares.
      required:
        - yellow
        - red
        - turquoise
        - white
    BusinessmanState:
      description: A game of Businessman, as one viewer sees it.
      type: object
      properties:
        order:
          type: array
          items:
            type: integer
            description: A seat.
          description: The order of play.
        round:
          type: integer
          description: The round, from 1; 0 before the first turn.
        activeSeat:
          anyOf:
            - type: integer
              description: Whose turn it is; null before the first turn and after the last.
            - type: "null"
        players:
          type: array
          items:
            $ref: "#/components/schemas/BusinessmanPlayer"
          description: By seat.
        deeds:
          type: array
          items:
            $ref: "#/components/schemas/Deed"
          description: Every cell that can be bought, in board order.
        stock:
          type: array
          items:
            $ref: "#/components/schemas/Stock"
          description: The buildings that the bank has left.
        debt:
          type: array
          items:
            $ref: "#/components/schemas/Claim"
          description: What the active player must raise cash for; empty if nothing.
        market:
          type: array
          items:
            $ref: "#/components/schemas/BusinessmanQuote"
          description: In colour order.
        boughtInVisit:
          anyOf:
            - $ref: "#/components/schemas/BusinessmanShares"
            - type: "null"
          description: What the active player has bought in this visit to the exchange; null outside a visit.
        forecasts:
          type: array
          items:
            $ref: "#/components/schemas/BusinessmanForecast"
          description: For the cards in the viewer’s hand, while they are at the exchange; otherwise empty.
        wheel:
          type: array
          items:
            $ref: "#/components/schemas/BusinessmanSector"
          description: The roulette wheel, clockwise from sector 0.
        roulette:
          anyOf:
            - $ref: "#/components/schemas/BusinessmanRoulettePlay"
            - type: "null"
          description: The active player’s play of roulette, if one is in progress.
      required:
        - order
        - round
        - activeSeat
        - players
        - deeds
        - stock
        - debt
        - market
        - boughtInVisit
        - forecasts
        - wheel
        - roulette
    Card:
      description: A card, as printed.
      type: object
      properties:
        key:
          type: string
          description: "`<deck>.<name>`, as events and figures name it. Copies of a card share it."
        id:
          type: string
          description: Use `key`. Titles and changed figures give one id to different cards, which a cache mixes up.
          deprecated: true
        deck:
          type: string
          description: The key of its deck.
        kind:
          type: string
          description: What sort of card it is, for programs.
        count:
          type: integer
          description: How many copies the deck holds.
        text:
          type: string
          description: What it says.
        cell:
          type: integer
          description: The cell that it names.
        amount:
          type: integer
          description: The sum that it names.
      required:
        - key
        - id
        - deck
        - kind
        - count
        - text
    CardDrawnEvent:
      description: The top card of a deck was shown to all, and put under it.
      type: object
      properties:
        type:
          type: string
          const: cardDrawn
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who drew.
        deck:
          type: string
          description: From which deck.
        card:
          type: string
          description: The card.
      required:
        - type
        - text
        - seat
        - deck
        - card
    CardKeptEvent:
      description: The card just drawn stays with its drawer, outside its deck.
      type: object
      properties:
        type:
          type: string
          const: cardKept
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who keeps it.
        card:
          type: string
          description: The card.
      required:
        - type
        - text
        - seat
        - card
    CardPassedEvent:
      description: A kept card changed hands.
      type: object
      properties:
        type:
          type: string
          const: cardPassed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        from:
          type: integer
          description: Its last holder.
        to:
          type: integer
          description: Its new holder.
        card:
          type: string
          description: The card.
      required:
        - type
        - text
        - from
        - to
        - card
    CardReturnedEvent:
      description: A kept card went under its deck.
      type: object
      properties:
        type:
          type: string
          const: cardReturned
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who held it.
        card:
          type: string
          description: The card.
      required:
        - type
        - text
        - seat
        - card
    CardTurnedUpEvent:
      description: The top card of a deck was shown to all. It lies on the discards unless somebody keeps it.
      type: object
      properties:
        type:
          type: string
          const: cardTurnedUp
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who drew.
        deck:
          type: string
          description: From which deck.
        card:
          type: string
          description: The card.
      required:
        - type
        - text
        - seat
        - deck
        - card
    CasinoSectorHitEvent:
      description: A roll at the Casino chose a sector of the wheel.
      type: object
      properties:
        type:
          type: string
          const: casinoSectorHit
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who rolled.
        sector:
          type: integer
          description: The sector, from 1 to 12.
        amount:
          type: integer
          description: What it wins, or loses if negative.
      required:
        - type
        - text
        - seat
        - sector
        - amount
    Cell:
      description: A cell of the board, as printed.
      type: object
      properties:
        index:
          type: integer
          description: Its number, from 0.
        kind:
          type: string
          description: What sort of cell it is, for programs.
        name:
          type: string
          description: Its name.
        place:
          $ref: "#/components/schemas/Place"
          description: Where to draw it.
        group:
          type: string
          description: The group that it belongs to.
        colour:
          type: string
          description: A CSS colour.
        price:
          type: integer
          description: What it costs to buy.
        rents:
          type: array
          items:
            type: integer
            description: A rent.
          description: Its rent at each level.
        buildingPrice:
          type: integer
          description: What a building on it costs.
        amount:
          type: integer
          description: What it pays or, if negative, costs.
        note:
          type: string
          description: What it does, where its figures do not say.
      required:
        - index
        - kind
        - name
        - place
    CellCeiling:
      description: The most to pay for one cell.
      type: object
      properties:
        cell:
          type: integer
          description: The cell.
        ceiling:
          type: integer
          minimum: 0
          description: The most to pay; 0 never buys it.
      required:
        - cell
        - ceiling
    CellCeilingInput:
      description: The most to pay for one cell.
      type: object
      properties:
        cell:
          type: integer
          description: The cell.
        ceiling:
          type: integer
          minimum: 0
          description: The most to pay; 0 never buys it.
      required:
        - cell
        - ceiling
      additionalProperties: false
    ChancePoint:
      description: Each seat's chance of winning as a round began.
      type: object
      properties:
        seq:
          type: integer
          description: The move in which the round began.
        round:
          type: integer
          description: The round, from 1.
        chances:
          type: array
          items:
            type: number
            description: From 0 to 1.
          description: By seat index. They add up to 1.
      required:
        - seq
        - round
        - chances
    Channel:
      description: One of the ways to reach you.
      type: object
      properties:
        channel:
          $ref: "#/components/schemas/ChannelKind"
          description: Which one.
        address:
          anyOf:
            - type: string
              description: The mail address, or the host of a chat app's URL.
            - type: "null"
        status:
          $ref: "#/components/schemas/ChannelStatus"
        kinds:
          type: array
          items:
            $ref: "#/components/schemas/NotificationKind"
          description: What it is told of.
        lastFailure:
          anyOf:
            - type: string
              description: Why it does not work.
            - type: "null"
      required:
        - channel
        - address
        - status
        - kinds
        - lastFailure
    ChannelDisabledMessage:
      description: Your mail, web push or a chat app was switched off.
      type: object
      properties:
        type:
          type: string
          const: channel.disabled
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for, in a message to an app's webhook.
            destination:
              type: string
              description: A webhook's host, a mail address, a chat app or `Push`.
            reason:
              type: string
              description: Why.
            channel:
              type: string
              description: Its kind.
          required:
            - destination
            - reason
            - channel
      required:
        - type
        - timestamp
        - data
    ChannelKind:
      description: A way to reach a person. An account has at most one of each.
      type: string
      enum:
        - MAIL
        - DISCORD
        - SLACK
        - TELEGRAM
        - PUSH
    ChannelStatus:
      description: Whether a channel works.
      type: string
      enum:
        - UNCONFIRMED
        - ACTIVE
        - FAILING
        - DISABLED
    ChatMentionMessage:
      description: You are mentioned in a game's chat.
      type: object
      properties:
        type:
          type: string
          const: chat.mention
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for, in a message to an app's webhook.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            messageId:
              type: string
              description: The message.
            from:
              type: string
              description: Who wrote it.
            text:
              type: string
              description: What it says.
          required:
            - gameId
            - seq
            - messageId
            - from
            - text
      required:
        - type
        - timestamp
        - data
    ChatMessage:
      description: What a player wrote in a game's chat.
      type: object
      properties:
        id:
          type: string
          description: It never changes.
        number:
          type: integer
          description: From 1 within its game. It is also its cursor.
        author:
          $ref: "#/components/schemas/User"
          description: Who wrote it.
        text:
          type: string
          description: Plain text, never markup.
        seq:
          type: integer
          description: The game's last move when it was written.
        at:
          description: When it was written.
          type: string
          format: date-time
      required:
        - id
        - number
        - author
        - text
        - seq
        - at
    ChatMessagePage:
      description: A page of chat, earliest first. Messages of deleted or blocked accounts leave it short.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/ChatMessage"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
      required:
        - items
        - pageInfo
    ChildBornEvent:
      description: A character gained a child.
      type: object
      properties:
        type:
          type: string
          const: childBorn
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose character.
        children:
          type: integer
          description: How many they now have.
      required:
        - type
        - text
        - seat
        - children
    CircleKind:
      description: "What a circle is: a round, in which every seat has one turn, or a lap of the board by any token."
      type: string
      enum:
        - round
        - lap
    Claim:
      description: A sum that is owed.
      type: object
      properties:
        to:
          anyOf:
            - type: integer
            - type: string
          description: The creditor.
        amount:
          type: integer
          description: How much.
        reason:
          type: string
          description: Why, as in a `paid` event.
      required:
        - to
        - amount
        - reason
    Clock:
      description: How long players may think.
      type: object
      properties:
        decisionSeconds:
          anyOf:
            - type: integer
              description: The time for each decision, after which its safe default is played; null with a bank.
            - type: "null"
        bank:
          anyOf:
            - $ref: "#/components/schemas/TimeBank"
            - type: "null"
        vacations:
          type: boolean
          description: Whether a player's vacation stops their clock.
      required:
        - decisionSeconds
        - bank
        - vacations
    ClockInput:
      description: "How long players may think: a time for each decision, or a bank."
      type: object
      properties:
        decisionSeconds:
          description: From 1 second to 14 days; 48 hours by default.
          anyOf:
            - type: integer
              minimum: 1
              maximum: 1209600
            - type: "null"
        bank:
          description: A bank, in place of a time for each decision.
          anyOf:
            - $ref: "#/components/schemas/TimeBankInput"
            - type: "null"
        vacations:
          description: Whether a player's vacation stops their clock; true by default. It never stops a clock of under an hour.
          type:
            - boolean
            - "null"
    CoinFoundEvent:
      description: The Unspendable Coin began to protect its holder.
      type: object
      properties:
        type:
          type: string
          const: coinFound
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The holder.
        uses:
          type: integer
          description: How many fines it will cancel.
      required:
        - type
        - text
        - seat
        - uses
    CoinSpentEvent:
      description: The Unspendable Coin cancelled a fine.
      type: object
      properties:
        type:
          type: string
          const: coinSpent
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The holder.
        sum:
          type: integer
          description: The fine that was not paid.
        uses:
          type: integer
          description: How many more fines it will cancel.
      required:
        - type
        - text
        - seat
        - sum
        - uses
    ColourRepricedEvent:
      description: The price of a colour of shares changed. The payments for it follow.
      type: object
      properties:
        type:
          type: string
          const: colourRepriced
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        colour:
          $ref: "#/components/schemas/BusinessmanColour"
        from:
          type: integer
          description: The old price, in points.
        to:
          type: integer
          description: The new price, in points.
      required:
        - type
        - text
        - colour
        - from
        - to
    Components:
      description: What comes in the box.
      type: object
      properties:
        board:
          type: array
          items:
            $ref: "#/components/schemas/Cell"
          description: The cells, in order.
        decks:
          type: array
          items:
            $ref: "#/components/schemas/Deck"
          description: The decks.
      required:
        - board
        - decks
    ConnectedApp:
      description: An app that may act for you.
      type: object
      properties:
        app:
          $ref: "#/components/schemas/AppSummary"
          description: Which.
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/TokenScope"
          description: What it may do, on any of your devices.
        connectedAt:
          description: When you gave the oldest consent that still holds.
          type: string
          format: date-time
      required:
        - app
        - scopes
        - connectedAt
    CosmosAuctionOpening:
      description: "Where bidding opens: at one step, or at the price of the planet."
      type: string
      enum:
        - step
        - price
    CosmosInsuranceEnd:
      description: "When a policy ends: on next stopping at an agency, or on passing one too."
      type: string
      enum:
        - landing
        - passing
    CosmosInsuranceOrder:
      description: Which policy to buy at an agency. `auto` buys the one that is expected to save more than it costs.
      type: string
      enum:
        - auto
        - full
        - half
        - never
        - ask
    CosmosLimits:
      description: What standing orders may do in Cosmos 2000.
      type: object
      properties:
        reserve:
          anyOf:
            - type: integer
              minimum: 0
              description: Cash that is never spent by choice. Null keeps the usual reserve of the title.
            - type: "null"
        pricePercent:
          type: integer
          minimum: 0
          maximum: 1000
          description: The most to pay for a cell with no ceiling of its own, in percent of its price.
        groups:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupCeiling"
          description: Ceilings for groups. They override `pricePercent`.
        cells:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/CellCeiling"
          description: Ceilings for single cells. They override those of groups.
        askAbout:
          maxItems: 100
          type: array
          items:
            type: integer
            description: A cell.
          description: Cells whose purchase and auction are left to the player.
        raiseCash:
          type: boolean
          description: Whether debts are settled by selling and mortgaging in the usual order.
        bankPlanets:
          $ref: "#/components/schemas/Habit"
          description: Whether to buy a planet from the bank at its markup. A ceiling for the cell must cover the markup too.
        insurance:
          $ref: "#/components/schemas/CosmosInsuranceOrder"
        casino:
          $ref: "#/components/schemas/Habit"
          description: Whether to take the free second roll at the Casino, if losing it would leave the reserve.
      required:
        - reserve
        - pricePercent
        - groups
        - cells
        - askAbout
        - raiseCash
        - bankPlanets
        - insurance
        - casino
    CosmosLimitsInput:
      description: What standing orders may do in Cosmos 2000.
      type: object
      properties:
        reserve:
          default: null
          anyOf:
            - type: integer
              minimum: 0
              description: Cash that is never spent by choice. Null keeps the usual reserve of the title.
            - type: "null"
        pricePercent:
          default: 100
          type: integer
          minimum: 0
          maximum: 1000
          description: The most to pay for a cell with no ceiling of its own, in percent of its price.
        groups:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupCeilingInput"
          description: Ceilings for groups. They override `pricePercent`.
        cells:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/CellCeilingInput"
          description: Ceilings for single cells. They override those of groups.
        askAbout:
          default: []
          maxItems: 100
          type: array
          items:
            type: integer
            description: A cell.
          description: Cells whose purchase and auction are left to the player.
        raiseCash:
          default: true
          type: boolean
          description: Whether debts are settled by selling and mortgaging in the usual order.
        bankPlanets:
          $ref: "#/components/schemas/Habit"
          description: Whether to buy a planet from the bank at its markup. A ceiling for the cell must cover the markup too.
          default: always
        insurance:
          $ref: "#/components/schemas/CosmosInsuranceOrder"
          default: auto
        casino:
          $ref: "#/components/schemas/Habit"
          description: Whether to take the free second roll at the Casino, if losing it would leave the reserve.
          default: always
      additionalProperties: false
    CosmosLoan:
      description: A loan that is not yet repaid.
      type: object
      properties:
        owed:
          type: integer
          description: What must be repaid.
        lapsLeft:
          type: integer
          description: How many more laps the player completes before it falls due.
      required:
        - owed
        - lapsLeft
    CosmosOptions:
      description: How a game of Cosmos 2000 is set up.
      type: object
      properties:
        circles:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        passStartPays:
          type: boolean
          description: Whether passing Start pays, as stopping on it does.
        loan:
          type: boolean
          description: Whether a player’s first bankruptcy brings a loan instead of elimination.
        insuranceEnds:
          $ref: "#/components/schemas/CosmosInsuranceEnd"
        auction:
          $ref: "#/components/schemas/AuctionKind"
        auctionOpening:
          $ref: "#/components/schemas/CosmosAuctionOpening"
      required:
        - circles
        - circle
        - passStartPays
        - loan
        - insuranceEnds
        - auction
        - auctionOpening
    CosmosOptionsInput:
      description: How a game of Cosmos 2000 is set up.
      type: object
      properties:
        circles:
          default: null
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
          default: round
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        passStartPays:
          default: false
          type: boolean
          description: Whether passing Start pays, as stopping on it does.
        loan:
          default: true
          type: boolean
          description: Whether a player’s first bankruptcy brings a loan instead of elimination.
        insuranceEnds:
          $ref: "#/components/schemas/CosmosInsuranceEnd"
          default: landing
        auction:
          $ref: "#/components/schemas/AuctionKind"
          default: sealed
        auctionOpening:
          $ref: "#/components/schemas/CosmosAuctionOpening"
          default: step
      additionalProperties: false
    CosmosPlayer:
      description: What Cosmos 2000 adds to a seat.
      type: object
      properties:
        seat:
          type: integer
          description: The seat.
        policy:
          anyOf:
            - $ref: "#/components/schemas/CosmosPolicy"
            - type: "null"
          description: The insurance in force, if any.
        turnsToMiss:
          type: integer
          description: How many turns the player is to miss.
        loan:
          anyOf:
            - $ref: "#/components/schemas/CosmosLoan"
            - type: "null"
          description: The outstanding loan, if any.
        hasBorrowed:
          type: boolean
          description: Whether the player has had their one loan.
      required:
        - seat
        - policy
        - turnsToMiss
        - loan
        - hasBorrowed
    CosmosPolicy:
      description: How much of a loss insurance covers.
      type: string
      enum:
        - full
        - half
    CosmosSector:
      description: A sector of the Casino’s wheel.
      type: object
      properties:
        amount:
          type: integer
          description: What it wins, or loses if negative.
        starred:
          type: boolean
          description: Whether it allows a second roll.
      required:
        - amount
        - starred
    CosmosState:
      description: A game of Cosmos 2000, as one viewer sees it.
      type: object
      properties:
        order:
          type: array
          items:
            type: integer
            description: A seat.
          description: The order of play.
        round:
          type: integer
          description: The round, from 1; 0 before the first turn.
        activeSeat:
          anyOf:
            - type: integer
              description: Whose turn it is; null before the first turn and after the last.
            - type: "null"
        players:
          type: array
          items:
            $ref: "#/components/schemas/CosmosPlayer"
          description: By seat.
        deeds:
          type: array
          items:
            $ref: "#/components/schemas/Deed"
          description: Every cell that can be bought, in board order.
        bankPlanets:
          type: array
          items:
            type: integer
            description: A cell.
          description: The planets with a B token, in board order. Their deeds have no owner.
        hoard:
          type: integer
          description: The Amazons’ gold.
        casino:
          type: array
          items:
            $ref: "#/components/schemas/CosmosSector"
          description: The wheel, from sector 1. A first roll is read on its first half, and a second on the rest.
        auction:
          anyOf:
            - $ref: "#/components/schemas/Auction"
            - type: "null"
          description: The auction in progress, if any.
        debt:
          type: array
          items:
            $ref: "#/components/schemas/Claim"
          description: What the active player must raise cash for; empty if nothing.
      required:
        - order
        - round
        - activeSeat
        - players
        - deeds
        - bankPlanets
        - hoard
        - casino
        - auction
        - debt
    CostlyChoice:
      description: A choice that the expert bot would have made otherwise.
      type: object
      properties:
        seq:
          type: integer
          description: The move.
        round:
          type: integer
          description: The round in which it was made.
        cost:
          type: number
          description: By how much the expert's choice would have left the seat's chance higher, up to 1.
        question:
          type: string
          description: What the seat was asked.
        played:
          type: string
          description: What it chose.
        expert:
          type: string
          description: What the expert would have chosen, knowing only what the seat knew.
        text:
          type: string
          description: All of that, in words.
      required:
        - seq
        - round
        - cost
        - question
        - played
        - expert
        - text
    CoverAppliedEvent:
      description: Insurance spared a player a loss, or half of it.
      type: object
      properties:
        type:
          type: string
          const: coverApplied
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        saved:
          type: integer
          description: What they did not have to pay.
      required:
        - type
        - text
        - seat
        - saved
    CoverBeganEvent:
      description: A player was insured against fines and Pirates.
      type: object
      properties:
        type:
          type: string
          const: coverBegan
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        policy:
          $ref: "#/components/schemas/CosmosPolicy"
      required:
        - type
        - text
        - seat
        - policy
    CoverEndedEvent:
      description: A player’s insurance against fines and Pirates ended.
      type: object
      properties:
        type:
          type: string
          const: coverEnded
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose.
      required:
        - type
        - text
        - seat
    CreditReducedEvent:
      description: One payment on a credit fell due, or all that remained were made.
      type: object
      properties:
        type:
          type: string
          const: creditReduced
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The owner.
        asset:
          type: integer
          description: The asset’s number.
        card:
          type: string
          description: Its card.
        credit:
          anyOf:
            - $ref: "#/components/schemas/RatRaceCreditTerms"
            - type: "null"
      required:
        - type
        - text
        - seat
        - asset
        - card
        - credit
    Deal:
      description: A trade that two players negotiate in private, at any time.
      type: object
      properties:
        id:
          type: string
          description: It never changes.
        gameId:
          type: string
          description: Its game.
        status:
          $ref: "#/components/schemas/DealStatus"
        offer:
          $ref: "#/components/schemas/Offer"
          description: What is traded, and between whom.
        text:
          type: string
          description: The offer as a sentence, in the reader's language.
        giveValue:
          type: integer
          description: The cash and the printed prices of what the proposer gives.
        takeValue:
          type: integer
          description: The same for what the proposer gets.
        note:
          anyOf:
            - type: string
              description: The proposer's own words. Plain text, never markup. Null if you block them.
            - type: "null"
        counterTo:
          anyOf:
            - type: string
              description: The deal that it answers.
            - type: "null"
        awaitsMe:
          type: boolean
          description: Whether it is open, and for the reader to answer.
        seq:
          anyOf:
            - type: integer
              description: The move that accepted it, once it is done.
            - type: "null"
        reason:
          anyOf:
            - type: string
              description: "Why it lapsed or the server refused it: `EXPIRED`, `PLAYER_OUT`, `SEAT_HANDED_OVER`, `GAME_OVER`, `STAND_IN`, `NO_OFFERS_LEFT`, `OUTDATED`, or an objection of the rules such as `ITEM_NOT_TRADABLE`."
            - type: "null"
        reasonText:
          anyOf:
            - type: string
              description: The same in the reader's language.
            - type: "null"
        createdAt:
          description: When it was proposed.
          type: string
          format: date-time
        expiresAt:
          anyOf:
            - description: When it lapses unless it is answered; null once it is not open.
              type: string
              format: date-time
            - type: "null"
      required:
        - id
        - gameId
        - status
        - offer
        - text
        - giveValue
        - takeValue
        - note
        - counterTo
        - awaitsMe
        - seq
        - reason
        - reasonText
        - createdAt
        - expiresAt
    DealAgreedMessage:
      description: Your deal was accepted.
      type: object
      properties:
        type:
          type: string
          const: deal.agreed
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            dealId:
              type: string
              description: The deal.
            deal:
              $ref: "#/components/schemas/Deal"
              description: The deal as the message is made.
          required:
            - userId
            - gameId
            - seq
            - dealId
            - deal
      required:
        - type
        - timestamp
        - data
    DealCounteredMessage:
      description: Your deal was answered with another. The message has the new one.
      type: object
      properties:
        type:
          type: string
          const: deal.countered
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            dealId:
              type: string
              description: The deal.
            deal:
              $ref: "#/components/schemas/Deal"
              description: The deal as the message is made.
          required:
            - userId
            - gameId
            - seq
            - dealId
            - deal
      required:
        - type
        - timestamp
        - data
    DealDoneMessage:
      description: A deal of yours was carried out.
      type: object
      properties:
        type:
          type: string
          const: deal.done
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            dealId:
              type: string
              description: The deal.
            deal:
              $ref: "#/components/schemas/Deal"
              description: The deal as the message is made.
          required:
            - userId
            - gameId
            - seq
            - dealId
            - deal
      required:
        - type
        - timestamp
        - data
    DealLapsedMessage:
      description: A deal of yours has lapsed.
      type: object
      properties:
        type:
          type: string
          const: deal.lapsed
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            dealId:
              type: string
              description: The deal.
            deal:
              $ref: "#/components/schemas/Deal"
              description: The deal as the message is made.
          required:
            - userId
            - gameId
            - seq
            - dealId
            - deal
      required:
        - type
        - timestamp
        - data
    DealPage:
      description: A page of deals, latest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Deal"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
      required:
        - items
        - pageInfo
    DealProposedMessage:
      description: A player proposes a deal to you.
      type: object
      properties:
        type:
          type: string
          const: deal.proposed
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            dealId:
              type: string
              description: The deal.
            deal:
              $ref: "#/components/schemas/Deal"
              description: The deal as the message is made.
          required:
            - userId
            - gameId
            - seq
            - dealId
            - deal
      required:
        - type
        - timestamp
        - data
    DealRefusedMessage:
      description: Your deal was refused.
      type: object
      properties:
        type:
          type: string
          const: deal.refused
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            dealId:
              type: string
              description: The deal.
            deal:
              $ref: "#/components/schemas/Deal"
              description: The deal as the message is made.
          required:
            - userId
            - gameId
            - seq
            - dealId
            - deal
      required:
        - type
        - timestamp
        - data
    DealStatus:
      description: How far a deal has come.
      type: string
      enum:
        - OPEN
        - COUNTERED
        - AGREED
        - DONE
        - REFUSED
        - WITHDRAWN
        - LAPSED
    DealWithdrawnMessage:
      description: A deal for you was withdrawn.
      type: object
      properties:
        type:
          type: string
          const: deal.withdrawn
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            dealId:
              type: string
              description: The deal.
            deal:
              $ref: "#/components/schemas/Deal"
              description: The deal as the message is made.
          required:
            - userId
            - gameId
            - seq
            - dealId
            - deal
      required:
        - type
        - timestamp
        - data
    DebtOpenedEvent:
      description: A player owes more than their cash, and must raise the rest.
      type: object
      properties:
        type:
          type: string
          const: debtOpened
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The debtor.
        claims:
          type: array
          items:
            $ref: "#/components/schemas/Claim"
          description: What is owed, and to whom.
      required:
        - type
        - text
        - seat
        - claims
    DebtRecordedEvent:
      description: The debt on a player’s sheet rose or fell.
      type: object
      properties:
        type:
          type: string
          const: debtRecorded
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        total:
          type: integer
          description: The whole debt now.
      required:
        - type
        - text
        - seat
        - total
    DebtSettledEvent:
      description: An open debt was paid.
      type: object
      properties:
        type:
          type: string
          const: debtSettled
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The debtor.
      required:
        - type
        - text
        - seat
    Decision:
      description: A question that a seat must answer. A seat owes one at most.
      type: object
      properties:
        id:
          type: string
          description: It stays the same while other seats answer theirs.
        seat:
          type: integer
          description: Who must answer.
        kind:
          type: string
          description: What sort of question it is, for programs.
        prompt:
          type: string
          description: The question, in the reader's language. Another seat's is in the third person.
        details:
          type: array
          items:
            $ref: "#/components/schemas/Detail"
          description: What one needs to know to choose. What depends on a secret is shown only to its seat.
        cell:
          type: integer
          description: The cell that it is about.
        sum:
          type: integer
          description: The price or the debt.
        offer:
          $ref: "#/components/schemas/Offer"
          description: The offer to answer.
        card:
          $ref: "#/components/schemas/Card"
          description: The card that was drawn.
        deadline:
          description: When the safe default will be played.
          type: string
          format: date-time
        clockStoppedUntil:
          description: "Present while its clock is stopped: when it runs again at the latest. The time left is from then to `deadline`."
          type: string
          format: date-time
        actions:
          type: array
          items:
            $ref: "#/components/schemas/LegalAction"
          description: Empty unless the reader holds the seat.
      required:
        - id
        - seat
        - kind
        - prompt
        - details
        - actions
    Deck:
      description: A deck, as printed.
      type: object
      properties:
        key:
          type: string
          description: Unique within the title.
        id:
          type: string
          description: Use `key`. Titles give one id to different decks, which a cache mixes up.
          deprecated: true
        name:
          type: string
          description: Its name.
        cards:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: In the order that the first shuffle starts from.
      required:
        - key
        - id
        - name
        - cards
    DeclinedEvent:
      description: A player did not buy the cell that they landed on.
      type: object
      properties:
        type:
          type: string
          const: declined
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        cell:
          type: integer
          description: The cell.
      required:
        - type
        - text
        - seat
        - cell
    Deed:
      description: The ownership of a cell that can be bought.
      type: object
      properties:
        cell:
          type: integer
          description: The cell.
        owner:
          anyOf:
            - type: integer
              description: The seat that owns it; null if none does.
            - type: "null"
        mortgaged:
          type: boolean
          description: Whether it is mortgaged.
        level:
          type: integer
          description: How far it is built up, as an index into the rents of the cell; 0 is empty.
      required:
        - cell
        - owner
        - mortgaged
        - level
    DeedPassedEvent:
      description: A deed went from one player to another, as it stood.
      type: object
      properties:
        type:
          type: string
          const: deedPassed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        cell:
          type: integer
          description: The cell.
        from:
          type: integer
          description: Its last owner.
        to:
          type: integer
          description: Its new owner.
      required:
        - type
        - text
        - cell
        - from
        - to
    DeedRestoredEvent:
      description: A deed is again as it was before a move that was taken back.
      type: object
      properties:
        type:
          type: string
          const: deedRestored
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        cell:
          type: integer
          description: The cell.
        level:
          type: integer
          description: Its level now.
        mortgaged:
          type: boolean
          description: Whether it is mortgaged now.
      required:
        - type
        - text
        - seat
        - cell
        - level
        - mortgaged
    DeedReturnedEvent:
      description: A deed went back to the bank, and is now unowned, unmortgaged and empty.
      type: object
      properties:
        type:
          type: string
          const: deedReturned
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        cell:
          type: integer
          description: The cell.
      required:
        - type
        - text
        - seat
        - cell
    DelayedEvent:
      description: A player is to miss turns.
      type: object
      properties:
        type:
          type: string
          const: delayed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        turns:
          type: integer
          description: How many are now to be missed; 0 lifts the delay.
      required:
        - type
        - text
        - seat
        - turns
    Delivery:
      description: One message to one webhook.
      type: object
      properties:
        id:
          type: string
          description: Sent as `webhook-id`.
        type:
          type: string
          description: Its type of event.
        body:
          type: string
          description: Exactly as it is sent.
        status:
          $ref: "#/components/schemas/DeliveryStatus"
        createdAt:
          description: When its event happened.
          type: string
          format: date-time
        attempts:
          type: integer
          description: How often it has been tried.
        attemptedAt:
          anyOf:
            - description: When it was last tried.
              type: string
              format: date-time
            - type: "null"
        nextAttemptAt:
          anyOf:
            - description: When it will be tried next.
              type: string
              format: date-time
            - type: "null"
        lastStatus:
          anyOf:
            - type: integer
              description: The HTTP status of the last answer.
            - type: "null"
        lastFailure:
          anyOf:
            - type: string
              description: Why it last failed.
            - type: "null"
      required:
        - id
        - type
        - body
        - status
        - createdAt
        - attempts
        - attemptedAt
        - nextAttemptAt
        - lastStatus
        - lastFailure
    DeliveryPage:
      description: A page of a webhook's log.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
      required:
        - items
        - pageInfo
    DeliveryStatus:
      description: How far a message has got.
      type: string
      enum:
        - PENDING
        - DELIVERED
        - FAILED
    DeputiesBoughtEvent:
      description: A player took deputies from the top of their pile.
      type: object
      properties:
        type:
          type: string
          const: deputiesBought
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The buyer.
        count:
          type: integer
          description: How many.
        cards:
          description: Which they are. Only their holder sees this. Withheld while it is a secret from the reader.
          type: array
          items:
            type: string
            description: A deputy.
      required:
        - type
        - text
        - seat
        - count
    DeputiesReturnedEvent:
      description: Deputies went back to their pile, which is shuffled next.
      type: object
      properties:
        type:
          type: string
          const: deputiesReturned
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who held them.
        count:
          type: integer
          description: How many.
        cards:
          description: Which they are. Only their holder sees this. Withheld while it is a secret from the reader.
          type: array
          items:
            type: string
            description: A deputy.
      required:
        - type
        - text
        - seat
        - count
    Detail:
      description: Something that one needs to know to make a decision.
      type: object
      properties:
        key:
          type: string
          description: "For programs: `price`, `rent`, `shortfall` and so on. Unique within a decision. Expect new ones."
        label:
          type: string
          description: What it is, in the reader's language.
        text:
          type: string
          description: Its value in words, to show beside the label.
        amount:
          type: integer
          description: Its sum, if it has one, in the main currency.
      required:
        - key
        - label
        - text
    DiscardsShuffledEvent:
      description: A deck had run out, and was made anew from its discards.
      type: object
      properties:
        type:
          type: string
          const: discardsShuffled
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        deck:
          type: string
          description: Which deck.
        cards:
          description: The new deck, top first. Hidden until the game is over. Withheld while it is a secret from the reader.
          type: array
          items:
            type: string
            description: A card.
      required:
        - type
        - text
        - deck
    Discretion:
      description: "Who weighs a choice: the orders, as the standard bot would; nobody, as it is turned down; or the player."
      type: string
      enum:
        - auto
        - never
        - ask
    DivorcedEvent:
      description: A character became single again.
      type: object
      properties:
        type:
          type: string
          const: divorced
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose character.
        children:
          type: integer
          description: How many children stay with them.
      required:
        - type
        - text
        - seat
        - children
    DoubleRolledEvent:
      description: A movement roll was a double, in a title where that matters.
      type: object
      properties:
        type:
          type: string
          const: doubleRolled
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who rolled.
        inARow:
          type: integer
          description: How many doubles this turn has seen.
      required:
        - type
        - text
        - seat
        - inARow
    EliminatedEvent:
      description: A player left the game.
      type: object
      properties:
        type:
          type: string
          const: eliminated
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
      required:
        - type
        - text
        - seat
    EmpireInnerCircle:
      description: Whether the move from Lem goes round and round the small circle, or on through the Spaceport to Homer.
      type: string
      enum:
        - loop
        - through
    EmpireLimits:
      description: What standing orders may do in Empire.
      type: object
      properties:
        reserve:
          anyOf:
            - type: integer
              minimum: 0
              description: Cash that is never spent by choice. Null keeps the usual reserve of the title.
            - type: "null"
        pricePercent:
          type: integer
          minimum: 0
          maximum: 1000
          description: The most to pay for a cell with no ceiling of its own, in percent of its price.
        groups:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupCeiling"
          description: Ceilings for groups. They override `pricePercent`.
        cells:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/CellCeiling"
          description: Ceilings for single cells. They override those of groups.
        askAbout:
          maxItems: 100
          type: array
          items:
            type: integer
            description: A cell.
          description: Cells whose purchase and auction are left to the player.
        raiseCash:
          type: boolean
          description: Whether debts are settled by selling and mortgaging in the usual order.
        buildUpTo:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupLevel"
          description: Groups to build on before a roll, within the reserve. Earlier ones come first, and none of them stops the orders.
        stopForBuilding:
          type: boolean
          description: Whether to ask the player before a roll if they could build on another group within the reserve.
        pickExit:
          type: boolean
          description: Whether to leave subspace by the best free planet, or else the lowest freight. False asks the player.
        pickSeizure:
          type: boolean
          description: Whether to take the most useful object when a card gives one of the neighbour’s. False asks the player.
      required:
        - reserve
        - pricePercent
        - groups
        - cells
        - askAbout
        - raiseCash
        - buildUpTo
        - stopForBuilding
        - pickExit
        - pickSeizure
    EmpireLimitsInput:
      description: What standing orders may do in Empire.
      type: object
      properties:
        reserve:
          default: null
          anyOf:
            - type: integer
              minimum: 0
              description: Cash that is never spent by choice. Null keeps the usual reserve of the title.
            - type: "null"
        pricePercent:
          default: 100
          type: integer
          minimum: 0
          maximum: 1000
          description: The most to pay for a cell with no ceiling of its own, in percent of its price.
        groups:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupCeilingInput"
          description: Ceilings for groups. They override `pricePercent`.
        cells:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/CellCeilingInput"
          description: Ceilings for single cells. They override those of groups.
        askAbout:
          default: []
          maxItems: 100
          type: array
          items:
            type: integer
            description: A cell.
          description: Cells whose purchase and auction are left to the player.
        raiseCash:
          default: true
          type: boolean
          description: Whether debts are settled by selling and mortgaging in the usual order.
        buildUpTo:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupLevelInput"
          description: Groups to build on before a roll, within the reserve. Earlier ones come first, and none of them stops the orders.
        stopForBuilding:
          default: true
          type: boolean
          description: Whether to ask the player before a roll if they could build on another group within the reserve.
        pickExit:
          default: true
          type: boolean
          description: Whether to leave subspace by the best free planet, or else the lowest freight. False asks the player.
        pickSeizure:
          default: true
          type: boolean
          description: Whether to take the most useful object when a card gives one of the neighbour’s. False asks the player.
      additionalProperties: false
    EmpireOptions:
      description: How a game of Empire is set up.
      type: object
      properties:
        circles:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        innerCircle:
          $ref: "#/components/schemas/EmpireInnerCircle"
        auction:
          $ref: "#/components/schemas/AuctionKind"
      required:
        - circles
        - circle
        - innerCircle
        - auction
    EmpireOptionsInput:
      description: How a game of Empire is set up.
      type: object
      properties:
        circles:
          default: null
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
          default: round
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        innerCircle:
          $ref: "#/components/schemas/EmpireInnerCircle"
          default: through
        auction:
          $ref: "#/components/schemas/AuctionKind"
          default: sealed
      additionalProperties: false
    EmpirePlayer:
      description: What Empire adds to a seat.
      type: object
      properties:
        seat:
          type: integer
          description: The seat.
        launched:
          type: boolean
          description: Whether the token has made its opening launch, after which Homer pays.
        turnsToMiss:
          type: integer
          description: How many turns the player is still to miss.
        mindSwapVisits:
          type: integer
          description: Visits to Mind Swap since the player’s last swap. The third brings one.
        acceleratedMoves:
          type: integer
          description: How many more rolled moves Acceleration will double.
        inertioid:
          type: boolean
          description: Whether the player throws twice for each move, until their next lap.
        coinUses:
          type: integer
          description: How many more fines the Unspendable Coin will cancel; 0 without it.
      required:
        - seat
        - launched
        - turnsToMiss
        - mindSwapVisits
        - acceleratedMoves
        - inertioid
        - coinUses
    EmpireState:
      description: A game of Empire, as one viewer sees it.
      type: object
      properties:
        order:
          type: array
          items:
            type: integer
            description: A seat.
          description: The order of play.
        round:
          type: integer
          description: The round, from 1; 0 before the first turn.
        activeSeat:
          anyOf:
            - type: integer
              description: Whose turn it is; null before the first turn and after the last.
            - type: "null"
        players:
          type: array
          items:
            $ref: "#/components/schemas/EmpirePlayer"
          description: By seat.
        deeds:
          type: array
          items:
            $ref: "#/components/schemas/Deed"
          description: Every cell that can be bought, in board order.
        stock:
          type: array
          items:
            $ref: "#/components/schemas/Stock"
          description: The buildings that the bank has left.
        auction:
          anyOf:
            - $ref: "#/components/schemas/Auction"
            - type: "null"
          description: The auction in progress, if any.
        debt:
          type: array
          items:
            $ref: "#/components/schemas/Claim"
          description: What the active player must raise cash for; empty if nothing.
      required:
        - order
        - round
        - activeSeat
        - players
        - deeds
        - stock
        - auction
        - debt
    Errand:
      description: A building, a mortgage, a redemption or an offer that waits for your next turn.
      type: object
      properties:
        build:
          type: integer
          description: The cell to put one building on.
        mortgage:
          type: integer
          description: The cell to mortgage.
        redeem:
          type: integer
          description: The cell to redeem.
        offer:
          $ref: "#/components/schemas/Offer"
          description: The trade to propose.
        warning:
          anyOf:
            - type: string
              description: Why it cannot apply as things stand, after the errands before it, in the reader's language. Null if it can, and in a lapse.
            - type: "null"
      required:
        - warning
    ErrandInput:
      description: One of a building, a mortgage, a redemption and an offer.
      type: object
      properties:
        build:
          description: The cell to put one building on.
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
        mortgage:
          description: The cell to mortgage.
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
        redeem:
          description: The cell to redeem.
          anyOf:
            - type: integer
              minimum: 0
            - type: "null"
        offer:
          description: The trade to propose.
          anyOf:
            - $ref: "#/components/schemas/OfferInput"
            - type: "null"
    EstateTaxAssessedEvent:
      description: The Tax Office worked out what a player owes, after any relief.
      type: object
      properties:
        type:
          type: string
          const: estateTaxAssessed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The taxpayer.
        roubles:
          type: integer
          description: The tax on patents and branches.
        dollars:
          type: integer
          description: The tax on enterprises. What the player lacks of it is paid in roubles.
      required:
        - type
        - text
        - seat
        - roubles
        - dollars
    Event:
      description: Something that happened. Expect new types.
      oneOf:
        - $ref: "#/components/schemas/RolledEvent"
        - $ref: "#/components/schemas/OrderedEvent"
        - $ref: "#/components/schemas/TurnStartedEvent"
        - $ref: "#/components/schemas/ResignedEvent"
        - $ref: "#/components/schemas/TookBackEvent"
        - $ref: "#/components/schemas/EliminatedEvent"
        - $ref: "#/components/schemas/FinishedEvent"
        - $ref: "#/components/schemas/AbandonedEvent"
        - $ref: "#/components/schemas/PaidEvent"
        - $ref: "#/components/schemas/DoubleRolledEvent"
        - $ref: "#/components/schemas/CardKeptEvent"
        - $ref: "#/components/schemas/CardPassedEvent"
        - $ref: "#/components/schemas/CardReturnedEvent"
        - $ref: "#/components/schemas/MovedEvent"
        - $ref: "#/components/schemas/LapCompletedEvent"
        - $ref: "#/components/schemas/ShuffledEvent"
        - $ref: "#/components/schemas/CardDrawnEvent"
        - $ref: "#/components/schemas/BoughtEvent"
        - $ref: "#/components/schemas/DeclinedEvent"
        - $ref: "#/components/schemas/DeedPassedEvent"
        - $ref: "#/components/schemas/DeedReturnedEvent"
        - $ref: "#/components/schemas/DeedRestoredEvent"
        - $ref: "#/components/schemas/MortgagedEvent"
        - $ref: "#/components/schemas/RedeemedEvent"
        - $ref: "#/components/schemas/BuiltEvent"
        - $ref: "#/components/schemas/BuildingSoldEvent"
        - $ref: "#/components/schemas/AuctionOpenedEvent"
        - $ref: "#/components/schemas/BidSealedEvent"
        - $ref: "#/components/schemas/BidTakenBackEvent"
        - $ref: "#/components/schemas/BidRaisedEvent"
        - $ref: "#/components/schemas/BidderPassedEvent"
        - $ref: "#/components/schemas/AuctionClosedEvent"
        - $ref: "#/components/schemas/OfferedEvent"
        - $ref: "#/components/schemas/OfferAcceptedEvent"
        - $ref: "#/components/schemas/OfferRefusedEvent"
        - $ref: "#/components/schemas/OfferWithdrawnEvent"
        - $ref: "#/components/schemas/DebtOpenedEvent"
        - $ref: "#/components/schemas/DebtSettledEvent"
        - $ref: "#/components/schemas/RuinedEvent"
        - $ref: "#/components/schemas/HeldAtExchangeEvent"
        - $ref: "#/components/schemas/AttemptFailedEvent"
        - $ref: "#/components/schemas/LeftExchangeEvent"
        - $ref: "#/components/schemas/ServiceDeclinedEvent"
        - $ref: "#/components/schemas/DelayedEvent"
        - $ref: "#/components/schemas/TurnMissedEvent"
        - $ref: "#/components/schemas/BankTokenPlacedEvent"
        - $ref: "#/components/schemas/BankTokenRemovedEvent"
        - $ref: "#/components/schemas/CasinoSectorHitEvent"
        - $ref: "#/components/schemas/CoverBeganEvent"
        - $ref: "#/components/schemas/CoverAppliedEvent"
        - $ref: "#/components/schemas/CoverEndedEvent"
        - $ref: "#/components/schemas/LeftPennilessEvent"
        - $ref: "#/components/schemas/RescueLoanGrantedEvent"
        - $ref: "#/components/schemas/RescueLoanRepaidEvent"
        - $ref: "#/components/schemas/BranchesDisplacedEvent"
        - $ref: "#/components/schemas/BranchDestroyedEvent"
        - $ref: "#/components/schemas/BuildingWonEvent"
        - $ref: "#/components/schemas/PatentWonEvent"
        - $ref: "#/components/schemas/LotteryPrizeLostEvent"
        - $ref: "#/components/schemas/InsurerPassedEvent"
        - $ref: "#/components/schemas/LossPolicyIssuedEvent"
        - $ref: "#/components/schemas/LossPolicySpentEvent"
        - $ref: "#/components/schemas/LossPolicyVoidedEvent"
        - $ref: "#/components/schemas/LapMeasureBeganEvent"
        - $ref: "#/components/schemas/LapMeasureEndedEvent"
        - $ref: "#/components/schemas/EstateTaxAssessedEvent"
        - $ref: "#/components/schemas/LotDrawnEvent"
        - $ref: "#/components/schemas/TurnoverRecordedEvent"
        - $ref: "#/components/schemas/SharesRestoredEvent"
        - $ref: "#/components/schemas/SharesIssuedEvent"
        - $ref: "#/components/schemas/SharesHandedInEvent"
        - $ref: "#/components/schemas/ColourRepricedEvent"
        - $ref: "#/components/schemas/PriceLossForgivenEvent"
        - $ref: "#/components/schemas/ExchangeVisitBeganEvent"
        - $ref: "#/components/schemas/ExchangeVisitEndedEvent"
        - $ref: "#/components/schemas/ExchangeCardDealtEvent"
        - $ref: "#/components/schemas/ExchangeCardPlayedEvent"
        - $ref: "#/components/schemas/ExchangeCardsReturnedEvent"
        - $ref: "#/components/schemas/RoulettePlayBeganEvent"
        - $ref: "#/components/schemas/RouletteSectorReachedEvent"
        - $ref: "#/components/schemas/RoulettePlayEndedEvent"
        - $ref: "#/components/schemas/ShipLaunchedEvent"
        - $ref: "#/components/schemas/ThrownByCollapseEvent"
        - $ref: "#/components/schemas/AccelerationGainedEvent"
        - $ref: "#/components/schemas/AccelerationUsedEvent"
        - $ref: "#/components/schemas/InertioidStartedEvent"
        - $ref: "#/components/schemas/InertioidStoppedEvent"
        - $ref: "#/components/schemas/MindSwapVisitedEvent"
        - $ref: "#/components/schemas/MindsSwappedEvent"
        - $ref: "#/components/schemas/CoinFoundEvent"
        - $ref: "#/components/schemas/CoinSpentEvent"
        - $ref: "#/components/schemas/RocketDestroyedEvent"
        - $ref: "#/components/schemas/CardTurnedUpEvent"
        - $ref: "#/components/schemas/DiscardsShuffledEvent"
        - $ref: "#/components/schemas/ProfessionTakenEvent"
        - $ref: "#/components/schemas/SheetClearedEvent"
        - $ref: "#/components/schemas/JobQuitEvent"
        - $ref: "#/components/schemas/JobRegainedEvent"
        - $ref: "#/components/schemas/SalaryStoppedEvent"
        - $ref: "#/components/schemas/SalaryWithheldEvent"
        - $ref: "#/components/schemas/DebtRecordedEvent"
        - $ref: "#/components/schemas/StartedAgainEvent"
        - $ref: "#/components/schemas/MovedUpEvent"
        - $ref: "#/components/schemas/SexSettledEvent"
        - $ref: "#/components/schemas/WeddedEvent"
        - $ref: "#/components/schemas/ChildBornEvent"
        - $ref: "#/components/schemas/DivorcedEvent"
        - $ref: "#/components/schemas/AssetAcquiredEvent"
        - $ref: "#/components/schemas/AssetReleasedEvent"
        - $ref: "#/components/schemas/BusinessExpandedEvent"
        - $ref: "#/components/schemas/CreditReducedEvent"
        - $ref: "#/components/schemas/ShareholdingChangedEvent"
        - $ref: "#/components/schemas/WhimSatisfiedEvent"
        - $ref: "#/components/schemas/DeputiesBoughtEvent"
        - $ref: "#/components/schemas/DeputiesReturnedEvent"
        - $ref: "#/components/schemas/OpportunityPassedEvent"
        - $ref: "#/components/schemas/HoldersAskedEvent"
        - $ref: "#/components/schemas/HolderAnsweredEvent"
    ExchangeCardDealtEvent:
      description: A player took the top exchange card of a deck, in secret.
      type: object
      properties:
        type:
          type: string
          const: exchangeCardDealt
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who took it.
        deck:
          type: string
          description: "`big` or `small`."
        card:
          description: The card. Hidden from others until the game is over. Withheld while it is a secret from the reader.
          type: string
      required:
        - type
        - text
        - seat
        - deck
    ExchangeCardPlayedEvent:
      description: An exchange card was shown to all, and put under its deck. Its price changes follow.
      type: object
      properties:
        type:
          type: string
          const: exchangeCardPlayed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who played it.
        card:
          type: string
          description: The card.
      required:
        - type
        - text
        - seat
        - card
    ExchangeCardsReturnedEvent:
      description: The exchange cards of a player who is leaving went under their decks, unseen.
      type: object
      properties:
        type:
          type: string
          const: exchangeCardsReturned
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who held them.
        cards:
          description: The cards. Hidden from others until the game is over. Withheld while it is a secret from the reader.
          type: array
          items:
            type: string
            description: A card.
      required:
        - type
        - text
        - seat
    ExchangeVisitBeganEvent:
      description: A player got access to the exchange. Their token stays where it is.
      type: object
      properties:
        type:
          type: string
          const: exchangeVisitBegan
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The visitor.
      required:
        - type
        - text
        - seat
    ExchangeVisitEndedEvent:
      description: A visit to the exchange ended.
      type: object
      properties:
        type:
          type: string
          const: exchangeVisitEnded
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The visitor.
      required:
        - type
        - text
        - seat
    Fairness:
      description: What it takes to check the dice.
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256 of the seed, in hex.
        salts:
          type: array
          items:
            type: string
            description: A salt.
          description: What players added after the commitment, in order.
        seed:
          anyOf:
            - type: string
              description: In hex; null until the game is over.
            - type: "null"
      required:
        - commitment
        - salts
        - seed
    FeedEntry:
      description: One message of your feed.
      type: object
      properties:
        id:
          type: string
          description: It never changes.
        cursor:
          type: string
          description: Send it as `after` to go on from here.
        type:
          type: string
          description: Its type of event, such as `turn.due`.
        body:
          type: string
          description: The JSON that a webhook would be sent.
      required:
        - id
        - cursor
        - type
        - body
    FeedPage:
      description: A page of your feed. It has an `endCursor` even if it is empty.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/FeedEntry"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
      required:
        - items
        - pageInfo
    Figure:
      description: A number of a title that a game may change.
      type: object
      properties:
        key:
          type: string
          description: What `createGame` calls it, such as `startingCash` or `cell.3.rent.0`.
        label:
          type: string
          description: What it is, with its cell or card.
        name:
          type: string
          description: What it is, without its cell or card.
        subject:
          anyOf:
            - type: string
              description: The name of its cell, or the printed text of its card; null if it has neither.
            - type: "null"
        value:
          type: integer
          description: Its value.
        printed:
          type: integer
          description: Its value in a game that does not change it.
        min:
          type: integer
          description: The least that it may be.
        max:
          type: integer
          description: The most that it may be.
        unit:
          type: string
          description: "`count`, `percent` or a currency, of which `main` is the currency of cash."
        cells:
          type: array
          items:
            type: integer
            description: A cell.
          description: The cells that show it.
        card:
          anyOf:
            - type: string
              description: The card that shows it. Its deck has that card only if the copies are more than 0.
            - type: "null"
      required:
        - key
        - label
        - name
        - subject
        - value
        - printed
        - min
        - max
        - unit
        - cells
        - card
    FigureInput:
      description: A new value for a figure.
      type: object
      properties:
        key:
          type: string
          minLength: 1
          maxLength: 100
          description: One of the keys of the title's `figures`.
        value:
          type: integer
          description: From its `min` to its `max`.
      required:
        - key
        - value
    FinalPlace:
      description: How a seat finished.
      type: object
      properties:
        seat:
          type: integer
          description: The seat.
        userId:
          anyOf:
            - type: string
              description: Who held it at the end; null for a bot.
            - type: "null"
        place:
          type: integer
          description: From 1. Equal players share a place.
        netWorth:
          type: integer
          description: Its net worth at the end.
      required:
        - seat
        - userId
        - place
        - netWorth
    FinishedEvent:
      description: The game ended with a ranking.
      type: object
      properties:
        type:
          type: string
          const: finished
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        reason:
          type: string
          description: "`lastSurvivor`, `timeUp`, `roundCap` or `victory`."
        standings:
          type: array
          items:
            $ref: "#/components/schemas/Standing"
          description: Every seat, best first.
      required:
        - type
        - text
        - reason
        - standings
    Game:
      description: A game, as the reader may see it.
      type: object
      properties:
        id:
          type: string
          description: It never changes.
        name:
          anyOf:
            - type: string
              description: What its creator called it, if anything.
            - type: "null"
        title:
          $ref: "#/components/schemas/TitleId"
          description: What is played.
        status:
          $ref: "#/components/schemas/GameStatus"
        options:
          description: What its creator chose.
          $ref: "#/components/schemas/GameOptions"
        figureCount:
          type: integer
          description: How many figures it changes.
        seatCount:
          type: integer
          description: How many play, once it is full.
        bots:
          type: integer
          description: How many seats are kept for bots.
        botLevel:
          $ref: "#/components/schemas/BotLevel"
          description: How well its bots play. Stand-ins and standing orders always play as `STANDARD`.
        clock:
          $ref: "#/components/schemas/Clock"
        visibility:
          $ref: "#/components/schemas/Visibility"
        rated:
          type: boolean
          description: Whether it counts towards ratings, as things stand. Once it is over, only an annulment changes this.
        unratedReason:
          anyOf:
            - type: string
              description: "Why not: `HOST_CHOICE`, `BOTS`, `PEOPLE_AND_BOTS`, `FIGURES_CHANGED`, `SEAT_HANDED_OVER`, `ABANDONED`, `TOO_SHORT`, `NO_MOVE_BY_HAND`, `LOPSIDED_TRADE`, `ANNULLED`. Expect new ones."
            - type: "null"
        unratedReasonText:
          anyOf:
            - type: string
              description: The same in the reader's language.
            - type: "null"
        createdAt:
          description: When it opened.
          type: string
          format: date-time
        expiresAt:
          anyOf:
            - description: When it is called off unless it has started; null once it is not open.
              type: string
              format: date-time
            - type: "null"
        startedAt:
          anyOf:
            - description: When it filled.
              type: string
              format: date-time
            - type: "null"
        pausedUntil:
          anyOf:
            - description: When its pause ends; null if it is not paused.
              type: string
              format: date-time
            - type: "null"
        finishedAt:
          anyOf:
            - description: When it ended.
              type: string
              format: date-time
            - type: "null"
        rematchId:
          anyOf:
            - type: string
              description: Its rematch, once a player has asked for one.
            - type: "null"
        rematchOf:
          anyOf:
            - type: string
              description: The game whose rematch it is.
            - type: "null"
        leagueId:
          anyOf:
            - type: string
              description: The league that it is a table of.
            - type: "null"
        organiserId:
          anyOf:
            - type: string
              description: "Who runs it without needing a seat: for a league, or for named players."
            - type: "null"
        mySeat:
          anyOf:
            - type: integer
              description: The reader's seat; null for a spectator.
            - type: "null"
        awaitsMe:
          type: boolean
          description: Whether play waits for the reader.
        myDeadline:
          anyOf:
            - description: By when the reader must answer, if play waits for them.
              type: string
              format: date-time
            - type: "null"
        myClockStoppedUntil:
          anyOf:
            - description: "While the clock of `myDeadline` is stopped: when it runs again at the latest."
              type: string
              format: date-time
            - type: "null"
        seq:
          type: integer
          description: The number of the last move. Moves are numbered from 1, without gaps.
        circle:
          type: integer
          description: The circle, from 1; in a finished game, the last one played.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
          description: The seats that are taken.
        ending:
          anyOf:
            - type: string
              description: "Why the game ended: `lastSurvivor`, `timeUp`, `roundCap`, `victory`, `deserted`, `aborted`, `organiser` or `operator`; before its start, `cancelled` or `expired`."
            - type: "null"
        figures:
          type: array
          items:
            $ref: "#/components/schemas/Figure"
          description: The figures that it changes. A game that has any is unrated.
        invite:
          anyOf:
            - type: string
              description: Its invite code, shown to its players, unless their token can only read or it has an organiser.
            - type: "null"
        invitees:
          type: array
          items:
            $ref: "#/components/schemas/User"
          description: Who is invited by name and has not answered. Empty for a spectator, and after the start.
        state:
          anyOf:
            - description: The rest of the table, in the title's own type; null before the start.
              $ref: "#/components/schemas/GameState"
            - type: "null"
        decisions:
          type: array
          items:
            $ref: "#/components/schemas/Decision"
          description: All that are open.
        myOrders:
          anyOf:
            - $ref: "#/components/schemas/Orders"
              description: The reader's standing orders; null for a spectator.
            - type: "null"
        takeBackSeq:
          anyOf:
            - type: integer
              description: The reader's move that can be taken back now, if there is one.
            - type: "null"
        seenSeq:
          anyOf:
            - type: integer
              description: The last move that the reader has marked as seen; null for a spectator.
            - type: "null"
        fairness:
          $ref: "#/components/schemas/Fairness"
      required:
        - id
        - name
        - title
        - status
        - options
        - figureCount
        - seatCount
        - bots
        - botLevel
        - clock
        - visibility
        - rated
        - unratedReason
        - unratedReasonText
        - createdAt
        - expiresAt
        - startedAt
        - pausedUntil
        - finishedAt
        - rematchId
        - rematchOf
        - leagueId
        - organiserId
        - mySeat
        - awaitsMe
        - myDeadline
        - myClockStoppedUntil
        - seq
        - circle
        - seats
        - ending
        - figures
        - invite
        - invitees
        - state
        - decisions
        - myOrders
        - takeBackSeq
        - seenSeq
        - fairness
    GameExport:
      description: What `makler verify` checks.
      type: object
      properties:
        format:
          type: number
          const: 1
        title:
          type: string
          description: What was played.
        calledOff:
          description: Present if it never started, and so has no moves.
          type: boolean
          const: true
        options:
          type: object
          properties: {}
          additionalProperties: {}
          description: What its creator chose.
        figures:
          description: The figures that it changed, by key. Absent if there are none.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
        seats:
          type: array
          items:
            type: object
            properties:
              index:
                type: integer
              name:
                type: string
            required:
              - index
              - name
          description: Who played.
        fairness:
          type: object
          properties:
            commitment:
              type: string
              minLength: 64
              maxLength: 64
              format: hex
            seed:
              type: string
              minLength: 64
              maxLength: 64
              format: hex
            salts:
              type: array
              items:
                type: string
          required:
            - commitment
            - seed
            - salts
          description: What it takes to check the dice.
        moves:
          type: array
          items:
            type: object
            properties:
              seq:
                type: integer
                description: Its number, from 1.
              at:
                type: string
                format: date-time
                description: When it was made.
              rules:
                type: integer
                description: The version of the title's rules that it was made under.
              seat:
                description: Whose move it was; null for the server's own.
                anyOf:
                  - type: integer
                  - type: "null"
              source:
                type: string
                enum:
                  - PLAYER
                  - ORDERS
                  - BOT
                  - TIMEOUT
                  - SYSTEM
                description: Who or what made it.
              action:
                description: What the seat did.
                anyOf:
                  - type: object
                    properties:
                      kind:
                        type: string
                      target:
                        type: string
                      amount:
                        type: integer
                      offer:
                        $ref: "#/components/schemas/Offer"
                    required:
                      - kind
                  - type: "null"
              events:
                description: What happened, secrets included.
                type: array
                items:
                  type: object
                  properties:
                    type:
                      type: string
                  required:
                    - type
                  additionalProperties: {}
            required:
              - seq
              - at
              - rules
              - seat
              - source
              - action
              - events
          description: Every move, in order.
      required:
        - format
        - title
        - options
        - seats
        - fairness
        - moves
    GameFinishedMessage:
      description: A game of yours is over.
      type: object
      properties:
        type:
          type: string
          const: game.finished
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for, in a message to an app's webhook.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            status:
              $ref: "#/components/schemas/GameStatus"
            places:
              type: array
              items:
                $ref: "#/components/schemas/FinalPlace"
              description: Every seat, best first. Empty if the game was abandoned.
          required:
            - gameId
            - seq
            - status
      required:
        - type
        - timestamp
        - data
    GameInvitedMessage:
      description: You are invited to a game.
      type: object
      properties:
        type:
          type: string
          const: game.invited
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for, in a message to an app's webhook.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            from:
              type: string
              description: Who invites you.
          required:
            - gameId
            - seq
            - from
      required:
        - type
        - timestamp
        - data
    GameOptions:
      description: What was chosen when a game was created. Each title adds fields of its own.
      anyOf:
        - $ref: "#/components/schemas/ManagerOptions"
        - $ref: "#/components/schemas/CosmosOptions"
        - $ref: "#/components/schemas/BusinessOptions"
        - $ref: "#/components/schemas/BusinessmanOptions"
        - $ref: "#/components/schemas/EmpireOptions"
        - $ref: "#/components/schemas/RatRaceOptions"
    GamePage:
      description: A page of games.
      type: object
      properties:
        items:
          type: array
          items:
            description: A game in a list.
            $ref: "#/components/schemas/GameSummary"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
        unavailable:
          type: array
          items:
            type: string
            description: A game.
          description: The games that belong on this page but cannot be shown.
      required:
        - items
        - pageInfo
        - unavailable
    GameRules:
      description: The rules of one game.
      type: object
      properties:
        rules:
          type: string
          description: A few paragraphs.
      required:
        - rules
    GameStartedMessage:
      description: A game of yours has begun.
      type: object
      properties:
        type:
          type: string
          const: game.started
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for, in a message to an app's webhook.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
          required:
            - gameId
            - seq
      required:
        - type
        - timestamp
        - data
    GameState:
      description: What is on the table, as far as the reader may see. Each title adds fields of its own.
      anyOf:
        - $ref: "#/components/schemas/ManagerState"
        - $ref: "#/components/schemas/CosmosState"
        - $ref: "#/components/schemas/BusinessState"
        - $ref: "#/components/schemas/BusinessmanState"
        - $ref: "#/components/schemas/EmpireState"
        - $ref: "#/components/schemas/RatRaceState"
    GameStatus:
      description: Where a game is in its life.
      type: string
      enum:
        - OPEN
        - ACTIVE
        - FINISHED
        - ABANDONED
    GameSummary:
      description: A game in a list.
      type: object
      properties:
        id:
          type: string
          description: It never changes.
        name:
          anyOf:
            - type: string
              description: What its creator called it, if anything.
            - type: "null"
        title:
          $ref: "#/components/schemas/TitleId"
          description: What is played.
        status:
          $ref: "#/components/schemas/GameStatus"
        options:
          description: What its creator chose.
          $ref: "#/components/schemas/GameOptions"
        figureCount:
          type: integer
          description: How many figures it changes.
        seatCount:
          type: integer
          description: How many play, once it is full.
        bots:
          type: integer
          description: How many seats are kept for bots.
        botLevel:
          $ref: "#/components/schemas/BotLevel"
          description: How well its bots play. Stand-ins and standing orders always play as `STANDARD`.
        clock:
          $ref: "#/components/schemas/Clock"
        visibility:
          $ref: "#/components/schemas/Visibility"
        rated:
          type: boolean
          description: Whether it counts towards ratings, as things stand. Once it is over, only an annulment changes this.
        unratedReason:
          anyOf:
            - type: string
              description: "Why not: `HOST_CHOICE`, `BOTS`, `PEOPLE_AND_BOTS`, `FIGURES_CHANGED`, `SEAT_HANDED_OVER`, `ABANDONED`, `TOO_SHORT`, `NO_MOVE_BY_HAND`, `LOPSIDED_TRADE`, `ANNULLED`. Expect new ones."
            - type: "null"
        unratedReasonText:
          anyOf:
            - type: string
              description: The same in the reader's language.
            - type: "null"
        createdAt:
          description: When it opened.
          type: string
          format: date-time
        expiresAt:
          anyOf:
            - description: When it is called off unless it has started; null once it is not open.
              type: string
              format: date-time
            - type: "null"
        startedAt:
          anyOf:
            - description: When it filled.
              type: string
              format: date-time
            - type: "null"
        pausedUntil:
          anyOf:
            - description: When its pause ends; null if it is not paused.
              type: string
              format: date-time
            - type: "null"
        finishedAt:
          anyOf:
            - description: When it ended.
              type: string
              format: date-time
            - type: "null"
        rematchId:
          anyOf:
            - type: string
              description: Its rematch, once a player has asked for one.
            - type: "null"
        rematchOf:
          anyOf:
            - type: string
              description: The game whose rematch it is.
            - type: "null"
        leagueId:
          anyOf:
            - type: string
              description: The league that it is a table of.
            - type: "null"
        organiserId:
          anyOf:
            - type: string
              description: "Who runs it without needing a seat: for a league, or for named players."
            - type: "null"
        mySeat:
          anyOf:
            - type: integer
              description: The reader's seat; null for a spectator.
            - type: "null"
        awaitsMe:
          type: boolean
          description: Whether play waits for the reader.
        myDeadline:
          anyOf:
            - description: By when the reader must answer, if play waits for them.
              type: string
              format: date-time
            - type: "null"
        myClockStoppedUntil:
          anyOf:
            - description: "While the clock of `myDeadline` is stopped: when it runs again at the latest."
              type: string
              format: date-time
            - type: "null"
        seq:
          type: integer
          description: The number of the last move. Moves are numbered from 1, without gaps.
        circle:
          type: integer
          description: The circle, from 1; in a finished game, the last one played.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
          description: The seats that are taken.
        ending:
          anyOf:
            - type: string
              description: "Why the game ended: `lastSurvivor`, `timeUp`, `roundCap`, `victory`, `deserted`, `aborted`, `organiser` or `operator`; before its start, `cancelled` or `expired`."
            - type: "null"
      required:
        - id
        - name
        - title
        - status
        - options
        - figureCount
        - seatCount
        - bots
        - botLevel
        - clock
        - visibility
        - rated
        - unratedReason
        - unratedReasonText
        - createdAt
        - expiresAt
        - startedAt
        - pausedUntil
        - finishedAt
        - rematchId
        - rematchOf
        - leagueId
        - organiserId
        - mySeat
        - awaitsMe
        - myDeadline
        - myClockStoppedUntil
        - seq
        - circle
        - seats
        - ending
    GroupCeiling:
      description: The most to pay for any cell of a group.
      type: object
      properties:
        group:
          type: string
          maxLength: 20
          description: The group, as on the board.
        ceiling:
          type: integer
          minimum: 0
          description: The most to pay for each; 0 never buys them.
      required:
        - group
        - ceiling
    GroupCeilingInput:
      description: The most to pay for any cell of a group.
      type: object
      properties:
        group:
          type: string
          maxLength: 20
          description: The group, as on the board.
        ceiling:
          type: integer
          minimum: 0
          description: The most to pay for each; 0 never buys them.
      required:
        - group
        - ceiling
      additionalProperties: false
    GroupLevel:
      description: How far to build up the cells of a group.
      type: object
      properties:
        group:
          type: string
          maxLength: 20
          description: The group, as on the board.
        level:
          type: integer
          minimum: 0
          description: The highest `Deed.level` to reach on each of its cells; 0 builds nothing.
      required:
        - group
        - level
    GroupLevelInput:
      description: How far to build up the cells of a group.
      type: object
      properties:
        group:
          type: string
          maxLength: 20
          description: The group, as on the board.
        level:
          type: integer
          minimum: 0
          description: The highest `Deed.level` to reach on each of its cells; 0 builds nothing.
      required:
        - group
        - level
      additionalProperties: false
    Habit:
      description: "A standing answer to an offer: take it whenever the reserve allows, turn it down, or ask the player."
      type: string
      enum:
        - always
        - never
        - ask
    HeldAtExchangeEvent:
      description: A player was sent to the Exchange, and is held there.
      type: object
      properties:
        type:
          type: string
          const: heldAtExchange
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        cause:
          type: string
          description: "`broker`, `card` or `doubles`."
      required:
        - type
        - text
        - seat
        - cause
    HolderAnsweredEvent:
      description: A player has finished with a Market card.
      type: object
      properties:
        type:
          type: string
          const: holderAnswered
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
      required:
        - type
        - text
        - seat
    HoldersAskedEvent:
      description: A Market card waits for these players, who all answer at once.
      type: object
      properties:
        type:
          type: string
          const: holdersAsked
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seats:
          type: array
          items:
            type: integer
            description: A seat.
          description: Who is asked.
      required:
        - type
        - text
        - seats
    Holding:
      description: Something that a seat has besides cash, or owes.
      type: object
      properties:
        key:
          type: string
          description: Unique among the holdings of a seat, and the same for as long as the seat has it.
        kind:
          type: string
          description: "`deed`, `shares`, `currency`, `card`, `debt` and so on. Expect new ones."
        label:
          type: string
          description: Its name, in the reader's language.
        cell:
          type: integer
          description: Its cell, if it has one.
        count:
          type: integer
          description: "How many there are: of shares, of cards, or of units of a currency."
        level:
          type: integer
          description: How far a deed is built up; 0 is empty.
        mortgaged:
          type: boolean
          description: Whether it is a mortgaged deed.
        value:
          type: integer
          description: What all of it adds to net worth; negative for a debt.
      required:
        - key
        - kind
        - label
        - count
        - mortgaged
        - value
    InertioidStartedEvent:
      description: A player is to throw the dice twice for every move, until their next lap.
      type: object
      properties:
        type:
          type: string
          const: inertioidStarted
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
      required:
        - type
        - text
        - seat
    InertioidStoppedEvent:
      description: A lap ended the Inertioid’s effect.
      type: object
      properties:
        type:
          type: string
          const: inertioidStopped
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose.
      required:
        - type
        - text
        - seat
    InsurerPassedEvent:
      description: An uninsured player passed the Insurance Company, and may insure at the end of the turn.
      type: object
      properties:
        type:
          type: string
          const: insurerPassed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
      required:
        - type
        - text
        - seat
    Invitation:
      description: What an invite code shows of its game.
      type: object
      properties:
        gameId:
          type: string
          description: For `joinGame`.
        name:
          anyOf:
            - type: string
              description: What its creator called it, if anything.
            - type: "null"
        title:
          $ref: "#/components/schemas/TitleId"
          description: What is played.
        status:
          $ref: "#/components/schemas/GameStatus"
        options:
          description: What its creator chose.
          $ref: "#/components/schemas/GameOptions"
        figureCount:
          type: integer
          description: How many figures it changes.
        seatCount:
          type: integer
          description: How many play, once it is full.
        bots:
          type: integer
          description: How many seats are kept for bots.
        botLevel:
          $ref: "#/components/schemas/BotLevel"
          description: How well its bots play. Stand-ins and standing orders always play as `STANDARD`.
        clock:
          $ref: "#/components/schemas/Clock"
        rated:
          type: boolean
          description: Whether it counts towards ratings, as things stand. Once it is over, only an annulment changes this.
        figures:
          type: array
          items:
            $ref: "#/components/schemas/Figure"
          description: The figures that it changes. A game that has any is unrated.
        players:
          type: array
          items:
            $ref: "#/components/schemas/User"
          description: Who has joined, by seat.
      required:
        - gameId
        - name
        - title
        - status
        - options
        - figureCount
        - seatCount
        - bots
        - botLevel
        - clock
        - rated
        - figures
        - players
    JobQuitEvent:
      description: A player left their job, and its salary.
      type: object
      properties:
        type:
          type: string
          const: jobQuit
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
      required:
        - type
        - text
        - seat
    JobRegainedEvent:
      description: A player who lost their only business went back to work.
      type: object
      properties:
        type:
          type: string
          const: jobRegained
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
      required:
        - type
        - text
        - seat
    Language:
      description: A language that the server speaks.
      type: string
      enum:
        - ru
        - en
    LapCompletedEvent:
      description: A token completed a lap of the board.
      type: object
      properties:
        type:
          type: string
          const: lapCompleted
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose token.
        lap:
          type: integer
          description: Which lap, from 1.
      required:
        - type
        - text
        - seat
        - lap
    LapMeasureBeganEvent:
      description: A tax relief or the building ban came into force for a player.
      type: object
      properties:
        type:
          type: string
          const: lapMeasureBegan
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        measure:
          $ref: "#/components/schemas/BusinessMeasure"
      required:
        - type
        - text
        - seat
        - measure
    LapMeasureEndedEvent:
      description: A tax relief or the building ban ended, as its holder completed a lap or left the game.
      type: object
      properties:
        type:
          type: string
          const: lapMeasureEnded
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        measure:
          $ref: "#/components/schemas/BusinessMeasure"
      required:
        - type
        - text
        - seat
        - measure
    Lapse:
      description: An errand that no longer applied when its time came.
      type: object
      properties:
        errand:
          $ref: "#/components/schemas/Errand"
          description: What was queued.
        reason:
          type: string
          description: "`cannotBuild`, `cannotMortgage`, `cannotRedeem`, `cannotOffer`, `offerOutdated`, or `overLimit` if it would have crossed one of your limits."
        text:
          type: string
          description: Why, in the reader's language.
      required:
        - errand
        - reason
        - text
    League:
      description: Rounds of games among the same members, with standings.
      type: object
      properties:
        id:
          type: string
          description: It never changes.
        name:
          type: string
          description: What its organiser called it, or its title's name once their account is deleted.
        title:
          $ref: "#/components/schemas/TitleId"
          description: What is played.
        status:
          $ref: "#/components/schemas/LeagueStatus"
        options:
          description: What its creator chose.
          $ref: "#/components/schemas/GameOptions"
        figureCount:
          type: integer
          description: How many figures it changes.
        seatCount:
          type: integer
          description: The size that its tables should have, bots included.
        bots:
          type: integer
          description: How many bots sit at each table.
        botLevel:
          $ref: "#/components/schemas/BotLevel"
          description: How well its bots play. Stand-ins and standing orders always play as `STANDARD`.
        clock:
          $ref: "#/components/schemas/Clock"
        figures:
          type: array
          items:
            $ref: "#/components/schemas/Figure"
          description: The figures that it changes. A game that has any is unrated.
        rated:
          type: boolean
          description: Whether its organiser wants its games rated.
        organiser:
          $ref: "#/components/schemas/User"
          description: Who runs it. They play only if they have joined.
        rounds:
          type: integer
          description: How many rounds it has.
        round:
          type: integer
          description: The latest round that has opened, from 1; 0 before the start.
        memberCount:
          type: integer
          description: How many members still play.
        visibility:
          $ref: "#/components/schemas/Visibility"
          description: Whether anyone may read it and watch its tables. Joining always takes its code.
        invite:
          anyOf:
            - type: string
              description: Its invite code, shown to its organiser, unless their token can only read.
            - type: "null"
        myStatus:
          anyOf:
            - $ref: "#/components/schemas/LeagueMemberStatus"
              description: The reader's part in it; null if they are no member.
            - type: "null"
        createdAt:
          description: When it opened.
          type: string
          format: date-time
        finishedAt:
          anyOf:
            - description: When it ended.
              type: string
              format: date-time
            - type: "null"
      required:
        - id
        - name
        - title
        - status
        - options
        - figureCount
        - seatCount
        - bots
        - botLevel
        - clock
        - figures
        - rated
        - organiser
        - rounds
        - round
        - memberCount
        - visibility
        - invite
        - myStatus
        - createdAt
        - finishedAt
    LeagueFinishedMessage:
      description: A league that you play in or organise is over, or was cancelled.
      type: object
      properties:
        type:
          type: string
          const: league.finished
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            leagueId:
              type: string
              description: The league.
            status:
              $ref: "#/components/schemas/LeagueStatus"
            rank:
              anyOf:
                - type: integer
                  description: Yours; null if you did not play, or if it was cancelled.
                - type: "null"
            points:
              anyOf:
                - type: number
                  description: Yours; null when `rank` is.
                - type: "null"
          required:
            - userId
            - leagueId
            - status
            - rank
            - points
      required:
        - type
        - timestamp
        - data
    LeagueInvitation:
      description: What an invite code shows of its league.
      type: object
      properties:
        leagueId:
          type: string
          description: The league.
        name:
          type: string
          description: What its organiser called it, or its title's name once their account is deleted.
        title:
          $ref: "#/components/schemas/TitleId"
          description: What is played.
        status:
          $ref: "#/components/schemas/LeagueStatus"
        options:
          description: What its creator chose.
          $ref: "#/components/schemas/GameOptions"
        figureCount:
          type: integer
          description: How many figures it changes.
        seatCount:
          type: integer
          description: The size that its tables should have, bots included.
        bots:
          type: integer
          description: How many bots sit at each table.
        botLevel:
          $ref: "#/components/schemas/BotLevel"
          description: How well its bots play. Stand-ins and standing orders always play as `STANDARD`.
        clock:
          $ref: "#/components/schemas/Clock"
        figures:
          type: array
          items:
            $ref: "#/components/schemas/Figure"
          description: The figures that it changes. A game that has any is unrated.
        rated:
          type: boolean
          description: Whether its organiser wants its games rated.
        organiser:
          $ref: "#/components/schemas/User"
          description: Who runs it. They play only if they have joined.
        rounds:
          type: integer
          description: How many rounds it has.
        round:
          type: integer
          description: The latest round that has opened, from 1; 0 before the start.
        memberCount:
          type: integer
          description: How many members still play.
        myStatus:
          anyOf:
            - $ref: "#/components/schemas/LeagueMemberStatus"
              description: The reader's part in it; null if they are no member.
            - type: "null"
        replaces:
          anyOf:
            - $ref: "#/components/schemas/User"
              description: Whose place the code gives, if it is for a replacement.
            - type: "null"
      required:
        - leagueId
        - name
        - title
        - status
        - options
        - figureCount
        - seatCount
        - bots
        - botLevel
        - clock
        - figures
        - rated
        - organiser
        - rounds
        - round
        - memberCount
        - myStatus
        - replaces
    LeagueMemberStatus:
      description: Whether a member still plays.
      type: string
      enum:
        - PLAYING
        - LEFT
        - REMOVED
        - REPLACED
    LeaguePage:
      description: A page of leagues.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/League"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
      required:
        - items
        - pageInfo
    LeaguePlaceOffer:
      description: A one-time link to a member's place. It is shown only once.
      type: object
      properties:
        code:
          type: string
          description: For `joinLeague`. The web client takes it at `/leagues/join/<code>`.
      required:
        - code
    LeaguePlayer:
      description: A member at a table.
      type: object
      properties:
        seat:
          type: integer
          description: Their seat.
        user:
          $ref: "#/components/schemas/User"
          description: The member for whom the seat counts.
        place:
          anyOf:
            - type: integer
              description: From 1, once it is counted.
            - type: "null"
        points:
          anyOf:
            - type: number
              description: What that place gave.
            - type: "null"
      required:
        - seat
        - user
        - place
        - points
    LeagueRoundStartedMessage:
      description: A round has begun in a league that you play in or organise.
      type: object
      properties:
        type:
          type: string
          const: league.round_started
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            leagueId:
              type: string
              description: The league.
            round:
              type: integer
              description: The round, from 1.
            rounds:
              type: integer
              description: How many there are.
            tableId:
              anyOf:
                - type: string
                  description: Your game in it; null if you do not play.
                - type: "null"
          required:
            - userId
            - leagueId
            - round
            - rounds
            - tableId
      required:
        - type
        - timestamp
        - data
    LeagueStanding:
      description: A member's line in the standings.
      type: object
      properties:
        rank:
          type: integer
          description: "From 1: by points, then wins, then opposition. Members who are equal in all three share it."
        user:
          $ref: "#/components/schemas/User"
          description: The member.
        points:
          type: number
          description: "Each game gives from 0 to 100: the percentage of the other seats beaten, with a tie as half."
        played:
          type: integer
          description: Their games that ended with places.
        wins:
          type: integer
          description: Their first places, shared or not.
        opposition:
          type: number
          description: The mean points of the other members at a table, summed over those games.
        status:
          $ref: "#/components/schemas/LeagueMemberStatus"
        isDropout:
          type: boolean
          description: Whether the organiser may offer their place to someone else.
      required:
        - rank
        - user
        - points
        - played
        - wins
        - opposition
        - status
        - isDropout
    LeagueStatus:
      description: Where a league is in its life.
      type: string
      enum:
        - OPEN
        - ACTIVE
        - FINISHED
        - CANCELLED
    LeagueTable:
      description: Who plays whom in a round, and with what result.
      type: object
      properties:
        gameId:
          type: string
          description: Its game. In a private league, only its players and the organiser can read that.
        round:
          type: integer
          description: From 1.
        number:
          type: integer
          description: From 1 within its round.
        status:
          $ref: "#/components/schemas/GameStatus"
        players:
          type: array
          items:
            $ref: "#/components/schemas/LeaguePlayer"
          description: By seat, without the bots.
      required:
        - gameId
        - round
        - number
        - status
        - players
    LeftExchangeEvent:
      description: A held player is free to leave the Exchange.
      type: object
      properties:
        type:
          type: string
          const: leftExchange
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        by:
          type: string
          description: "`double`, `card` or `fee`."
      required:
        - type
        - text
        - seat
        - by
    LeftPennilessEvent:
      description: A player has neither cash nor planets, and so is bankrupt without owing anything.
      type: object
      properties:
        type:
          type: string
          const: leftPenniless
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
      required:
        - type
        - text
        - seat
    LegalAction:
      description: One answer to a decision. Send its kind and target back, with an amount or offer if it needs one.
      type: object
      properties:
        kind:
          type: string
          description: "`roll`, `buy`, `bid`, `pass` and so on. Expect new ones."
        target:
          type: string
          description: Opaque. It tells actions of a kind apart.
        amount:
          $ref: "#/components/schemas/AmountRange"
          description: Present if an amount must be sent.
        cell:
          type: integer
          description: The cell that it is about.
        card:
          $ref: "#/components/schemas/Card"
          description: The card that it is about.
        cashDelta:
          type: integer
          description: What it does to cash, where that is known.
        cashflowDelta:
          type: integer
          description: What it does to regular income.
        needsOffer:
          type: boolean
          description: Whether an offer must be sent with it.
        tradable:
          type: array
          items:
            $ref: "#/components/schemas/Tradable"
          description: What that offer may hold.
        isDefault:
          type: boolean
          description: True of exactly one action in a decision, which needs no amount and no offer.
        label:
          type: string
          description: For a button, in the reader's language.
        warning:
          type: string
          description: A cost or a loss that its label does not show.
      required:
        - kind
        - needsOffer
        - isDefault
        - label
    LossPolicyIssuedEvent:
      description: A player is now insured against one loss from a Chance card.
      type: object
      properties:
        type:
          type: string
          const: lossPolicyIssued
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
      required:
        - type
        - text
        - seat
    LossPolicySpentEvent:
      description: A policy cancelled the loss on the card just drawn, and is used up.
      type: object
      properties:
        type:
          type: string
          const: lossPolicySpent
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
      required:
        - type
        - text
        - seat
    LossPolicyVoidedEvent:
      description: The policy of a player who is leaving the game ended unused.
      type: object
      properties:
        type:
          type: string
          const: lossPolicyVoided
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
      required:
        - type
        - text
        - seat
    LotDrawnEvent:
      description: One of several equally likely outcomes was drawn.
      type: object
      properties:
        type:
          type: string
          const: lotDrawn
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: For whom.
        among:
          type: integer
          description: How many outcomes.
        outcome:
          type: integer
          description: Which, from 0.
      required:
        - type
        - text
        - seat
        - among
        - outcome
    LotteryPrizeLostEvent:
      description: A prize building had no plot to stand on, or the bank had no such building or patent left.
      type: object
      properties:
        type:
          type: string
          const: lotteryPrizeLost
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The winner.
      required:
        - type
        - text
        - seat
    ManagerEdition:
      description: Which board and decks are used. Odessa starts with ten times the cash.
      type: string
      enum:
        - leningrad
        - odessa
    ManagerLimits:
      description: What standing orders may do in Manager.
      type: object
      properties:
        reserve:
          anyOf:
            - type: integer
              minimum: 0
              description: Cash that is never spent by choice. Null keeps the usual reserve of the title.
            - type: "null"
        pricePercent:
          type: integer
          minimum: 0
          maximum: 1000
          description: The most to pay for a cell with no ceiling of its own, in percent of its price.
        groups:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupCeiling"
          description: Ceilings for groups. They override `pricePercent`.
        cells:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/CellCeiling"
          description: Ceilings for single cells. They override those of groups.
        askAbout:
          maxItems: 100
          type: array
          items:
            type: integer
            description: A cell.
          description: Cells whose purchase and auction are left to the player.
        raiseCash:
          type: boolean
          description: Whether debts are settled by selling and mortgaging in the usual order.
        buildUpTo:
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupLevel"
          description: Groups to build on before a roll, within the reserve. Earlier ones come first, and none of them stops the orders.
        stopForBuilding:
          type: boolean
          description: Whether to ask the player before a roll if they could build on another group within the reserve.
        leaveExchange:
          $ref: "#/components/schemas/Habit"
          description: Whether to leave the Exchange at once, by card or fee, instead of trying for a double.
      required:
        - reserve
        - pricePercent
        - groups
        - cells
        - askAbout
        - raiseCash
        - buildUpTo
        - stopForBuilding
        - leaveExchange
    ManagerLimitsInput:
      description: What standing orders may do in Manager.
      type: object
      properties:
        reserve:
          default: null
          anyOf:
            - type: integer
              minimum: 0
              description: Cash that is never spent by choice. Null keeps the usual reserve of the title.
            - type: "null"
        pricePercent:
          default: 100
          type: integer
          minimum: 0
          maximum: 1000
          description: The most to pay for a cell with no ceiling of its own, in percent of its price.
        groups:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupCeilingInput"
          description: Ceilings for groups. They override `pricePercent`.
        cells:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/CellCeilingInput"
          description: Ceilings for single cells. They override those of groups.
        askAbout:
          default: []
          maxItems: 100
          type: array
          items:
            type: integer
            description: A cell.
          description: Cells whose purchase and auction are left to the player.
        raiseCash:
          default: true
          type: boolean
          description: Whether debts are settled by selling and mortgaging in the usual order.
        buildUpTo:
          default: []
          maxItems: 100
          type: array
          items:
            $ref: "#/components/schemas/GroupLevelInput"
          description: Groups to build on before a roll, within the reserve. Earlier ones come first, and none of them stops the orders.
        stopForBuilding:
          default: true
          type: boolean
          description: Whether to ask the player before a roll if they could build on another group within the reserve.
        leaveExchange:
          $ref: "#/components/schemas/Habit"
          description: Whether to leave the Exchange at once, by card or fee, instead of trying for a double.
          default: always
      additionalProperties: false
    ManagerOptions:
      description: How a game of Manager is set up.
      type: object
      properties:
        circles:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        edition:
          $ref: "#/components/schemas/ManagerEdition"
        auction:
          $ref: "#/components/schemas/AuctionKind"
      required:
        - circles
        - circle
        - edition
        - auction
    ManagerOptionsInput:
      description: How a game of Manager is set up.
      type: object
      properties:
        circles:
          default: null
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
          default: round
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        edition:
          $ref: "#/components/schemas/ManagerEdition"
          default: leningrad
        auction:
          $ref: "#/components/schemas/AuctionKind"
          default: sealed
      additionalProperties: false
    ManagerPlayer:
      description: What Manager adds to a seat.
      type: object
      properties:
        seat:
          type: integer
          description: The seat.
        held:
          type: boolean
          description: Whether the player is held at the Exchange.
        attempts:
          type: integer
          description: How many attempts to leave it have failed.
        releaseCards:
          type: integer
          description: How many release cards the player keeps.
      required:
        - seat
        - held
        - attempts
        - releaseCards
    ManagerState:
      description: A game of Manager, as one viewer sees it.
      type: object
      properties:
        order:
          type: array
          items:
            type: integer
            description: A seat.
          description: The order of play.
        round:
          type: integer
          description: The round, from 1; 0 before the first turn.
        activeSeat:
          anyOf:
            - type: integer
              description: Whose turn it is; null before the first turn and after the last.
            - type: "null"
        players:
          type: array
          items:
            $ref: "#/components/schemas/ManagerPlayer"
          description: By seat.
        deeds:
          type: array
          items:
            $ref: "#/components/schemas/Deed"
          description: Every cell that can be bought, in board order.
        stock:
          type: array
          items:
            $ref: "#/components/schemas/Stock"
          description: The buildings that the bank has left.
        auction:
          anyOf:
            - $ref: "#/components/schemas/Auction"
            - type: "null"
          description: The auction in progress, if any.
        debt:
          type: array
          items:
            $ref: "#/components/schemas/Claim"
          description: What the active player must raise cash for; empty if nothing.
      required:
        - order
        - round
        - activeSeat
        - players
        - deeds
        - stock
        - auction
        - debt
    MindSwapVisitedEvent:
      description: A player stopped on Mind Swap.
      type: object
      properties:
        type:
          type: string
          const: mindSwapVisited
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        visits:
          type: integer
          description: Which visit this is since their last swap, from 1.
      required:
        - type
        - text
        - seat
        - visits
    MindsSwappedEvent:
      description: Two players exchange all their cash and objects. The transfers follow.
      type: object
      properties:
        type:
          type: string
          const: mindsSwapped
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The visitor, whose count of visits begins again.
        neighbour:
          type: integer
          description: Their left neighbour.
      required:
        - type
        - text
        - seat
        - neighbour
    Moment:
      description: A game as it stood after a move.
      type: object
      properties:
        seq:
          type: integer
          description: The number of the last move. Moves are numbered from 1, without gaps.
        circle:
          type: integer
          description: The circle, from 1; in a finished game, the last one played.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/Seat"
          description: The seats that are taken.
        ending:
          anyOf:
            - type: string
              description: "Why the game ended: `lastSurvivor`, `timeUp`, `roundCap`, `victory`, `deserted`, `aborted`, `organiser` or `operator`; before its start, `cancelled` or `expired`."
            - type: "null"
        state:
          anyOf:
            - description: The rest of the table, in the title's own type; null before the start.
              $ref: "#/components/schemas/GameState"
            - type: "null"
      required:
        - seq
        - circle
        - seats
        - ending
        - state
    MortgagedEvent:
      description: A deed was mortgaged.
      type: object
      properties:
        type:
          type: string
          const: mortgaged
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        cell:
          type: integer
          description: The cell.
      required:
        - type
        - text
        - seat
        - cell
    Move:
      description: "One entry of the log: an action and all that came of it."
      type: object
      properties:
        seq:
          type: integer
          description: Its number, from 1.
        at:
          description: When it was made.
          type: string
          format: date-time
        rules:
          type: integer
          description: The version of the title's rules that it was made under.
        seat:
          anyOf:
            - type: integer
              description: Whose move it was; null for the server's own.
            - type: "null"
        source:
          $ref: "#/components/schemas/MoveSource"
        action:
          anyOf:
            - $ref: "#/components/schemas/Action"
              description: Shown only to its seat until the game is over, since it may hold a sealed bid.
            - type: "null"
        events:
          type: array
          items:
            description: Something that happened. Expect new types.
            $ref: "#/components/schemas/Event"
          description: What happened, in order.
        story:
          type: array
          items:
            type: string
            description: A sentence.
          description: The move in as few sentences as a person would use, in the reader's language.
        storyEvents:
          type: array
          items:
            type: array
            items:
              type: integer
              description: A place in `events`, from 0.
            description: The events that one sentence tells.
          description: For each sentence of `story`, the events that it tells.
      required:
        - seq
        - at
        - rules
        - seat
        - source
        - action
        - events
        - story
        - storyEvents
    MoveMadeMessage:
      description: A move was made. It is sent only if it is asked for by name.
      type: object
      properties:
        type:
          type: string
          const: move.made
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for, in a message to an app's webhook.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            move:
              $ref: "#/components/schemas/Move"
          required:
            - gameId
            - seq
            - move
      required:
        - type
        - timestamp
        - data
    MovePage:
      description: A page of moves, earliest first. A cursor is a move's seq.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
      required:
        - items
        - pageInfo
    MoveSource:
      description: Who or what made a move.
      type: string
      enum:
        - PLAYER
        - ORDERS
        - BOT
        - TIMEOUT
        - SYSTEM
    MovedEvent:
      description: A token moved, or was placed.
      type: object
      properties:
        type:
          type: string
          const: moved
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose token.
        from:
          type: integer
          description: The cell it left.
        to:
          type: integer
          description: The cell it reached.
      required:
        - type
        - text
        - seat
        - from
        - to
    MovedUpEvent:
      description: A player qualified for the outer ring.
      type: object
      properties:
        type:
          type: string
          const: movedUp
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
      required:
        - type
        - text
        - seat
    NetWorthPoint:
      description: What every seat was worth as a round began, or as the game ended.
      type: object
      properties:
        round:
          type: integer
          description: The round, from 1.
        seq:
          type: integer
          description: The move in which it happened.
        final:
          type: boolean
          description: Whether this is the game's end, not a round's start.
        netWorths:
          type: array
          items:
            type: integer
            description: A net worth.
          description: By seat index.
      required:
        - round
        - seq
        - final
        - netWorths
    NetWorthPointPage:
      description: A page of net worths, earliest first. A cursor is a point's place, from 1.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/NetWorthPoint"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
      required:
        - items
        - pageInfo
    NewApp:
      description: An app that has just been registered.
      type: object
      properties:
        app:
          $ref: "#/components/schemas/App"
      required:
        - app
    NewBusinessGameInput:
      description: The terms of a game of Business.
      type: object
      properties:
        title:
          type: string
          const: BUSINESS
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/BusinessOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
      required:
        - title
        - seats
      additionalProperties: false
    NewBusinessLeagueInput:
      description: The terms of a league of Business.
      type: object
      properties:
        title:
          type: string
          const: BUSINESS
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/BusinessOptionsInput"
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: Its name, and its games', in at most 60 characters.
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        rounds:
          type: integer
          minimum: 1
          maximum: 50
          description: How many games each member plays, from 1 to 50.
      required:
        - title
        - seats
        - name
        - rounds
      additionalProperties: false
    NewBusinessTableInput:
      description: The terms of a table of Business.
      type: object
      properties:
        title:
          type: string
          const: BUSINESS
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/BusinessOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        players:
          maxItems: 6
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: The names of those to invite, one for each seat without a bot.
      required:
        - title
        - seats
        - players
      additionalProperties: false
    NewBusinessmanGameInput:
      description: The terms of a game of Businessman.
      type: object
      properties:
        title:
          type: string
          const: BUSINESSMAN
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/BusinessmanOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
      required:
        - title
        - seats
      additionalProperties: false
    NewBusinessmanLeagueInput:
      description: The terms of a league of Businessman.
      type: object
      properties:
        title:
          type: string
          const: BUSINESSMAN
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/BusinessmanOptionsInput"
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: Its name, and its games', in at most 60 characters.
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        rounds:
          type: integer
          minimum: 1
          maximum: 50
          description: How many games each member plays, from 1 to 50.
      required:
        - title
        - seats
        - name
        - rounds
      additionalProperties: false
    NewBusinessmanTableInput:
      description: The terms of a table of Businessman.
      type: object
      properties:
        title:
          type: string
          const: BUSINESSMAN
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/BusinessmanOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        players:
          maxItems: 6
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: The names of those to invite, one for each seat without a bot.
      required:
        - title
        - seats
        - players
      additionalProperties: false
    NewCosmosGameInput:
      description: The terms of a game of Cosmos 2000.
      type: object
      properties:
        title:
          type: string
          const: COSMOS
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/CosmosOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
      required:
        - title
        - seats
      additionalProperties: false
    NewCosmosLeagueInput:
      description: The terms of a league of Cosmos 2000.
      type: object
      properties:
        title:
          type: string
          const: COSMOS
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/CosmosOptionsInput"
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: Its name, and its games', in at most 60 characters.
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        rounds:
          type: integer
          minimum: 1
          maximum: 50
          description: How many games each member plays, from 1 to 50.
      required:
        - title
        - seats
        - name
        - rounds
      additionalProperties: false
    NewCosmosTableInput:
      description: The terms of a table of Cosmos 2000.
      type: object
      properties:
        title:
          type: string
          const: COSMOS
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/CosmosOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        players:
          maxItems: 6
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: The names of those to invite, one for each seat without a bot.
      required:
        - title
        - seats
        - players
      additionalProperties: false
    NewEmpireGameInput:
      description: The terms of a game of Empire.
      type: object
      properties:
        title:
          type: string
          const: EMPIRE
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/EmpireOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
      required:
        - title
        - seats
      additionalProperties: false
    NewEmpireLeagueInput:
      description: The terms of a league of Empire.
      type: object
      properties:
        title:
          type: string
          const: EMPIRE
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/EmpireOptionsInput"
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: Its name, and its games', in at most 60 characters.
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        rounds:
          type: integer
          minimum: 1
          maximum: 50
          description: How many games each member plays, from 1 to 50.
      required:
        - title
        - seats
        - name
        - rounds
      additionalProperties: false
    NewEmpireTableInput:
      description: The terms of a table of Empire.
      type: object
      properties:
        title:
          type: string
          const: EMPIRE
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/EmpireOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        players:
          maxItems: 6
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: The names of those to invite, one for each seat without a bot.
      required:
        - title
        - seats
        - players
      additionalProperties: false
    NewManagerGameInput:
      description: The terms of a game of Manager.
      type: object
      properties:
        title:
          type: string
          const: MANAGER
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/ManagerOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
      required:
        - title
        - seats
      additionalProperties: false
    NewManagerLeagueInput:
      description: The terms of a league of Manager.
      type: object
      properties:
        title:
          type: string
          const: MANAGER
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/ManagerOptionsInput"
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: Its name, and its games', in at most 60 characters.
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        rounds:
          type: integer
          minimum: 1
          maximum: 50
          description: How many games each member plays, from 1 to 50.
      required:
        - title
        - seats
        - name
        - rounds
      additionalProperties: false
    NewManagerTableInput:
      description: The terms of a table of Manager.
      type: object
      properties:
        title:
          type: string
          const: MANAGER
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/ManagerOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        players:
          maxItems: 6
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: The names of those to invite, one for each seat without a bot.
      required:
        - title
        - seats
        - players
      additionalProperties: false
    NewRatRaceGameInput:
      description: The terms of a game of Rat Race II.
      type: object
      properties:
        title:
          type: string
          const: RAT_RACE
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/RatRaceOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
      required:
        - title
        - seats
      additionalProperties: false
    NewRatRaceLeagueInput:
      description: The terms of a league of Rat Race II.
      type: object
      properties:
        title:
          type: string
          const: RAT_RACE
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/RatRaceOptionsInput"
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: Its name, and its games', in at most 60 characters.
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        rounds:
          type: integer
          minimum: 1
          maximum: 50
          description: How many games each member plays, from 1 to 50.
      required:
        - title
        - seats
        - name
        - rounds
      additionalProperties: false
    NewRatRaceTableInput:
      description: The terms of a table of Rat Race II.
      type: object
      properties:
        title:
          type: string
          const: RAT_RACE
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: How many will play.
        options:
          $ref: "#/components/schemas/RatRaceOptionsInput"
        name:
          description: What lists and the subjects of mail call it, in at most 60 characters.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        figures:
          description: "House rules: the figures to change, each at most once. A game that changes any is unrated."
          anyOf:
            - maxItems: 2000
              type: array
              items:
                $ref: "#/components/schemas/FigureInput"
            - type: "null"
        bots:
          description: Of the seats, how many are bots. They take the last ones.
          anyOf:
            - default: 0
              type: integer
              minimum: 0
            - type: "null"
        botLevel:
          description: How well its bots play, also those that fill free seats at an early start.
          anyOf:
            - $ref: "#/components/schemas/BotLevel"
              default: STANDARD
            - type: "null"
        clock:
          anyOf:
            - $ref: "#/components/schemas/ClockInput"
            - type: "null"
        orders:
          description: "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`."
          anyOf:
            - $ref: "#/components/schemas/OrdersPreset"
            - type: "null"
        visibility:
          description: Private by default.
          anyOf:
            - $ref: "#/components/schemas/Visibility"
            - type: "null"
        rated:
          description: False for a friendly game, which changes no rating.
          anyOf:
            - default: true
              type: boolean
            - type: "null"
        idempotencyKey:
          description: Sent again with the same key, a request gives the same game.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 128
            - type: "null"
        players:
          maxItems: 6
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: The names of those to invite, one for each seat without a bot.
      required:
        - title
        - seats
        - players
      additionalProperties: false
    NewRecoveryLink:
      description: A way back into an account that works once, and does not expire.
      type: object
      properties:
        code:
          type: string
          description: For `signInWithLink`. It begins with `mkr_`, and is shown only this once.
        url:
          type: string
          description: For a browser; relative if the server has no public URL.
      required:
        - code
        - url
    NewToken:
      description: A token that has just been made.
      type: object
      properties:
        token:
          $ref: "#/components/schemas/Token"
        secret:
          type: string
          description: "Send as `Authorization: Bearer …`. Shown only this once."
      required:
        - token
        - secret
    NewWebhook:
      description: A webhook with its secret.
      type: object
      properties:
        webhook:
          $ref: "#/components/schemas/Webhook"
          description: The webhook.
        secret:
          type: string
          description: Verifies its messages. Shown only this once.
      required:
        - webhook
        - secret
    NotificationKind:
      description: What a person can be told of.
      type: string
      enum:
        - TURN
        - REMINDER
        - EXPIRY
        - OFFER
        - INVITATION
        - MENTION
        - START
        - RESULT
        - TROUBLE
    Notifications:
      description: How and when a person is told of their games.
      type: object
      properties:
        available:
          type: array
          items:
            $ref: "#/components/schemas/ChannelKind"
          description: What this server is set up for.
        channels:
          type: array
          items:
            $ref: "#/components/schemas/Channel"
          description: Those that you have.
        quietHours:
          anyOf:
            - $ref: "#/components/schemas/QuietHours"
            - type: "null"
          description: Null for none.
        digestAt:
          anyOf:
            - type: string
              description: The time of the daily digest; null for each message at once.
            - type: "null"
      required:
        - available
        - channels
        - quietHours
        - digestAt
    Observation:
      description: What a seat knows when it must decide.
      type: object
      properties:
        observation:
          anyOf:
            - type: string
              description: "As JSON text: `title`, `options`, `board`, `circle`, `seats`, `view` and `decision`, and `known` for `makler/engine`."
            - type: "null"
      required:
        - observation
    Offer:
      description: A proposed trade.
      type: object
      properties:
        from:
          type: integer
          description: The seat that proposes it.
        to:
          type: integer
          description: The seat that may accept it.
        give:
          $ref: "#/components/schemas/Bundle"
          description: What the proposer gives.
        take:
          $ref: "#/components/schemas/Bundle"
          description: What the proposer gets.
      required:
        - to
        - give
        - take
    OfferAcceptedEvent:
      description: An offer was accepted. Its transfers follow.
      type: object
      properties:
        type:
          type: string
          const: offerAccepted
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The recipient.
      required:
        - type
        - text
        - seat
    OfferAnsweredMessage:
      description: Your offer was answered.
      type: object
      properties:
        type:
          type: string
          const: offer.answered
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            seat:
              type: integer
              description: Their seat.
            by:
              type: integer
              description: The seat that answered.
            accepted:
              type: boolean
              description: Whether it agreed.
            lapsed:
              type: boolean
              description: Whether its time ran out without an answer.
          required:
            - userId
            - gameId
            - seq
            - seat
            - by
            - accepted
      required:
        - type
        - timestamp
        - data
    OfferInput:
      description: A proposed trade.
      type: object
      properties:
        to:
          type: integer
          description: The seat that may accept it.
        give:
          $ref: "#/components/schemas/BundleInput"
          description: What the proposer gives.
        take:
          $ref: "#/components/schemas/BundleInput"
          description: What the proposer gets.
      required:
        - to
        - give
        - take
    OfferRefusedEvent:
      description: An offer was refused.
      type: object
      properties:
        type:
          type: string
          const: offerRefused
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The recipient.
      required:
        - type
        - text
        - seat
    OfferWithdrawnEvent:
      description: The proposer took an offer back, or went on without waiting for its answer.
      type: object
      properties:
        type:
          type: string
          const: offerWithdrawn
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The proposer.
      required:
        - type
        - text
        - seat
    OfferedBundle:
      description: One side of an offer.
      type: object
      properties:
        items:
          maxItems: 200
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: As `Tradable.item` names them.
        cash:
          type: integer
          description: The money.
      required:
        - items
        - cash
    OfferedEvent:
      description: The active player proposed a trade.
      type: object
      properties:
        type:
          type: string
          const: offered
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The proposer.
        to:
          type: integer
          description: The recipient.
        give:
          $ref: "#/components/schemas/OfferedBundle"
          description: What the proposer gives.
        take:
          $ref: "#/components/schemas/OfferedBundle"
          description: What the proposer takes.
      required:
        - type
        - text
        - seat
        - to
        - give
        - take
    OfferedSeat:
      description: What the code of a seat shows of its game.
      type: object
      properties:
        gameId:
          type: string
          description: The game.
        title:
          $ref: "#/components/schemas/TitleId"
          description: What is played.
        seat:
          type: integer
          description: The seat on offer.
        names:
          type: array
          items:
            type: string
            description: A name.
          description: Who plays, by seat.
        figures:
          type: array
          items:
            $ref: "#/components/schemas/Figure"
          description: The figures that it changes. A game that has any is unrated.
      required:
        - gameId
        - title
        - seat
        - names
        - figures
    OnlineBotPage:
      description: A page of bot accounts that are online.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/User"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
      required:
        - items
        - pageInfo
    OpportunityPassedEvent:
      description: A player would not, or could not, take what a card offered.
      type: object
      properties:
        type:
          type: string
          const: opportunityPassed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        card:
          type: string
          description: The card.
      required:
        - type
        - text
        - seat
        - card
    OrderLimits:
      description: What the `LIMITS` preset may do, in the title's own type.
      anyOf:
        - $ref: "#/components/schemas/ManagerLimits"
        - $ref: "#/components/schemas/CosmosLimits"
        - $ref: "#/components/schemas/BusinessLimits"
        - $ref: "#/components/schemas/BusinessmanLimits"
        - $ref: "#/components/schemas/EmpireLimits"
        - $ref: "#/components/schemas/RatRaceLimits"
    OrderedEvent:
      description: The order of play was settled.
      type: object
      properties:
        type:
          type: string
          const: ordered
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        order:
          type: array
          items:
            type: integer
            description: A seat.
          description: The seats, first to play first.
      required:
        - type
        - text
        - order
    Orders:
      description: What the server does for you. Nobody else sees it.
      type: object
      properties:
        preset:
          $ref: "#/components/schemas/OrdersPreset"
        limits:
          description: What the `LIMITS` preset may do, in the title's own type.
          $ref: "#/components/schemas/OrderLimits"
        maxTurns:
          type: integer
          description: How many of your turns `ASSIST` and `LIMITS` play after you last moved or called `carryOn` or `markSeen`.
        turnsLeft:
          anyOf:
            - type: integer
              description: How many of those are left; null under other presets.
            - type: "null"
        stopBeforeRoll:
          type: boolean
          description: Whether you are to be asked before your next roll. Rolling clears it.
        queue:
          type: array
          items:
            $ref: "#/components/schemas/Errand"
          description: What to do before your next roll, in order, under any preset.
        lapsed:
          type: array
          items:
            $ref: "#/components/schemas/Lapse"
          description: What lapsed since the queue was last set.
      required:
        - preset
        - limits
        - maxTurns
        - turnsLeft
        - stopBeforeRoll
        - queue
        - lapsed
    OrdersPreset:
      description: How much the server does in a player's stead.
      type: string
      enum:
        - MANUAL
        - ASSIST
        - LIMITS
        - AUTOPILOT
    OrganiserAct:
      description: Something that an organiser did, which all who take part may see.
      type: object
      properties:
        id:
          type: string
          description: It never changes.
        kind:
          $ref: "#/components/schemas/OrganiserActKind"
        at:
          description: When.
          type: string
          format: date-time
        gameId:
          anyOf:
            - type: string
              description: At which table, if at one.
            - type: "null"
        round:
          anyOf:
            - type: integer
              description: That table's round, in a league.
            - type: "null"
        table:
          anyOf:
            - type: integer
              description: Its number in the round.
            - type: "null"
        user:
          anyOf:
            - $ref: "#/components/schemas/User"
              description: Whom it concerned.
            - type: "null"
        replacement:
          anyOf:
            - $ref: "#/components/schemas/User"
              description: Who took their place.
            - type: "null"
        seconds:
          anyOf:
            - type: integer
              description: How much time was added.
            - type: "null"
      required:
        - id
        - kind
        - at
        - gameId
        - round
        - table
        - user
        - replacement
        - seconds
    OrganiserActKind:
      description: What an organiser did.
      type: string
      enum:
        - DEADLINE_EXTENDED
        - TABLE_ENDED
        - TABLE_SCORED
        - MEMBER_REMOVED
        - MEMBER_REPLACED
    OrganiserActPage:
      description: A page of an organiser's acts, latest first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/OrganiserAct"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
      required:
        - items
        - pageInfo
    OrganiserActedMessage:
      description: The organiser has acted at a table of yours.
      type: object
      properties:
        type:
          type: string
          const: organiser.acted
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            kind:
              $ref: "#/components/schemas/OrganiserActKind"
          required:
            - userId
            - gameId
            - seq
            - kind
      required:
        - type
        - timestamp
        - data
    PageInfo:
      description: Where a page lies in its list.
      type: object
      properties:
        hasPreviousPage:
          type: boolean
          description: Whether any come before it.
        hasNextPage:
          type: boolean
          description: Whether any follow it.
        startCursor:
          anyOf:
            - type: string
              description: Where it begins.
            - type: "null"
        endCursor:
          anyOf:
            - type: string
              description: Where it ends. Send it as `after` for the next page.
            - type: "null"
      required:
        - hasPreviousPage
        - hasNextPage
        - startCursor
        - endCursor
    PaidEvent:
      description: Money changed hands. No sum moves in any other way.
      type: object
      properties:
        type:
          type: string
          const: paid
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        from:
          anyOf:
            - type: integer
            - type: string
          description: Who paid.
        to:
          anyOf:
            - type: integer
            - type: string
          description: Who was paid.
        amount:
          type: integer
          description: How much; always positive.
        currency:
          type: string
          description: "`main`, or the name of a second currency."
        reason:
          type: string
          description: "Why: `setup`, `start`, `rent`, `purchase` and others."
        label:
          type: string
          description: "What the payment is called, in the reader's language: `Fine`, `Rent`."
      required:
        - type
        - text
        - from
        - to
        - amount
        - currency
        - reason
        - label
    PasswordChangeEffects:
      description: What a change of password ends.
      type: object
      properties:
        signIns:
          type: integer
          description: How many other devices are signed out. They lose their push notifications.
        webhookUrls:
          type: array
          items:
            type: string
            description: A URL.
          description: The webhooks that those devices set up, which are switched off.
        recoveryLink:
          type: boolean
          description: Whether the recovery link is voided, since another sign-in made it.
      required:
        - signIns
        - webhookUrls
        - recoveryLink
    PatentWonEvent:
      description: A free plot was won in the Lottery.
      type: object
      properties:
        type:
          type: string
          const: patentWon
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The owner.
        cell:
          type: integer
          description: The plot.
      required:
        - type
        - text
        - seat
        - cell
    PauseDeclinedMessage:
      description: A request for a pause was turned down, or has lapsed.
      type: object
      properties:
        type:
          type: string
          const: pause.declined
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            seat:
              type: integer
              description: Their seat.
            by:
              anyOf:
                - type: integer
                  description: The seat that took this step; null if none did.
                - type: "null"
            deadline:
              anyOf:
                - description: By when you must now answer; null if play does not wait for you.
                  type: string
                  format: date-time
                - type: "null"
          required:
            - userId
            - gameId
            - seq
            - seat
            - by
            - deadline
      required:
        - type
        - timestamp
        - data
    PauseEndedMessage:
      description: Another player has ended a pause early, and the clocks run again.
      type: object
      properties:
        type:
          type: string
          const: pause.ended
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            seat:
              type: integer
              description: Their seat.
            by:
              anyOf:
                - type: integer
                  description: The seat that took this step; null if none did.
                - type: "null"
            deadline:
              anyOf:
                - description: By when you must now answer; null if play does not wait for you.
                  type: string
                  format: date-time
                - type: "null"
          required:
            - userId
            - gameId
            - seq
            - seat
            - by
            - deadline
      required:
        - type
        - timestamp
        - data
    PauseRequestedMessage:
      description: Another player asks for a pause.
      type: object
      properties:
        type:
          type: string
          const: pause.requested
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            seat:
              type: integer
              description: Their seat.
            by:
              anyOf:
                - type: integer
                  description: The seat that took this step; null if none did.
                - type: "null"
            days:
              type: integer
              description: For how long at most.
            expiresAt:
              description: When the request lapses.
              type: string
              format: date-time
            deadline:
              anyOf:
                - description: By when you must now answer; null if play does not wait for you.
                  type: string
                  format: date-time
                - type: "null"
          required:
            - userId
            - gameId
            - seq
            - seat
            - by
            - days
            - expiresAt
            - deadline
      required:
        - type
        - timestamp
        - data
    PauseStartedMessage:
      description: Everyone has agreed to a pause, and the clocks have stopped.
      type: object
      properties:
        type:
          type: string
          const: pause.started
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            seat:
              type: integer
              description: Their seat.
            by:
              anyOf:
                - type: integer
                  description: The seat that took this step; null if none did.
                - type: "null"
            until:
              description: When it ends by itself.
              type: string
              format: date-time
            deadline:
              anyOf:
                - description: By when you must now answer; null if play does not wait for you.
                  type: string
                  format: date-time
                - type: "null"
          required:
            - userId
            - gameId
            - seq
            - seat
            - by
            - until
            - deadline
      required:
        - type
        - timestamp
        - data
    Pile:
      description: The size of a deck and its discards.
      type: object
      properties:
        deck:
          type: string
          description: Which deck.
        cards:
          type: integer
          description: How many cards are left to draw.
        discards:
          type: integer
          description: How many have been discarded.
      required:
        - deck
        - cards
        - discards
    PingMessage:
      description: You asked for a test.
      type: object
      properties:
        type:
          type: string
          const: ping
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            webhookId:
              type: string
              description: The webhook.
          required:
            - webhookId
      required:
        - type
        - timestamp
        - data
    Place:
      description: A rectangle on the drawn board, measured in cells from its top left corner.
      type: object
      properties:
        x:
          type: number
          description: The left edge.
        y:
          type: number
          description: The top edge.
        width:
          type: number
          description: How wide.
        height:
          type: number
          description: How high.
      required:
        - x
        - y
        - width
        - height
    PlayResult:
      description: A move that has been stored.
      type: object
      properties:
        move:
          $ref: "#/components/schemas/Move"
          description: The move; for a repeat, the original one.
        game:
          $ref: "#/components/schemas/Game"
          description: The game as it is now.
      required:
        - move
        - game
    Preset:
      description: Options and figures that are offered together. Pass both to `createGame`.
      type: object
      properties:
        id:
          type: string
          description: Unique among the presets of all titles. `makler simulate --preset` takes it.
        name:
          type: string
          description: Its name.
        description:
          type: string
          description: What a game is like with it.
        options:
          description: Its options. Those that it does not set have their defaults.
          $ref: "#/components/schemas/GameOptions"
        figures:
          type: array
          items:
            $ref: "#/components/schemas/Figure"
          description: The figures that it changes.
      required:
        - id
        - name
        - description
        - options
        - figures
    PriceLossForgivenEvent:
      description: The bank forgave the part of a loss on shares that a player had no cash for.
      type: object
      properties:
        type:
          type: string
          const: priceLossForgiven
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        amount:
          type: integer
          description: How much was forgiven.
      required:
        - type
        - text
        - seat
        - amount
    Problem:
      description: Why a request was refused, by RFC 9457. It changed nothing.
      type: object
      properties:
        type:
          type: string
          description: Always `about:blank`.
        title:
          type: string
          description: The name of the status.
        status:
          type: integer
          description: The HTTP status.
        detail:
          type: string
          description: The cause, in the reader's language.
        code:
          type: string
          description: "The kind of cause, for a program: `ILLEGAL_ACTION`, `STALE_DECISION` and others."
        reason:
          $ref: "#/components/schemas/Reason"
        params:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: The values that the reason is about.
      required:
        - type
        - title
        - status
        - detail
        - code
        - reason
        - params
    ProfessionTakenEvent:
      description: A player took up the profession just drawn.
      type: object
      properties:
        type:
          type: string
          const: professionTaken
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        card:
          type: string
          description: The profession.
      required:
        - type
        - text
        - seat
        - card
    Profile:
      description: What you alone see of your account.
      type: object
      properties:
        id:
          type: string
          description: It never changes.
        name:
          type: string
          description: Unique regardless of case and Unicode form. Every deleted account is "Deleted player".
        isBot:
          type: boolean
          description: Whether it is a bot account, which somebody's program plays. For the server's own bots, see `Seat.isBot`.
        language:
          $ref: "#/components/schemas/Language"
          description: Of messages to you, and of replies to requests that name no language.
        timeZone:
          type: string
          description: An IANA name, for the times in messages and for quiet hours.
        hasPassword:
          type: boolean
          description: Whether you can sign in by password.
        recoveryLinkCreatedAt:
          anyOf:
            - description: When your recovery link was made; null if you have none.
              type: string
              format: date-time
            - type: "null"
        proof:
          $ref: "#/components/schemas/Proof"
          description: What changing the password, the address or the recovery link takes now.
        isAdmin:
          type: boolean
          description: Whether you help to run this server.
        createdAt:
          description: When you registered.
          type: string
          format: date-time
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/TokenScope"
          description: What the token of this request may do.
      required:
        - id
        - name
        - isBot
        - language
        - timeZone
        - hasPassword
        - recoveryLinkCreatedAt
        - proof
        - isAdmin
        - createdAt
        - scopes
    Proof:
      description: What a sensitive change to an account takes, besides a token.
      type: string
      enum:
        - NONE
        - PASSWORD
        - MAILED_LINK
    Punctuality:
      description: How a player kept time in their last 20 games with other people, running ones included.
      type: object
      properties:
        inTime:
          type: integer
          description: How many decisions they answered by hand.
        missed:
          type: integer
          description: How many deadlines they missed. An offer that they let lapse is not one.
      required:
        - inTime
        - missed
    PushDevice:
      description: A browser that gets your push notifications.
      type: object
      properties:
        id:
          type: string
          description: For `removePushDevice`.
        name:
          anyOf:
            - type: string
              description: What you called it.
            - type: "null"
        service:
          type: string
          description: The host of its push service. The rest of its URL is a secret.
        createdAt:
          description: When it was added.
          type: string
          format: date-time
        current:
          type: boolean
          description: Whether the token of this request added it.
        lastFailure:
          anyOf:
            - type: string
              description: Why its last message failed, if it did.
            - type: "null"
      required:
        - id
        - name
        - service
        - createdAt
        - current
        - lastFailure
    QuietHours:
      description: The hours in which messages are held, unless a turn would expire. They stop no clock.
      type: object
      properties:
        from:
          type: string
          pattern: ^([01]\d|2[0-3]):[0-5]\d$
          description: When they begin, as `HH:MM` in your time zone.
        until:
          type: string
          pattern: ^([01]\d|2[0-3]):[0-5]\d$
          description: When they end, which may be on the next day.
      required:
        - from
        - until
    RatRaceAsset:
      description: A business, a plot, a country house or a luxury.
      type: object
      properties:
        number:
          type: integer
          description: Unique within the game. Actions on it have the target `<kind>-<number>`.
        id:
          type: integer
          description: Use `number`. Games give one id to different assets, which a cache mixes up.
          deprecated: true
        card:
          type: string
          description: Its card.
        kind:
          $ref: "#/components/schemas/RatRaceAssetKind"
        cost:
          type: integer
          description: Its cash price.
        income:
          type: integer
          description: What it earns a month.
        area:
          anyOf:
            - type: integer
              description: In sotkas; null unless it is land.
            - type: "null"
      required:
        - number
        - id
        - card
        - kind
        - cost
        - income
        - area
    RatRaceAssetKind:
      description: What an asset is.
      type: string
      enum:
        - smallBusiness
        - mediumBusiness
        - largeBusiness
        - corruptBusiness
        - countryLand
        - cityLand
        - house
        - car
        - flat
        - cottage
        - yacht
        - plane
    RatRaceBuyingPrices:
      description: The most to pay.
      type: object
      properties:
        countryLand:
          anyOf:
            - type: integer
              minimum: 0
              description: For a sotka of country land; null asks the player.
            - type: "null"
        cityLand:
          anyOf:
            - type: integer
              minimum: 0
              description: For a sotka of city land; null asks the player.
            - type: "null"
        house:
          anyOf:
            - type: integer
              minimum: 0
              description: For a country house; null asks the player.
            - type: "null"
        GC:
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of GC; null asks the player.
            - type: "null"
        CST:
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of CST; null asks the player.
            - type: "null"
        TO:
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of TO; null asks the player.
            - type: "null"
        SCHGP:
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of ЩГП; null asks the player.
            - type: "null"
      required:
        - countryLand
        - cityLand
        - house
        - GC
        - CST
        - TO
        - SCHGP
    RatRaceBuyingPricesInput:
      description: The most to pay.
      type: object
      properties:
        countryLand:
          default: 2000
          anyOf:
            - type: integer
              minimum: 0
              description: For a sotka of country land; null asks the player.
            - type: "null"
        cityLand:
          default: 3500
          anyOf:
            - type: integer
              minimum: 0
              description: For a sotka of city land; null asks the player.
            - type: "null"
        house:
          default: 75000
          anyOf:
            - type: integer
              minimum: 0
              description: For a country house; null asks the player.
            - type: "null"
        GC:
          default: 100
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of GC; null asks the player.
            - type: "null"
        CST:
          default: 300
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of CST; null asks the player.
            - type: "null"
        TO:
          default: 40
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of TO; null asks the player.
            - type: "null"
        SCHGP:
          default: 0
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of ЩГП; null asks the player.
            - type: "null"
      additionalProperties: false
    RatRaceCompany:
      description: A company’s code; SCHGP is printed as ЩГП.
      type: string
      enum:
        - GC
        - CST
        - TO
        - SCHGP
    RatRaceCredit:
      description: A credit that is still being paid.
      type: object
      properties:
        asset:
          type: integer
          description: The number of the car or flat.
        payment:
          type: integer
          description: What is paid at each Payday or Profit.
        paymentsLeft:
          type: integer
          description: How many payments remain.
        owed:
          type: integer
          description: What paying it off would cost.
      required:
        - asset
        - payment
        - paymentsLeft
        - owed
    RatRaceCreditTerms:
      description: The credit on a car or flat; null if none.
      type: object
      properties:
        payment:
          type: integer
          description: What is paid at each Payday or Profit.
        paymentsLeft:
          type: integer
          description: How many payments remain.
      required:
        - payment
        - paymentsLeft
    RatRaceExpenses:
      description: Monthly expenses, line by line.
      type: object
      properties:
        rent:
          type: integer
          description: Rent; 0 with a flat.
        food:
          type: integer
          description: Food.
        clothes:
          type: integer
          description: Clothes.
        fares:
          type: integer
          description: Fares; 0 with a car.
        phone:
          type: integer
          description: The phone.
        children:
          type: integer
          description: Children; 0 for a married woman.
        credits:
          type: integer
          description: The payments on all credits.
        car:
          type: integer
          description: The upkeep of cars.
        flat:
          type: integer
          description: The upkeep of flats.
        cottage:
          type: integer
          description: The upkeep of cottages.
        yacht:
          type: integer
          description: The upkeep of yachts.
        plane:
          type: integer
          description: The upkeep of planes.
        total:
          type: integer
          description: All of it.
      required:
        - rent
        - food
        - clothes
        - fares
        - phone
        - children
        - credits
        - car
        - flat
        - cottage
        - yacht
        - plane
        - total
    RatRaceIncome:
      description: Monthly income, line by line.
      type: object
      properties:
        salary:
          type: integer
          description: From the job; 0 after quitting.
        smallBusiness:
          type: integer
          description: From small businesses, with their expansions.
        mediumBusiness:
          type: integer
          description: From medium businesses.
        largeBusiness:
          type: integer
          description: From large businesses.
        corruptBusiness:
          type: integer
          description: From corruption.
        total:
          type: integer
          description: All of it.
      required:
        - salary
        - smallBusiness
        - mediumBusiness
        - largeBusiness
        - corruptBusiness
        - total
    RatRaceLack:
      description: A condition that a player does not meet yet.
      type: object
      properties:
        need:
          $ref: "#/components/schemas/RatRaceNeed"
        sum:
          anyOf:
            - type: integer
              description: How much must be gained or repaid; null if it is no matter of money.
            - type: "null"
      required:
        - need
        - sum
    RatRaceLimits:
      description: What standing orders may do in Rat Race.
      type: object
      properties:
        reserve:
          type: integer
          minimum: 0
          description: Cash that is never spent by choice.
        paybackMonths:
          type: integer
          minimum: 0
          maximum: 1000
          description: A business is opened only if its income repays its price in this many months.
        quitJob:
          type: boolean
          description: Whether to quit the job for a business that needs it. If not, the player is asked.
        buyUpTo:
          $ref: "#/components/schemas/RatRaceBuyingPrices"
        sellFrom:
          $ref: "#/components/schemas/RatRaceSellingPrices"
        askAbout:
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/RatRaceTopic"
          description: Decisions that are left to the player.
      required:
        - reserve
        - paybackMonths
        - quitJob
        - buyUpTo
        - sellFrom
        - askAbout
    RatRaceLimitsInput:
      description: What standing orders may do in Rat Race.
      type: object
      properties:
        reserve:
          default: 300
          type: integer
          minimum: 0
          description: Cash that is never spent by choice.
        paybackMonths:
          default: 40
          type: integer
          minimum: 0
          maximum: 1000
          description: A business is opened only if its income repays its price in this many months.
        quitJob:
          default: true
          type: boolean
          description: Whether to quit the job for a business that needs it. If not, the player is asked.
        buyUpTo:
          $ref: "#/components/schemas/RatRaceBuyingPricesInput"
          default:
            countryLand: 2000
            cityLand: 3500
            house: 75000
            GC: 100
            CST: 300
            TO: 40
            SCHGP: 0
        sellFrom:
          $ref: "#/components/schemas/RatRaceSellingPricesInput"
          default:
            countryLand: 4800
            cityLand: 20000
            house: 85000
            GC: 150
            CST: 550
            TO: 140
            SCHGP: 0
        askAbout:
          default:
            - whim
            - payOff
          maxItems: 20
          type: array
          items:
            $ref: "#/components/schemas/RatRaceTopic"
          description: Decisions that are left to the player.
      additionalProperties: false
    RatRaceNeed:
      description: A condition of moving up or of winning.
      type: string
      enum:
        - car
        - flat
        - noCredit
        - noDebt
        - noJob
        - cashflow
        - cash
        - outerRing
        - cottage
        - yacht
        - plane
        - whim
    RatRaceOptions:
      description: The options of a game of Rat Race.
      type: object
      properties:
        circles:
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        victory:
          $ref: "#/components/schemas/RatRaceVictory"
      required:
        - circles
        - circle
        - victory
    RatRaceOptionsInput:
      description: The options of a game of Rat Race.
      type: object
      properties:
        circles:
          default: null
          anyOf:
            - type: integer
              minimum: 1
              maximum: 500
              description: After how many circles the game is scored; null plays to the last survivor.
            - type: "null"
        circle:
          $ref: "#/components/schemas/CircleKind"
          default: lap
        fixedOrder:
          type: boolean
          description: If true, the seats play in their order, from seat 0. Otherwise chance settles the order.
        victory:
          $ref: "#/components/schemas/RatRaceVictory"
          default: full
      additionalProperties: false
    RatRaceParting:
      description: Whether it was paid for.
      type: string
      enum:
        - sold
        - lost
    RatRacePlayer:
      description: A character and their balance sheet.
      type: object
      properties:
        seat:
          type: integer
          description: The seat.
        sex:
          anyOf:
            - $ref: "#/components/schemas/RatRaceSex"
            - type: "null"
        profession:
          anyOf:
            - type: string
              description: The profession’s card; null before the deal and for a player who is out.
            - type: "null"
        ring:
          $ref: "#/components/schemas/RatRaceRing"
        employed:
          type: boolean
          description: Whether they have a job.
        fired:
          type: boolean
          description: Whether the next Payday brings no salary.
        married:
          type: boolean
          description: Whether they are married.
        children:
          type: integer
          description: How many children they have.
        turnsToMiss:
          type: integer
          description: How many turns of rest remain.
        income:
          $ref: "#/components/schemas/RatRaceIncome"
        expenses:
          $ref: "#/components/schemas/RatRaceExpenses"
        cashflow:
          type: integer
          description: Income less expenses.
        debt:
          type: integer
          description: "Unpaid bills, up to the limit of debt: 10,000 unless the game changes it."
        assets:
          type: array
          items:
            $ref: "#/components/schemas/RatRaceAsset"
          description: Oldest first.
        shares:
          type: array
          items:
            $ref: "#/components/schemas/RatRaceShareholding"
          description: Oldest first.
        credits:
          type: array
          items:
            $ref: "#/components/schemas/RatRaceCredit"
          description: Oldest first.
        whims:
          type: array
          items:
            type: integer
            description: A cell.
          description: The whims that are theirs.
        deputies:
          type: integer
          description: How many deputies they hold.
        okDeputies:
          anyOf:
            - type: integer
              description: How many of those are OK; null to others until the game is over.
            - type: "null"
        lacksToMoveUp:
          type: array
          items:
            $ref: "#/components/schemas/RatRaceLack"
          description: What still keeps them on the inner ring.
        lacksToWin:
          type: array
          items:
            $ref: "#/components/schemas/RatRaceLack"
          description: What they still need to win.
      required:
        - seat
        - sex
        - profession
        - ring
        - employed
        - fired
        - married
        - children
        - turnsToMiss
        - income
        - expenses
        - cashflow
        - debt
        - assets
        - shares
        - credits
        - whims
        - deputies
        - okDeputies
        - lacksToMoveUp
        - lacksToWin
    RatRaceRing:
      description: The World of the Poor, or of the Rich.
      type: string
      enum:
        - inner
        - outer
    RatRaceSellingPrices:
      description: The least offer for which all of a holding is sold.
      type: object
      properties:
        countryLand:
          anyOf:
            - type: integer
              minimum: 0
              description: For a sotka of country land; null asks the player.
            - type: "null"
        cityLand:
          anyOf:
            - type: integer
              minimum: 0
              description: For a sotka of city land; null asks the player.
            - type: "null"
        house:
          anyOf:
            - type: integer
              minimum: 0
              description: For a country house; null asks the player.
            - type: "null"
        GC:
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of GC; null asks the player.
            - type: "null"
        CST:
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of CST; null asks the player.
            - type: "null"
        TO:
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of TO; null asks the player.
            - type: "null"
        SCHGP:
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of ЩГП; null asks the player.
            - type: "null"
      required:
        - countryLand
        - cityLand
        - house
        - GC
        - CST
        - TO
        - SCHGP
    RatRaceSellingPricesInput:
      description: The least offer for which all of a holding is sold.
      type: object
      properties:
        countryLand:
          default: 4800
          anyOf:
            - type: integer
              minimum: 0
              description: For a sotka of country land; null asks the player.
            - type: "null"
        cityLand:
          default: 20000
          anyOf:
            - type: integer
              minimum: 0
              description: For a sotka of city land; null asks the player.
            - type: "null"
        house:
          default: 85000
          anyOf:
            - type: integer
              minimum: 0
              description: For a country house; null asks the player.
            - type: "null"
        GC:
          default: 150
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of GC; null asks the player.
            - type: "null"
        CST:
          default: 550
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of CST; null asks the player.
            - type: "null"
        TO:
          default: 140
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of TO; null asks the player.
            - type: "null"
        SCHGP:
          default: 0
          anyOf:
            - type: integer
              minimum: 0
              description: For a share of ЩГП; null asks the player.
            - type: "null"
      additionalProperties: false
    RatRaceSex:
      description: The sex of a character, which is never an account’s.
      type: string
      enum:
        - woman
        - man
    RatRaceShareholding:
      description: The shares held in one company.
      type: object
      properties:
        company:
          $ref: "#/components/schemas/RatRaceCompany"
        count:
          type: integer
          description: How many.
        cost:
          type: integer
          description: What they cost in all.
      required:
        - company
        - count
        - cost
    RatRaceState:
      description: A game of Rat Race, as one viewer sees it.
      type: object
      properties:
        order:
          type: array
          items:
            type: integer
            description: A seat.
          description: The order of play.
        round:
          type: integer
          description: The round, from 1; 0 before the first turn.
        activeSeat:
          anyOf:
            - type: integer
              description: Whose turn it is; null before the first turn and after the last.
            - type: "null"
        players:
          type: array
          items:
            $ref: "#/components/schemas/RatRacePlayer"
          description: By seat.
        piles:
          type: array
          items:
            $ref: "#/components/schemas/Pile"
          description: By deck.
        cashToMoveUp:
          type: integer
          description: The cash that moving up takes.
        cashflowToMoveUp:
          type: integer
          description: The least cashflow that moving up takes.
      required:
        - order
        - round
        - activeSeat
        - players
        - piles
        - cashToMoveUp
        - cashflowToMoveUp
    RatRaceTopic:
      description: A kind of decision that standing orders can leave to the player.
      type: string
      enum:
        - sex
        - businessDeck
        - business
        - chance
        - luxury
        - whim
        - deputies
        - expansion
        - shortfall
        - payOff
    RatRaceVictory:
      description: "What wins: a cottage, a yacht, a plane and a whim on the outer ring, or merely reaching that ring first."
      type: string
      enum:
        - full
        - outerRing
    Rating:
      description: A player's skill in one title, by OpenSkill, from finished rated games.
      type: object
      properties:
        user:
          $ref: "#/components/schemas/User"
          description: Whose it is.
        title:
          $ref: "#/components/schemas/TitleId"
          description: In what.
        rank:
          type: integer
          description: The place among all rated people, or among bot accounts for one of those, from 1. Equals share one.
        provisional:
          type: boolean
          description: True until five games against at least three different people.
        establishedRank:
          anyOf:
            - type: integer
              description: The place among ratings that are not provisional; null for one that is, or for a suspended account.
            - type: "null"
        score:
          type: number
          description: "What players are ranked by: `mu` − 3 `sigma`. It may be negative."
        mu:
          type: number
          description: The estimate of skill, from 25.
        sigma:
          type: number
          description: How unsure the estimate is, from 25/3.
        games:
          type: integer
          description: How many games have counted.
        wins:
          type: integer
          description: In how many of them the player came first.
      required:
        - user
        - title
        - rank
        - provisional
        - establishedRank
        - score
        - mu
        - sigma
        - games
        - wins
    RatingChange:
      description: What a game did to a player's rating.
      type: object
      properties:
        seat:
          type: integer
          description: Whose.
        before:
          type: number
          description: Their `score` before it; 0 before a first game.
        after:
          type: number
          description: Their `score` after it.
        provisional:
          type: boolean
          description: Whether the rating was still provisional after it.
      required:
        - seat
        - before
        - after
        - provisional
    RatingPage:
      description: A page of ratings, best first.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: "#/components/schemas/Rating"
          description: The entries.
        pageInfo:
          $ref: "#/components/schemas/PageInfo"
      required:
        - items
        - pageInfo
    Reason:
      description: |-
        The exact cause, for a program. Expect new ones. By code:

        - FORBIDDEN: ACCOUNT_SUSPENDED, ADMIN_NEEDED, APP_SUSPENDED, CANNOT_INVITE, INVITE_NEEDED, LEAGUE_CLOSED_TO_YOU, MAILED_LINK_NEEDED, NOT_A_BOT_ACCOUNT, NOT_FOR_APPS, NOT_OVER, NOT_SEATED, NOT_THE_HOST, NOT_THE_ORGANISER, NOT_THE_PROPOSER, NOT_THE_RECIPIENT, NOT_WELCOME, NOT_YOUR_DECISION, PASSWORD_NEEDED, REMATCH_IS_RESERVED, REMOVED_BY_HOST, SCOPE_NEEDED, SEAT_NOT_YOURS_TO_OFFER, TABLE_IS_RESERVED
        - ILLEGAL_ACTION: ACCOUNT_HAS_PLAYED, ACTION_NOT_LEGAL, ALREADY_A_MEMBER, ALREADY_MOVED, ALREADY_ON_VACATION, ALREADY_SEATED, ALREADY_STARTED, AMOUNT_NOT_EXPECTED, AMOUNT_OUT_OF_RANGE, BUILDINGS_IN_THE_WAY, BUILDING_BANNED, BUILDING_UNEVEN, CALLED_OFF, CANNOT_ABORT_LEAGUE_TABLE, CANNOT_SUSPEND_SELF, CANNOT_TAKE_BACK, CASH_LACKING, CELL_ALREADY_MORTGAGED, CELL_FULLY_BUILT, CELL_NOT_MORTGAGED, CELL_NOT_OWNED, CHANNEL_UNCONFIRMED, DEAL_CLOSED, DOLLARS_LACKING, GAME_OVER, GROUP_INCOMPLETE, GROUP_MORTGAGED, INVITATION_DECLINED, ITEM_NOT_TRADABLE, LEAGUE_NOT_STARTED, LEAGUE_OVER, LEAGUE_STARTED, NOBODY_SEATED, NOTHING_TO_DECIDE, NOT_AN_OPPONENT, NOT_A_DROPOUT, NOT_STARTED, NO_BUILDING_AVAILABLE, NO_PERSON_IN_SEAT, NO_PUSH_DEVICES, NO_REMATCH, NO_SAY_IN_PAUSE, NO_SUCH_DEADLINE, OFFER_CASH_INVALID, OFFER_CASH_LACKING, OFFER_ITEM_REPEATED, OFFER_MISSING, OFFER_NOT_EXPECTED, OFFER_SIDE_EMPTY, OFFER_WITHOUT_ITEMS, OVER_CEILING, OVER_LEVEL, OVER_RESERVE, REPORT_ALREADY_RESOLVED, SALT_ALREADY_ADDED, SEAT_ALREADY_OUT, SEAT_IS_OUT, TABLE_CANNOT_BE_SCORED, TITLE_WITHOUT_TRADES, TOO_FEW_MEMBERS, TOO_LATE_TO_ABORT
        - INTERNAL: SERVER_FAILED
        - INVALID_INPUT: APP_WEBHOOK_FOR_ALL_GAMES, BANK_ABOVE_CAP, BUILDING_LEVEL_TOO_HIGH, BUILD_OR_OFFER, CANNOT_BLOCK_SELF, CANNOT_REMOVE_SELF, CANNOT_REPORT_SELF, CELL_NOT_FOR_SALE, CHANGES_TEXT_DIRECTION, COUNTER_TO_ANOTHER_PLAYER, CURSOR_EXPIRED, CURSOR_UNKNOWN, DECK_TOO_SMALL, EMPTY, FAULTY_AUTHORIZATION_REQUEST, FIGURE_OUT_OF_BOUNDS, FIRST_AND_LAST, FOREIGN_CURSOR, FOR_ANOTHER_TITLE, GROUP_NOT_BUILDABLE, HOST_NOT_FOUND, HTTPS_NEEDED, IDEMPOTENCY_KEYS_DIFFER, IDEMPOTENCY_KEY_REUSED, INVALID_QUERY, INVISIBLE, MALFORMED_TEXT, MOVE_NOT_YET_MADE, NAME_RESERVED, NAME_TAKEN, NAME_TOO_SIMILAR, NOT_AN_HTTPS_URL, NOT_A_BUILDING_SITE, NOT_A_CURSOR, NOT_A_MAIL_ADDRESS, NOT_A_PATH, NOT_A_PUSH_KEY, NOT_A_PUSH_SECRET, NOT_A_REDIRECT_URI, NOT_A_SALT, NOT_A_TIME_OF_DAY, NOT_A_TIME_ZONE, NOT_JSON, NOT_MORTGAGEABLE, NOT_ONE_OF, NOT_THEIR_MESSAGE, NO_SUCH_GROUP, NO_SUCH_OPERATION, NO_SUCH_SEAT, POST_NEEDED, PRIVATE_ADDRESS, QUIET_ALL_DAY, REDIRECT_URI_NOT_EXACT, REDIRECT_URI_NOT_REGISTERED, REPEATED_FIGURE, REPORTED_NOT_IN_GAME, REQUIRED, TITLE_NOT_INSTALLED, TOO_LARGE, TOO_LONG, TOO_MANY_BOTS, TOO_MANY_ITEMS, TOO_SHORT, TOO_SMALL, TWO_CLOCKS, UNKNOWN_FIELD, UNKNOWN_FIGURE, UNREADABLE_REQUEST, URL_HAS_CREDENTIALS, WEBSOCKET_NEEDED, WRONG_FORMAT, WRONG_PLAYER_COUNT, WRONG_SEAT_COUNT, WRONG_TYPE
        - LIMIT_EXCEEDED: APP_HAS_WEBHOOK, BODY_TOO_LARGE, LEAGUE_FULL, PAGE_TOO_LARGE, QUERY_OVER_LIMIT, QUERY_TOO_COSTLY, QUERY_TOO_LARGE, TOO_MANY_ABORTS, TOO_MANY_APPS, TOO_MANY_BLOCKS, TOO_MANY_CONNECTED_APPS, TOO_MANY_INVITEES, TOO_MANY_LEAGUES, TOO_MANY_OPEN_DEALS, TOO_MANY_OPEN_GAMES, TOO_MANY_PUSH_DEVICES, TOO_MANY_REPLACEMENTS, TOO_MANY_RUNNING_GAMES, TOO_MANY_SOCKETS, TOO_MANY_SUBSCRIPTIONS, TOO_MANY_TOKENS, TOO_MANY_WEBHOOKS, TOO_MUCH_WORK, VACATION_TOO_LONG
        - NOT_FOUND: APP_NOT_CONNECTED, DEAD_MAIL_LINK, FULL_WITHOUT_YOU, HIDDEN_BY_REMOVAL, INVITATION_CALLED_OFF, NO_SUCH_APP, NO_SUCH_CHANNEL, NO_SUCH_DEAL, NO_SUCH_DECISION, NO_SUCH_DELIVERY, NO_SUCH_ENDPOINT, NO_SUCH_GAME, NO_SUCH_INVITATION, NO_SUCH_LEAGUE, NO_SUCH_LEAGUE_INVITE, NO_SUCH_MEMBER, NO_SUCH_MOVE, NO_SUCH_NAME, NO_SUCH_PLAYER, NO_SUCH_PUSH_DEVICE, NO_SUCH_REPORT, NO_SUCH_ROUTE, NO_SUCH_SEAT_OFFER, NO_SUCH_TITLE, NO_SUCH_TOKEN, NO_SUCH_USER, NO_SUCH_WEBHOOK, UNKNOWN_APP
        - RATE_LIMITED: TOO_MANY_ANONYMOUS_REQUESTS, TOO_MANY_BUTTON_PRESSES, TOO_MANY_CHAT_MESSAGES, TOO_MANY_CONFIRMATIONS, TOO_MANY_CONFIRMATIONS_TO_MAILBOX, TOO_MANY_CONSENTS, TOO_MANY_DEALS, TOO_MANY_DEVICE_LINKS, TOO_MANY_INVITATIONS, TOO_MANY_MAILED_LINKS, TOO_MANY_MAILED_LINKS_TO_MAILBOX, TOO_MANY_NEW_LEAGUES, TOO_MANY_ORGANISER_ACTS, TOO_MANY_PASSWORD_TRIES, TOO_MANY_PAUSE_VOTES, TOO_MANY_PINGS, TOO_MANY_RECOVERY_LINKS, TOO_MANY_REFRESHES, TOO_MANY_REGISTRATIONS, TOO_MANY_RENAMES, TOO_MANY_RENAME_TRIES, TOO_MANY_REPORTS, TOO_MANY_REQUESTS_FROM_ADDRESS, TOO_MANY_REQUESTS_WAITING, TOO_MANY_REQUESTS_WITH_TOKEN, TOO_MANY_SIGN_INS, TOO_MANY_TEST_MESSAGES
        - STALE_DECISION: DECISION_CLOSED, LINK_FOR_ANOTHER_DECISION
        - UNAUTHENTICATED: MALFORMED_AUTHORIZATION, SIGN_IN_LINK_INVALID, TOKEN_EXPIRED, TOKEN_JUST_REVOKED, TOKEN_NEEDED, UNKNOWN_TOKEN, WRONG_NAME_OR_PASSWORD
        - UNAVAILABLE: DATABASE_UNAVAILABLE, DISK_FULL, GAME_TOO_BUSY, MAIL_NOT_SET_UP, NEWER_SERVER_NEEDED, NO_SOCKETS_LEFT, TELEGRAM_HAS_WEBHOOK, TELEGRAM_NOT_SET_UP, TITLE_MISSING, WEB_CLIENT_NOT_BUILT
      type: string
      enum:
        - ACCOUNT_HAS_PLAYED
        - ACCOUNT_SUSPENDED
        - ACTION_NOT_LEGAL
        - ADMIN_NEEDED
        - ALREADY_A_MEMBER
        - ALREADY_MOVED
        - ALREADY_ON_VACATION
        - ALREADY_SEATED
        - ALREADY_STARTED
        - AMOUNT_NOT_EXPECTED
        - AMOUNT_OUT_OF_RANGE
        - APP_HAS_WEBHOOK
        - APP_NOT_CONNECTED
        - APP_SUSPENDED
        - APP_WEBHOOK_FOR_ALL_GAMES
        - BANK_ABOVE_CAP
        - BODY_TOO_LARGE
        - BUILDINGS_IN_THE_WAY
        - BUILDING_BANNED
        - BUILDING_LEVEL_TOO_HIGH
        - BUILDING_UNEVEN
        - BUILD_OR_OFFER
        - CALLED_OFF
        - CANNOT_ABORT_LEAGUE_TABLE
        - CANNOT_BLOCK_SELF
        - CANNOT_INVITE
        - CANNOT_REMOVE_SELF
        - CANNOT_REPORT_SELF
        - CANNOT_SUSPEND_SELF
        - CANNOT_TAKE_BACK
        - CASH_LACKING
        - CELL_ALREADY_MORTGAGED
        - CELL_FULLY_BUILT
        - CELL_NOT_FOR_SALE
        - CELL_NOT_MORTGAGED
        - CELL_NOT_OWNED
        - CHANGES_TEXT_DIRECTION
        - CHANNEL_UNCONFIRMED
        - COUNTER_TO_ANOTHER_PLAYER
        - CURSOR_EXPIRED
        - CURSOR_UNKNOWN
        - DATABASE_UNAVAILABLE
        - DEAD_MAIL_LINK
        - DEAL_CLOSED
        - DECISION_CLOSED
        - DECK_TOO_SMALL
        - DISK_FULL
        - DOLLARS_LACKING
        - EMPTY
        - FAULTY_AUTHORIZATION_REQUEST
        - FIGURE_OUT_OF_BOUNDS
        - FIRST_AND_LAST
        - FOREIGN_CURSOR
        - FOR_ANOTHER_TITLE
        - FULL_WITHOUT_YOU
        - GAME_OVER
        - GAME_TOO_BUSY
        - GROUP_INCOMPLETE
        - GROUP_MORTGAGED
        - GROUP_NOT_BUILDABLE
        - HIDDEN_BY_REMOVAL
        - HOST_NOT_FOUND
        - HTTPS_NEEDED
        - IDEMPOTENCY_KEYS_DIFFER
        - IDEMPOTENCY_KEY_REUSED
        - INVALID_QUERY
        - INVISIBLE
        - INVITATION_CALLED_OFF
        - INVITATION_DECLINED
        - INVITE_NEEDED
        - ITEM_NOT_TRADABLE
        - LEAGUE_CLOSED_TO_YOU
        - LEAGUE_FULL
        - LEAGUE_NOT_STARTED
        - LEAGUE_OVER
        - LEAGUE_STARTED
        - LINK_FOR_ANOTHER_DECISION
        - MAILED_LINK_NEEDED
        - MAIL_NOT_SET_UP
        - MALFORMED_AUTHORIZATION
        - MALFORMED_TEXT
        - MOVE_NOT_YET_MADE
        - NAME_RESERVED
        - NAME_TAKEN
        - NAME_TOO_SIMILAR
        - NEWER_SERVER_NEEDED
        - NOBODY_SEATED
        - NOTHING_TO_DECIDE
        - NOT_AN_HTTPS_URL
        - NOT_AN_OPPONENT
        - NOT_A_BOT_ACCOUNT
        - NOT_A_BUILDING_SITE
        - NOT_A_CURSOR
        - NOT_A_DROPOUT
        - NOT_A_MAIL_ADDRESS
        - NOT_A_PATH
        - NOT_A_PUSH_KEY
        - NOT_A_PUSH_SECRET
        - NOT_A_REDIRECT_URI
        - NOT_A_SALT
        - NOT_A_TIME_OF_DAY
        - NOT_A_TIME_ZONE
        - NOT_FOR_APPS
        - NOT_JSON
        - NOT_MORTGAGEABLE
        - NOT_ONE_OF
        - NOT_OVER
        - NOT_SEATED
        - NOT_STARTED
        - NOT_THEIR_MESSAGE
        - NOT_THE_HOST
        - NOT_THE_ORGANISER
        - NOT_THE_PROPOSER
        - NOT_THE_RECIPIENT
        - NOT_WELCOME
        - NOT_YOUR_DECISION
        - NO_BUILDING_AVAILABLE
        - NO_PERSON_IN_SEAT
        - NO_PUSH_DEVICES
        - NO_REMATCH
        - NO_SAY_IN_PAUSE
        - NO_SOCKETS_LEFT
        - NO_SUCH_APP
        - NO_SUCH_CHANNEL
        - NO_SUCH_DEADLINE
        - NO_SUCH_DEAL
        - NO_SUCH_DECISION
        - NO_SUCH_DELIVERY
        - NO_SUCH_ENDPOINT
        - NO_SUCH_GAME
        - NO_SUCH_GROUP
        - NO_SUCH_INVITATION
        - NO_SUCH_LEAGUE
        - NO_SUCH_LEAGUE_INVITE
        - NO_SUCH_MEMBER
        - NO_SUCH_MOVE
        - NO_SUCH_NAME
        - NO_SUCH_OPERATION
        - NO_SUCH_PLAYER
        - NO_SUCH_PUSH_DEVICE
        - NO_SUCH_REPORT
        - NO_SUCH_ROUTE
        - NO_SUCH_SEAT
        - NO_SUCH_SEAT_OFFER
        - NO_SUCH_TITLE
        - NO_SUCH_TOKEN
        - NO_SUCH_USER
        - NO_SUCH_WEBHOOK
        - OFFER_CASH_INVALID
        - OFFER_CASH_LACKING
        - OFFER_ITEM_REPEATED
        - OFFER_MISSING
        - OFFER_NOT_EXPECTED
        - OFFER_SIDE_EMPTY
        - OFFER_WITHOUT_ITEMS
        - OVER_CEILING
        - OVER_LEVEL
        - OVER_RESERVE
        - PAGE_TOO_LARGE
        - PASSWORD_NEEDED
        - POST_NEEDED
        - PRIVATE_ADDRESS
        - QUERY_OVER_LIMIT
        - QUERY_TOO_COSTLY
        - QUERY_TOO_LARGE
        - QUIET_ALL_DAY
        - REDIRECT_URI_NOT_EXACT
        - REDIRECT_URI_NOT_REGISTERED
        - REMATCH_IS_RESERVED
        - REMOVED_BY_HOST
        - REPEATED_FIGURE
        - REPORTED_NOT_IN_GAME
        - REPORT_ALREADY_RESOLVED
        - REQUIRED
        - SALT_ALREADY_ADDED
        - SCOPE_NEEDED
        - SEAT_ALREADY_OUT
        - SEAT_IS_OUT
        - SEAT_NOT_YOURS_TO_OFFER
        - SERVER_FAILED
        - SIGN_IN_LINK_INVALID
        - TABLE_CANNOT_BE_SCORED
        - TABLE_IS_RESERVED
        - TELEGRAM_HAS_WEBHOOK
        - TELEGRAM_NOT_SET_UP
        - TITLE_MISSING
        - TITLE_NOT_INSTALLED
        - TITLE_WITHOUT_TRADES
        - TOKEN_EXPIRED
        - TOKEN_JUST_REVOKED
        - TOKEN_NEEDED
        - TOO_FEW_MEMBERS
        - TOO_LARGE
        - TOO_LATE_TO_ABORT
        - TOO_LONG
        - TOO_MANY_ABORTS
        - TOO_MANY_ANONYMOUS_REQUESTS
        - TOO_MANY_APPS
        - TOO_MANY_BLOCKS
        - TOO_MANY_BOTS
        - TOO_MANY_BUTTON_PRESSES
        - TOO_MANY_CHAT_MESSAGES
        - TOO_MANY_CONFIRMATIONS
        - TOO_MANY_CONFIRMATIONS_TO_MAILBOX
        - TOO_MANY_CONNECTED_APPS
        - TOO_MANY_CONSENTS
        - TOO_MANY_DEALS
        - TOO_MANY_DEVICE_LINKS
        - TOO_MANY_INVITATIONS
        - TOO_MANY_INVITEES
        - TOO_MANY_ITEMS
        - TOO_MANY_LEAGUES
        - TOO_MANY_MAILED_LINKS
        - TOO_MANY_MAILED_LINKS_TO_MAILBOX
        - TOO_MANY_NEW_LEAGUES
        - TOO_MANY_OPEN_DEALS
        - TOO_MANY_OPEN_GAMES
        - TOO_MANY_ORGANISER_ACTS
        - TOO_MANY_PASSWORD_TRIES
        - TOO_MANY_PAUSE_VOTES
        - TOO_MANY_PINGS
        - TOO_MANY_PUSH_DEVICES
        - TOO_MANY_RECOVERY_LINKS
        - TOO_MANY_REFRESHES
        - TOO_MANY_REGISTRATIONS
        - TOO_MANY_RENAMES
        - TOO_MANY_RENAME_TRIES
        - TOO_MANY_REPLACEMENTS
        - TOO_MANY_REPORTS
        - TOO_MANY_REQUESTS_FROM_ADDRESS
        - TOO_MANY_REQUESTS_WAITING
        - TOO_MANY_REQUESTS_WITH_TOKEN
        - TOO_MANY_RUNNING_GAMES
        - TOO_MANY_SIGN_INS
        - TOO_MANY_SOCKETS
        - TOO_MANY_SUBSCRIPTIONS
        - TOO_MANY_TEST_MESSAGES
        - TOO_MANY_TOKENS
        - TOO_MANY_WEBHOOKS
        - TOO_MUCH_WORK
        - TOO_SHORT
        - TOO_SMALL
        - TWO_CLOCKS
        - UNKNOWN_APP
        - UNKNOWN_FIELD
        - UNKNOWN_FIGURE
        - UNKNOWN_TOKEN
        - UNREADABLE_REQUEST
        - URL_HAS_CREDENTIALS
        - VACATION_TOO_LONG
        - WEBSOCKET_NEEDED
        - WEB_CLIENT_NOT_BUILT
        - WRONG_FORMAT
        - WRONG_NAME_OR_PASSWORD
        - WRONG_PLAYER_COUNT
        - WRONG_SEAT_COUNT
        - WRONG_TYPE
    Recap:
      description: What has happened to the reader over a range of moves.
      type: object
      properties:
        fromSeq:
          type: integer
          description: It covers the moves after this one.
        toSeq:
          type: integer
          description: The last move that it covers. Give it to `markSeen`.
        cashBefore:
          type: integer
          description: The reader's cash after move `fromSeq`.
        cashAfter:
          type: integer
          description: Their cash after move `toSeq`.
        money:
          type: array
          items:
            $ref: "#/components/schemas/RecapSum"
          description: One sum for each reason, the largest first. They add up to the change in cash.
        gained:
          type: array
          items:
            $ref: "#/components/schemas/Holding"
          description: What they have now and did not have, debts included. `count` and `value` are of the gain.
        lost:
          type: array
          items:
            $ref: "#/components/schemas/Holding"
          description: What they had and no longer have. `count` and `value` are of the loss.
        changed:
          type: array
          items:
            $ref: "#/components/schemas/Holding"
          description: The deeds that they kept, but with another level or mortgage, as they are now.
        movesForMe:
          type: array
          items:
            $ref: "#/components/schemas/RecapMoves"
          description: The moves that they did not make themselves.
        lapsed:
          type: array
          items:
            $ref: "#/components/schemas/RecapLapse"
          description: "Their queued orders and their deals that lapsed: the last 20 of each."
        lines:
          type: array
          items:
            type: string
            description: A line.
          description: All this in at most 8 lines, the weightiest first.
      required:
        - fromSeq
        - toSeq
        - cashBefore
        - cashAfter
        - money
        - gained
        - lost
        - changed
        - movesForMe
        - lapsed
        - lines
    RecapLapse:
      description: A queued order or a deal that came to nothing.
      type: object
      properties:
        kind:
          type: string
          description: "`order` or `deal`. Expect new ones."
        id:
          anyOf:
            - type: string
              description: A deal's id; null for an order.
            - type: "null"
        reason:
          type: string
          description: As in the `Lapse` or the `Deal`.
        text:
          type: string
          description: What lapsed and why, in the reader's language.
      required:
        - kind
        - id
        - reason
        - text
    RecapMove:
      description: A move that was made in the reader's name.
      type: object
      properties:
        seq:
          type: integer
          description: Its number.
        kind:
          type: string
          description: The kind of its action.
        text:
          type: string
          description: What happened in it, in the reader's language.
      required:
        - seq
        - kind
        - text
    RecapMoves:
      description: The moves that one proxy made in the reader's name.
      type: object
      properties:
        by:
          $ref: "#/components/schemas/RecapProxy"
          description: What made them.
        count:
          type: integer
          description: How many there were.
        latest:
          type: array
          items:
            $ref: "#/components/schemas/RecapMove"
          description: The last 20 of them, earliest first.
      required:
        - by
        - count
        - latest
    RecapProxy:
      description: What made a move in a player's name.
      type: string
      enum:
        - ORDERS
        - STAND_IN
        - TIMEOUT
    RecapSum:
      description: What the reader was paid for one reason, less what they paid for it.
      type: object
      properties:
        reason:
          type: string
          description: "As in a `paid` event: `rent`, `purchase` and so on."
        amount:
          type: integer
          description: Negative if they paid more than they got.
        label:
          type: string
          description: The reason, in the reader's language.
      required:
        - reason
        - amount
        - label
    RedeemedEvent:
      description: A mortgage was paid off.
      type: object
      properties:
        type:
          type: string
          const: redeemed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        cell:
          type: integer
          description: The cell.
      required:
        - type
        - text
        - seat
        - cell
    Registration:
      description: Who may open an account.
      type: string
      enum:
        - OPEN
        - INVITE
    RegistrationRule:
      description: Who may open an account on this server.
      type: object
      properties:
        registration:
          $ref: "#/components/schemas/Registration"
      required:
        - registration
    Report:
      description: A complaint to the operators.
      type: object
      properties:
        id:
          type: string
          description: It never changes.
        kind:
          $ref: "#/components/schemas/ReportKind"
        note:
          anyOf:
            - type: string
              description: In the reporter's words. Plain text, never markup.
            - type: "null"
        createdAt:
          description: When it was first made.
          type: string
          format: date-time
      required:
        - id
        - kind
        - note
        - createdAt
    ReportKind:
      description: What a report is about.
      type: string
      enum:
        - ABUSE
        - SPAM
        - CHEATING
        - STALLING
        - OTHER
    RescueLoanGrantedEvent:
      description: The bank gave a bankrupt player their one loan.
      type: object
      properties:
        type:
          type: string
          const: rescueLoanGranted
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The borrower.
        owed:
          type: integer
          description: What must be repaid.
        dueLap:
          type: integer
          description: The lap on completing which it must be repaid at the latest.
      required:
        - type
        - text
        - seat
        - owed
        - dueLap
    RescueLoanRepaidEvent:
      description: A former bankrupt repaid the bank’s loan.
      type: object
      properties:
        type:
          type: string
          const: rescueLoanRepaid
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The borrower.
      required:
        - type
        - text
        - seat
    ResignedEvent:
      description: A player gave up.
      type: object
      properties:
        type:
          type: string
          const: resigned
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
      required:
        - type
        - text
        - seat
    Review:
      description: How a finished game was won, by estimates fitted to games of bots.
      type: object
      properties:
        chances:
          type: array
          items:
            $ref: "#/components/schemas/ChancePoint"
          description: One for each round.
        turningPoints:
          type: array
          items:
            $ref: "#/components/schemas/TurningPoint"
          description: Three to five, in the order of play; fewer if nothing changed the chances.
        seats:
          type: array
          items:
            $ref: "#/components/schemas/SeatReview"
          description: By seat index.
      required:
        - chances
        - turningPoints
        - seats
    RocketDestroyedEvent:
      description: A rocket went back to the Fund, with no refund.
      type: object
      properties:
        type:
          type: string
          const: rocketDestroyed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Its owner.
        cell:
          type: integer
          description: The planet.
        level:
          type: integer
          description: Its rockets now.
      required:
        - type
        - text
        - seat
        - cell
        - level
    RolledEvent:
      description: Dice were thrown. Every die of the game appears in one of these, in order.
      type: object
      properties:
        type:
          type: string
          const: rolled
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who threw.
        dice:
          type: array
          items:
            type: integer
            description: A face.
          description: The faces, from 1 to 6.
      required:
        - type
        - text
        - seat
        - dice
    RoulettePlayBeganEvent:
      description: A player chose an Entry of the roulette wheel.
      type: object
      properties:
        type:
          type: string
          const: roulettePlayBegan
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        sector:
          type: integer
          description: The sector that the play stands on, from 0.
        spinsLeft:
          type: integer
          description: How many more spins the play may have.
      required:
        - type
        - text
        - seat
        - sector
        - spinsLeft
    RoulettePlayEndedEvent:
      description: A play of roulette ended.
      type: object
      properties:
        type:
          type: string
          const: roulettePlayEnded
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
      required:
        - type
        - text
        - seat
    RouletteSectorReachedEvent:
      description: A spin of the roulette stopped on a sector. Its payment follows.
      type: object
      properties:
        type:
          type: string
          const: rouletteSectorReached
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        sector:
          type: integer
          description: The sector that the play stands on, from 0.
        spinsLeft:
          type: integer
          description: How many more spins the play may have.
        amount:
          type: integer
          description: What the sector pays (positive) or costs (negative).
      required:
        - type
        - text
        - seat
        - sector
        - spinsLeft
        - amount
    RuinedEvent:
      description: A player could not raise what they owed.
      type: object
      properties:
        type:
          type: string
          const: ruined
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The debtor.
        sum:
          type: integer
          description: The debt.
      required:
        - type
        - text
        - seat
        - sum
    SalaryStoppedEvent:
      description: A player’s next Payday is to bring no salary.
      type: object
      properties:
        type:
          type: string
          const: salaryStopped
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
      required:
        - type
        - text
        - seat
    SalaryWithheldEvent:
      description: A Payday brought no salary. The next one will.
      type: object
      properties:
        type:
          type: string
          const: salaryWithheld
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
      required:
        - type
        - text
        - seat
    Seat:
      description: A player in a game.
      type: object
      properties:
        id:
          type: string
          description: Unique among all seats. A seat in a past moment has another, so that a cache keeps the two apart.
        index:
          type: integer
          description: From 0, in order of joining. It is not the order of play.
        user:
          anyOf:
            - $ref: "#/components/schemas/User"
              description: Who sits here; null for a bot.
            - type: "null"
        name:
          type: string
          description: The user's name, or a bot's in the reader's language.
        isBot:
          type: boolean
          description: Whether the seat was given to one of the server's own bots. For a bot account, see `User.isBot`.
        standIn:
          type: boolean
          description: "Whether a bot now plays for a person: after three missed deadlines, or by an admin or a deletion."
        handedOver:
          type: boolean
          description: Whether it has passed to another person, which makes the game unrated.
        awayUntil:
          anyOf:
            - description: The end of a vacation that now stops its clock.
              type: string
              format: date-time
            - type: "null"
        bankSeconds:
          anyOf:
            - type: integer
              description: What is in its time bank now, on a clock that has one. An ETag does not follow it.
            - type: "null"
        pauseDays:
          anyOf:
            - type: integer
              description: For how long it has agreed to a pause that has not begun.
            - type: "null"
        cash:
          type: integer
          description: Cash in hand, in the main currency.
        netWorth:
          type: integer
          description: What a timed game is scored by.
        holdings:
          type: array
          items:
            $ref: "#/components/schemas/Holding"
          description: As far as the reader may see them. With `cash`, their values add up to `netWorth`.
        position:
          type: integer
          description: The cell that its token is on.
        laps:
          type: integer
          description: How many laps its token has completed.
        eliminated:
          type: boolean
          description: Whether it has left the game.
        place:
          anyOf:
            - type: integer
              description: From 1, once the game is finished.
            - type: "null"
      required:
        - id
        - index
        - user
        - name
        - isBot
        - standIn
        - handedOver
        - awayUntil
        - bankSeconds
        - pauseDays
        - cash
        - netWorth
        - holdings
        - position
        - laps
        - eliminated
        - place
    SeatHandedOverMessage:
      description: A seat has passed to another person. The one who left is told too.
      type: object
      properties:
        type:
          type: string
          const: seat.handed_over
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            seat:
              type: integer
              description: The seat.
            leaverId:
              type: string
              description: The user who left it.
            takerId:
              type: string
              description: The user who took it.
          required:
            - userId
            - gameId
            - seq
            - seat
            - leaverId
            - takerId
      required:
        - type
        - timestamp
        - data
    SeatOffer:
      description: A one-time link to a seat. It is shown only once.
      type: object
      properties:
        code:
          type: string
          description: For `takeSeat`. The web client takes it at `/take-seat#<code>`.
        expiresAt:
          description: When it stops working.
          type: string
          format: date-time
      required:
        - code
        - expiresAt
    SeatRange:
      description: How many can play.
      type: object
      properties:
        min:
          type: integer
          description: The fewest seats.
        max:
          type: integer
          description: The most seats.
      required:
        - min
        - max
    SeatReview:
      description: What moved a seat's chance from its first value to its result. The three parts add up to that change.
      type: object
      properties:
        seat:
          type: integer
          description: Whose.
        luck:
          type: number
          description: Everyone's dice and cards, with the debts and the openings that they brought.
        choices:
          type: number
          description: Its own choices, and the trades that it agreed to.
        rivals:
          type: number
          description: The other seats' choices.
        costliestChoices:
          type: array
          items:
            $ref: "#/components/schemas/CostlyChoice"
          description: At most three, the costliest first.
      required:
        - seat
        - luck
        - choices
        - rivals
        - costliestChoices
    SeatStandInMessage:
      description: A bot now plays for you.
      type: object
      properties:
        type:
          type: string
          const: seat.stand_in
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            seat:
              type: integer
              description: Their seat.
          required:
            - userId
            - gameId
            - seq
            - seat
      required:
        - type
        - timestamp
        - data
    ServiceDeclinedEvent:
      description: A player turned down something optional that a cell offered.
      type: object
      properties:
        type:
          type: string
          const: serviceDeclined
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        cell:
          type: integer
          description: The cell that made the offer.
      required:
        - type
        - text
        - seat
        - cell
    SexSettledEvent:
      description: The sex of a seat’s character was chosen, or drawn by lot.
      type: object
      properties:
        type:
          type: string
          const: sexSettled
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose character.
        sex:
          $ref: "#/components/schemas/RatRaceSex"
      required:
        - type
        - text
        - seat
        - sex
    ShareholdingChangedEvent:
      description: A player bought or sold shares.
      type: object
      properties:
        type:
          type: string
          const: shareholdingChanged
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The holder.
        company:
          $ref: "#/components/schemas/RatRaceCompany"
        count:
          type: integer
          description: How many they now hold.
        cost:
          type: integer
          description: What those cost in all.
      required:
        - type
        - text
        - seat
        - company
        - count
        - cost
    SharesHandedInEvent:
      description: Shares of one colour went from a player to the bank.
      type: object
      properties:
        type:
          type: string
          const: sharesHandedIn
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        colour:
          $ref: "#/components/schemas/BusinessmanColour"
        count:
          type: integer
          description: How many shares.
        price:
          type: integer
          description: What was paid for each; 0 if nothing was.
      required:
        - type
        - text
        - seat
        - colour
        - count
        - price
    SharesIssuedEvent:
      description: A player got shares of one colour from the bank.
      type: object
      properties:
        type:
          type: string
          const: sharesIssued
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        colour:
          $ref: "#/components/schemas/BusinessmanColour"
        count:
          type: integer
          description: How many shares.
        price:
          type: integer
          description: What was paid for each; 0 if nothing was.
      required:
        - type
        - text
        - seat
        - colour
        - count
        - price
    SharesRestoredEvent:
      description: Shares returned to a player who took their sale back.
      type: object
      properties:
        type:
          type: string
          const: sharesRestored
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The player.
        colour:
          $ref: "#/components/schemas/BusinessmanColour"
        count:
          type: integer
          description: How many shares.
        price:
          type: integer
          description: What was paid for each; 0 if nothing was.
      required:
        - type
        - text
        - seat
        - colour
        - count
        - price
    SheetClearedEvent:
      description: A player’s profession, shares, whims, debt and family were struck out.
      type: object
      properties:
        type:
          type: string
          const: sheetCleared
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        card:
          type: string
          description: The profession, which goes to its discards.
      required:
        - type
        - text
        - seat
        - card
    ShipLaunchedEvent:
      description: A token reached the outer ring for the first time, which is not a lap.
      type: object
      properties:
        type:
          type: string
          const: shipLaunched
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose token.
      required:
        - type
        - text
        - seat
    ShuffledEvent:
      description: A deck was shuffled.
      type: object
      properties:
        type:
          type: string
          const: shuffled
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        deck:
          type: string
          description: Which deck.
        cards:
          description: The new order, top first. Hidden until the game is over. Withheld while it is a secret from the reader.
          type: array
          items:
            type: string
            description: A card.
      required:
        - type
        - text
        - deck
    SignIn:
      description: A new token and whose it is.
      type: object
      properties:
        token:
          type: string
          description: "Send as `Authorization: Bearer …`. Shown only this once."
        user:
          $ref: "#/components/schemas/User"
          description: Its owner.
      required:
        - token
        - user
    SignInLink:
      description: A way into an account that works once.
      type: object
      properties:
        code:
          type: string
          description: For `signInWithLink`.
        url:
          type: string
          description: For a browser; relative if the server has no public URL.
        expiresAt:
          description: When it stops working.
          type: string
          format: date-time
      required:
        - code
        - url
        - expiresAt
    SignInMethods:
      description: The ways to sign in that depend on how a server is set up.
      type: object
      properties:
        mail:
          type: boolean
          description: Whether `requestSignInLink` can mail a link.
      required:
        - mail
    Standing:
      description: A line of the final ranking.
      type: object
      properties:
        seat:
          type: integer
          description: The seat.
        place:
          type: integer
          description: From 1. Equal players share a place.
        netWorth:
          type: integer
          description: Net worth at the end.
      required:
        - seat
        - place
        - netWorth
    StartedAgainEvent:
      description: A bill would have taken a player’s debt over its limit, so they begin a new life.
      type: object
      properties:
        type:
          type: string
          const: startedAgain
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        sum:
          type: integer
          description: The bill.
      required:
        - type
        - text
        - seat
        - sum
    Stock:
      description: The buildings of one kind that the bank has left.
      type: object
      properties:
        piece:
          type: string
          description: The kind of building, as its title names it.
        count:
          type: integer
          description: How many.
      required:
        - piece
        - count
    TelegramLink:
      description: What links a Telegram chat to an account.
      type: object
      properties:
        code:
          type: string
          description: Send the bot `/start` and this, in a private chat.
        url:
          anyOf:
            - type: string
              description: Opens that chat with the code filled in.
            - type: "null"
        expiresAt:
          description: When the code stops working.
          type: string
          format: date-time
      required:
        - code
        - url
        - expiresAt
    ThrownByCollapseEvent:
      description: Collapse threw a token onwards. Its move follows.
      type: object
      properties:
        type:
          type: string
          const: thrownByCollapse
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose token.
        distance:
          type: integer
          description: By how many cells.
      required:
        - type
        - text
        - seat
        - distance
    TimeBank:
      description: Time that a player spends on all their decisions.
      type: object
      properties:
        initialSeconds:
          type: integer
          description: What each player starts with.
        incrementSeconds:
          type: integer
          description: What each of their turns adds.
        capSeconds:
          type: integer
          description: The most that they can save up.
      required:
        - initialSeconds
        - incrementSeconds
        - capSeconds
    TimeBankInput:
      description: Time that a player spends on all their decisions. `{}` gives the usual bank.
      type: object
      properties:
        initialSeconds:
          description: What each player starts with; 72 hours by default.
          anyOf:
            - type: integer
              minimum: 1
              maximum: 5184000
            - type: "null"
        incrementSeconds:
          description: What each of their turns adds; 12 hours by default.
          anyOf:
            - type: integer
              minimum: 1
              maximum: 1209600
            - type: "null"
        capSeconds:
          description: The most that they can save up, up to 60 days; 120 hours by default.
          anyOf:
            - type: integer
              minimum: 1
              maximum: 5184000
            - type: "null"
    Title:
      description: A board game that this server can host.
      type: object
      properties:
        id:
          $ref: "#/components/schemas/TitleId"
          description: What `createGame` calls it.
        name:
          type: string
          description: Its name.
        rules:
          type: string
          description: The rules in a few paragraphs.
        seats:
          $ref: "#/components/schemas/SeatRange"
        options:
          description: Its options, with their defaults.
          $ref: "#/components/schemas/GameOptions"
      required:
        - id
        - name
        - rules
        - seats
        - options
    TitleId:
      description: A board game. `titles` lists those that this server has.
      type: string
      enum:
        - MANAGER
        - COSMOS
        - BUSINESS
        - BUSINESSMAN
        - EMPIRE
        - RAT_RACE
    Token:
      description: A token, without its secret.
      type: object
      properties:
        id:
          type: string
          description: For `revokeToken`.
        name:
          type: string
          description: What its owner calls it.
        scopes:
          type: array
          items:
            $ref: "#/components/schemas/TokenScope"
          description: What it may do.
        createdAt:
          description: When it was made.
          type: string
          format: date-time
        expiresAt:
          anyOf:
            - description: When it stops working; null for never.
              type: string
              format: date-time
            - type: "null"
        current:
          type: boolean
          description: Whether it came with this request.
      required:
        - id
        - name
        - scopes
        - createdAt
        - expiresAt
        - current
    TokenScope:
      description: What a token may do.
      type: string
      enum:
        - READ
        - PLAY
        - ACCOUNT
        - ADMIN
    TookBackEvent:
      description: A player took a move back. The events that reverse it follow.
      type: object
      properties:
        type:
          type: string
          const: tookBack
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        move:
          type: integer
          description: The number of that move.
      required:
        - type
        - text
        - seat
        - move
    Tradable:
      description: Something that an offer may hold.
      type: object
      properties:
        seat:
          type: integer
          description: Who has it.
        item:
          type: string
          description: What to put among the items of a bundle.
        cell:
          type: integer
          description: Its cell, if it is one.
        label:
          type: string
          description: Its name, in the reader's language.
      required:
        - seat
        - item
        - label
    TurnDueMessage:
      description: You are asked a new question.
      type: object
      properties:
        type:
          type: string
          const: turn.due
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            seat:
              type: integer
              description: Their seat.
            forOffer:
              type: boolean
              description: Whether it is an offer to answer.
            decisionId:
              type: string
              description: The decision to answer.
            deadline:
              description: By when.
              type: string
              format: date-time
            afterOwnMove:
              type: boolean
              description: Whether a move of your own led to it.
            decision:
              anyOf:
                - $ref: "#/components/schemas/Decision"
                  description: What they owe as the message is made; null if nothing.
                - type: "null"
          required:
            - userId
            - gameId
            - seq
            - seat
            - forOffer
            - decisionId
            - deadline
            - afterOwnMove
            - decision
      required:
        - type
        - timestamp
        - data
    TurnExpiredMessage:
      description: Your time ran out, and the safe default was played.
      type: object
      properties:
        type:
          type: string
          const: turn.expired
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            seat:
              type: integer
              description: Their seat.
            forOffer:
              type: boolean
              description: Whether it was an offer that lapsed, which is no missed deadline.
            missed:
              type: integer
              description: How many deadlines you have missed in a row. The third brings a stand-in.
          required:
            - userId
            - gameId
            - seq
            - seat
      required:
        - type
        - timestamp
        - data
    TurnMissedEvent:
      description: A turn was skipped.
      type: object
      properties:
        type:
          type: string
          const: turnMissed
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose.
        turns:
          type: integer
          description: How many more are to be missed.
      required:
        - type
        - text
        - seat
        - turns
    TurnReminderMessage:
      description: Most of your time has gone.
      type: object
      properties:
        type:
          type: string
          const: turn.reminder
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for.
            gameId:
              type: string
              description: The game.
            seq:
              type: integer
              description: The move that it is about.
            seat:
              type: integer
              description: Their seat.
            forOffer:
              type: boolean
              description: Whether it is an offer to answer.
            decisionId:
              type: string
              description: The decision to answer.
            deadline:
              description: By when.
              type: string
              format: date-time
            decision:
              anyOf:
                - $ref: "#/components/schemas/Decision"
                  description: What they owe as the message is made; null if nothing.
                - type: "null"
          required:
            - userId
            - gameId
            - seq
            - seat
            - forOffer
            - decisionId
            - deadline
            - decision
      required:
        - type
        - timestamp
        - data
    TurnStartedEvent:
      description: A turn began.
      type: object
      properties:
        type:
          type: string
          const: turnStarted
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose turn it is.
        round:
          type: integer
          description: The round, from 1.
      required:
        - type
        - text
        - seat
        - round
    TurningPoint:
      description: A move that changed the chances much.
      type: object
      properties:
        seq:
          type: integer
          description: The move. `asOf` gives the board after it.
        round:
          type: integer
          description: The round in which it was made.
        seat:
          type: integer
          description: Whose chance it changed most.
        swing:
          type: number
          description: By how much, from −1 to 1.
        text:
          type: string
          description: What happened, and what it did to that chance.
      required:
        - seq
        - round
        - seat
        - swing
        - text
    TurnoverRecordedEvent:
      description: A purchase from the bank became the one that a turnover tax would be reckoned from.
      type: object
      properties:
        type:
          type: string
          const: turnoverRecorded
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: The buyer.
        price:
          type: integer
          description: The price of the purchase.
      required:
        - type
        - text
        - seat
        - price
    User:
      description: Someone with an account.
      type: object
      properties:
        id:
          type: string
          description: It never changes.
        name:
          type: string
          description: Unique regardless of case and Unicode form. Every deleted account is "Deleted player".
        isBot:
          type: boolean
          description: Whether it is a bot account, which somebody's program plays. For the server's own bots, see `Seat.isBot`.
      required:
        - id
        - name
        - isBot
    Vacation:
      description: Time away, which stops your clocks in every game that allows it.
      type: object
      properties:
        until:
          anyOf:
            - description: When it ends; null if you are not away.
              type: string
              format: date-time
            - type: "null"
        daysLeft:
          type: integer
          description: What is left of this calendar year's 30 days.
      required:
        - until
        - daysLeft
    Visibility:
      description: Who may see and join a game.
      type: string
      enum:
        - PRIVATE
        - PUBLIC
    WaitingGames:
      description: The games in which a turn or a deal waits for your answer.
      type: object
      properties:
        count:
          type: integer
          description: How many there are, without a limit.
        gameIds:
          type: array
          items:
            type: string
            description: A game.
          description: "Up to 100: those with a turn, the most urgent first, and then those with only a deal."
      required:
        - count
        - gameIds
    WebPush:
      description: Your devices for web push, and what a browser needs to become one.
      type: object
      properties:
        publicKey:
          type: string
          description: "The server's VAPID key in base64url: the `applicationServerKey` to subscribe with."
        devices:
          type: array
          items:
            $ref: "#/components/schemas/PushDevice"
          description: Up to 10, the oldest first.
      required:
        - publicKey
        - devices
    Webhook:
      description: An endpoint that is told of its owner's games, by the Standard Webhooks specification.
      type: object
      properties:
        id:
          type: string
          description: It never changes.
        url:
          type: string
          description: Where messages are posted.
        events:
          anyOf:
            - type: array
              items:
                type: string
                description: A type.
              description: The types that it is sent; null for all but `move.made`.
            - type: "null"
        allGames:
          type: boolean
          description: Whether it is an operator's, and is told of every game.
        clientId:
          anyOf:
            - type: string
              description: Set if it is an app's, and is told of everyone who has connected that app.
            - type: "null"
        createdAt:
          description: When it was made.
          type: string
          format: date-time
        failingSince:
          anyOf:
            - description: The first failure since its last success.
              type: string
              format: date-time
            - type: "null"
        lastFailure:
          anyOf:
            - type: string
              description: Why it is failing.
            - type: "null"
        disabledAt:
          anyOf:
            - description: When it was switched off, if it is.
              type: string
              format: date-time
            - type: "null"
      required:
        - id
        - url
        - events
        - allGames
        - clientId
        - createdAt
        - failingSince
        - lastFailure
        - disabledAt
    WebhookDisabledMessage:
      description: Another webhook of yours was switched off.
      type: object
      properties:
        type:
          type: string
          const: webhook.disabled
        timestamp:
          description: When it happened.
          type: string
          format: date-time
        data:
          type: object
          properties:
            userId:
              type: string
              description: Whom it is for, in a message to an app's webhook.
            destination:
              type: string
              description: A webhook's host, a mail address, a chat app or `Push`.
            reason:
              type: string
              description: Why.
            webhookId:
              type: string
              description: Which.
          required:
            - destination
            - reason
            - webhookId
      required:
        - type
        - timestamp
        - data
    WeddedEvent:
      description: A character married.
      type: object
      properties:
        type:
          type: string
          const: wedded
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Whose character.
      required:
        - type
        - text
        - seat
    WhimSatisfiedEvent:
      description: A player paid for a whim, which is now closed to rivals.
      type: object
      properties:
        type:
          type: string
          const: whimSatisfied
          description: "As in an export: `rolled`, `paid`."
        text:
          type: string
          description: What happened, in the reader's language.
        seat:
          type: integer
          description: Who.
        cell:
          type: integer
          description: The whim’s cell.
      required:
        - type
        - text
        - seat
        - cell
