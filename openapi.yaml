# Generated from the code by `make generated`.
info:
  description: 'A referee for the card games **Rucki Zucki** and **24**. Send a state and a move, and
    get a verdict with a reason that a player understands.


    Start with `POST /moves/validate`: pick an example and press Execute. A `"?"` is a face-down card,
    so a client that knows only its own hand can use every route that needs no other. To play a whole
    match, execute `POST /states`, and click on a move under its answer.


    **Rucki Zucki** ([rules](manual/rucki-zucki)): get rid of your cards. Each of `"1"` to `"46"` has
    its own field on the board. On your turn, `lay` any cards whose fields touch a lying card and then
    `end_turn`, or `draw` one. The `joker` bridges a gap. Cards left in your hand count against you.


    **24** ([rules](manual/twenty-four)): take tricks to get from 24 points down to 0. One player may
    `look` at three cards and `call_trump`, or `call_blind` without looking, for four times the points.
    Everyone may `exchange` up to three cards, and must then follow colour. High cards win (`eleven_high`)
    until someone plays a 1 and declares that low cards do (`one_high`).


    The [manual](manual) explains [states and moves](manual/format), [online matches](manual/sessions)
    and [errors](manual/errors).'
  title: Schiri
  version: 3.0.0
servers:
- url: /
  description: The server of this document
security: []
components:
  securitySchemes:
    apiKey:
      type: apiKey
      in: header
      name: X-API-Key
      description: Needed only where the operator has set keys. An owner key also counts as the admin
        token of the sessions that were made under its name. If a token is entered too, only the token
        counts.
    token:
      type: http
      scheme: bearer
      description: A seat's, the spectator's or the admin's token of a session.
  schemas:
    FieldErrorParams:
      description: The facts of a field error. Its code says which of them are there.
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
        count:
          type: integer
        expected:
          type: string
        field:
          type: string
        value:
          type: string
        numbers:
          type: array
          items:
            type: string
    FieldError:
      type: object
      properties:
        pointer:
          type: string
          description: An RFC 6901 pointer into the body.
        code:
          type: string
          description: 'Stable. A later release may add codes.


            Known values:

            - `required`: The field is missing or null.

            - `unknown_field`: There is no such field.

            - `unknown_value`: There is no card, move or other choice with the name `value`.

            - `not_allowed`: The field or its value is valid elsewhere, but not here.

            - `wrong_type`: The value is not of the JSON Schema type `expected`.

            - `out_of_range`: The number is not from `min` to `max`.

            - `text_length`: The text does not have `min` to `max` characters.

            - `entry_count`: The list or object does not have `min` to `max` entries.

            - `bad_text`: The text is blank, or holds a control character or half a character.

            - `duplicate`: The list holds `value` twice.

            - `needs_field`: This depends on `field`, which is missing or has another value.

            - `conflict`: This contradicts `field`.

            - `too_many_moves`: The request covers more than `max` moves.

            - `uneven_rows`: This row of a layout has `count` cells, but the first has `max`.

            - `missing_numbers`: The layout lacks these `numbers`.

            - `unreachable`: No path of numbers leads from field 1 of the layout to `value`.

            - `later_format`: This server reads formats up to `max`.

            - `impossible`: No match can reach this, for the cause in the problem''s `defect`.

            - `invalid`: The field has another fault, which only `detail` names.'
        params:
          $ref: '#/components/schemas/FieldErrorParams'
        detail:
          type: string
          description: The cause, for a developer, in English.
      required: [code, detail, params, pointer]
    ViolationParams:
      description: The facts in a violation's message, so that an app can word it itself.
      type: object
      properties:
        card:
          type: string
          description: The card at fault, or the white 24 if it was led.
        cards:
          type: array
          description: The hand, or those of its cards that follow colour.
          items:
            type: string
        colour:
          type: string
          description: The colour to follow.
        trump:
          type: string
          description: A colour that may be played instead of following.
        field:
          type: string
        seat:
          type: integer
          minimum: 0
          description: The seat that is to move, or that has the card.
        phase:
          type: string
        limit:
          type: integer
          description: The figure that the rule sets, or a hand's size.
        points:
          type: integer
          description: The mover's total.
        count:
          type: integer
          description: How many cards were named.
        place:
          type: string
          description: 'Where the card is: hand, discards, trick, board or stock.'
        trick:
          type: integer
          description: The trick's number in this round, from 1.
    Violation:
      description: The rule that a move breaks; null if it breaks none.
      type: [object, 'null']
      properties:
        code:
          type: string
          description: 'Stable. A later release may add codes.


            Either game:

            - `game_over`: The match is over.

            - `not_your_turn`: It is another player''s turn.

            - `card_not_in_hand`: The card is not in your hand.


            Rucki Zucki:

            - `own_joker`: Whoever laid the joker cannot swap it back.

            - `field_not_playable`: The joker needs a number field or a joker field of the board.

            - `field_occupied`: A card already lies on the field.

            - `not_adjacent`: No card lies next to the field.

            - `stock_empty`: The draw pile is empty.

            - `already_laid`: You cannot draw in a turn in which you have laid a card.

            - `must_lay_or_draw`: In each turn you must lay a card or draw one.


            24:

            - `wrong_phase`: The move belongs to another part of the round.

            - `blind_needs_25`: Calling blind needs 25 points or more.

            - `exchange_locked`: With 6 points or fewer you cannot exchange cards.

            - `too_many_cards`: At most three cards can be exchanged.

            - `drop_out_locked`: With 12 points or fewer you cannot drop out.

            - `too_few_players`: At least two players must stay in.

            - `must_follow_colour`: You hold a card of the led colour, so you must follow it.

            - `order_needs_one`: Only a 1 can declare whether high or low cards win.

            - `trump_change_off`: In this match, trump cannot be changed.

            - `trump_needs_two`: Only a 2 can change trump.

            - `trump_fixed_by_blind`: After a blind call, trump cannot be changed.

            - `declare_needs_lead`: You may declare only when you lead a trick.


            Following a real table:

            - `card_elsewhere`: The card is known to lie somewhere else.

            - `revoked`: The card proves that its holder has failed to follow colour.'
        message:
          type: string
          description: For the player, by Accept-Language.
        index:
          type: integer
          description: The move's position; 0 if it is alone.
        params:
          $ref: '#/components/schemas/ViolationParams'
      required: [code, index, message, params]
    Problem:
      description: Why a request was refused (RFC 9457). Branch on the code.
      type: object
      properties:
        type:
          type: string
          description: Always about:blank.
        title:
          type: string
          description: The status in words.
        status:
          type: integer
        code:
          type: string
          description: Stable. Each response lists its codes.
        detail:
          type: string
          description: The cause, for a developer, in English.
        docs:
          type: string
          description: 'Where this server''s manual explains the code: a path.'
        errors:
          type: array
          description: The fields at fault.
          items:
            $ref: '#/components/schemas/FieldError'
        violation:
          description: 'With illegal_move: the rule broken.'
          $ref: '#/components/schemas/Violation'
        defect:
          type: string
          description: 'With impossible_state: the contradiction.


            Known values:

            - `duplicate_card`: A card is in two places.

            - `card_count`: There are more or fewer cards than the deck has.

            - `player_count`: The game is not for this many players.

            - `no_such_seat`: A seat''s number is not one of this match.

            - `per_seat_length`: A list does not have one entry per seat.

            - `past_the_end`: The match would have ended before this.

            - `sheet_order`: A row of the sheet is out of order, or for a round to come.

            - `total_too_high`: A total is more than any match could give.

            - `wrong_turn`: It cannot be this seat''s turn, or nobody''s.

            - `hand_size`: A hand''s size does not fit the phase or the tricks.

            - `stock_size`: The stock''s size does not fit the phase or the exchanges to come.

            - `empty_board`: No card lies on the board.

            - `disconnected_board`: The cards on the board do not hang together.

            - `misplaced_joker`: The joker lies on a laid number, or on no playable field.

            - `phase_mismatch`: Something has happened that the phase does not allow yet.

            - `trump_mismatch`: Trump does not fit the phase or a blind call.

            - `discard_count`: A seat has put down more cards than it may.

            - `seats_out`: These seats cannot have dropped out.

            - `trick_count`: The tricks, or the cards in one, do not add up.

            - `trick_order`: A trick''s cards were not played in seat order.

            - `bad_declaration`: A card declares an order or a trump that it cannot.'
        message:
          type: string
          description: 'With impossible_state at a real table: the cause, for players.'
        current_version:
          type: integer
          description: 'With version_conflict: the session''s version.'
      required: [code, detail, status, title, type]
    Move:
      description: A move of either game. Its type decides which other fields it has.
      type: object
      properties:
        type:
          type: string
          enum: [lay, lay_joker, draw, end_turn, call_blind, look, call_trump, exchange, stay, drop_out,
            play]
        card:
          type: string
          description: For lay (such as "26") and play (such as "red-7").
        field:
          type: string
          description: 'Rucki Zucki: For lay_joker: where the joker goes.'
          pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker-[1-4]|stock)$
        cards:
          type: array
          description: '24: For exchange: the cards to put down. /moves/observe takes "?" for an unseen
            card.'
          maxItems: 64
          items:
            type: string
            pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$
        colour:
          type: string
          description: '24: For call_trump: the colour called.'
          enum: [blue, yellow, green, red]
        order:
          type: string
          description: '24: For play: the order that a 1 may declare.'
          enum: [eleven_high, one_high]
        trump:
          type: string
          description: '24: For play: what a 2 may declare with two_changes_trump.'
          enum: [blue, yellow, green, red]
      required: [type]
    SheetRow:
      description: The points of one scored round.
      type: object
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        points:
          type: array
          description: Per seat.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
      required: [points, round]
    Options:
      description: A game's options. An answer has all options of its game, but starting_points, losing_points
        and points_limit only if they are set.
      type: object
      properties:
        board:
          type: string
          description: 'Rucki Zucki: The board to play on. Default: blue.'
          enum: [blue, red, custom]
        layout:
          type: [array, 'null']
          description: 'Rucki Zucki: The rows of the board "custom", all equally long. They hold each
            number once, at most one "stock", up to four joker fields, and "" for a gap.'
          maxItems: 12
          items:
            type: array
            maxItems: 12
            items:
              type: string
              pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker-[1-4]|stock|)$
        rounds:
          type: integer
          minimum: 1
          maximum: 200
          description: 'Rucki Zucki: How many rounds are played. Default: one per player.'
        swap_own_joker:
          type: [boolean, 'null']
          description: 'Rucki Zucki: The seat that laid the joker may swap it back too.'
        joker_anywhere:
          type: [boolean, 'null']
          description: 'Rucki Zucki: The joker needs no occupied neighbour.'
        points_limit:
          type: integer
          minimum: 1
          maximum: 10000
          description: 'Rucki Zucki: The match also ends at this total. With it, rounds defaults to 200.'
        two_changes_trump:
          type: [boolean, 'null']
          description: '24: Whoever plays a 2 may change trump.'
        drop_out:
          type: [boolean, 'null']
          description: '24: Seats may drop out of a round after the exchange.'
        no_drop_out_at_12:
          type: [boolean, 'null']
          description: '24: A seat with 12 points or fewer must stay. Needs drop_out.'
        no_exchange_at_6:
          type: [boolean, 'null']
          description: '24: A seat with 6 points or fewer cannot exchange cards.'
        blind_from_25:
          type: [boolean, 'null']
          description: '24: Calling blind needs 25 points or more.'
        caller_penalty_doubled:
          type: [boolean, 'null']
          description: '24: A caller without a trick pays double. Default: true.'
        trump_any_time:
          type: [boolean, 'null']
          description: '24: A trump may be played even when holding the led colour.'
        declare_on_lead_only:
          type: [boolean, 'null']
          description: '24: Only a led 1 or 2 may declare.'
        max_rounds:
          type: integer
          minimum: 1
          maximum: 200
          description: '24: The match ends after this round at the latest.'
        starting_points:
          type: integer
          minimum: 1
          maximum: 100
          description: '24: Every seat''s first total. Default: 24.'
        losing_points:
          type: integer
          minimum: 2
          maximum: 1000
          description: '24: A total that reaches this loses and ends the match. It is above starting_points,
            and by default twice that.'
    Joker:
      description: 'Rucki Zucki: the joker on the board; null unless it lies there.'
      type: [object, 'null']
      properties:
        field:
          type: string
          pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker-[1-4]|stock)$
        seat:
          type: [integer, 'null']
          minimum: 0
          description: Who laid it; null if it was the opening card.
      required: [field]
    PlayedCard:
      description: A card in a trick.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        card:
          type: string
          pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24)$
        order:
          type: string
          description: The order that a 1 declares, if any.
          enum: [eleven_high, one_high]
        trump:
          type: string
          description: The trump colour that a 2 declares, if any.
          enum: [blue, yellow, green, red]
      required: [card, seat]
    Trick:
      description: A finished trick.
      type: object
      properties:
        plays:
          type: array
          description: In the order played.
          maxItems: 16
          items:
            $ref: '#/components/schemas/PlayedCard'
        winner:
          type: integer
          minimum: 0
      required: [plays, winner]
    State:
      description: A complete state, or a view in which hidden cards are "?" and the seed is null. Answers
        carry every field of their game, and none of the other's. In a request, scores default to the
        starting totals, won to zeros, and lists that name no default to empty ones.
      type: object
      properties:
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
        hands:
          type: array
          description: One list per seat; "?" is a face-down card. Sets the player count.
          items:
            type: array
            items:
              type: string
        format:
          type: integer
          minimum: 1
          maximum: 1
          description: 'The version of this document. Default: 1.'
        seed:
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          description: Decides every deal. Null in a view.
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The present round, or the last once the match is over. Default: 1.'
        dealer:
          type: [integer, 'null']
          minimum: 0
          description: Who has dealt. By default the last seat deals first, and then each in turn.
        scores:
          type: array
          description: The totals before this round, or at the match's end.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        conceded:
          type: array
          description: The seats that can no longer win. Written only if any.
          maxItems: 16
          items:
            type: integer
            minimum: 0
        sheet:
          type: array
          description: The scored rounds, in order. Early ones may be missing.
          maxItems: 200
          items:
            $ref: '#/components/schemas/SheetRow'
        turn:
          type: [integer, 'null']
          minimum: 0
          description: The seat to move. Required, and null only when over.
        options:
          $ref: '#/components/schemas/Options'
        waived:
          type: array
          description: The violation codes that /moves/observe lets pass in this round. Written only if
            any.
          items:
            type: string
        phase:
          type: string
          description: 'Default: open in Rucki Zucki, play in 24.'
          enum: [open, laying, last_lay, over, blind, trump, exchange, drop, play]
        stock:
          type: array
          description: 'Top card first. Default: one "?" for each card that is nowhere else.'
          items:
            type: string
        laid:
          type: array
          description: 'Rucki Zucki: The numbered cards on the board.'
          maxItems: 64
          items:
            type: string
            pattern: ^([1-9]|[1-3][0-9]|4[0-6])$
        joker:
          $ref: '#/components/schemas/Joker'
        trump:
          type: [string, 'null']
          description: '24: The trump colour in this trick; null before the call.'
          enum: [blue, yellow, green, red, null]
        blind:
          type: [boolean, 'null']
          description: '24: Whether trump was called blind.'
        order:
          type: string
          description: '24: Which cards win this trick. Default: eleven_high.'
          enum: [eleven_high, one_high]
        discards:
          type: array
          description: '24: Cards put down, per seat.'
          maxItems: 16
          items:
            type: array
            maxItems: 64
            items:
              type: string
              pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$
        out:
          type: array
          description: '24: The seats that dropped out. They keep their hands.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
        won:
          type: array
          description: '24: Tricks taken, per seat.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 1000000
        trick:
          type: array
          description: '24: The cards on the table, in the order played.'
          maxItems: 16
          items:
            $ref: '#/components/schemas/PlayedCard'
        tricks:
          type: array
          description: '24: This round''s finished tricks, in order. Early ones may be missing.'
          maxItems: 16
          items:
            $ref: '#/components/schemas/Trick'
      required: [game, hands]
    ValidateRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        move:
          description: One move. Send this or moves.
          $ref: '#/components/schemas/Move'
        moves:
          type: array
          maxItems: 2000
          description: A chain, judged in order and all or nothing. Send this or move.
          items:
            $ref: '#/components/schemas/Move'
        seat:
          type: [integer, 'null']
          minimum: 0
          description: Who is asking. Each move must be that seat's, and is judged by its view.
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
        explain:
          type: [boolean, 'null']
          description: Adds cards to a preview. /moves/validate ignores it.
      required: [state]
      additionalProperties: false
    Verdict:
      type: object
      properties:
        valid:
          type: boolean
        violation:
          $ref: '#/components/schemas/Violation'
      required: [valid]
    LegalRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        seat:
          type: [integer, 'null']
          minimum: 0
          description: 'Who is asking. Default: the seat to move.'
        explain:
          type: [boolean, 'null']
          description: Also say for each card of the hand whether it can be used, and why not.
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
      required: [state]
      additionalProperties: false
    CardVerdict:
      type: object
      properties:
        card:
          type: string
        playable:
          type: boolean
          description: Whether a legal move uses the card.
        violation:
          $ref: '#/components/schemas/Violation'
        opened_by:
          type: array
          description: 'Rucki Zucki, for a card that lacks a neighbour: the number cards that can be laid
            before it in this turn, and that would each make it playable. Left out if none would.'
          items:
            type: string
      required: [card, playable]
    LegalAnswer:
      type: object
      properties:
        moves:
          type: array
          description: The legal moves. Another seat, or a finished match, has none.
          items:
            $ref: '#/components/schemas/Move'
        turn:
          type: [integer, 'null']
          minimum: 0
          description: The seat to move; null when over.
        labels:
          type: array
          description: 'With describe: each move in words, in order.'
          items:
            type: string
        cards:
          type: array
          description: 'With explain: a verdict on each card of the hand.'
          items:
            $ref: '#/components/schemas/CardVerdict'
      required: [moves]
    PreviewState:
      description: The mover's view after the moves, with the fields of a State. Null if a move is illegal
        or if the moves end the round.
      type: [object, 'null']
      properties:
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
        hands:
          type: array
          description: One list per seat; "?" is a face-down card. Sets the player count.
          items:
            type: array
            items:
              type: string
        format:
          type: integer
          minimum: 1
          maximum: 1
          description: 'The version of this document. Default: 1.'
        seed:
          type: [string, 'null']
          minLength: 1
          maxLength: 128
          description: Decides every deal. Null in a view.
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The present round, or the last once the match is over. Default: 1.'
        dealer:
          type: [integer, 'null']
          minimum: 0
          description: Who has dealt. By default the last seat deals first, and then each in turn.
        scores:
          type: array
          description: The totals before this round, or at the match's end.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        conceded:
          type: array
          description: The seats that can no longer win. Written only if any.
          maxItems: 16
          items:
            type: integer
            minimum: 0
        sheet:
          type: array
          description: The scored rounds, in order. Early ones may be missing.
          maxItems: 200
          items:
            $ref: '#/components/schemas/SheetRow'
        turn:
          type: [integer, 'null']
          minimum: 0
          description: The seat to move. Required, and null only when over.
        options:
          $ref: '#/components/schemas/Options'
        waived:
          type: array
          description: The violation codes that /moves/observe lets pass in this round. Written only if
            any.
          items:
            type: string
        phase:
          type: string
          description: 'Default: open in Rucki Zucki, play in 24.'
          enum: [open, laying, last_lay, over, blind, trump, exchange, drop, play]
        stock:
          type: array
          description: 'Top card first. Default: one "?" for each card that is nowhere else.'
          items:
            type: string
        laid:
          type: array
          description: 'Rucki Zucki: The numbered cards on the board.'
          maxItems: 64
          items:
            type: string
            pattern: ^([1-9]|[1-3][0-9]|4[0-6])$
        joker:
          $ref: '#/components/schemas/Joker'
        trump:
          type: [string, 'null']
          description: '24: The trump colour in this trick; null before the call.'
          enum: [blue, yellow, green, red, null]
        blind:
          type: [boolean, 'null']
          description: '24: Whether trump was called blind.'
        order:
          type: string
          description: '24: Which cards win this trick. Default: eleven_high.'
          enum: [eleven_high, one_high]
        discards:
          type: array
          description: '24: Cards put down, per seat.'
          maxItems: 16
          items:
            type: array
            maxItems: 64
            items:
              type: string
              pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$
        out:
          type: array
          description: '24: The seats that dropped out. They keep their hands.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
        won:
          type: array
          description: '24: Tricks taken, per seat.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 1000000
        trick:
          type: array
          description: '24: The cards on the table, in the order played.'
          maxItems: 16
          items:
            $ref: '#/components/schemas/PlayedCard'
        tricks:
          type: array
          description: '24: This round''s finished tricks, in order. Early ones may be missing.'
          maxItems: 16
          items:
            $ref: '#/components/schemas/Trick'
      required: [game, hands]
    Reason:
      description: Why a seat gets its points. In 24, points = (penalty - tricks) * factor.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        points:
          type: integer
        cards:
          type: array
          description: 'Rucki Zucki: the cards left in the hand.'
          items:
            type: string
        tricks:
          type: integer
          description: '24: tricks taken.'
        factor:
          type: integer
          description: '24: 4 if blind, 2 if yellow was trump last, else 1.'
        penalty:
          type: integer
          description: '24: 6 for no trick, 12 for the caller, else 0.'
        dropped_out:
          type: boolean
          description: '24: whether the seat had dropped out.'
      required: [points, seat]
    Event:
      description: Something that happened. Its type decides which other fields it has.
      type: object
      properties:
        type:
          type: string
          description: 'Ignore types that you do not know. Known values: conceded, dealt, discarded, drawn,
            dropped_out, joker_taken, laid, match_over, order_changed, played, round_scored, round_started,
            stayed, timed_out, trick_won, trump_called, trump_changed, turn_ended, undone.'
        index:
          type: integer
          description: The position of the move that caused it.
        seat:
          type: [integer, 'null']
          minimum: 0
          description: Who acted, won the trick, conceded or ran out of time. In round_started it is the
            dealer, and for an opening card null. order_changed, trump_changed, round_scored and match_over
            have none.
        round:
          type: integer
          description: In round_started and round_scored.
        cards:
          type: array
          description: In dealt, drawn and discarded. Other seats see "?". It may be empty.
          items:
            type: string
        card:
          type: string
          description: In laid and played.
        field:
          type: string
          description: In laid.
        trump:
          type: string
          description: In trump_called and trump_changed, and in played if it was declared.
        forfeited:
          type: boolean
          description: In timed_out, if the seat has lost the match by that.
        blind:
          type: boolean
          description: In trump_called.
        order:
          type: string
          description: In order_changed, and in played if it was declared.
        points:
          type: array
          description: 'In round_scored: what each seat adds.'
          items:
            type: integer
        scores:
          type: array
          description: In round_scored and match_over.
          items:
            type: integer
        reasons:
          type: array
          description: In round_scored.
          items:
            $ref: '#/components/schemas/Reason'
        winners:
          type: array
          description: In match_over.
          items:
            type: integer
            minimum: 0
        losers:
          type: array
          description: In match_over.
          items:
            type: integer
            minimum: 0
        text:
          type: string
          description: 'With describe: the event as a sentence.'
        cause:
          type: string
          description: 'With describe, in round_scored: why the round ended.'
        lines:
          type: array
          description: 'With describe, in round_scored: how each seat''s points came about.'
          items:
            type: string
      required: [index, type]
    Preview:
      type: object
      properties:
        valid:
          type: boolean
        events:
          type: array
          description: What would happen, as the mover sees it, up to the round's scoring.
          items:
            $ref: '#/components/schemas/Event'
        legal_moves:
          type: array
          description: The mover's next moves; none if the turn has passed or a "?" was drawn.
          items:
            $ref: '#/components/schemas/Move'
        violation:
          $ref: '#/components/schemas/Violation'
        state:
          $ref: '#/components/schemas/PreviewState'
        labels:
          type: array
          description: 'With describe: each move in words, in order.'
          items:
            type: string
        cards:
          type: array
          description: 'With explain: the mover''s hand after the moves. It is empty if state is null,
            or if the turn goes on with a "?" in the hand.'
          items:
            $ref: '#/components/schemas/CardVerdict'
      required: [events, legal_moves, valid]
    BotSeat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        level:
          type: string
          description: 'How well the bot plays. Default: steady.'
          enum: [random, easy, steady, strong]
      required: [seat]
      additionalProperties: false
    ApplyRequest:
      description: Moves to be made. They may be left out if one of the bots is to move.
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        move:
          description: One move. Send this or moves.
          $ref: '#/components/schemas/Move'
        moves:
          type: array
          maxItems: 2000
          description: A chain, judged in order and all or nothing. Send this or move.
          items:
            $ref: '#/components/schemas/Move'
        seat:
          type: [integer, 'null']
          minimum: 0
          description: Who is asking. Each move must be that seat's, and is judged by its view.
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
        views:
          type: [boolean, 'null']
          description: Also answer with what each seat may be told.
        explain:
          type: [boolean, 'null']
          description: 'With views: add cards to the mover''s entry.'
        bots:
          type: array
          description: The seats that bots play, until a person is to move. One must be left for a person.
          maxItems: 16
          items:
            $ref: '#/components/schemas/BotSeat'
      required: [state]
      additionalProperties: false
    SeatView:
      description: All that one seat may be told; safe to forward to it.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        state:
          $ref: '#/components/schemas/State'
        events:
          type: array
          description: What happened, in order.
          items:
            $ref: '#/components/schemas/Event'
        legal_moves:
          type: array
          description: Its legal moves; none unless it is to move.
          items:
            $ref: '#/components/schemas/Move'
        labels:
          type: array
          description: 'With describe: each move in words, in order.'
          items:
            type: string
        cards:
          type: array
          description: 'With explain: a verdict on each of its cards, if it is to move.'
          items:
            $ref: '#/components/schemas/CardVerdict'
      required: [events, legal_moves, seat, state]
    ApplyAnswer:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        moves:
          type: array
          description: Every move that was made, the request's first. Append them to the match's record.
          items:
            $ref: '#/components/schemas/Move'
        events:
          type: array
          description: What happened, in order, hidden cards included.
          items:
            $ref: '#/components/schemas/Event'
        views:
          type: array
          description: 'With views: one per seat.'
          items:
            $ref: '#/components/schemas/SeatView'
      required: [events, moves, state]
    SuggestRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        level:
          type: string
          description: 'How well the bot plays. Default: steady.'
          enum: [random, easy, steady, strong]
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
        seed:
          type: string
          minLength: 1
          maxLength: 128
          description: Varies the choices of random and strong. It has nothing to do with the deal.
      required: [state]
      additionalProperties: false
    SuggestAnswer:
      type: object
      properties:
        moves:
          type: array
          description: A chain that can be sent as it is; empty when the match is over.
          items:
            $ref: '#/components/schemas/Move'
        labels:
          type: array
          description: 'With describe: each move in words, in order.'
          items:
            type: string
      required: [moves]
    Setup:
      description: What it takes to begin a match.
      type: object
      properties:
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
        players:
          type: integer
          minimum: 2
          maximum: 6
          description: 'Rucki Zucki: 2 to 6. 24: 2 to 5.'
        options:
          $ref: '#/components/schemas/Options'
        seed:
          type: string
          minLength: 1
          maxLength: 128
          description: 'Decides every deal. Default: 128 random bits.'
        dealer:
          type: [integer, 'null']
          minimum: 0
          description: 'Who deals first. Default: the last seat.'
        views:
          type: [boolean, 'null']
          description: Also answer with what each seat may be told.
        explain:
          type: [boolean, 'null']
          description: 'With views: add cards to the mover''s entry.'
        bots:
          type: array
          description: The seats that bots play, until a person is to move. One must be left for a person.
          maxItems: 16
          items:
            $ref: '#/components/schemas/BotSeat'
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
      required: [game, players]
      additionalProperties: false
    StateAnswer:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        moves:
          type: array
          description: Every move that was made, the request's first. Append them to the match's record.
            Only POST /states gives these, if it is sent bots or views.
          items:
            $ref: '#/components/schemas/Move'
        events:
          type: array
          description: What happened, in order, hidden cards included. Only POST /states gives these,
            if it is sent bots or views.
          items:
            $ref: '#/components/schemas/Event'
        views:
          type: array
          description: 'With views: one per seat.'
          items:
            $ref: '#/components/schemas/SeatView'
      required: [state]
    ConcedeRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        seat:
          type: integer
          minimum: 0
          description: Who gives up. Name it in bots too, if a bot is to play on.
        views:
          type: [boolean, 'null']
          description: Also answer with what each seat may be told.
        explain:
          type: [boolean, 'null']
          description: 'With views: add cards to the mover''s entry.'
        bots:
          type: array
          description: The seats that bots play, until a person is to move. One must be left for a person.
          maxItems: 16
          items:
            $ref: '#/components/schemas/BotSeat'
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
      required: [seat, state]
      additionalProperties: false
    ViewRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        seat:
          type: [integer, 'null']
          minimum: 0
          description: Whose view; null or absent for a spectator's.
      required: [state]
      additionalProperties: false
    PictureRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        seat:
          type: [integer, 'null']
          minimum: 0
          description: 'Draw only what this seat may see. Default: all that the state holds.'
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
      required: [state]
      additionalProperties: false
    FirstViewRequest:
      type: object
      properties:
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
        players:
          type: integer
          minimum: 2
          maximum: 6
          description: 'Rucki Zucki: 2 to 6. 24: 2 to 5.'
        options:
          $ref: '#/components/schemas/Options'
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The present round, or the last once the match is over. Default: 1.'
        dealer:
          type: [integer, 'null']
          minimum: 0
          description: Who has dealt. By default the last seat deals first, and then each in turn.
        scores:
          type: array
          description: The totals before this round, or at the match's end.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        conceded:
          type: array
          description: The seats that can no longer win. Written only if any.
          maxItems: 16
          items:
            type: integer
            minimum: 0
        opening:
          type: string
          description: The card that was turned up. Rucki Zucki needs it.
        waive:
          type: array
          description: Violation codes that this table does not enforce for the rest of the round.
          items:
            type: string
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
      required: [game, players]
      additionalProperties: false
    Shown:
      description: Cards that are now known to be in a seat's hand.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        cards:
          type: array
          items:
            type: string
        at:
          type: [integer, 'null']
          minimum: 0
          maximum: 2000
          description: 'How many of the moves had been made when these cards became known. Default: 0.'
      required: [cards, seat]
      additionalProperties: false
    ObserveRequest:
      description: Send moves, shown cards or waivers, or several of these. An exchange may put down "?".
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        move:
          description: One move. Send this or moves.
          $ref: '#/components/schemas/Move'
        moves:
          type: array
          maxItems: 2000
          description: A chain, judged in order and all or nothing. Send this or move.
          items:
            $ref: '#/components/schemas/Move'
        seat:
          type: [integer, 'null']
          minimum: 0
          description: Who has made the moves, so that a missed turn is noticed.
        shown:
          type: array
          description: Each card takes the place of a "?".
          maxItems: 250
          items:
            $ref: '#/components/schemas/Shown'
        waive:
          type: array
          description: Violation codes that this table does not enforce for the rest of the round.
          items:
            type: string
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
      required: [state]
      additionalProperties: false
    ObservedTally:
      description: A body for /scores/round; null until the round ends. In Rucki Zucki, replace each "?"
        in hands, or send sums in their place.
      type: [object, 'null']
      properties:
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The present round, or the last once the match is over. Default: 1.'
        dealer:
          type: [integer, 'null']
          minimum: 0
          description: Who has dealt. By default the last seat deals first, and then each in turn.
        scores:
          type: array
          description: The totals before this round, or at the match's end.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        conceded:
          type: array
          description: The seats that can no longer win. Written only if any.
          maxItems: 16
          items:
            type: integer
            minimum: 0
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
        options:
          $ref: '#/components/schemas/Options'
        waived:
          type: array
          description: The violation codes that /moves/observe lets pass in this round. Written only if
            any.
          items:
            type: string
        hands:
          type: array
          description: 'Rucki Zucki: The cards left, per seat. Send this or sums.'
          maxItems: 16
          items:
            type: array
            maxItems: 64
            items:
              type: string
              pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$
        sums:
          type: array
          description: 'Rucki Zucki: What each seat''s cards add up to, with 100 for the joker.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 1000000
        won:
          type: array
          description: '24: Tricks taken, per seat.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 1000000
        trump:
          type: string
          description: '24: The last trump colour. Required unless blind.'
          enum: [blue, yellow, green, red]
        blind:
          type: [boolean, 'null']
          description: '24: Whether trump was called blind.'
        out:
          type: array
          description: '24: The seats that dropped out.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
      required: [game]
    Observation:
      type: object
      properties:
        valid:
          type: boolean
        events:
          type: array
          description: What has happened, up to the round's scoring.
          items:
            $ref: '#/components/schemas/Event'
        legal_moves:
          type: array
          description: The next mover's moves; none unless that whole hand is known.
          items:
            $ref: '#/components/schemas/Move'
        remarks:
          type: array
          description: The violations that were waived.
          items:
            $ref: '#/components/schemas/Violation'
        violation:
          $ref: '#/components/schemas/Violation'
        state:
          $ref: '#/components/schemas/PreviewState'
        labels:
          type: array
          description: 'With describe: each move in words, in order.'
          items:
            type: string
        tally:
          $ref: '#/components/schemas/ObservedTally'
      required: [events, legal_moves, remarks, valid]
    ScoresRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
      required: [state]
      additionalProperties: false
    PendingPoints:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        points:
          type: integer
      required: [points, seat]
    ScoresAnswer:
      type: object
      properties:
        scores:
          type: array
          description: The totals, per seat.
          items:
            type: integer
        over:
          type: boolean
        winners:
          type: array
          description: Empty until over.
          items:
            type: integer
            minimum: 0
        losers:
          type: array
          description: Empty until over.
          items:
            type: integer
            minimum: 0
        sheet:
          type: array
          items:
            $ref: '#/components/schemas/SheetRow'
        pending:
          type: array
          description: What this round would add now, for each seat whose points no hidden card affects.
          items:
            $ref: '#/components/schemas/PendingPoints'
      required: [losers, over, pending, scores, sheet, winners]
    Tally:
      description: How a round ended, and where the match stood before it. Rucki Zucki needs hands or
        sums; 24 needs won and trump.
      type: object
      properties:
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The present round, or the last once the match is over. Default: 1.'
        dealer:
          type: [integer, 'null']
          minimum: 0
          description: Who has dealt. By default the last seat deals first, and then each in turn.
        scores:
          type: array
          description: The totals before this round, or at the match's end.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        conceded:
          type: array
          description: The seats that can no longer win. Written only if any.
          maxItems: 16
          items:
            type: integer
            minimum: 0
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
        options:
          $ref: '#/components/schemas/Options'
        waived:
          type: array
          description: The violation codes that /moves/observe lets pass in this round. Written only if
            any.
          items:
            type: string
        hands:
          type: array
          description: 'Rucki Zucki: The cards left, per seat. Send this or sums.'
          maxItems: 16
          items:
            type: array
            maxItems: 64
            items:
              type: string
              pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$
        sums:
          type: array
          description: 'Rucki Zucki: What each seat''s cards add up to, with 100 for the joker.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 1000000
        won:
          type: array
          description: '24: Tricks taken, per seat.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 1000000
        trump:
          type: string
          description: '24: The last trump colour. Required unless blind.'
          enum: [blue, yellow, green, red]
        blind:
          type: [boolean, 'null']
          description: '24: Whether trump was called blind.'
        out:
          type: array
          description: '24: The seats that dropped out.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
      required: [game]
    RoundScore:
      type: object
      properties:
        scores:
          type: array
          description: The totals, per seat.
          items:
            type: integer
        over:
          type: boolean
        winners:
          type: array
          description: Empty until over.
          items:
            type: integer
            minimum: 0
        losers:
          type: array
          description: Empty until over.
          items:
            type: integer
            minimum: 0
        points:
          type: array
          description: What this round adds, per seat.
          items:
            type: integer
        reasons:
          type: array
          description: Per seat.
          items:
            $ref: '#/components/schemas/Reason'
        next_round:
          type: [integer, 'null']
          description: Null when over.
        next_dealer:
          type: [integer, 'null']
          minimum: 0
          description: Null when over.
        lines:
          type: array
          description: 'With describe: how each seat''s points came about.'
          items:
            type: string
        names:
          type: array
          description: 'With describe: the names that lines uses.'
          items:
            type: string
        why_over:
          type: string
          description: 'With describe, once the match is over: why it has ended.'
      required: [losers, over, points, reasons, scores, winners]
    JudgeRequest:
      type: object
      properties:
        plays:
          type: array
          description: The whole trick, in the order played.
          maxItems: 16
          items:
            $ref: '#/components/schemas/PlayedCard'
        trump:
          type: string
          description: The trump colour during this trick.
          enum: [blue, yellow, green, red]
        game:
          type: string
          enum: [twenty-four]
        order:
          type: string
          description: 'The order during this trick. Default: eleven_high.'
          enum: [eleven_high, one_high]
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
      required: [plays, trump]
      additionalProperties: false
    Judgement:
      type: object
      properties:
        winner:
          type: integer
          minimum: 0
        card:
          type: string
          description: The winning card.
        reason:
          type: string
          description: 'Known values: only_trump, best_trump, only_of_led_colour, best_of_led_colour.'
        message:
          type: string
          description: The reason as a sentence.
        next_trump:
          type: string
          description: What holds in the next trick, after this one's declarations.
        next_order:
          type: string
          description: What holds in the next trick, after this one's declarations.
      required: [card, message, next_order, next_trump, reason, winner]
    Concession:
      description: A seat has resigned, or was forfeited.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        at:
          type: integer
          minimum: 0
          maximum: 50000
          description: How many moves came before it.
        ends:
          type: [boolean, 'null']
          description: Whether the match ended with it.
      required: [at, seat]
    RecordSummary:
      description: Who played, and how it ended. A replay takes its names, and works out the rest again.
      type: object
      properties:
        names:
          type: array
          description: Per seat.
          items:
            type: [string, 'null']
            format: string-or-null
        status:
          type: string
          description: over or abandoned.
        ending:
          type: [string, 'null']
          description: 'Null until the end. Known values: played_out, resigned, forfeited, abandoned.'
        scores:
          type: array
          description: The totals of the scored rounds.
          items:
            type: integer
        winners:
          type: array
          items:
            type: integer
            minimum: 0
        losers:
          type: array
          items:
            type: integer
            minimum: 0
        created_at:
          type: [string, 'null']
          format: date-time
          description: Null if the session is older than 1.1.0.
        ended_at:
          type: [string, 'null']
          format: date-time
        by_bot:
          type: array
          description: The positions of the moves that a bot made, also in a person's place.
          items:
            type: integer
    ReplayRequest:
      description: A record, and how much of it to replay.
      type: object
      properties:
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
        players:
          type: integer
          minimum: 2
          maximum: 6
          description: 'Rucki Zucki: 2 to 6. 24: 2 to 5.'
        seed:
          type: string
          minLength: 1
          maxLength: 128
          description: The seed that decided every deal.
        options:
          $ref: '#/components/schemas/Options'
        dealer:
          type: [integer, 'null']
          minimum: 0
          description: 'Who deals first. Default: the last seat.'
        views:
          type: [boolean, 'null']
          description: Also answer with what each seat may be told.
        explain:
          type: [boolean, 'null']
          description: 'With views: add cards to the mover''s entry.'
        moves:
          type: array
          maxItems: 50000
          description: The moves in order.
          items:
            $ref: '#/components/schemas/Move'
        conceded:
          type: array
          description: Who has resigned or was forfeited, in order. Written only if anyone has.
          maxItems: 16
          items:
            $ref: '#/components/schemas/Concession'
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
        summary:
          $ref: '#/components/schemas/RecordSummary'
        format:
          type: integer
          minimum: 1
          maximum: 1
          description: 'The version of this document. Default: 1.'
        upto:
          type: [integer, 'null']
          minimum: 0
          maximum: 50000
          description: 'How many moves to replay. Default: all.'
      required: [game, players, seed]
      additionalProperties: false
    ReplayAnswer:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        events:
          type: array
          description: What the replayed moves caused, hidden cards included.
          items:
            $ref: '#/components/schemas/Event'
        views:
          type: array
          description: 'With views: one per seat.'
          items:
            $ref: '#/components/schemas/SeatView'
      required: [events, state]
    RankRequest:
      description: A move or a chain is optional here. If given, it is among the choices.
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        move:
          description: One move. Send this or moves.
          $ref: '#/components/schemas/Move'
        moves:
          type: array
          maxItems: 2000
          description: A chain, judged in order and all or nothing. Send this or move.
          items:
            $ref: '#/components/schemas/Move'
        seed:
          type: string
          minLength: 1
          maxLength: 128
          description: Varies the guessed deals. It has nothing to do with the real one.
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
      required: [state]
      additionalProperties: false
    Choice:
      description: What the mover could do, and how that went in playouts with steady players.
      type: object
      properties:
        moves:
          type: array
          description: A chain that can be sent as it is.
          items:
            $ref: '#/components/schemas/Move'
        cost:
          type: number
          description: By how many points it is worse than the best choice, beyond what could be luck.
            It weighs the mover's points, the others' and the match's outcome. The other figures decide
            nothing.
        grade:
          type: string
          description: 'The first choice is best, and the others go by cost. In rucki-zucki: good from
            0, inaccuracy from 2, mistake from 16, blunder from 48. In twenty-four: good from 0, inaccuracy
            from 0.5, mistake from 1, blunder from 3.'
        points:
          type: number
          description: The points that the mover can expect from this round.
        win_chance:
          type: number
          description: The chance to win the match, from 0 to 1. A shared win counts in part. It is never
            above the best choice's.
        loss:
          type: number
          description: How far win_chance is below the best choice's.
        margin:
          type: number
          description: The margin of error of loss, at 95% confidence.
        points_loss:
          type: number
          description: How many more points it should take in this round than the best choice.
        label:
          type: string
          description: 'With describe: the choice in words.'
        text:
          type: string
          description: 'With describe: what it costs, and why.'
      required: [cost, grade, loss, margin, moves, points, win_chance]
    Ranking:
      type: object
      properties:
        choices:
          type: array
          description: The cheapest comes first. A forced move stands alone, and a finished match has
            none.
          items:
            $ref: '#/components/schemas/Choice'
      required: [choices]
    ReviewRequest:
      description: A record, and whose turns to judge.
      type: object
      properties:
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
        players:
          type: integer
          minimum: 2
          maximum: 6
          description: 'Rucki Zucki: 2 to 6. 24: 2 to 5.'
        seed:
          type: string
          minLength: 1
          maxLength: 128
          description: The seed that decided every deal.
        seat:
          type: integer
          minimum: 0
        options:
          $ref: '#/components/schemas/Options'
        dealer:
          type: [integer, 'null']
          minimum: 0
          description: 'Who deals first. Default: the last seat.'
        views:
          type: [boolean, 'null']
          description: Also answer with what each seat may be told.
        explain:
          type: [boolean, 'null']
          description: 'With views: add cards to the mover''s entry.'
        moves:
          type: array
          maxItems: 50000
          description: The moves in order.
          items:
            $ref: '#/components/schemas/Move'
        conceded:
          type: array
          description: Who has resigned or was forfeited, in order. Written only if anyone has.
          maxItems: 16
          items:
            $ref: '#/components/schemas/Concession'
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
        summary:
          $ref: '#/components/schemas/RecordSummary'
        format:
          type: integer
          minimum: 1
          maximum: 1
          description: 'The version of this document. Default: 1.'
        upto:
          type: [integer, 'null']
          minimum: 0
          maximum: 50000
          description: 'How many moves to replay. Default: all.'
        after:
          type: [integer, 'null']
          minimum: -1
          maximum: 50000
          description: 'Only turns that begin after this position in the moves. Default: all.'
      required: [game, players, seat, seed]
      additionalProperties: false
    Decision:
      description: A turn in which the seat had a choice. The state is its view before that turn.
      type: object
      properties:
        index:
          type: integer
          description: The position of the turn's first move.
        round:
          type: integer
        state:
          $ref: '#/components/schemas/State'
        played:
          $ref: '#/components/schemas/Choice'
        best:
          $ref: '#/components/schemas/Choice'
        by_bot:
          type: boolean
          description: Whether a bot made any of its moves.
      required: [best, by_bot, index, played, round, state]
    Review:
      type: object
      properties:
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
        next_after:
          type: [integer, 'null']
          description: Send this as after for the next page. Null at the end.
      required: [decisions]
    PlayerRange:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
      required: [max, min]
    OptionRange:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
      required: [max, min]
    OptionInfo:
      description: All that a set-up screen needs for one option.
      type: object
      properties:
        title:
          type: string
        description:
          type: string
        type:
          type: string
          description: boolean, integer, string or array.
        default:
          description: Null where the description gives the default.
        range:
          description: An integer's limits.
          $ref: '#/components/schemas/OptionRange'
        choices:
          type: array
          description: A string's values.
          items:
            type: string
        labels:
          type: array
          description: Each choice in words, in order.
          items:
            type: string
        needs:
          type: [string, 'null']
          description: A boolean option that must be on if this one is.
      required: [description, title, type]
    ViolationInfo:
      type: object
      properties:
        code:
          type: string
        meaning:
          type: string
      required: [code, meaning]
    Boards:
      description: 'Rucki Zucki: each named board''s rows.'
      type: object
      properties:
        blue:
          type: array
          items:
            type: array
            items:
              type: string
        red:
          type: array
          items:
            type: array
            items:
              type: string
    GameInfo:
      description: One game. Its texts follow Accept-Language.
      type: object
      properties:
        game:
          type: string
          description: The name to use in requests.
        title:
          type: string
        how_to_play:
          type: array
          description: The rules, in paragraphs.
          items:
            type: string
        players:
          $ref: '#/components/schemas/PlayerRange'
        cards:
          type: array
          description: In deck order.
          items:
            type: string
        move_types:
          type: array
          items:
            type: string
        options:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/OptionInfo'
        violation_codes:
          type: array
          items:
            type: string
        violations:
          type: array
          items:
            $ref: '#/components/schemas/ViolationInfo'
        deciding_totals:
          type: array
          description: The match ends when a total gets to one of these.
          items:
            type: integer
        boards:
          $ref: '#/components/schemas/Boards'
      required: [cards, game, how_to_play, move_types, options, players, title, violation_codes, violations]
    GameList:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameInfo'
      required: [games]
    BatchItem:
      type: object
      properties:
        path:
          type: string
          enum: [/moves/validate, /moves/legal, /moves/preview, /moves/apply, /states/concede, /states/view,
            /scores, /states/observe, /moves/observe]
        body:
          description: The body that this route takes.
      required: [body, path]
      additionalProperties: false
    BatchRequest:
      type: object
      properties:
        requests:
          type: array
          description: They may have 10000 moves in all, those of bots included.
          maxItems: 500
          items:
            $ref: '#/components/schemas/BatchItem'
      additionalProperties: false
    BatchResponse:
      type: object
      properties:
        status:
          type: integer
          description: The status that it would have had alone.
        body:
          description: That route's answer, or a problem.
      required: [body, status]
    BatchAnswer:
      type: object
      properties:
        responses:
          type: array
          description: One per request, in order.
          items:
            $ref: '#/components/schemas/BatchResponse'
      required: [responses]
    StreamMessage:
      description: The data of one Server-Sent Event.
      type: object
      properties:
        version:
          type: integer
        state:
          $ref: '#/components/schemas/State'
        legal_moves:
          type: array
          description: Empty unless this token's seat is to move.
          items:
            $ref: '#/components/schemas/Move'
        events:
          type: array
          description: What happened, in order.
          items:
            $ref: '#/components/schemas/Event'
        labels:
          type: array
          description: 'With describe: each move in words, in order.'
          items:
            type: string
      required: [events, legal_moves, state, version]
    Hint:
      type: object
      properties:
        choices:
          type: array
          description: The cheapest comes first. A forced move stands alone, and a finished match has
            none.
          items:
            $ref: '#/components/schemas/Choice'
        version:
          type: integer
          description: The session's version at the time.
      required: [choices, version]
    Clock:
      description: A time limit. When it is up, a steady bot plays the seat's turn.
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 604800
          description: How long a seat may take to move.
        misses:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'A seat is away after this many timeouts in a row. Default: 3.'
      required: [seconds]
      additionalProperties: false
    SessionSetup:
      type: object
      properties:
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
          description: Required without a record.
        players:
          type: integer
          minimum: 2
          maximum: 6
          description: 'Rucki Zucki: 2 to 6. 24: 2 to 5. Required without a record.'
        options:
          $ref: '#/components/schemas/Options'
        seed:
          type: string
          minLength: 1
          maxLength: 128
          description: 'Decides every deal. Default: 128 random bits.'
        dealer:
          type: [integer, 'null']
          minimum: 0
          description: 'Who deals first. Default: the last seat.'
        bots:
          type: array
          description: The seats that bots play, until a person is to move. One must be left for a person.
          maxItems: 16
          items:
            $ref: '#/components/schemas/BotSeat'
        seating:
          type: string
          description: host (the default) gives a trusted server every token. invite gives out invites
            instead and takes no seed, so that the creator can see no hand.
          enum: [host, invite]
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type: [string, 'null']
            minLength: 1
            maxLength: 40
            format: string-or-null
        start:
          type: string
          description: 'With when_full, the session is waiting until every seat has joined. Default: now.'
          enum: [now, when_full]
        clock:
          $ref: '#/components/schemas/Clock'
        bot_delay:
          type: [number, 'null']
          minimum: 0
          maximum: 10
          description: 'Above 0, each bot turn is a version of its own, this many seconds after the one
            before. Default: 0.'
        reissue:
          type: [boolean, 'null']
          description: 'Whether the admin may reissue a seat. Default: with host seating only.'
        metadata:
          type: object
          description: Your own short texts, shown to the admin and in webhooks only.
          additionalProperties:
            type: string
        tags:
          type: array
          description: Labels such as "user:42", by which an owner key finds it. They show like metadata.
          maxItems: 16
          items:
            type: string
            minLength: 1
            maxLength: 64
        ttl:
          type: integer
          minimum: 60
          maximum: 2147483647
          description: 'Seconds without a move until it expires, up to the server''s limit. Default: the
            server''s setting.'
        rematch_policy:
          type: string
          description: 'With when_all_ask, the rematch is waiting until every person still seated has
            asked, or the admin starts it. Default: at_once.'
          enum: [at_once, when_all_ask, 'off']
        record_for:
          type: string
          description: 'admin keeps the record, and so the seed, from the players. Default: everyone.'
          enum: [everyone, admin]
        undo:
          type: [boolean, 'null']
          description: Whether moves can be taken back, which can show coming cards.
        hints:
          type: [boolean, 'null']
          description: 'Whether a seat may ask for a hint. Default: true.'
        absence:
          type: string
          description: With forfeit, a seat that leaves a running match or becomes away has lost it. With
            bot, the default, a bot plays on and may still win for it.
          enum: [bot, forfeit]
        record:
          description: The session starts where this record ends. It brings its own game, players, options,
            dealer and seed, so it needs host seating. Its names count unless the request has any.
          $ref: '#/components/schemas/ReplayRequest'
      additionalProperties: false
    CreatedSession:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
          description: Always 0, the deal. If a bot begins, its moves may already be version 1.
        admin_token:
          type: string
          description: The token that manages the session. It sees no hand.
        spectator_token:
          type: string
          description: A token that sees no hand.
        tokens:
          type: array
          description: Each seat's token, or null for a bot. Only with host seating.
          items:
            type: [string, 'null']
            format: string-or-null
        invites:
          type: array
          description: Each seat's invite, or null for a bot. Only with invite seating.
          items:
            type: [string, 'null']
            format: string-or-null
      required: [admin_token, id, spectator_token, version]
    SeatInfo:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        display_name:
          type: string
          description: The name to show, which texts use too. No two seats have the same.
        joined:
          type: boolean
          description: Whether the seat is taken.
        away:
          type: boolean
          description: Whether a bot stands in, after too many missed deadlines.
        left:
          type: boolean
          description: Whether the player has left for good.
        resigned:
          type: boolean
          description: Whether the seat has resigned or forfeited.
        ready:
          type: boolean
          description: False while a rematch waits for this person to ask.
        name:
          type: [string, 'null']
          description: The name as it was given, if any.
        bot:
          type: [string, 'null']
          description: The bot's level; null for a person.
        forfeited:
          type: boolean
          description: Whether the seat has forfeited.
      required: [away, display_name, joined, left, ready, resigned, seat]
    ListedSession:
      description: A session in an owner's list. It holds no card and no token.
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
        status:
          type: string
          description: 'Known values: waiting, running, over, abandoned.'
        version:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatInfo'
        scores:
          type: array
          description: Each seat's total.
          items:
            type: integer
        winners:
          type: array
          description: Empty until the match is over.
          items:
            type: integer
            minimum: 0
        tags:
          type: array
          items:
            type: string
        metadata:
          type: object
          additionalProperties:
            type: string
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          description: When the session expires if nobody moves.
        losers:
          type: array
          description: The seats that have conceded or, in 24, have reached the losing total.
          items:
            type: integer
            minimum: 0
        ending:
          type: [string, 'null']
          description: 'Null until the end. Known values: played_out, resigned, forfeited, abandoned.'
        turn:
          type: [integer, 'null']
          minimum: 0
          description: The seat to move; null unless the session is running.
        deadline:
          type: [string, 'null']
          format: date-time
          description: When the mover's time is up. Correct your own clock by the Date header.
      required: [created_at, expires_at, game, id, metadata, scores, seats, status, tags, version, winners]
    SessionPage:
      type: object
      properties:
        sessions:
          type: array
          description: Newest first. A page may be short, or empty, and still not be the last.
          items:
            $ref: '#/components/schemas/ListedSession'
        next_cursor:
          type: [string, 'null']
          description: Null on the last page.
      required: [sessions]
    LastRound:
      description: The latest round_scored event; null until there is one.
      type: [object, 'null']
      properties:
        type:
          type: string
          description: Ignore types that you do not know.
        index:
          type: integer
          description: The position of the move that caused it.
        round:
          type: integer
          description: In round_started and round_scored.
        points:
          type: array
          description: 'In round_scored: what each seat adds.'
          items:
            type: integer
        scores:
          type: array
          description: In round_scored and match_over.
          items:
            type: integer
        reasons:
          type: array
          description: In round_scored.
          items:
            $ref: '#/components/schemas/Reason'
        text:
          type: string
          description: 'With describe: the event as a sentence.'
        cause:
          type: string
          description: 'With describe, in round_scored: why the round ended.'
        lines:
          type: array
          description: 'With describe, in round_scored: how each seat''s points came about.'
          items:
            type: string
      required: [index, type]
    Session:
      description: A session as one token's holder may see it.
      type: object
      properties:
        version:
          type: integer
        state:
          $ref: '#/components/schemas/State'
        legal_moves:
          type: array
          description: Empty unless this token's seat is to move.
          items:
            $ref: '#/components/schemas/Move'
        id:
          type: string
        status:
          type: string
          description: 'Known values: waiting, running, over, abandoned.'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatInfo'
        seating:
          type: string
          description: 'How seats are given: host or invite.'
        expires_at:
          type: string
          format: date-time
          description: When the session expires if nobody moves.
        stream_token:
          type: string
          description: A read-only token for the stream's URL.
        winners:
          type: array
          description: Empty until the match is over.
          items:
            type: integer
            minimum: 0
        losers:
          type: array
          description: The seats that have conceded or, in 24, have reached the losing total.
          items:
            type: integer
            minimum: 0
        reissue:
          type: boolean
          description: Whether the admin may reissue a seat, and so see its hand.
        undo:
          type: boolean
          description: Whether moves can be taken back, which can show cards.
        hints:
          type: boolean
          description: Whether a seat may ask for a hint.
        rematch_policy:
          type: string
          description: 'When a rematch begins: at_once, when_all_ask or off.'
        record_for:
          type: string
          description: 'Who gets the record: everyone or admin.'
        labels:
          type: array
          description: 'With describe: each move in words, in order.'
          items:
            type: string
        seat:
          type: [integer, 'null']
          minimum: 0
          description: Null for a spectator, the admin and a player who has left.
        last_round:
          $ref: '#/components/schemas/LastRound'
        seed_hash:
          type: [string, 'null']
          description: SHA-256 of the seed in hex; null if the creator chose the seed.
        deadline:
          type: [string, 'null']
          format: date-time
          description: When the mover's time is up. Correct your own clock by the Date header.
        ending:
          type: [string, 'null']
          description: 'Null until the end. Known values: played_out, resigned, forfeited, abandoned.'
        rematch:
          type: [string, 'null']
          description: The rematch's id, once there is one.
        metadata:
          type: object
          description: Only the admin gets this.
          additionalProperties:
            type: string
        tags:
          type: array
          description: Only the admin gets these.
          items:
            type: string
        absence:
          type: string
          description: 'If a seat leaves or is away: with bot a bot plays it, with forfeit it loses.'
        startable_at:
          type: [string, 'null']
          format: date-time
          description: When the players who have asked for this waiting rematch may start it.
        rematch_of:
          type: [string, 'null']
          description: In a rematch, the id of the session before it.
      required: [expires_at, hints, id, legal_moves, losers, record_for, reissue, rematch_policy, seating,
        seats, state, status, stream_token, undo, version, winners]
    Rematch:
      type: object
      properties:
        id:
          type: string
          description: The rematch's id. The same tokens work.
      required: [id]
    SessionMoves:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The version that the seat has seen.
        move:
          description: One move. Send this or moves.
          $ref: '#/components/schemas/Move'
        moves:
          type: array
          maxItems: 2000
          description: A chain, judged in order and all or nothing. Send this or move.
          items:
            $ref: '#/components/schemas/Move'
      required: [version]
      additionalProperties: false
    SessionAfterMoves:
      type: object
      properties:
        version:
          type: integer
        state:
          $ref: '#/components/schemas/State'
        legal_moves:
          type: array
          description: Empty unless this token's seat is to move.
          items:
            $ref: '#/components/schemas/Move'
        id:
          type: string
        status:
          type: string
          description: 'Known values: waiting, running, over, abandoned.'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatInfo'
        seating:
          type: string
          description: 'How seats are given: host or invite.'
        expires_at:
          type: string
          format: date-time
          description: When the session expires if nobody moves.
        stream_token:
          type: string
          description: A read-only token for the stream's URL.
        winners:
          type: array
          description: Empty until the match is over.
          items:
            type: integer
            minimum: 0
        losers:
          type: array
          description: The seats that have conceded or, in 24, have reached the losing total.
          items:
            type: integer
            minimum: 0
        reissue:
          type: boolean
          description: Whether the admin may reissue a seat, and so see its hand.
        undo:
          type: boolean
          description: Whether moves can be taken back, which can show cards.
        hints:
          type: boolean
          description: Whether a seat may ask for a hint.
        rematch_policy:
          type: string
          description: 'When a rematch begins: at_once, when_all_ask or off.'
        record_for:
          type: string
          description: 'Who gets the record: everyone or admin.'
        events:
          type: array
          description: What happened, in order.
          items:
            $ref: '#/components/schemas/Event'
        labels:
          type: array
          description: 'With describe: each move in words, in order.'
          items:
            type: string
        seat:
          type: [integer, 'null']
          minimum: 0
          description: Null for a spectator, the admin and a player who has left.
        last_round:
          $ref: '#/components/schemas/LastRound'
        seed_hash:
          type: [string, 'null']
          description: SHA-256 of the seed in hex; null if the creator chose the seed.
        deadline:
          type: [string, 'null']
          format: date-time
          description: When the mover's time is up. Correct your own clock by the Date header.
        ending:
          type: [string, 'null']
          description: 'Null until the end. Known values: played_out, resigned, forfeited, abandoned.'
        rematch:
          type: [string, 'null']
          description: The rematch's id, once there is one.
        metadata:
          type: object
          description: Only the admin gets this.
          additionalProperties:
            type: string
        tags:
          type: array
          description: Only the admin gets these.
          items:
            type: string
        absence:
          type: string
          description: 'If a seat leaves or is away: with bot a bot plays it, with forfeit it loses.'
        startable_at:
          type: [string, 'null']
          format: date-time
          description: When the players who have asked for this waiting rematch may start it.
        rematch_of:
          type: [string, 'null']
          description: In a rematch, the id of the session before it.
      required: [events, expires_at, hints, id, legal_moves, losers, record_for, reissue, rematch_policy,
        seating, seats, state, status, stream_token, undo, version, winners]
    UndoRequest:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The session's present version.
      required: [version]
      additionalProperties: false
    Record:
      description: A match from its first deal on.
      type: object
      properties:
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
        players:
          type: integer
          description: How many seats there were.
        seed:
          type: string
          minLength: 1
          maxLength: 128
          description: The seed that decided every deal.
        moves:
          type: array
          description: The moves in order, without those that were taken back.
          items:
            $ref: '#/components/schemas/Move'
        options:
          $ref: '#/components/schemas/Options'
        dealer:
          type: [integer, 'null']
          minimum: 0
          description: Who dealt first.
        conceded:
          type: array
          description: Who has resigned or was forfeited, in order. Written only if anyone has.
          items:
            $ref: '#/components/schemas/Concession'
        summary:
          $ref: '#/components/schemas/RecordSummary'
      required: [game, moves, players, seed]
    InvitationRequest:
      type: object
      properties:
        invite:
          type: string
          minLength: 1
          maxLength: 128
          description: One of the invites from POST /sessions.
      required: [invite]
      additionalProperties: false
    ClockInfo:
      type: [object, 'null']
      properties:
        seconds:
          type: integer
        misses:
          type: integer
      required: [misses, seconds]
    Invitation:
      description: The session and the seat that an invite is for.
      type: object
      properties:
        game:
          type: string
          enum: [rucki-zucki, twenty-four]
        options:
          $ref: '#/components/schemas/Options'
        status:
          type: string
          description: 'Known values: waiting, running, over, abandoned.'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatInfo'
        seat:
          type: integer
          minimum: 0
          description: The seat that the invite is for.
        usable:
          type: boolean
          description: Whether the invite works for joining.
        hints:
          type: boolean
          description: Whether a seat may ask for a hint.
        absence:
          type: string
          description: 'If a seat leaves or is away: with bot a bot plays it, with forfeit it loses.'
        clock:
          $ref: '#/components/schemas/ClockInfo'
      required: [game, hints, options, seat, seats, status, usable]
    JoinRequest:
      type: object
      properties:
        invite:
          type: string
          minLength: 1
          maxLength: 128
          description: One of the invites from POST /sessions.
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: Shown to the other seats, as plain text.
      required: [invite]
      additionalProperties: false
    JoinAnswer:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        token:
          type: string
      required: [seat, token]
    ResignRequest:
      description: The body may be left out.
      type: object
      properties:
        stay:
          type: [boolean, 'null']
          description: Keep the seat for the rematch, and lose only this match.
      additionalProperties: false
    Reissued:
      type: object
      properties:
        invite:
          type: string
          description: The new invite. Only with invite seating.
        token:
          type: string
          description: The new token. Only with host seating.
    Update:
      type: object
      properties:
        version:
          type: integer
        events:
          type: array
          description: What happened, in order.
          items:
            $ref: '#/components/schemas/Event'
      required: [events, version]
    UpdatePage:
      type: object
      properties:
        updates:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Update'
        has_more:
          type: boolean
          description: Whether more versions follow these.
      required: [has_more, updates]
    Health:
      type: object
      properties:
        status:
          type: string
          description: Always "ok". A failed check is a problem.
      required: [status]
  examples:
    invalid_json:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: invalid_json
        detail: 'The body is not JSON: Expecting value: line 1 column 1 (char 0).'
        docs: /manual/errors#invalid_json
    bad_request:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: bad_request
        detail: The body is shorter than its Content-Length.
        docs: /manual/errors#bad_request
    api_key_required:
      value:
        type: about:blank
        title: Unauthorized
        status: 401
        code: api_key_required
        detail: This server wants a key for this route, and the header X-API-Key is missing.
        docs: /manual/errors#api_key_required
    request_timeout:
      value:
        type: about:blank
        title: Request Timeout
        status: 408
        code: request_timeout
        detail: The body did not arrive within 0.5 seconds.
        docs: /manual/errors#request_timeout
    body_too_large:
      value:
        type: about:blank
        title: Request Entity Too Large
        status: 413
        code: body_too_large
        detail: The body is larger than the limit of 1048576 bytes.
        docs: /manual/errors#body_too_large
    unsupported_encoding:
      value:
        type: about:blank
        title: Unsupported Media Type
        status: 415
        code: unsupported_encoding
        detail: The request has a `Content-Encoding`; send the body as it is.
        docs: /manual/errors#unsupported_encoding
    invalid_request:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: invalid_request
        detail: '/options/dropout: Unknown option "dropout". The nearest valid one is "drop_out".'
        docs: /manual/errors#invalid_request
        errors:
        - pointer: /options/dropout
          code: unknown_field
          params: {}
          detail: Unknown option "dropout". The nearest valid one is "drop_out".
    nested_too_deeply:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: nested_too_deeply
        detail: Lists and objects are nested more than 16 levels deep.
        docs: /manual/errors#nested_too_deeply
    impossible_state:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: impossible_state
        detail: '/state/turn: Seat 1 plays next in this trick.'
        docs: /manual/errors#impossible_state
        errors:
        - pointer: /state/turn
          code: impossible
          params: {}
          detail: Seat 1 plays next in this trick.
        defect: wrong_turn
    unsupported_format:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: unsupported_format
        detail: '/state/format: This server reads format 1, not format 2.'
        docs: /manual/errors#unsupported_format
        errors:
        - pointer: /state/format
          code: later_format
          params:
            max: 1
          detail: This server reads format 1, not format 2.
    hidden_information:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: hidden_information
        detail: Seat 1 is to move, and its hand holds a face-down card.
        docs: /manual/errors#hidden_information
    overloaded:
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: overloaded
        detail: This worker has too much of this work waiting; retry after `Retry-After`.
        docs: /manual/errors#overloaded
    illegal_move:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: illegal_move
        detail: 'You cannot do that now: the first cards have not been dealt yet.'
        docs: /manual/errors#illegal_move
        violation:
          code: wrong_phase
          message: 'You cannot do that now: the first cards have not been dealt yet.'
          index: 0
          params:
            phase: blind
    rate_limited:
      value:
        type: about:blank
        title: Too Many Requests
        status: 429
        code: rate_limited
        detail: Over the limit of 1 per 1 minute. Try again in 60 seconds.
        docs: /manual/errors#rate_limited
    not_found:
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: not_found
        detail: There is no such session, or it has expired.
        docs: /manual/errors#not_found
    idempotency_key_reused:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: idempotency_key_reused
        detail: This `Idempotency-Key` has been used with another body.
        docs: /manual/errors#idempotency_key_reused
    store_unavailable:
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: store_unavailable
        detail: The session store cannot be used now; retry after `Retry-After`.
        docs: /manual/errors#store_unavailable
    unauthorized:
      value:
        type: about:blank
        title: Unauthorized
        status: 401
        code: unauthorized
        detail: 'Send the token as the header "Authorization: Bearer <token>".'
        docs: /manual/errors#unauthorized
    session_damaged:
      value:
        type: about:blank
        title: Gone
        status: 410
        code: session_damaged
        detail: The stored session cannot be read. It can only be deleted.
        docs: /manual/errors#session_damaged
    forbidden:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: forbidden
        detail: This needs the admin token. The request also has an owner key, but only the token counts.
          Send the key alone.
        docs: /manual/errors#forbidden
    invite_used:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: invite_used
        detail: 'The invite''s seat is taken: its token has been used.'
        docs: /manual/errors#invite_used
    session_abandoned:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: session_abandoned
        detail: The session was abandoned and takes no more moves or players.
        docs: /manual/errors#session_abandoned
    not_started:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_started
        detail: No person has joined yet, and bots do not play alone.
        docs: /manual/errors#not_started
    version_conflict:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: version_conflict
        detail: The session is at version 0. Fetch it and decide again.
        docs: /manual/errors#version_conflict
        current_version: 0
    too_many_streams:
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: too_many_streams
        detail: This worker takes no more streams now; retry after `Retry-After`.
        docs: /manual/errors#too_many_streams
    not_your_turn:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_your_turn
        detail: This is for the seat that is to move.
        docs: /manual/errors#not_your_turn
    nothing_to_undo:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: nothing_to_undo
        detail: No move of a person is left that could be taken back.
        docs: /manual/errors#nothing_to_undo
    too_many_undos:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: too_many_undos
        detail: So much was taken back that the session's log is full; play on.
        docs: /manual/errors#too_many_undos
    match_over:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: match_over
        detail: The match is over, and its result stands.
        docs: /manual/errors#match_over
    match_running:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: match_running
        detail: This has to wait until the match is over or abandoned.
        docs: /manual/errors#match_running
    rematch_off:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: rematch_off
        detail: The session was made to have no rematch.
        docs: /manual/errors#rematch_off
    rematch_gone:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: rematch_gone
        detail: The rematch was deleted or has expired. Create a new session.
        docs: /manual/errors#rematch_gone
paths:
  /moves/validate:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: 26 lies next to 25'
                  value:
                    valid: true
                    violation: null
                rucki-zucki-refused:
                  summary: 'Rucki Zucki: no card lies next to 40, so it is refused'
                  value:
                    valid: false
                    violation:
                      code: not_adjacent
                      message: 'No card lies next to field 40: it must touch one at a side or a corner.'
                      index: 0
                      params:
                        field: '40'
                twenty-four-follow:
                  summary: '24: red 3 follows red'
                  value:
                    valid: true
                    violation: null
                twenty-four:
                  summary: '24: red is led, so the white 24 is refused'
                  value:
                    valid: false
                    violation:
                      code: must_follow_colour
                      message: 'You must follow red: you hold red 3.'
                      index: 0
                      params:
                        colour: red
                        cards: [red-3]
                rucki-zucki-turn:
                  summary: 'Rucki Zucki, step 2: is Ada''s whole turn valid in her view?'
                  value:
                    valid: true
                    violation: null
                twenty-four-turn:
                  summary: '24, step 2: is Ada''s whole turn valid in her view?'
                  value:
                    valid: true
                    violation: null
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
                hidden_information:
                  $ref: '#/components/examples/hidden_information'
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ValidateRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: 26 lies next to 25'
                value:
                  move:
                    type: lay
                    card: '26'
                  state:
                    game: rucki-zucki
                    turn: 0
                    hands:
                    - ['2', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
              rucki-zucki-refused:
                summary: 'Rucki Zucki: no card lies next to 40, so it is refused'
                value:
                  move:
                    type: lay
                    card: '40'
                  state:
                    game: rucki-zucki
                    turn: 0
                    hands:
                    - ['2', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
              twenty-four-follow:
                summary: '24: red 3 follows red'
                value:
                  move:
                    type: play
                    card: red-3
                  state:
                    game: twenty-four
                    turn: 1
                    trump: green
                    won: [2, 1, 1]
                    hands:
                    - ['?']
                    - [red-3, white-24]
                    - ['?', '?']
                    trick:
                    - seat: 0
                      card: red-1
                      order: one_high
              twenty-four:
                summary: '24: red is led, so the white 24 is refused'
                value:
                  move:
                    type: play
                    card: white-24
                  state:
                    game: twenty-four
                    turn: 1
                    trump: green
                    won: [2, 1, 1]
                    hands:
                    - ['?']
                    - [red-3, white-24]
                    - ['?', '?']
                    trick:
                    - seat: 0
                      card: red-1
                      order: one_high
              rucki-zucki-turn:
                summary: 'Rucki Zucki, step 2: is Ada''s whole turn valid in her view?'
                value:
                  seat: 0
                  moves:
                  - type: lay
                    card: '26'
                  - type: lay_joker
                    field: '33'
                  - type: lay
                    card: '28'
                  - type: lay
                    card: '40'
                  - type: end_turn
                  state:
                    format: 1
                    game: rucki-zucki
                    options:
                      board: blue
                      layout: null
                      rounds: 2
                      swap_own_joker: false
                      joker_anywhere: false
                    seed: null
                    round: 1
                    dealer: 2
                    turn: 0
                    phase: open
                    scores: [0, 0, 0]
                    sheet: []
                    hands:
                    - ['2', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                      '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                    laid: ['25']
                    joker: null
              twenty-four-turn:
                summary: '24, step 2: is Ada''s whole turn valid in her view?'
                value:
                  seat: 0
                  moves:
                  - type: exchange
                    cards: [blue-2, blue-7, green-1]
                  state:
                    format: 1
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 2
                    seed: null
                    round: 1
                    dealer: 1
                    turn: 0
                    phase: exchange
                    scores: [24, 24, 24]
                    sheet: []
                    hands:
                    - [blue-2, blue-7, yellow-2, green-1, green-10, green-11]
                    - ['?', '?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?', '?']
                    stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                      '?', '?', '?', '?', '?', '?', '?', '?', '?']
                    trump: yellow
                    blind: false
                    order: eleven_high
                    discards:
                    - []
                    - []
                    - ['?', '?', '?']
                    out: []
                    won: [0, 0, 0]
                    trick: []
                    tricks: []
      summary: Judge a move or a chain
      description: An illegal move is a 200 answer that names the first rule broken, with a sentence for
        the player. The mover's view is enough.
      tags: [moves]
      operationId: validateMoves
      security:
      - {}
      - apiKey: []
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
  /moves/legal:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegalAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: the first turn'
                  value:
                    turn: 0
                    moves:
                    - type: lay
                      card: '26'
                    - type: lay_joker
                      field: '19'
                    - type: lay_joker
                      field: '20'
                    - type: lay_joker
                      field: '21'
                    - type: lay_joker
                      field: '24'
                    - type: lay_joker
                      field: '26'
                    - type: lay_joker
                      field: '30'
                    - type: lay_joker
                      field: '31'
                    - type: lay_joker
                      field: '32'
                    - type: draw
                rucki-zucki-explained:
                  summary: 'Rucki Zucki: 26 opens 27'
                  value:
                    turn: 0
                    moves:
                    - type: lay
                      card: '26'
                    - type: draw
                    cards:
                    - card: '3'
                      playable: false
                      violation:
                        code: not_adjacent
                        message: 'No card lies next to field 3: it must touch one at a side or a corner.'
                        index: 0
                        params:
                          field: '3'
                    - card: '26'
                      playable: true
                      violation: null
                    - card: '27'
                      playable: false
                      violation:
                        code: not_adjacent
                        message: 'No card lies next to field 27: it must touch one at a side or a corner.'
                        index: 0
                        params:
                          field: '27'
                      opened_by: ['26']
                twenty-four:
                  summary: '24: grey out a hand'
                  value:
                    turn: 1
                    moves:
                    - type: play
                      card: red-3
                    cards:
                    - card: red-3
                      playable: true
                      violation: null
                    - card: white-24
                      playable: false
                      violation:
                        code: must_follow_colour
                        message: 'You must follow red: you hold red 3.'
                        index: 0
                        params:
                          colour: red
                          cards: [red-3]
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
                hidden_information:
                  $ref: '#/components/examples/hidden_information'
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LegalRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: the first turn'
                value:
                  state:
                    game: rucki-zucki
                    turn: 0
                    hands:
                    - ['2', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
              rucki-zucki-explained:
                summary: 'Rucki Zucki: 26 opens 27'
                value:
                  explain: true
                  state:
                    game: rucki-zucki
                    turn: 0
                    hands:
                    - ['3', '26', '27']
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
              twenty-four:
                summary: '24: grey out a hand'
                value:
                  explain: true
                  state:
                    game: twenty-four
                    turn: 1
                    trump: green
                    won: [2, 1, 1]
                    hands:
                    - ['?']
                    - [red-3, white-24]
                    - ['?', '?']
                    trick:
                    - seat: 0
                      card: red-1
                      order: one_high
      summary: List the legal moves
      description: Each can be sent back as it is. The mover's view is enough.
      tags: [moves]
      operationId: listLegalMoves
      security:
      - {}
      - apiKey: []
  /moves/preview:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: what may follow 26'
                  value:
                    valid: true
                    violation: null
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 3
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: null
                      round: 1
                      dealer: 2
                      turn: 0
                      phase: laying
                      scores: [0, 0, 0]
                      sheet: []
                      hands:
                      - ['2', '28', '40', joker]
                      - ['?', '?', '?', '?', '?']
                      - ['?', '?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      laid: ['25', '26']
                      joker: null
                    events:
                    - type: laid
                      index: 0
                      seat: 0
                      card: '26'
                      field: '26'
                    legal_moves:
                    - type: lay_joker
                      field: '19'
                    - type: lay_joker
                      field: '20'
                    - type: lay_joker
                      field: '21'
                    - type: lay_joker
                      field: '24'
                    - type: lay_joker
                      field: '27'
                    - type: lay_joker
                      field: '30'
                    - type: lay_joker
                      field: '31'
                    - type: lay_joker
                      field: '32'
                    - type: lay_joker
                      field: '33'
                    - type: end_turn
                twenty-four:
                  summary: '24: Ben follows red'
                  value:
                    valid: true
                    violation: null
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 200
                      seed: null
                      round: 1
                      dealer: 2
                      turn: 2
                      phase: play
                      scores: [24, 24, 24]
                      sheet: []
                      hands:
                      - ['?']
                      - [white-24]
                      - ['?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: green
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      - []
                      out: []
                      won: [2, 1, 1]
                      trick:
                      - seat: 0
                        card: red-1
                        order: one_high
                      - seat: 1
                        card: red-3
                      tricks: []
                    events:
                    - type: played
                      index: 0
                      seat: 1
                      card: red-3
                    legal_moves: []
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
                hidden_information:
                  $ref: '#/components/examples/hidden_information'
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ValidateRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: what may follow 26'
                value:
                  move:
                    type: lay
                    card: '26'
                  state:
                    game: rucki-zucki
                    turn: 0
                    hands:
                    - ['2', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
              twenty-four:
                summary: '24: Ben follows red'
                value:
                  move:
                    type: play
                    card: red-3
                  names: [Ada, Ben, null]
                  state:
                    game: twenty-four
                    turn: 1
                    trump: green
                    won: [2, 1, 1]
                    hands:
                    - ['?']
                    - [red-3, white-24]
                    - ['?', '?']
                    trick:
                    - seat: 0
                      card: red-1
                      order: one_high
      summary: Show what a move or a chain would do
      description: 'Use it to build a chain card by card, or to show a move before your server has confirmed
        it. It tells nothing that the mover''s view does not hold: a card that is drawn or dealt is "?".'
      tags: [moves]
      operationId: previewMoves
      security:
      - {}
      - apiKey: []
  /moves/apply:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplyAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki, step 3: Ada makes her turn, and the bots answer'
                  value:
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: demo-2033754
                      round: 1
                      dealer: 2
                      turn: 0
                      phase: open
                      scores: [0, 0, 0]
                      sheet: []
                      hands:
                      - ['2']
                      - ['11', '12']
                      - ['8', '10', '13', '16']
                      stock: ['21', '7', '29', '30', '1', '5', '19', '18', '37', '9', '31', '41', '46',
                        '34', '33', '22', '24', '42', '15', '43', '35', '20', '3', '36', '6', '14', '4',
                        '17', '23', '45', '32']
                      laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                      joker:
                        field: '33'
                        seat: 0
                    moves:
                    - type: lay
                      card: '26'
                    - type: lay_joker
                      field: '33'
                    - type: lay
                      card: '28'
                    - type: lay
                      card: '40'
                    - type: end_turn
                    - type: lay
                      card: '27'
                    - type: lay
                      card: '38'
                    - type: lay
                      card: '39'
                    - type: end_turn
                    - type: lay
                      card: '44'
                    - type: end_turn
                    events:
                    - type: laid
                      index: 0
                      seat: 0
                      card: '26'
                      field: '26'
                    - type: laid
                      index: 1
                      seat: 0
                      card: joker
                      field: '33'
                    - type: laid
                      index: 2
                      seat: 0
                      card: '28'
                      field: '28'
                    - type: laid
                      index: 3
                      seat: 0
                      card: '40'
                      field: '40'
                    - type: turn_ended
                      index: 4
                      seat: 0
                    - type: laid
                      index: 5
                      seat: 1
                      card: '27'
                      field: '27'
                    - type: laid
                      index: 6
                      seat: 1
                      card: '38'
                      field: '38'
                    - type: laid
                      index: 7
                      seat: 1
                      card: '39'
                      field: '39'
                    - type: turn_ended
                      index: 8
                      seat: 1
                    - type: laid
                      index: 9
                      seat: 2
                      card: '44'
                      field: '44'
                    - type: turn_ended
                      index: 10
                      seat: 2
                    views:
                    - seat: 0
                      state:
                        format: 1
                        game: rucki-zucki
                        options:
                          board: blue
                          layout: null
                          rounds: 2
                          swap_own_joker: false
                          joker_anywhere: false
                        seed: null
                        round: 1
                        dealer: 2
                        turn: 0
                        phase: open
                        scores: [0, 0, 0]
                        sheet: []
                        hands:
                        - ['2']
                        - ['?', '?']
                        - ['?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?']
                        laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                        joker:
                          field: '33'
                          seat: 0
                      events:
                      - type: laid
                        index: 0
                        seat: 0
                        card: '26'
                        field: '26'
                      - type: laid
                        index: 1
                        seat: 0
                        card: joker
                        field: '33'
                      - type: laid
                        index: 2
                        seat: 0
                        card: '28'
                        field: '28'
                      - type: laid
                        index: 3
                        seat: 0
                        card: '40'
                        field: '40'
                      - type: turn_ended
                        index: 4
                        seat: 0
                      - type: laid
                        index: 5
                        seat: 1
                        card: '27'
                        field: '27'
                      - type: laid
                        index: 6
                        seat: 1
                        card: '38'
                        field: '38'
                      - type: laid
                        index: 7
                        seat: 1
                        card: '39'
                        field: '39'
                      - type: turn_ended
                        index: 8
                        seat: 1
                      - type: laid
                        index: 9
                        seat: 2
                        card: '44'
                        field: '44'
                      - type: turn_ended
                        index: 10
                        seat: 2
                      legal_moves:
                      - type: draw
                    - seat: 1
                      state:
                        format: 1
                        game: rucki-zucki
                        options:
                          board: blue
                          layout: null
                          rounds: 2
                          swap_own_joker: false
                          joker_anywhere: false
                        seed: null
                        round: 1
                        dealer: 2
                        turn: 0
                        phase: open
                        scores: [0, 0, 0]
                        sheet: []
                        hands:
                        - ['?']
                        - ['11', '12']
                        - ['?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?']
                        laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                        joker:
                          field: '33'
                          seat: 0
                      events:
                      - type: laid
                        index: 0
                        seat: 0
                        card: '26'
                        field: '26'
                      - type: laid
                        index: 1
                        seat: 0
                        card: joker
                        field: '33'
                      - type: laid
                        index: 2
                        seat: 0
                        card: '28'
                        field: '28'
                      - type: laid
                        index: 3
                        seat: 0
                        card: '40'
                        field: '40'
                      - type: turn_ended
                        index: 4
                        seat: 0
                      - type: laid
                        index: 5
                        seat: 1
                        card: '27'
                        field: '27'
                      - type: laid
                        index: 6
                        seat: 1
                        card: '38'
                        field: '38'
                      - type: laid
                        index: 7
                        seat: 1
                        card: '39'
                        field: '39'
                      - type: turn_ended
                        index: 8
                        seat: 1
                      - type: laid
                        index: 9
                        seat: 2
                        card: '44'
                        field: '44'
                      - type: turn_ended
                        index: 10
                        seat: 2
                      legal_moves: []
                    - seat: 2
                      state:
                        format: 1
                        game: rucki-zucki
                        options:
                          board: blue
                          layout: null
                          rounds: 2
                          swap_own_joker: false
                          joker_anywhere: false
                        seed: null
                        round: 1
                        dealer: 2
                        turn: 0
                        phase: open
                        scores: [0, 0, 0]
                        sheet: []
                        hands:
                        - ['?']
                        - ['?', '?']
                        - ['8', '10', '13', '16']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?']
                        laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                        joker:
                          field: '33'
                          seat: 0
                      events:
                      - type: laid
                        index: 0
                        seat: 0
                        card: '26'
                        field: '26'
                      - type: laid
                        index: 1
                        seat: 0
                        card: joker
                        field: '33'
                      - type: laid
                        index: 2
                        seat: 0
                        card: '28'
                        field: '28'
                      - type: laid
                        index: 3
                        seat: 0
                        card: '40'
                        field: '40'
                      - type: turn_ended
                        index: 4
                        seat: 0
                      - type: laid
                        index: 5
                        seat: 1
                        card: '27'
                        field: '27'
                      - type: laid
                        index: 6
                        seat: 1
                        card: '38'
                        field: '38'
                      - type: laid
                        index: 7
                        seat: 1
                        card: '39'
                        field: '39'
                      - type: turn_ended
                        index: 8
                        seat: 1
                      - type: laid
                        index: 9
                        seat: 2
                        card: '44'
                        field: '44'
                      - type: turn_ended
                        index: 10
                        seat: 2
                      legal_moves: []
                twenty-four:
                  summary: '24, step 3: Ada makes her turn, and the bots answer'
                  value:
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 2
                      seed: demo
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: play
                      scores: [24, 24, 24]
                      sheet: []
                      hands:
                      - [blue-4, blue-8, yellow-2, yellow-7, green-10, green-11]
                      - [blue-6, blue-11, yellow-1, green-2, red-7, red-8]
                      - [blue-9, yellow-3, yellow-9, yellow-10, green-4]
                      stock: [red-10, yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11,
                        green-7, yellow-6, green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                      trump: yellow
                      blind: false
                      order: eleven_high
                      discards:
                      - [blue-2, blue-7, green-1]
                      - [blue-5, green-3, red-4]
                      - [green-8, red-2, red-9]
                      out: []
                      won: [0, 0, 0]
                      trick:
                      - seat: 2
                        card: white-24
                      tricks: []
                    moves:
                    - type: exchange
                      cards: [blue-2, blue-7, green-1]
                    - type: exchange
                      cards: [blue-5, green-3, red-4]
                    - type: play
                      card: white-24
                    events:
                    - type: discarded
                      index: 0
                      seat: 0
                      cards: [blue-2, blue-7, green-1]
                    - type: drawn
                      index: 0
                      seat: 0
                      cards: [blue-4, blue-8, yellow-7]
                    - type: discarded
                      index: 1
                      seat: 1
                      cards: [blue-5, green-3, red-4]
                    - type: drawn
                      index: 1
                      seat: 1
                      cards: [blue-11, green-2, red-8]
                    - type: played
                      index: 2
                      seat: 2
                      card: white-24
                    views:
                    - seat: 0
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: 0
                        phase: play
                        scores: [24, 24, 24]
                        sheet: []
                        hands:
                        - [blue-4, blue-8, yellow-2, yellow-7, green-10, green-11]
                        - ['?', '?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - [blue-2, blue-7, green-1]
                        - ['?', '?', '?']
                        - ['?', '?', '?']
                        out: []
                        won: [0, 0, 0]
                        trick:
                        - seat: 2
                          card: white-24
                        tricks: []
                      events:
                      - type: discarded
                        index: 0
                        seat: 0
                        cards: [blue-2, blue-7, green-1]
                      - type: drawn
                        index: 0
                        seat: 0
                        cards: [blue-4, blue-8, yellow-7]
                      - type: discarded
                        index: 1
                        seat: 1
                        cards: ['?', '?', '?']
                      - type: drawn
                        index: 1
                        seat: 1
                        cards: ['?', '?', '?']
                      - type: played
                        index: 2
                        seat: 2
                        card: white-24
                      legal_moves:
                      - type: play
                        card: yellow-2
                      - type: play
                        card: yellow-7
                    - seat: 1
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: 0
                        phase: play
                        scores: [24, 24, 24]
                        sheet: []
                        hands:
                        - ['?', '?', '?', '?', '?', '?']
                        - [blue-6, blue-11, yellow-1, green-2, red-7, red-8]
                        - ['?', '?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - ['?', '?', '?']
                        - [blue-5, green-3, red-4]
                        - ['?', '?', '?']
                        out: []
                        won: [0, 0, 0]
                        trick:
                        - seat: 2
                          card: white-24
                        tricks: []
                      events:
                      - type: discarded
                        index: 0
                        seat: 0
                        cards: ['?', '?', '?']
                      - type: drawn
                        index: 0
                        seat: 0
                        cards: ['?', '?', '?']
                      - type: discarded
                        index: 1
                        seat: 1
                        cards: [blue-5, green-3, red-4]
                      - type: drawn
                        index: 1
                        seat: 1
                        cards: [blue-11, green-2, red-8]
                      - type: played
                        index: 2
                        seat: 2
                        card: white-24
                      legal_moves: []
                    - seat: 2
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: 0
                        phase: play
                        scores: [24, 24, 24]
                        sheet: []
                        hands:
                        - ['?', '?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?', '?']
                        - [blue-9, yellow-3, yellow-9, yellow-10, green-4]
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - ['?', '?', '?']
                        - ['?', '?', '?']
                        - [green-8, red-2, red-9]
                        out: []
                        won: [0, 0, 0]
                        trick:
                        - seat: 2
                          card: white-24
                        tricks: []
                      events:
                      - type: discarded
                        index: 0
                        seat: 0
                        cards: ['?', '?', '?']
                      - type: drawn
                        index: 0
                        seat: 0
                        cards: ['?', '?', '?']
                      - type: discarded
                        index: 1
                        seat: 1
                        cards: ['?', '?', '?']
                      - type: drawn
                        index: 1
                        seat: 1
                        cards: ['?', '?', '?']
                      - type: played
                        index: 2
                        seat: 2
                        card: white-24
                      legal_moves: []
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.

            - `illegal_move`: A move breaks a rule; `violation` says which.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
                hidden_information:
                  $ref: '#/components/examples/hidden_information'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApplyRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki, step 3: Ada makes her turn, and the bots answer'
                value:
                  seat: 0
                  moves:
                  - type: lay
                    card: '26'
                  - type: lay_joker
                    field: '33'
                  - type: lay
                    card: '28'
                  - type: lay
                    card: '40'
                  - type: end_turn
                  bots:
                  - seat: 1
                  - seat: 2
                  views: true
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: rucki-zucki
                    options:
                      board: blue
                      layout: null
                      rounds: 2
                      swap_own_joker: false
                      joker_anywhere: false
                    seed: demo-2033754
                    round: 1
                    dealer: 2
                    turn: 0
                    phase: open
                    scores: [0, 0, 0]
                    sheet: []
                    hands:
                    - ['2', '26', '28', '40', joker]
                    - ['11', '12', '27', '38', '39']
                    - ['8', '10', '13', '16', '44']
                    stock: ['21', '7', '29', '30', '1', '5', '19', '18', '37', '9', '31', '41', '46',
                      '34', '33', '22', '24', '42', '15', '43', '35', '20', '3', '36', '6', '14', '4',
                      '17', '23', '45', '32']
                    laid: ['25']
                    joker: null
              twenty-four:
                summary: '24, step 3: Ada makes her turn, and the bots answer'
                value:
                  seat: 0
                  moves:
                  - type: exchange
                    cards: [blue-2, blue-7, green-1]
                  bots:
                  - seat: 1
                  - seat: 2
                  views: true
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 2
                    seed: demo
                    round: 1
                    dealer: 1
                    turn: 0
                    phase: exchange
                    scores: [24, 24, 24]
                    sheet: []
                    hands:
                    - [blue-2, blue-7, yellow-2, green-1, green-10, green-11]
                    - [blue-5, blue-6, yellow-1, green-3, red-4, red-7]
                    - [blue-9, yellow-3, yellow-9, yellow-10, green-4, white-24]
                    stock: [blue-4, blue-8, yellow-7, red-8, green-2, blue-11, red-10, yellow-5, red-6,
                      blue-3, green-6, red-1, red-11, red-5, yellow-11, green-7, yellow-6, green-9, red-3,
                      blue-10, blue-1, yellow-4, green-5, yellow-8]
                    trump: yellow
                    blind: false
                    order: eleven_high
                    discards:
                    - []
                    - []
                    - [green-8, red-2, red-9]
                    out: []
                    won: [0, 0, 0]
                    trick: []
                    tricks: []
      summary: Make a move or a chain, and let bots answer
      description: Needs a complete state. A finished round is scored and the next one dealt. Only the
        entries of `views` are safe to forward to players.
      tags: [moves]
      operationId: applyMoves
      security:
      - {}
      - apiKey: []
  /moves/suggest:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SuggestAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: a hint'
                  value:
                    moves:
                    - type: lay
                      card: '26'
                    - type: end_turn
                twenty-four:
                  summary: '24: a strong bot calls trump'
                  value:
                    moves:
                    - type: call_trump
                      colour: yellow
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
                hidden_information:
                  $ref: '#/components/examples/hidden_information'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuggestRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: a hint'
                value:
                  state:
                    game: rucki-zucki
                    turn: 0
                    hands:
                    - ['2', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
              twenty-four:
                summary: '24: a strong bot calls trump'
                value:
                  level: strong
                  seed: demo
                  state:
                    format: 1
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 200
                    seed: demo
                    round: 1
                    dealer: 2
                    turn: 0
                    phase: trump
                    scores: [24, 24, 24]
                    sheet: []
                    hands:
                    - [yellow-3, yellow-9, red-9]
                    - [blue-7, green-1, green-11]
                    - [blue-5, green-3, red-4]
                    stock: [green-8, red-2, yellow-10, green-10, blue-2, yellow-2, blue-6, yellow-1, red-7,
                      blue-9, green-4, white-24, blue-4, blue-8, yellow-7, red-8, green-2, blue-11, red-10,
                      yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11, green-7, yellow-6,
                      green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                    trump: null
                    blind: false
                    order: eleven_high
                    discards:
                    - []
                    - []
                    - []
                    out: []
                    won: [0, 0, 0]
                    trick: []
                    tricks: []
      summary: Ask a bot for a move
      description: In Rucki Zucki the answer is the rest of the turn, up to a draw. The bot is given only
        the mover's view, and the same view and seed give the same answer.
      tags: [moves]
      operationId: suggestMoves
      security:
      - {}
      - apiKey: []
  /states:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StateAnswer'
              examples:
                rucki-zucki-bots:
                  summary: 'Rucki Zucki, step 1: deal for Ada and two bots'
                  value:
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: demo-2033754
                      round: 1
                      dealer: 2
                      turn: 0
                      phase: open
                      scores: [0, 0, 0]
                      sheet: []
                      hands:
                      - ['2', '26', '28', '40', joker]
                      - ['11', '12', '27', '38', '39']
                      - ['8', '10', '13', '16', '44']
                      stock: ['21', '7', '29', '30', '1', '5', '19', '18', '37', '9', '31', '41', '46',
                        '34', '33', '22', '24', '42', '15', '43', '35', '20', '3', '36', '6', '14', '4',
                        '17', '23', '45', '32']
                      laid: ['25']
                      joker: null
                    moves: []
                    events: []
                    views:
                    - seat: 0
                      state:
                        format: 1
                        game: rucki-zucki
                        options:
                          board: blue
                          layout: null
                          rounds: 2
                          swap_own_joker: false
                          joker_anywhere: false
                        seed: null
                        round: 1
                        dealer: 2
                        turn: 0
                        phase: open
                        scores: [0, 0, 0]
                        sheet: []
                        hands:
                        - ['2', '26', '28', '40', joker]
                        - ['?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?']
                        laid: ['25']
                        joker: null
                      events: []
                      legal_moves:
                      - type: lay
                        card: '26'
                      - type: lay_joker
                        field: '19'
                      - type: lay_joker
                        field: '20'
                      - type: lay_joker
                        field: '21'
                      - type: lay_joker
                        field: '24'
                      - type: lay_joker
                        field: '26'
                      - type: lay_joker
                        field: '30'
                      - type: lay_joker
                        field: '31'
                      - type: lay_joker
                        field: '32'
                      - type: draw
                    - seat: 1
                      state:
                        format: 1
                        game: rucki-zucki
                        options:
                          board: blue
                          layout: null
                          rounds: 2
                          swap_own_joker: false
                          joker_anywhere: false
                        seed: null
                        round: 1
                        dealer: 2
                        turn: 0
                        phase: open
                        scores: [0, 0, 0]
                        sheet: []
                        hands:
                        - ['?', '?', '?', '?', '?']
                        - ['11', '12', '27', '38', '39']
                        - ['?', '?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?']
                        laid: ['25']
                        joker: null
                      events: []
                      legal_moves: []
                    - seat: 2
                      state:
                        format: 1
                        game: rucki-zucki
                        options:
                          board: blue
                          layout: null
                          rounds: 2
                          swap_own_joker: false
                          joker_anywhere: false
                        seed: null
                        round: 1
                        dealer: 2
                        turn: 0
                        phase: open
                        scores: [0, 0, 0]
                        sheet: []
                        hands:
                        - ['?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?']
                        - ['8', '10', '13', '16', '44']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?']
                        laid: ['25']
                        joker: null
                      events: []
                      legal_moves: []
                twenty-four-bots:
                  summary: '24, step 1: deal for Ada and two bots'
                  value:
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 2
                      seed: demo
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: exchange
                      scores: [24, 24, 24]
                      sheet: []
                      hands:
                      - [blue-2, blue-7, yellow-2, green-1, green-10, green-11]
                      - [blue-5, blue-6, yellow-1, green-3, red-4, red-7]
                      - [blue-9, yellow-3, yellow-9, yellow-10, green-4, white-24]
                      stock: [blue-4, blue-8, yellow-7, red-8, green-2, blue-11, red-10, yellow-5, red-6,
                        blue-3, green-6, red-1, red-11, red-5, yellow-11, green-7, yellow-6, green-9,
                        red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                      trump: yellow
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      - [green-8, red-2, red-9]
                      out: []
                      won: [0, 0, 0]
                      trick: []
                      tricks: []
                    moves:
                    - type: look
                    - type: call_trump
                      colour: yellow
                    - type: exchange
                      cards: [green-8, red-2, red-9]
                    events:
                    - type: dealt
                      index: 0
                      seat: 2
                      cards: [yellow-3, yellow-9, red-9]
                    - type: dealt
                      index: 0
                      seat: 0
                      cards: [blue-7, green-1, green-11]
                    - type: dealt
                      index: 0
                      seat: 1
                      cards: [blue-5, green-3, red-4]
                    - type: trump_called
                      index: 1
                      seat: 2
                      trump: yellow
                      blind: false
                    - type: dealt
                      index: 1
                      seat: 2
                      cards: [yellow-10, green-8, red-2]
                    - type: dealt
                      index: 1
                      seat: 0
                      cards: [blue-2, yellow-2, green-10]
                    - type: dealt
                      index: 1
                      seat: 1
                      cards: [blue-6, yellow-1, red-7]
                    - type: discarded
                      index: 2
                      seat: 2
                      cards: [green-8, red-2, red-9]
                    - type: drawn
                      index: 2
                      seat: 2
                      cards: [blue-9, green-4, white-24]
                    views:
                    - seat: 0
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: 0
                        phase: exchange
                        scores: [24, 24, 24]
                        sheet: []
                        hands:
                        - [blue-2, blue-7, yellow-2, green-1, green-10, green-11]
                        - ['?', '?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - []
                        - []
                        - ['?', '?', '?']
                        out: []
                        won: [0, 0, 0]
                        trick: []
                        tricks: []
                      events:
                      - type: dealt
                        index: 0
                        seat: 2
                        cards: ['?', '?', '?']
                      - type: dealt
                        index: 0
                        seat: 0
                        cards: [blue-7, green-1, green-11]
                      - type: dealt
                        index: 0
                        seat: 1
                        cards: ['?', '?', '?']
                      - type: trump_called
                        index: 1
                        seat: 2
                        trump: yellow
                        blind: false
                      - type: dealt
                        index: 1
                        seat: 2
                        cards: ['?', '?', '?']
                      - type: dealt
                        index: 1
                        seat: 0
                        cards: [blue-2, yellow-2, green-10]
                      - type: dealt
                        index: 1
                        seat: 1
                        cards: ['?', '?', '?']
                      - type: discarded
                        index: 2
                        seat: 2
                        cards: ['?', '?', '?']
                      - type: drawn
                        index: 2
                        seat: 2
                        cards: ['?', '?', '?']
                      legal_moves:
                      - type: exchange
                        cards: []
                      - type: exchange
                        cards: [blue-2]
                      - type: exchange
                        cards: [blue-7]
                      - type: exchange
                        cards: [yellow-2]
                      - type: exchange
                        cards: [green-1]
                      - type: exchange
                        cards: [green-10]
                      - type: exchange
                        cards: [green-11]
                      - type: exchange
                        cards: [blue-2, blue-7]
                      - type: exchange
                        cards: [blue-2, yellow-2]
                      - type: exchange
                        cards: [blue-2, green-1]
                      - type: exchange
                        cards: [blue-2, green-10]
                      - type: exchange
                        cards: [blue-2, green-11]
                      - type: exchange
                        cards: [blue-7, yellow-2]
                      - type: exchange
                        cards: [blue-7, green-1]
                      - type: exchange
                        cards: [blue-7, green-10]
                      - type: exchange
                        cards: [blue-7, green-11]
                      - type: exchange
                        cards: [yellow-2, green-1]
                      - type: exchange
                        cards: [yellow-2, green-10]
                      - type: exchange
                        cards: [yellow-2, green-11]
                      - type: exchange
                        cards: [green-1, green-10]
                      - type: exchange
                        cards: [green-1, green-11]
                      - type: exchange
                        cards: [green-10, green-11]
                      - type: exchange
                        cards: [blue-2, blue-7, yellow-2]
                      - type: exchange
                        cards: [blue-2, blue-7, green-1]
                      - type: exchange
                        cards: [blue-2, blue-7, green-10]
                      - type: exchange
                        cards: [blue-2, blue-7, green-11]
                      - type: exchange
                        cards: [blue-2, yellow-2, green-1]
                      - type: exchange
                        cards: [blue-2, yellow-2, green-10]
                      - type: exchange
                        cards: [blue-2, yellow-2, green-11]
                      - type: exchange
                        cards: [blue-2, green-1, green-10]
                      - type: exchange
                        cards: [blue-2, green-1, green-11]
                      - type: exchange
                        cards: [blue-2, green-10, green-11]
                      - type: exchange
                        cards: [blue-7, yellow-2, green-1]
                      - type: exchange
                        cards: [blue-7, yellow-2, green-10]
                      - type: exchange
                        cards: [blue-7, yellow-2, green-11]
                      - type: exchange
                        cards: [blue-7, green-1, green-10]
                      - type: exchange
                        cards: [blue-7, green-1, green-11]
                      - type: exchange
                        cards: [blue-7, green-10, green-11]
                      - type: exchange
                        cards: [yellow-2, green-1, green-10]
                      - type: exchange
                        cards: [yellow-2, green-1, green-11]
                      - type: exchange
                        cards: [yellow-2, green-10, green-11]
                      - type: exchange
                        cards: [green-1, green-10, green-11]
                    - seat: 1
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: 0
                        phase: exchange
                        scores: [24, 24, 24]
                        sheet: []
                        hands:
                        - ['?', '?', '?', '?', '?', '?']
                        - [blue-5, blue-6, yellow-1, green-3, red-4, red-7]
                        - ['?', '?', '?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - []
                        - []
                        - ['?', '?', '?']
                        out: []
                        won: [0, 0, 0]
                        trick: []
                        tricks: []
                      events:
                      - type: dealt
                        index: 0
                        seat: 2
                        cards: ['?', '?', '?']
                      - type: dealt
                        index: 0
                        seat: 0
                        cards: ['?', '?', '?']
                      - type: dealt
                        index: 0
                        seat: 1
                        cards: [blue-5, green-3, red-4]
                      - type: trump_called
                        index: 1
                        seat: 2
                        trump: yellow
                        blind: false
                      - type: dealt
                        index: 1
                        seat: 2
                        cards: ['?', '?', '?']
                      - type: dealt
                        index: 1
                        seat: 0
                        cards: ['?', '?', '?']
                      - type: dealt
                        index: 1
                        seat: 1
                        cards: [blue-6, yellow-1, red-7]
                      - type: discarded
                        index: 2
                        seat: 2
                        cards: ['?', '?', '?']
                      - type: drawn
                        index: 2
                        seat: 2
                        cards: ['?', '?', '?']
                      legal_moves: []
                    - seat: 2
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: 0
                        phase: exchange
                        scores: [24, 24, 24]
                        sheet: []
                        hands:
                        - ['?', '?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?', '?']
                        - [blue-9, yellow-3, yellow-9, yellow-10, green-4, white-24]
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - []
                        - []
                        - [green-8, red-2, red-9]
                        out: []
                        won: [0, 0, 0]
                        trick: []
                        tricks: []
                      events:
                      - type: dealt
                        index: 0
                        seat: 2
                        cards: [yellow-3, yellow-9, red-9]
                      - type: dealt
                        index: 0
                        seat: 0
                        cards: ['?', '?', '?']
                      - type: dealt
                        index: 0
                        seat: 1
                        cards: ['?', '?', '?']
                      - type: trump_called
                        index: 1
                        seat: 2
                        trump: yellow
                        blind: false
                      - type: dealt
                        index: 1
                        seat: 2
                        cards: [yellow-10, green-8, red-2]
                      - type: dealt
                        index: 1
                        seat: 0
                        cards: ['?', '?', '?']
                      - type: dealt
                        index: 1
                        seat: 1
                        cards: ['?', '?', '?']
                      - type: discarded
                        index: 2
                        seat: 2
                        cards: [green-8, red-2, red-9]
                      - type: drawn
                        index: 2
                        seat: 2
                        cards: [blue-9, green-4, white-24]
                      legal_moves: []
                rucki-zucki:
                  summary: 'Rucki Zucki: the same deal, with only its state'
                  value:
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: demo-2033754
                      round: 1
                      dealer: 2
                      turn: 0
                      phase: open
                      scores: [0, 0, 0]
                      sheet: []
                      hands:
                      - ['2', '26', '28', '40', joker]
                      - ['11', '12', '27', '38', '39']
                      - ['8', '10', '13', '16', '44']
                      stock: ['21', '7', '29', '30', '1', '5', '19', '18', '37', '9', '31', '41', '46',
                        '34', '33', '22', '24', '42', '15', '43', '35', '20', '3', '36', '6', '14', '4',
                        '17', '23', '45', '32']
                      laid: ['25']
                      joker: null
                twenty-four:
                  summary: '24: the same deal, with only its state'
                  value:
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 2
                      seed: demo
                      round: 1
                      dealer: 1
                      turn: 2
                      phase: blind
                      scores: [24, 24, 24]
                      sheet: []
                      hands:
                      - []
                      - []
                      - []
                      stock: [yellow-3, yellow-9, red-9, blue-7, green-1, green-11, red-4, green-3, blue-5,
                        green-8, red-2, yellow-10, green-10, blue-2, yellow-2, blue-6, yellow-1, red-7,
                        blue-9, green-4, white-24, blue-4, blue-8, yellow-7, red-8, green-2, blue-11,
                        red-10, yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11, green-7,
                        yellow-6, green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                      trump: null
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      - []
                      out: []
                      won: [0, 0, 0]
                      trick: []
                      tricks: []
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Setup'
            examples:
              rucki-zucki-bots:
                summary: 'Rucki Zucki, step 1: deal for Ada and two bots'
                value:
                  game: rucki-zucki
                  players: 3
                  seed: demo-2033754
                  options:
                    rounds: 2
                  bots:
                  - seat: 1
                  - seat: 2
                  views: true
                  names: [Ada, Ben, Cem]
              twenty-four-bots:
                summary: '24, step 1: deal for Ada and two bots'
                value:
                  game: twenty-four
                  players: 3
                  seed: demo
                  dealer: 1
                  options:
                    max_rounds: 2
                  bots:
                  - seat: 1
                  - seat: 2
                  views: true
                  names: [Ada, Ben, Cem]
              rucki-zucki:
                summary: 'Rucki Zucki: the same deal, with only its state'
                value:
                  game: rucki-zucki
                  players: 3
                  seed: demo-2033754
                  options:
                    rounds: 2
              twenty-four:
                summary: '24: the same deal, with only its state'
                value:
                  game: twenty-four
                  players: 3
                  seed: demo
                  dealer: 1
                  options:
                    max_rounds: 2
      summary: Begin a match
      description: Answers with the complete opening state. It holds the seed and every card, so keep
        it on your server and give players their views.
      tags: [states]
      operationId: createState
      security:
      - {}
      - apiKey: []
  /states/concede:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplyAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki, step 4: Ada gives up, and only bots are left'
                  value:
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: demo-2033754
                      round: 1
                      dealer: 2
                      turn: null
                      phase: over
                      scores: [0, 0, 0]
                      sheet: []
                      conceded: [0]
                      hands:
                      - ['2']
                      - ['11', '12']
                      - ['8', '10', '13', '16']
                      stock: ['21', '7', '29', '30', '1', '5', '19', '18', '37', '9', '31', '41', '46',
                        '34', '33', '22', '24', '42', '15', '43', '35', '20', '3', '36', '6', '14', '4',
                        '17', '23', '45', '32']
                      laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                      joker:
                        field: '33'
                        seat: 0
                    moves: []
                    events:
                    - type: match_over
                      index: 0
                      scores: [0, 0, 0]
                      winners: [1, 2]
                      losers: [0]
                    views:
                    - seat: 0
                      state:
                        format: 1
                        game: rucki-zucki
                        options:
                          board: blue
                          layout: null
                          rounds: 2
                          swap_own_joker: false
                          joker_anywhere: false
                        seed: null
                        round: 1
                        dealer: 2
                        turn: null
                        phase: over
                        scores: [0, 0, 0]
                        sheet: []
                        conceded: [0]
                        hands:
                        - ['2']
                        - ['?', '?']
                        - ['?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?']
                        laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                        joker:
                          field: '33'
                          seat: 0
                      events:
                      - type: match_over
                        index: 0
                        scores: [0, 0, 0]
                        winners: [1, 2]
                        losers: [0]
                      legal_moves: []
                    - seat: 1
                      state:
                        format: 1
                        game: rucki-zucki
                        options:
                          board: blue
                          layout: null
                          rounds: 2
                          swap_own_joker: false
                          joker_anywhere: false
                        seed: null
                        round: 1
                        dealer: 2
                        turn: null
                        phase: over
                        scores: [0, 0, 0]
                        sheet: []
                        conceded: [0]
                        hands:
                        - ['?']
                        - ['11', '12']
                        - ['?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?']
                        laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                        joker:
                          field: '33'
                          seat: 0
                      events:
                      - type: match_over
                        index: 0
                        scores: [0, 0, 0]
                        winners: [1, 2]
                        losers: [0]
                      legal_moves: []
                    - seat: 2
                      state:
                        format: 1
                        game: rucki-zucki
                        options:
                          board: blue
                          layout: null
                          rounds: 2
                          swap_own_joker: false
                          joker_anywhere: false
                        seed: null
                        round: 1
                        dealer: 2
                        turn: null
                        phase: over
                        scores: [0, 0, 0]
                        sheet: []
                        conceded: [0]
                        hands:
                        - ['?']
                        - ['?', '?']
                        - ['8', '10', '13', '16']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?']
                        laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                        joker:
                          field: '33'
                          seat: 0
                      events:
                      - type: match_over
                        index: 0
                        scores: [0, 0, 0]
                        winners: [1, 2]
                        losers: [0]
                      legal_moves: []
                twenty-four:
                  summary: '24, step 4: Ada gives up, and only bots are left'
                  value:
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 2
                      seed: demo
                      round: 1
                      dealer: 1
                      turn: null
                      phase: over
                      scores: [24, 24, 24]
                      sheet: []
                      conceded: [0]
                      hands:
                      - [blue-4, blue-8, yellow-2, yellow-7, green-10, green-11]
                      - [blue-6, blue-11, yellow-1, green-2, red-7, red-8]
                      - [blue-9, yellow-3, yellow-9, yellow-10, green-4]
                      stock: [red-10, yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11,
                        green-7, yellow-6, green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                      trump: yellow
                      blind: false
                      order: eleven_high
                      discards:
                      - [blue-2, blue-7, green-1]
                      - [blue-5, green-3, red-4]
                      - [green-8, red-2, red-9]
                      out: []
                      won: [0, 0, 0]
                      trick:
                      - seat: 2
                        card: white-24
                      tricks: []
                    moves: []
                    events:
                    - type: match_over
                      index: 0
                      scores: [24, 24, 24]
                      winners: [1, 2]
                      losers: [0]
                    views:
                    - seat: 0
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: null
                        phase: over
                        scores: [24, 24, 24]
                        sheet: []
                        conceded: [0]
                        hands:
                        - [blue-4, blue-8, yellow-2, yellow-7, green-10, green-11]
                        - ['?', '?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - [blue-2, blue-7, green-1]
                        - ['?', '?', '?']
                        - ['?', '?', '?']
                        out: []
                        won: [0, 0, 0]
                        trick:
                        - seat: 2
                          card: white-24
                        tricks: []
                      events:
                      - type: match_over
                        index: 0
                        scores: [24, 24, 24]
                        winners: [1, 2]
                        losers: [0]
                      legal_moves: []
                    - seat: 1
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: null
                        phase: over
                        scores: [24, 24, 24]
                        sheet: []
                        conceded: [0]
                        hands:
                        - ['?', '?', '?', '?', '?', '?']
                        - [blue-6, blue-11, yellow-1, green-2, red-7, red-8]
                        - ['?', '?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - ['?', '?', '?']
                        - [blue-5, green-3, red-4]
                        - ['?', '?', '?']
                        out: []
                        won: [0, 0, 0]
                        trick:
                        - seat: 2
                          card: white-24
                        tricks: []
                      events:
                      - type: match_over
                        index: 0
                        scores: [24, 24, 24]
                        winners: [1, 2]
                        losers: [0]
                      legal_moves: []
                    - seat: 2
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: null
                        phase: over
                        scores: [24, 24, 24]
                        sheet: []
                        conceded: [0]
                        hands:
                        - ['?', '?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?', '?']
                        - [blue-9, yellow-3, yellow-9, yellow-10, green-4]
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - ['?', '?', '?']
                        - ['?', '?', '?']
                        - [green-8, red-2, red-9]
                        out: []
                        won: [0, 0, 0]
                        trick:
                        - seat: 2
                          card: white-24
                        tricks: []
                      events:
                      - type: match_over
                        index: 0
                        scores: [24, 24, 24]
                        winners: [1, 2]
                        losers: [0]
                      legal_moves: []
                twenty-four-goes-on:
                  summary: '24: if the others are people, a bot plays on for Ada'
                  value:
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 2
                      seed: demo
                      round: 1
                      dealer: 1
                      turn: 1
                      phase: play
                      scores: [24, 24, 24]
                      sheet: []
                      conceded: [0]
                      hands:
                      - [blue-4, blue-8, yellow-7, green-10, green-11]
                      - [blue-6, blue-11, yellow-1, green-2, red-7, red-8]
                      - [blue-9, yellow-3, yellow-9, yellow-10, green-4]
                      stock: [red-10, yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11,
                        green-7, yellow-6, green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                      trump: yellow
                      blind: false
                      order: eleven_high
                      discards:
                      - [blue-2, blue-7, green-1]
                      - [blue-5, green-3, red-4]
                      - [green-8, red-2, red-9]
                      out: []
                      won: [0, 0, 0]
                      trick:
                      - seat: 2
                        card: white-24
                      - seat: 0
                        card: yellow-2
                      tricks: []
                    moves:
                    - type: play
                      card: yellow-2
                    events:
                    - type: conceded
                      index: 0
                      seat: 0
                    - type: played
                      index: 0
                      seat: 0
                      card: yellow-2
                    views:
                    - seat: 0
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: 1
                        phase: play
                        scores: [24, 24, 24]
                        sheet: []
                        conceded: [0]
                        hands:
                        - [blue-4, blue-8, yellow-7, green-10, green-11]
                        - ['?', '?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - [blue-2, blue-7, green-1]
                        - ['?', '?', '?']
                        - ['?', '?', '?']
                        out: []
                        won: [0, 0, 0]
                        trick:
                        - seat: 2
                          card: white-24
                        - seat: 0
                          card: yellow-2
                        tricks: []
                      events:
                      - type: conceded
                        index: 0
                        seat: 0
                      - type: played
                        index: 0
                        seat: 0
                        card: yellow-2
                      legal_moves: []
                    - seat: 1
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: 1
                        phase: play
                        scores: [24, 24, 24]
                        sheet: []
                        conceded: [0]
                        hands:
                        - ['?', '?', '?', '?', '?']
                        - [blue-6, blue-11, yellow-1, green-2, red-7, red-8]
                        - ['?', '?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - ['?', '?', '?']
                        - [blue-5, green-3, red-4]
                        - ['?', '?', '?']
                        out: []
                        won: [0, 0, 0]
                        trick:
                        - seat: 2
                          card: white-24
                        - seat: 0
                          card: yellow-2
                        tricks: []
                      events:
                      - type: conceded
                        index: 0
                        seat: 0
                      - type: played
                        index: 0
                        seat: 0
                        card: yellow-2
                      legal_moves:
                      - type: play
                        card: yellow-1
                      - type: play
                        card: yellow-1
                        order: one_high
                    - seat: 2
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 2
                        seed: null
                        round: 1
                        dealer: 1
                        turn: 1
                        phase: play
                        scores: [24, 24, 24]
                        sheet: []
                        conceded: [0]
                        hands:
                        - ['?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?', '?']
                        - [blue-9, yellow-3, yellow-9, yellow-10, green-4]
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?']
                        trump: yellow
                        blind: false
                        order: eleven_high
                        discards:
                        - ['?', '?', '?']
                        - ['?', '?', '?']
                        - [green-8, red-2, red-9]
                        out: []
                        won: [0, 0, 0]
                        trick:
                        - seat: 2
                          card: white-24
                        - seat: 0
                          card: yellow-2
                        tricks: []
                      events:
                      - type: conceded
                        index: 0
                        seat: 0
                      - type: played
                        index: 0
                        seat: 0
                        card: yellow-2
                      legal_moves: []
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.

            - `illegal_move`: A move breaks a rule; `violation` says which.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
                hidden_information:
                  $ref: '#/components/examples/hidden_information'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConcedeRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki, step 4: Ada gives up, and only bots are left'
                value:
                  seat: 0
                  bots:
                  - seat: 1
                  - seat: 2
                  views: true
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: rucki-zucki
                    options:
                      board: blue
                      layout: null
                      rounds: 2
                      swap_own_joker: false
                      joker_anywhere: false
                    seed: demo-2033754
                    round: 1
                    dealer: 2
                    turn: 0
                    phase: open
                    scores: [0, 0, 0]
                    sheet: []
                    hands:
                    - ['2']
                    - ['11', '12']
                    - ['8', '10', '13', '16']
                    stock: ['21', '7', '29', '30', '1', '5', '19', '18', '37', '9', '31', '41', '46',
                      '34', '33', '22', '24', '42', '15', '43', '35', '20', '3', '36', '6', '14', '4',
                      '17', '23', '45', '32']
                    laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                    joker:
                      field: '33'
                      seat: 0
              twenty-four:
                summary: '24, step 4: Ada gives up, and only bots are left'
                value:
                  seat: 0
                  bots:
                  - seat: 1
                  - seat: 2
                  views: true
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 2
                    seed: demo
                    round: 1
                    dealer: 1
                    turn: 0
                    phase: play
                    scores: [24, 24, 24]
                    sheet: []
                    hands:
                    - [blue-4, blue-8, yellow-2, yellow-7, green-10, green-11]
                    - [blue-6, blue-11, yellow-1, green-2, red-7, red-8]
                    - [blue-9, yellow-3, yellow-9, yellow-10, green-4]
                    stock: [red-10, yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11,
                      green-7, yellow-6, green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                    trump: yellow
                    blind: false
                    order: eleven_high
                    discards:
                    - [blue-2, blue-7, green-1]
                    - [blue-5, green-3, red-4]
                    - [green-8, red-2, red-9]
                    out: []
                    won: [0, 0, 0]
                    trick:
                    - seat: 2
                      card: white-24
                    tricks: []
              twenty-four-goes-on:
                summary: '24: if the others are people, a bot plays on for Ada'
                value:
                  seat: 0
                  bots:
                  - seat: 0
                  views: true
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 2
                    seed: demo
                    round: 1
                    dealer: 1
                    turn: 0
                    phase: play
                    scores: [24, 24, 24]
                    sheet: []
                    hands:
                    - [blue-4, blue-8, yellow-2, yellow-7, green-10, green-11]
                    - [blue-6, blue-11, yellow-1, green-2, red-7, red-8]
                    - [blue-9, yellow-3, yellow-9, yellow-10, green-4]
                    stock: [red-10, yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11,
                      green-7, yellow-6, green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                    trump: yellow
                    blind: false
                    order: eleven_high
                    discards:
                    - [blue-2, blue-7, green-1]
                    - [blue-5, green-3, red-4]
                    - [green-8, red-2, red-9]
                    out: []
                    won: [0, 0, 0]
                    trick:
                    - seat: 2
                      card: white-24
                    tricks: []
      summary: Let a seat give up
      description: Needs a complete state. The seat can then only lose. The match is over if one seat
        is left, or only bots; otherwise the events begin with conceded. A repeat changes nothing.
      tags: [states]
      operationId: concedeMatch
      security:
      - {}
      - apiKey: []
  /states/view:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StateAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: what Ada sees'
                  value:
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: null
                      round: 1
                      dealer: 2
                      turn: 0
                      phase: open
                      scores: [0, 0, 0]
                      sheet: []
                      hands:
                      - ['2', '26', '28', '40', joker]
                      - ['?', '?', '?', '?', '?']
                      - ['?', '?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      laid: ['25']
                      joker: null
                twenty-four:
                  summary: '24: what a spectator sees'
                  value:
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 2
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: exchange
                      scores: [24, 24, 24]
                      sheet: []
                      hands:
                      - ['?', '?', '?', '?', '?', '?']
                      - ['?', '?', '?', '?', '?', '?']
                      - ['?', '?', '?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: yellow
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      - ['?', '?', '?']
                      out: []
                      won: [0, 0, 0]
                      trick: []
                      tricks: []
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ViewRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: what Ada sees'
                value:
                  seat: 0
                  state:
                    format: 1
                    game: rucki-zucki
                    options:
                      board: blue
                      layout: null
                      rounds: 2
                      swap_own_joker: false
                      joker_anywhere: false
                    seed: demo-2033754
                    round: 1
                    dealer: 2
                    turn: 0
                    phase: open
                    scores: [0, 0, 0]
                    sheet: []
                    hands:
                    - ['2', '26', '28', '40', joker]
                    - ['11', '12', '27', '38', '39']
                    - ['8', '10', '13', '16', '44']
                    stock: ['21', '7', '29', '30', '1', '5', '19', '18', '37', '9', '31', '41', '46',
                      '34', '33', '22', '24', '42', '15', '43', '35', '20', '3', '36', '6', '14', '4',
                      '17', '23', '45', '32']
                    laid: ['25']
                    joker: null
              twenty-four:
                summary: '24: what a spectator sees'
                value:
                  state:
                    format: 1
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 2
                    seed: demo
                    round: 1
                    dealer: 1
                    turn: 0
                    phase: exchange
                    scores: [24, 24, 24]
                    sheet: []
                    hands:
                    - [blue-2, blue-7, yellow-2, green-1, green-10, green-11]
                    - [blue-5, blue-6, yellow-1, green-3, red-4, red-7]
                    - [blue-9, yellow-3, yellow-9, yellow-10, green-4, white-24]
                    stock: [blue-4, blue-8, yellow-7, red-8, green-2, blue-11, red-10, yellow-5, red-6,
                      blue-3, green-6, red-1, red-11, red-5, yellow-11, green-7, yellow-6, green-9, red-3,
                      blue-10, blue-1, yellow-4, green-5, yellow-8]
                    trump: yellow
                    blind: false
                    order: eleven_high
                    discards:
                    - []
                    - []
                    - [green-8, red-2, red-9]
                    out: []
                    won: [0, 0, 0]
                    trick: []
                    tricks: []
      summary: Hide what a seat may not see
      description: The view has "?" for every hidden card and no seed. It is valid input wherever a state
        is, except for applying moves.
      tags: [states]
      operationId: viewState
      security:
      - {}
      - apiKey: []
  /states/picture:
    post:
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PictureRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: the board'
                value:
                  state:
                    game: rucki-zucki
                    round: 2
                    scores: [41, 0, 87]
                    turn: 0
                    hands:
                    - ['3', '16', '27', '33', '44']
                    - ['?', '?', '?']
                    - ['?', '?', '?', '?']
                    laid: ['14', '20', '21', '25', '30', '31']
                    joker:
                      field: '26'
                      seat: 2
              twenty-four:
                summary: '24: the trick'
                value:
                  state:
                    game: twenty-four
                    round: 4
                    scores: [17, 26, 12]
                    turn: 2
                    trump: green
                    won: [1, 0, 0]
                    hands:
                    - ['?', '?', '?', '?']
                    - ['?', '?', '?', '?']
                    - [blue-11, yellow-4, red-3, red-9, white-24]
                    trick:
                    - seat: 0
                      card: red-1
                      order: one_high
                    - seat: 1
                      card: green-6
      summary: Draw a state or a view as SVG
      description: It shows every card that it is given. For a player, send the view or name the seat.
      tags: [states]
      operationId: drawState
      security:
      - {}
      - apiKey: []
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
  /states/observe:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StateAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki, step 1: the same deal, at a real table'
                  value:
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: null
                      round: 1
                      dealer: 2
                      turn: 0
                      phase: open
                      scores: [0, 0, 0]
                      sheet: []
                      waived: [not_adjacent]
                      hands:
                      - ['?', '?', '?', '?', '?']
                      - ['?', '?', '?', '?', '?']
                      - ['?', '?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      laid: ['25']
                      joker: null
                twenty-four:
                  summary: '24, step 1: the same deal, at a real table'
                  value:
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 2
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 2
                      phase: blind
                      scores: [24, 24, 24]
                      sheet: []
                      hands:
                      - []
                      - []
                      - []
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: null
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      - []
                      out: []
                      won: [0, 0, 0]
                      trick: []
                      tricks: []
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FirstViewRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki, step 1: the same deal, at a real table'
                value:
                  game: rucki-zucki
                  players: 3
                  options:
                    rounds: 2
                  dealer: 2
                  opening: '25'
              twenty-four:
                summary: '24, step 1: the same deal, at a real table'
                value:
                  game: twenty-four
                  players: 3
                  options:
                    max_rounds: 2
                  dealer: 1
      summary: Begin to follow a round
      description: Answers with its first view, in which every hand is face down. In Rucki Zucki it waives
        not_adjacent, unless the options name a board.
      tags: [observing]
      operationId: observeState
      security:
      - {}
      - apiKey: []
  /moves/observe:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Observation'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki, step 2: the first moves, and Ada''s hand'
                  value:
                    valid: true
                    violation: null
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: null
                      round: 1
                      dealer: 2
                      turn: 0
                      phase: open
                      scores: [0, 0, 0]
                      sheet: []
                      waived: [not_adjacent]
                      hands:
                      - ['2']
                      - ['?', '?']
                      - ['?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                      joker:
                        field: '33'
                        seat: 0
                    events:
                    - type: laid
                      index: 0
                      seat: 0
                      card: '26'
                      field: '26'
                    - type: laid
                      index: 1
                      seat: 0
                      card: joker
                      field: '33'
                    - type: laid
                      index: 2
                      seat: 0
                      card: '28'
                      field: '28'
                    - type: laid
                      index: 3
                      seat: 0
                      card: '40'
                      field: '40'
                    - type: turn_ended
                      index: 4
                      seat: 0
                    - type: laid
                      index: 5
                      seat: 1
                      card: '27'
                      field: '27'
                    - type: laid
                      index: 6
                      seat: 1
                      card: '38'
                      field: '38'
                    - type: laid
                      index: 7
                      seat: 1
                      card: '39'
                      field: '39'
                    - type: turn_ended
                      index: 8
                      seat: 1
                    - type: laid
                      index: 9
                      seat: 2
                      card: '44'
                      field: '44'
                    - type: turn_ended
                      index: 10
                      seat: 2
                    legal_moves:
                    - type: draw
                    remarks: []
                    tally: null
                rucki-zucki-refused:
                  summary: 'Rucki Zucki, step 3: Ada breaks a rule'
                  value:
                    valid: false
                    violation:
                      code: must_lay_or_draw
                      message: 'You cannot pass: lay a card or draw one.'
                      index: 0
                      params: {}
                    state: null
                    events: []
                    legal_moves: []
                    remarks: []
                    tally: null
                rucki-zucki-waived:
                  summary: 'Rucki Zucki, step 4: the table lets that pass'
                  value:
                    valid: true
                    violation: null
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: null
                      round: 1
                      dealer: 2
                      turn: 1
                      phase: open
                      scores: [0, 0, 0]
                      sheet: []
                      waived: [not_adjacent, must_lay_or_draw]
                      hands:
                      - ['2']
                      - ['?', '?']
                      - ['?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                      joker:
                        field: '33'
                        seat: 0
                    events:
                    - type: turn_ended
                      index: 0
                      seat: 0
                    legal_moves: []
                    remarks:
                    - code: must_lay_or_draw
                      message: 'You cannot pass: lay a card or draw one.'
                      index: 0
                      params: {}
                    tally: null
                rucki-zucki-tally:
                  summary: 'Rucki Zucki, step 5: the last moves give the tally'
                  value:
                    valid: true
                    violation: null
                    state: null
                    events:
                    - type: drawn
                      index: 0
                      seat: 1
                      cards: ['?']
                    - type: turn_ended
                      index: 0
                      seat: 1
                    - type: drawn
                      index: 1
                      seat: 2
                      cards: ['?']
                    - type: turn_ended
                      index: 1
                      seat: 2
                    - type: drawn
                      index: 2
                      seat: 0
                      cards: ['?']
                    - type: turn_ended
                      index: 2
                      seat: 0
                    - type: laid
                      index: 3
                      seat: 1
                      card: '21'
                      field: '21'
                    - type: turn_ended
                      index: 4
                      seat: 1
                    - type: laid
                      index: 5
                      seat: 2
                      card: '16'
                      field: '16'
                    - type: turn_ended
                      index: 6
                      seat: 2
                    - type: drawn
                      index: 7
                      seat: 0
                      cards: ['?']
                    - type: turn_ended
                      index: 7
                      seat: 0
                    - type: laid
                      index: 8
                      seat: 1
                      card: '11'
                      field: '11'
                    - type: laid
                      index: 9
                      seat: 1
                      card: '12'
                      field: '12'
                    legal_moves: []
                    remarks: []
                    tally:
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      round: 1
                      dealer: 2
                      scores: [0, 0, 0]
                      waived: [not_adjacent, must_lay_or_draw]
                      names: [Ada, Ben, Cem]
                      hands:
                      - ['2', '29', '30']
                      - []
                      - ['7', '8', '10', '13']
                twenty-four:
                  summary: '24, step 2: the first moves, and Ada''s hand'
                  value:
                    valid: true
                    violation: null
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 2
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: play
                      scores: [24, 24, 24]
                      sheet: []
                      hands:
                      - [blue-4, blue-8, yellow-2, yellow-7, green-10, green-11]
                      - ['?', '?', '?', '?', '?', '?']
                      - ['?', '?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?']
                      trump: yellow
                      blind: false
                      order: eleven_high
                      discards:
                      - ['?', '?', '?']
                      - ['?', '?', '?']
                      - ['?', '?', '?']
                      out: []
                      won: [0, 0, 0]
                      trick:
                      - seat: 2
                        card: white-24
                      tricks: []
                    events:
                    - type: dealt
                      index: 0
                      seat: 2
                      cards: ['?', '?', '?']
                    - type: dealt
                      index: 0
                      seat: 0
                      cards: ['?', '?', '?']
                    - type: dealt
                      index: 0
                      seat: 1
                      cards: ['?', '?', '?']
                    - type: trump_called
                      index: 1
                      seat: 2
                      trump: yellow
                      blind: false
                    - type: dealt
                      index: 1
                      seat: 2
                      cards: ['?', '?', '?']
                    - type: dealt
                      index: 1
                      seat: 0
                      cards: ['?', '?', '?']
                    - type: dealt
                      index: 1
                      seat: 1
                      cards: ['?', '?', '?']
                    - type: discarded
                      index: 2
                      seat: 2
                      cards: ['?', '?', '?']
                    - type: drawn
                      index: 2
                      seat: 2
                      cards: ['?', '?', '?']
                    - type: discarded
                      index: 3
                      seat: 0
                      cards: ['?', '?', '?']
                    - type: drawn
                      index: 3
                      seat: 0
                      cards: ['?', '?', '?']
                    - type: discarded
                      index: 4
                      seat: 1
                      cards: ['?', '?', '?']
                    - type: drawn
                      index: 4
                      seat: 1
                      cards: ['?', '?', '?']
                    - type: played
                      index: 5
                      seat: 2
                      card: white-24
                    legal_moves:
                    - type: play
                      card: yellow-2
                    - type: play
                      card: yellow-7
                    remarks: []
                    tally: null
                twenty-four-refused:
                  summary: '24, step 3: Ada breaks a rule'
                  value:
                    valid: false
                    violation:
                      code: must_follow_colour
                      message: 'You must follow yellow: you hold yellow 2 and yellow 7. The white 24 counts
                        as trump, and trump is yellow.'
                      index: 0
                      params:
                        colour: yellow
                        cards: [yellow-2, yellow-7]
                        card: white-24
                    state: null
                    events: []
                    legal_moves: []
                    remarks: []
                    tally: null
                twenty-four-waived:
                  summary: '24, step 4: the table lets that pass'
                  value:
                    valid: true
                    violation: null
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 2
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 1
                      phase: play
                      scores: [24, 24, 24]
                      sheet: []
                      waived: [must_follow_colour, revoked]
                      hands:
                      - [blue-8, yellow-2, yellow-7, green-10, green-11]
                      - ['?', '?', '?', '?', '?', '?']
                      - ['?', '?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?']
                      trump: yellow
                      blind: false
                      order: eleven_high
                      discards:
                      - ['?', '?', '?']
                      - ['?', '?', '?']
                      - ['?', '?', '?']
                      out: []
                      won: [0, 0, 0]
                      trick:
                      - seat: 2
                        card: white-24
                      - seat: 0
                        card: blue-4
                      tricks: []
                    events:
                    - type: played
                      index: 0
                      seat: 0
                      card: blue-4
                    legal_moves: []
                    remarks:
                    - code: must_follow_colour
                      message: 'You must follow yellow: you hold yellow 2 and yellow 7. The white 24 counts
                        as trump, and trump is yellow.'
                      index: 0
                      params:
                        colour: yellow
                        cards: [yellow-2, yellow-7]
                        card: white-24
                    tally: null
                twenty-four-tally:
                  summary: '24, step 5: the last moves give the tally'
                  value:
                    valid: true
                    violation: null
                    state: null
                    events:
                    - type: played
                      index: 0
                      seat: 1
                      card: yellow-1
                    - type: trick_won
                      index: 0
                      seat: 2
                    - type: played
                      index: 1
                      seat: 2
                      card: yellow-10
                    - type: played
                      index: 2
                      seat: 0
                      card: yellow-2
                    - type: played
                      index: 3
                      seat: 1
                      card: green-2
                    - type: trick_won
                      index: 3
                      seat: 2
                    - type: played
                      index: 4
                      seat: 2
                      card: yellow-9
                    - type: played
                      index: 5
                      seat: 0
                      card: yellow-7
                    - type: played
                      index: 6
                      seat: 1
                      card: blue-6
                    - type: trick_won
                      index: 6
                      seat: 2
                    - type: played
                      index: 7
                      seat: 2
                      card: blue-9
                    - type: played
                      index: 8
                      seat: 0
                      card: blue-8
                    - type: played
                      index: 9
                      seat: 1
                      card: blue-11
                    - type: trick_won
                      index: 9
                      seat: 1
                    - type: played
                      index: 10
                      seat: 1
                      card: red-8
                    - type: played
                      index: 11
                      seat: 2
                      card: yellow-3
                    - type: played
                      index: 12
                      seat: 0
                      card: green-10
                    - type: trick_won
                      index: 12
                      seat: 2
                    - type: played
                      index: 13
                      seat: 2
                      card: green-4
                    - type: played
                      index: 14
                      seat: 0
                      card: green-11
                    - type: played
                      index: 15
                      seat: 1
                      card: red-7
                    - type: trick_won
                      index: 15
                      seat: 0
                    legal_moves: []
                    remarks: []
                    tally:
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 2
                      round: 1
                      dealer: 1
                      scores: [24, 24, 24]
                      waived: [must_follow_colour, revoked]
                      names: [Ada, Ben, Cem]
                      won: [1, 1, 4]
                      trump: yellow
                      blind: false
                      out: []
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
                hidden_information:
                  $ref: '#/components/examples/hidden_information'
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ObserveRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki, step 2: the first moves, and Ada''s hand'
                value:
                  moves:
                  - type: lay
                    card: '26'
                  - type: lay_joker
                    field: '33'
                  - type: lay
                    card: '28'
                  - type: lay
                    card: '40'
                  - type: end_turn
                  - type: lay
                    card: '27'
                  - type: lay
                    card: '38'
                  - type: lay
                    card: '39'
                  - type: end_turn
                  - type: lay
                    card: '44'
                  - type: end_turn
                  shown:
                  - seat: 0
                    cards: ['2']
                    at: 11
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: rucki-zucki
                    options:
                      board: blue
                      layout: null
                      rounds: 2
                      swap_own_joker: false
                      joker_anywhere: false
                    seed: null
                    round: 1
                    dealer: 2
                    turn: 0
                    phase: open
                    scores: [0, 0, 0]
                    sheet: []
                    waived: [not_adjacent]
                    hands:
                    - ['?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                      '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                    laid: ['25']
                    joker: null
              rucki-zucki-refused:
                summary: 'Rucki Zucki, step 3: Ada breaks a rule'
                value:
                  seat: 0
                  move:
                    type: end_turn
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: rucki-zucki
                    options:
                      board: blue
                      layout: null
                      rounds: 2
                      swap_own_joker: false
                      joker_anywhere: false
                    seed: null
                    round: 1
                    dealer: 2
                    turn: 0
                    phase: open
                    scores: [0, 0, 0]
                    sheet: []
                    waived: [not_adjacent]
                    hands:
                    - ['2']
                    - ['?', '?']
                    - ['?', '?', '?', '?']
                    stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                      '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                    laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                    joker:
                      field: '33'
                      seat: 0
              rucki-zucki-waived:
                summary: 'Rucki Zucki, step 4: the table lets that pass'
                value:
                  waive: [must_lay_or_draw]
                  seat: 0
                  move:
                    type: end_turn
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: rucki-zucki
                    options:
                      board: blue
                      layout: null
                      rounds: 2
                      swap_own_joker: false
                      joker_anywhere: false
                    seed: null
                    round: 1
                    dealer: 2
                    turn: 0
                    phase: open
                    scores: [0, 0, 0]
                    sheet: []
                    waived: [not_adjacent]
                    hands:
                    - ['2']
                    - ['?', '?']
                    - ['?', '?', '?', '?']
                    stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                      '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                    laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                    joker:
                      field: '33'
                      seat: 0
              rucki-zucki-tally:
                summary: 'Rucki Zucki, step 5: the last moves give the tally'
                value:
                  moves:
                  - type: draw
                  - type: draw
                  - type: draw
                  - type: lay
                    card: '21'
                  - type: end_turn
                  - type: lay
                    card: '16'
                  - type: end_turn
                  - type: draw
                  - type: lay
                    card: '11'
                  - type: lay
                    card: '12'
                  shown:
                  - seat: 0
                    cards: ['2', '29', '30']
                    at: 10
                  - seat: 2
                    cards: ['7', '8', '10', '13']
                    at: 10
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: rucki-zucki
                    options:
                      board: blue
                      layout: null
                      rounds: 2
                      swap_own_joker: false
                      joker_anywhere: false
                    seed: null
                    round: 1
                    dealer: 2
                    turn: 1
                    phase: open
                    scores: [0, 0, 0]
                    sheet: []
                    waived: [not_adjacent, must_lay_or_draw]
                    hands:
                    - ['2']
                    - ['?', '?']
                    - ['?', '?', '?', '?']
                    stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                      '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                    laid: ['25', '26', '27', '28', '38', '39', '40', '44']
                    joker:
                      field: '33'
                      seat: 0
              twenty-four:
                summary: '24, step 2: the first moves, and Ada''s hand'
                value:
                  moves:
                  - type: look
                  - type: call_trump
                    colour: yellow
                  - type: exchange
                    cards: ['?', '?', '?']
                  - type: exchange
                    cards: ['?', '?', '?']
                  - type: exchange
                    cards: ['?', '?', '?']
                  - type: play
                    card: white-24
                  shown:
                  - seat: 0
                    cards: [blue-4, blue-8, yellow-2, yellow-7, green-10, green-11]
                    at: 6
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 2
                    seed: null
                    round: 1
                    dealer: 1
                    turn: 2
                    phase: blind
                    scores: [24, 24, 24]
                    sheet: []
                    hands:
                    - []
                    - []
                    - []
                    stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                      '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                      '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                    trump: null
                    blind: false
                    order: eleven_high
                    discards:
                    - []
                    - []
                    - []
                    out: []
                    won: [0, 0, 0]
                    trick: []
                    tricks: []
              twenty-four-refused:
                summary: '24, step 3: Ada breaks a rule'
                value:
                  seat: 0
                  move:
                    type: play
                    card: blue-4
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 2
                    seed: null
                    round: 1
                    dealer: 1
                    turn: 0
                    phase: play
                    scores: [24, 24, 24]
                    sheet: []
                    hands:
                    - [blue-4, blue-8, yellow-2, yellow-7, green-10, green-11]
                    - ['?', '?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                      '?', '?', '?']
                    trump: yellow
                    blind: false
                    order: eleven_high
                    discards:
                    - ['?', '?', '?']
                    - ['?', '?', '?']
                    - ['?', '?', '?']
                    out: []
                    won: [0, 0, 0]
                    trick:
                    - seat: 2
                      card: white-24
                    tricks: []
              twenty-four-waived:
                summary: '24, step 4: the table lets that pass'
                value:
                  waive: [must_follow_colour, revoked]
                  seat: 0
                  move:
                    type: play
                    card: blue-4
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 2
                    seed: null
                    round: 1
                    dealer: 1
                    turn: 0
                    phase: play
                    scores: [24, 24, 24]
                    sheet: []
                    hands:
                    - [blue-4, blue-8, yellow-2, yellow-7, green-10, green-11]
                    - ['?', '?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                      '?', '?', '?']
                    trump: yellow
                    blind: false
                    order: eleven_high
                    discards:
                    - ['?', '?', '?']
                    - ['?', '?', '?']
                    - ['?', '?', '?']
                    out: []
                    won: [0, 0, 0]
                    trick:
                    - seat: 2
                      card: white-24
                    tricks: []
              twenty-four-tally:
                summary: '24, step 5: the last moves give the tally'
                value:
                  moves:
                  - type: play
                    card: yellow-1
                  - type: play
                    card: yellow-10
                  - type: play
                    card: yellow-2
                  - type: play
                    card: green-2
                  - type: play
                    card: yellow-9
                  - type: play
                    card: yellow-7
                  - type: play
                    card: blue-6
                  - type: play
                    card: blue-9
                  - type: play
                    card: blue-8
                  - type: play
                    card: blue-11
                  - type: play
                    card: red-8
                  - type: play
                    card: yellow-3
                  - type: play
                    card: green-10
                  - type: play
                    card: green-4
                  - type: play
                    card: green-11
                  - type: play
                    card: red-7
                  names: [Ada, Ben, Cem]
                  state:
                    format: 1
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 2
                    seed: null
                    round: 1
                    dealer: 1
                    turn: 1
                    phase: play
                    scores: [24, 24, 24]
                    sheet: []
                    waived: [must_follow_colour, revoked]
                    hands:
                    - [blue-8, yellow-2, yellow-7, green-10, green-11]
                    - ['?', '?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                      '?', '?', '?']
                    trump: yellow
                    blind: false
                    order: eleven_high
                    discards:
                    - ['?', '?', '?']
                    - ['?', '?', '?']
                    - ['?', '?', '?']
                    out: []
                    won: [0, 0, 0]
                    trick:
                    - seat: 2
                      card: white-24
                    - seat: 0
                      card: blue-4
                    tricks: []
      summary: Take note of cards that were shown or played
      description: Send each move as it is played. Its card need not be known beforehand, and it is judged
        as far as the view can tell. Send the answer's state with the next request.
      tags: [observing]
      operationId: observeMoves
      security:
      - {}
      - apiKey: []
  /scores:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoresAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: what my hand would cost'
                  value:
                    scores: [0, 0, 0]
                    over: false
                    winners: []
                    losers: []
                    sheet: []
                    pending:
                    - seat: 0
                      points: 196
                twenty-four:
                  summary: '24: after four tricks'
                  value:
                    scores: [24, 24, 24]
                    over: false
                    winners: []
                    losers: []
                    sheet: []
                    pending:
                    - seat: 0
                      points: -2
                    - seat: 1
                      points: -1
                    - seat: 2
                      points: -1
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoresRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: what my hand would cost'
                value:
                  state:
                    game: rucki-zucki
                    turn: 0
                    hands:
                    - ['2', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
              twenty-four:
                summary: '24: after four tricks'
                value:
                  state:
                    game: twenty-four
                    turn: 1
                    trump: green
                    won: [2, 1, 1]
                    hands:
                    - ['?']
                    - [red-3, white-24]
                    - ['?', '?']
                    trick:
                    - seat: 0
                      card: red-1
                      order: one_high
      summary: Get the scores of a state or a view
      tags: [scores]
      operationId: getScores
      security:
      - {}
      - apiKey: []
  /scores/round:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundScore'
              examples:
                rucki-zucki-observed:
                  summary: 'Rucki Zucki, step 6: score the round that was observed'
                  value:
                    scores: [61, 0, 38]
                    over: false
                    winners: []
                    losers: []
                    points: [61, 0, 38]
                    reasons:
                    - seat: 0
                      points: 61
                      cards: ['2', '29', '30']
                    - seat: 1
                      points: 0
                      cards: []
                    - seat: 2
                      points: 38
                      cards: ['7', '8', '10', '13']
                    next_round: 2
                    next_dealer: 0
                twenty-four-observed:
                  summary: '24, step 6: score the round that was observed'
                  value:
                    scores: [22, 22, 16]
                    over: false
                    winners: []
                    losers: []
                    points: [-2, -2, -8]
                    reasons:
                    - seat: 0
                      points: -2
                      tricks: 1
                      factor: 2
                      penalty: 0
                      dropped_out: false
                    - seat: 1
                      points: -2
                      tricks: 1
                      factor: 2
                      penalty: 0
                      dropped_out: false
                    - seat: 2
                      points: -8
                      tricks: 4
                      factor: 2
                      penalty: 0
                      dropped_out: false
                    next_round: 2
                    next_dealer: 2
                rucki-zucki:
                  summary: 'Rucki Zucki: seat 0 went out'
                  value:
                    scores: [0, 47, 100]
                    over: false
                    winners: []
                    losers: []
                    points: [0, 47, 100]
                    reasons:
                    - seat: 0
                      points: 0
                      cards: []
                    - seat: 1
                      points: 47
                      cards: ['7', '40']
                    - seat: 2
                      points: 100
                      cards: [joker]
                    next_round: 2
                    next_dealer: 0
                rucki-zucki-sums:
                  summary: 'Rucki Zucki: what each calls out'
                  value:
                    scores: [0, 47, 100]
                    over: false
                    winners: []
                    losers: []
                    points: [0, 47, 100]
                    reasons:
                    - seat: 0
                      points: 0
                    - seat: 1
                      points: 47
                    - seat: 2
                      points: 100
                    next_round: 2
                    next_dealer: 0
                twenty-four:
                  summary: '24: a yellow round ends the match'
                  value:
                    scores: [0, 16, 43]
                    over: true
                    winners: [0]
                    losers: []
                    points: [-8, -4, 12]
                    reasons:
                    - seat: 0
                      points: -8
                      tricks: 4
                      factor: 2
                      penalty: 0
                      dropped_out: false
                    - seat: 1
                      points: -4
                      tricks: 2
                      factor: 2
                      penalty: 0
                      dropped_out: false
                    - seat: 2
                      points: 12
                      tricks: 0
                      factor: 2
                      penalty: 6
                      dropped_out: false
                    next_round: null
                    next_dealer: null
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `hidden_information`: The answer depends on a card that lies face down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                hidden_information:
                  $ref: '#/components/examples/hidden_information'
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Tally'
            examples:
              rucki-zucki-observed:
                summary: 'Rucki Zucki, step 6: score the round that was observed'
                value:
                  game: rucki-zucki
                  options:
                    board: blue
                    layout: null
                    rounds: 2
                    swap_own_joker: false
                    joker_anywhere: false
                  round: 1
                  dealer: 2
                  scores: [0, 0, 0]
                  waived: [not_adjacent, must_lay_or_draw]
                  names: [Ada, Ben, Cem]
                  hands:
                  - ['2', '29', '30']
                  - []
                  - ['7', '8', '10', '13']
              twenty-four-observed:
                summary: '24, step 6: score the round that was observed'
                value:
                  game: twenty-four
                  options:
                    two_changes_trump: false
                    drop_out: false
                    no_drop_out_at_12: false
                    no_exchange_at_6: false
                    blind_from_25: false
                    caller_penalty_doubled: true
                    trump_any_time: false
                    declare_on_lead_only: false
                    max_rounds: 2
                  round: 1
                  dealer: 1
                  scores: [24, 24, 24]
                  waived: [must_follow_colour, revoked]
                  names: [Ada, Ben, Cem]
                  won: [1, 1, 4]
                  trump: yellow
                  blind: false
                  out: []
              rucki-zucki:
                summary: 'Rucki Zucki: seat 0 went out'
                value:
                  game: rucki-zucki
                  hands:
                  - []
                  - ['7', '40']
                  - [joker]
              rucki-zucki-sums:
                summary: 'Rucki Zucki: what each calls out'
                value:
                  game: rucki-zucki
                  sums: [0, 47, 100]
                  names: [Ada, Ben, Cem]
              twenty-four:
                summary: '24: a yellow round ends the match'
                value:
                  game: twenty-four
                  round: 4
                  scores: [8, 20, 31]
                  won: [4, 2, 0]
                  trump: yellow
      summary: Score a round that was played with real cards
      description: Send the answer's `scores`, `next_round` and `next_dealer` with the next tally, as
        `scores`, `round` and `dealer`.
      tags: [scores]
      operationId: scoreRound
      security:
      - {}
      - apiKey: []
  /tricks/judge:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Judgement'
              examples:
                twenty-four:
                  summary: '24: with 1 high, the white 24 is the worst trump'
                  value:
                    winner: 2
                    card: green-9
                    reason: best_trump
                    message: Player 3 wins with green 9, the best trump (low cards win).
                    next_trump: green
                    next_order: one_high
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JudgeRequest'
            examples:
              twenty-four:
                summary: '24: with 1 high, the white 24 is the worst trump'
                value:
                  trump: green
                  order: one_high
                  plays:
                  - seat: 0
                    card: red-5
                  - seat: 1
                    card: white-24
                  - seat: 2
                    card: green-9
      summary: Say who wins a trick of 24, and why
      description: The hands are unknown here, so whether everyone followed colour is not checked.
      tags: [tricks]
      operationId: judgeTrick
      security:
      - {}
      - apiKey: []
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
  /records/replay:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplayAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: undo the last move'
                  value:
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: demo
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: open
                      scores: [0, 0]
                      sheet: []
                      hands:
                      - ['2', '5', '26', '27', '37', joker]
                      - ['3', '4', '6', '14', '19', '28']
                      stock: ['9', '1', '21', '22', '20', '36', '43', '41', '25', '40', '10', '13', '38',
                        '31', '8', '11', '7', '33', '39', '32', '35', '42', '34', '30', '18', '16', '44',
                        '45', '15', '23', '46', '24', '29', '17']
                      laid: ['12']
                      joker: null
                    events:
                    - type: drawn
                      index: 0
                      seat: 0
                      cards: ['37']
                    - type: turn_ended
                      index: 0
                      seat: 0
                    - type: drawn
                      index: 1
                      seat: 1
                      cards: ['14']
                    - type: turn_ended
                      index: 1
                      seat: 1
                twenty-four:
                  summary: '24: up to the exchange'
                  value:
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 200
                      seed: demo
                      round: 1
                      dealer: 2
                      turn: 0
                      phase: exchange
                      scores: [24, 24, 24]
                      sheet: []
                      hands:
                      - [yellow-3, yellow-9, yellow-10, green-8, red-2, red-9]
                      - [blue-2, blue-7, yellow-2, green-1, green-10, green-11]
                      - [blue-5, blue-6, yellow-1, green-3, red-4, red-7]
                      stock: [blue-9, green-4, white-24, blue-4, blue-8, yellow-7, red-8, green-2, blue-11,
                        red-10, yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11, green-7,
                        yellow-6, green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                      trump: red
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      - []
                      out: []
                      won: [0, 0, 0]
                      trick: []
                      tricks: []
                    events:
                    - type: dealt
                      index: 0
                      seat: 0
                      cards: [yellow-3, yellow-9, red-9]
                    - type: dealt
                      index: 0
                      seat: 1
                      cards: [blue-7, green-1, green-11]
                    - type: dealt
                      index: 0
                      seat: 2
                      cards: [blue-5, green-3, red-4]
                    - type: trump_called
                      index: 1
                      seat: 0
                      trump: red
                      blind: false
                    - type: dealt
                      index: 1
                      seat: 0
                      cards: [yellow-10, green-8, red-2]
                    - type: dealt
                      index: 1
                      seat: 1
                      cards: [blue-2, yellow-2, green-10]
                    - type: dealt
                      index: 1
                      seat: 2
                      cards: [blue-6, yellow-1, red-7]
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `illegal_move`: A move breaks a rule; `violation` says which.

            - `unsupported_format`: The document is in a format from a later release.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplayRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: undo the last move'
                value:
                  game: rucki-zucki
                  players: 2
                  seed: demo
                  moves:
                  - type: draw
                  - type: draw
                  - type: draw
                  upto: 2
              twenty-four:
                summary: '24: up to the exchange'
                value:
                  game: twenty-four
                  players: 3
                  seed: demo
                  moves:
                  - type: look
                  - type: call_trump
                    colour: red
      summary: Replay a record, or its first moves
      description: Takes a session's record as it is. A move that breaks a rule is refused with its index.
      tags: [records]
      operationId: replayRecord
      security:
      - {}
      - apiKey: []
  /moves/rank:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: how good is drawing?'
                  value:
                    choices:
                    - moves:
                      - type: lay
                        card: '26'
                      - type: lay_joker
                        field: '33'
                      - type: lay
                        card: '28'
                      - type: lay
                        card: '40'
                      - type: end_turn
                      cost: 0.0
                      grade: best
                      points: 16.97
                      win_chance: 0.3569
                      loss: 0.0
                      points_loss: 0.0
                      margin: 0.0
                    - moves:
                      - type: lay
                        card: '26'
                      - type: end_turn
                      cost: 0.0
                      grade: good
                      points: 41.5
                      win_chance: 0.3439
                      loss: 0.013
                      points_loss: 24.53
                      margin: 0.0551
                    - moves:
                      - type: draw
                      cost: 6.0
                      grade: inaccuracy
                      points: 45.24
                      win_chance: 0.3569
                      loss: 0.0
                      points_loss: 28.27
                      margin: 0.0382
                twenty-four:
                  summary: '24: which colour to call'
                  value:
                    choices:
                    - moves:
                      - type: call_trump
                        colour: yellow
                      cost: 0.0
                      grade: best
                      points: -5.04
                      win_chance: 0.4171
                      loss: 0.0
                      points_loss: 0.0
                      margin: 0.0
                    - moves:
                      - type: call_trump
                        colour: red
                      cost: 1.4
                      grade: mistake
                      points: -1.4
                      win_chance: 0.349
                      loss: 0.0681
                      points_loss: 3.64
                      margin: 0.0446
                    - moves:
                      - type: call_trump
                        colour: green
                      cost: 6.3
                      grade: blunder
                      points: 2.11
                      win_chance: 0.2802
                      loss: 0.1369
                      points_loss: 7.15
                      margin: 0.042
                    - moves:
                      - type: call_trump
                        colour: blue
                      cost: 6.8
                      grade: blunder
                      points: 2.53
                      win_chance: 0.2742
                      loss: 0.1429
                      points_loss: 7.57
                      margin: 0.0405
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.

            - `illegal_move`: A move breaks a rule; `violation` says which.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                impossible_state:
                  $ref: '#/components/examples/impossible_state'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
                hidden_information:
                  $ref: '#/components/examples/hidden_information'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RankRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: how good is drawing?'
                value:
                  move:
                    type: draw
                  state:
                    game: rucki-zucki
                    turn: 0
                    hands:
                    - ['2', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
              twenty-four:
                summary: '24: which colour to call'
                value:
                  state:
                    format: 1
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 200
                    seed: demo
                    round: 1
                    dealer: 2
                    turn: 0
                    phase: trump
                    scores: [24, 24, 24]
                    sheet: []
                    hands:
                    - [yellow-3, yellow-9, red-9]
                    - [blue-7, green-1, green-11]
                    - [blue-5, green-3, red-4]
                    stock: [green-8, red-2, yellow-10, green-10, blue-2, yellow-2, blue-6, yellow-1, red-7,
                      blue-9, green-4, white-24, blue-4, blue-8, yellow-7, red-8, green-2, blue-11, red-10,
                      yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11, green-7, yellow-6,
                      green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                    trump: null
                    blind: false
                    order: eleven_high
                    discards:
                    - []
                    - []
                    - []
                    out: []
                    won: [0, 0, 0]
                    trick: []
                    tricks: []
      summary: Rank the mover's choices, and say why
      description: Every legal card of 24 is ranked, but only the sensible exchanges and chains. Only
        the mover's view is used, and the same view and seed give the same answer.
      tags: [coach]
      operationId: rankMoves
      security:
      - {}
      - apiKey: []
  /records/review:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: seat 0''s turns'
                  value:
                    decisions:
                    - index: 0
                      round: 1
                      state:
                        format: 1
                        game: rucki-zucki
                        options:
                          board: blue
                          layout: null
                          rounds: 2
                          swap_own_joker: false
                          joker_anywhere: false
                        seed: null
                        round: 1
                        dealer: 1
                        turn: 0
                        phase: open
                        scores: [0, 0]
                        sheet: []
                        hands:
                        - ['2', '5', '26', '27', joker]
                        - ['?', '?', '?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?']
                        laid: ['12']
                        joker: null
                      played:
                        moves:
                        - type: draw
                        cost: 0.0
                        grade: good
                        points: 46.22
                        win_chance: 0.6958
                        loss: 0.0036
                        points_loss: 6.27
                        margin: 0.042
                      best:
                        moves:
                        - type: lay
                          card: '5'
                        - type: end_turn
                        cost: 0.0
                        grade: best
                        points: 39.95
                        win_chance: 0.6994
                        loss: 0.0
                        points_loss: 0.0
                        margin: 0.0
                      by_bot: false
                    next_after: null
                twenty-four:
                  summary: '24: seat 0''s turns'
                  value:
                    decisions:
                    - index: 0
                      round: 1
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 200
                        seed: null
                        round: 1
                        dealer: 2
                        turn: 0
                        phase: blind
                        scores: [24, 24, 24]
                        sheet: []
                        hands:
                        - []
                        - []
                        - []
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                        trump: null
                        blind: false
                        order: eleven_high
                        discards:
                        - []
                        - []
                        - []
                        out: []
                        won: [0, 0, 0]
                        trick: []
                        tricks: []
                      played:
                        moves:
                        - type: look
                        cost: 0.0
                        grade: best
                        points: -1.71
                        win_chance: 0.356
                        loss: 0.0
                        points_loss: 0.0
                        margin: 0.0
                      best:
                        moves:
                        - type: look
                        cost: 0.0
                        grade: best
                        points: -1.71
                        win_chance: 0.356
                        loss: 0.0
                        points_loss: 0.0
                        margin: 0.0
                      by_bot: false
                    - index: 1
                      round: 1
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 200
                        seed: null
                        round: 1
                        dealer: 2
                        turn: 0
                        phase: trump
                        scores: [24, 24, 24]
                        sheet: []
                        hands:
                        - [yellow-3, yellow-9, red-9]
                        - ['?', '?', '?']
                        - ['?', '?', '?']
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?']
                        trump: null
                        blind: false
                        order: eleven_high
                        discards:
                        - []
                        - []
                        - []
                        out: []
                        won: [0, 0, 0]
                        trick: []
                        tricks: []
                      played:
                        moves:
                        - type: call_trump
                          colour: red
                        cost: 1.4
                        grade: mistake
                        points: -1.4
                        win_chance: 0.349
                        loss: 0.0681
                        points_loss: 3.64
                        margin: 0.0446
                      best:
                        moves:
                        - type: call_trump
                          colour: yellow
                        cost: 0.0
                        grade: best
                        points: -5.04
                        win_chance: 0.4171
                        loss: 0.0
                        points_loss: 0.0
                        margin: 0.0
                      by_bot: false
                    next_after: null
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `unsupported_format`: The document is in a format from a later release.

            - `illegal_move`: A move breaks a rule; `violation` says which.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviewRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: seat 0''s turns'
                value:
                  game: rucki-zucki
                  players: 2
                  seed: demo
                  moves:
                  - type: draw
                  - type: draw
                  - type: draw
                  upto: 2
                  seat: 0
              twenty-four:
                summary: '24: seat 0''s turns'
                value:
                  game: twenty-four
                  players: 3
                  seed: demo
                  moves:
                  - type: look
                  - type: call_trump
                    colour: red
                  seat: 0
      summary: Judge one seat's turns by what it could see then
      description: Takes a session's record as it is, with a seat added. Turns with no choice are left
        out.
      tags: [coach]
      operationId: reviewRecord
      security:
      - {}
      - apiKey: []
  /games:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
              examples:
                both:
                  summary: Both games
                  value:
                    games:
                    - game: rucki-zucki
                      title: Rucki Zucki
                      how_to_play:
                      - Get rid of your cards. Each card from 1 to 46 has its own field on the board.
                        Everyone is dealt five cards, and one more opens the board.
                      - On your turn, either lay one or more cards, or draw one. You may lay a card if
                        its field touches a card on the board, at a side or a corner. The draw pile never
                        counts as a card.
                      - The joker goes on any empty field that touches a card, and opens up the fields
                        around it. Another player who holds the card for that field may swap it for the
                        joker. If the board has a joker field, the joker may go there too, and then stays
                        for the round.
                      - 'A round ends when someone has no cards left. It also ends when the draw pile
                        runs out: whoever drew last may still lay cards. Each card left in your hand counts
                        its number against you, and the joker counts 100. After the last round, the lowest
                        total wins.'
                      - There is one round per player, unless another number was chosen.
                      deciding_totals: []
                      players:
                        min: 2
                        max: 6
                      cards: ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12', '13', '14',
                        '15', '16', '17', '18', '19', '20', '21', '22', '23', '24', '25', '26', '27',
                        '28', '29', '30', '31', '32', '33', '34', '35', '36', '37', '38', '39', '40',
                        '41', '42', '43', '44', '45', '46', joker]
                      move_types: [lay, lay_joker, draw, end_turn]
                      options:
                        board:
                          title: Board
                          description: The board to play on.
                          type: string
                          default: blue
                          choices: [blue, red, custom]
                          labels:
                          - 'Blue: numbers in order'
                          - 'Red: numbers scrambled'
                          - Your own layout
                        layout:
                          title: Layout
                          description: 'For your own board: its fields, row by row, with each number once.'
                          type: array
                          default: null
                        rounds:
                          title: Rounds
                          description: 'How many rounds are played. If you do not choose: one per player.'
                          type: integer
                          default: null
                          range:
                            min: 1
                            max: 200
                        swap_own_joker:
                          title: Swap your own joker
                          description: Whoever laid the joker may swap it back too.
                          type: boolean
                          default: false
                          needs: null
                        joker_anywhere:
                          title: Joker anywhere
                          description: The joker may be laid on a field that touches no card.
                          type: boolean
                          default: false
                          needs: null
                        points_limit:
                          title: Points limit
                          description: Play until someone has this many points, in up to 200 rounds.
                          type: integer
                          default: null
                          range:
                            min: 1
                            max: 10000
                      violation_codes: [game_over, not_your_turn, card_not_in_hand, own_joker, field_not_playable,
                        field_occupied, not_adjacent, stock_empty, already_laid, must_lay_or_draw]
                      violations:
                      - code: game_over
                        meaning: The match is over.
                      - code: not_your_turn
                        meaning: It is another player's turn.
                      - code: card_not_in_hand
                        meaning: The card is not in your hand.
                      - code: own_joker
                        meaning: Whoever laid the joker cannot swap it back.
                      - code: field_not_playable
                        meaning: The joker needs a number field or a joker field of the board.
                      - code: field_occupied
                        meaning: A card already lies on the field.
                      - code: not_adjacent
                        meaning: No card lies next to the field.
                      - code: stock_empty
                        meaning: The draw pile is empty.
                      - code: already_laid
                        meaning: You cannot draw in a turn in which you have laid a card.
                      - code: must_lay_or_draw
                        meaning: In each turn you must lay a card or draw one.
                      boards:
                        blue:
                        - ['1', '2', '3', '4', '5', '6']
                        - ['7', '8', '9', '10', '11', '12']
                        - ['13', joker-1, '14', '15', '16', '17']
                        - ['18', '19', '20', '21', stock, '22']
                        - ['23', '24', '25', '26', '27', '28']
                        - ['29', '30', '31', '32', '33', '34']
                        - ['35', '36', '37', '38', '39', '40']
                        - ['41', '42', '43', '44', '45', '46']
                        red:
                        - ['2', '5', '7', '45', '6', '34']
                        - ['33', '27', '11', '14', '32', '43']
                        - ['12', '15', stock, '20', '3', '9']
                        - ['10', '42', '35', '25', '38', '46']
                        - ['29', '24', '22', '18', '21', '44']
                        - ['40', '17', '31', '16', joker-1, '28']
                        - ['36', '4', '19', '8', '23', '41']
                        - ['13', '1', '30', '37', '39', '26']
                    - game: twenty-four
                      title: '24'
                      how_to_play:
                      - Everyone starts with 24 points and takes tricks to get down to 0. The cards run
                        from 1 to 11 in four colours. The white 24 always belongs to the trump colour.
                      - The player after the dealer looks at three cards and calls a trump colour, or
                        calls blind without looking, which makes yellow trump. Then everyone has six cards
                        and may exchange up to three.
                      - Follow the led colour if you can; otherwise play any card. The best trump takes
                        the trick, or else the best card of the led colour. At first, high cards win.
                        Whoever plays a 1 may declare that low or high cards win from the next trick on.
                      - Each trick takes 1 point off your total. If you take no trick, 6 points are added,
                        or 12 if you called trump. All of this counts double when yellow is trump, and
                        four times after a blind call. The match ends when someone gets down to 0 or up
                        to 48, and the lowest total wins.
                      deciding_totals: [0, 48]
                      players:
                        min: 2
                        max: 5
                      cards: [blue-1, blue-2, blue-3, blue-4, blue-5, blue-6, blue-7, blue-8, blue-9,
                        blue-10, blue-11, yellow-1, yellow-2, yellow-3, yellow-4, yellow-5, yellow-6,
                        yellow-7, yellow-8, yellow-9, yellow-10, yellow-11, green-1, green-2, green-3,
                        green-4, green-5, green-6, green-7, green-8, green-9, green-10, green-11, red-1,
                        red-2, red-3, red-4, red-5, red-6, red-7, red-8, red-9, red-10, red-11, white-24]
                      move_types: [call_blind, look, call_trump, exchange, stay, drop_out, play]
                      options:
                        two_changes_trump:
                          title: A 2 changes trump
                          description: Whoever plays a 2 may change trump from the next trick on.
                          type: boolean
                          default: false
                          needs: null
                        drop_out:
                          title: Dropping out
                          description: After the exchange, you may sit the round out unless you called
                            trump.
                          type: boolean
                          default: false
                          needs: null
                        no_drop_out_at_12:
                          title: No dropping out at 12 or below
                          description: With 12 points or fewer you cannot drop out.
                          type: boolean
                          default: false
                          needs: drop_out
                        no_exchange_at_6:
                          title: No exchange at 6 or below
                          description: With 6 points or fewer you cannot exchange cards.
                          type: boolean
                          default: false
                          needs: null
                        blind_from_25:
                          title: Blind from 25
                          description: Calling blind needs 25 points or more.
                          type: boolean
                          default: false
                          needs: null
                        caller_penalty_doubled:
                          title: The caller pays double
                          description: Whoever calls trump and takes no trick gets 12 points, not 6.
                          type: boolean
                          default: true
                          needs: null
                        trump_any_time:
                          title: Trump at any time
                          description: You may play a trump even if you could follow colour.
                          type: boolean
                          default: false
                          needs: null
                        declare_on_lead_only:
                          title: Declare only on the lead
                          description: You may declare only when you lead a trick.
                          type: boolean
                          default: false
                          needs: null
                        max_rounds:
                          title: Round limit
                          description: The match ends after this many rounds at the latest.
                          type: integer
                          default: 200
                          range:
                            min: 1
                            max: 200
                        starting_points:
                          title: Starting points
                          description: Everyone starts with this total. Fewer make a shorter match.
                          type: integer
                          default: 24
                          range:
                            min: 1
                            max: 100
                        losing_points:
                          title: Losing points
                          description: 'Whoever reaches this total loses. If you do not choose: twice
                            the starting points.'
                          type: integer
                          default: null
                          range:
                            min: 2
                            max: 1000
                      violation_codes: [game_over, not_your_turn, wrong_phase, blind_needs_25, exchange_locked,
                        too_many_cards, drop_out_locked, too_few_players, card_not_in_hand, must_follow_colour,
                        order_needs_one, trump_change_off, trump_needs_two, trump_fixed_by_blind, declare_needs_lead]
                      violations:
                      - code: game_over
                        meaning: The match is over.
                      - code: not_your_turn
                        meaning: It is another player's turn.
                      - code: wrong_phase
                        meaning: The move belongs to another part of the round.
                      - code: blind_needs_25
                        meaning: Calling blind needs 25 points or more.
                      - code: exchange_locked
                        meaning: With 6 points or fewer you cannot exchange cards.
                      - code: too_many_cards
                        meaning: At most three cards can be exchanged.
                      - code: drop_out_locked
                        meaning: With 12 points or fewer you cannot drop out.
                      - code: too_few_players
                        meaning: At least two players must stay in.
                      - code: card_not_in_hand
                        meaning: The card is not in your hand.
                      - code: must_follow_colour
                        meaning: You hold a card of the led colour, so you must follow it.
                      - code: order_needs_one
                        meaning: Only a 1 can declare whether high or low cards win.
                      - code: trump_change_off
                        meaning: In this match, trump cannot be changed.
                      - code: trump_needs_two
                        meaning: Only a 2 can change trump.
                      - code: trump_fixed_by_blind
                        meaning: After a blind call, trump cannot be changed.
                      - code: declare_needs_lead
                        meaning: You may declare only when you lead a trick.
        '304':
          description: If-None-Match has the present ETag.
      summary: List the games
      tags: [games]
      operationId: listGames
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
  /games/{game}:
    get:
      parameters:
      - name: game
        in: path
        schema:
          type: string
          enum: [rucki-zucki, twenty-four]
        examples:
          rucki-zucki:
            summary: Rucki Zucki
            value: rucki-zucki
          twenty-four:
            summary: '24'
            value: twenty-four
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: rounds
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: swap_own_joker
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: boolean
        required: false
      - in: query
        name: joker_anywhere
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: boolean
        required: false
      - in: query
        name: points_limit
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: integer
          minimum: 1
          maximum: 10000
        required: false
      - in: query
        name: two_changes_trump
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: boolean
        required: false
      - in: query
        name: drop_out
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: boolean
        required: false
      - in: query
        name: no_drop_out_at_12
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: boolean
        required: false
      - in: query
        name: no_exchange_at_6
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: boolean
        required: false
      - in: query
        name: blind_from_25
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: boolean
        required: false
      - in: query
        name: caller_penalty_doubled
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: boolean
        required: false
      - in: query
        name: trump_any_time
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: boolean
        required: false
      - in: query
        name: declare_on_lead_only
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: boolean
        required: false
      - in: query
        name: max_rounds
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: starting_points
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: losing_points
        description: Sets this option for how_to_play and deciding_totals.
        schema:
          type: integer
          minimum: 2
          maximum: 1000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameInfo'
              examples:
                twenty-four:
                  summary: '24'
                  value:
                    game: twenty-four
                    title: '24'
                    how_to_play:
                    - Everyone starts with 24 points and takes tricks to get down to 0. The cards run
                      from 1 to 11 in four colours. The white 24 always belongs to the trump colour.
                    - The player after the dealer looks at three cards and calls a trump colour, or calls
                      blind without looking, which makes yellow trump. Then everyone has six cards and
                      may exchange up to three.
                    - Follow the led colour if you can; otherwise play any card. The best trump takes
                      the trick, or else the best card of the led colour. At first, high cards win. Whoever
                      plays a 1 may declare that low or high cards win from the next trick on.
                    - Each trick takes 1 point off your total. If you take no trick, 6 points are added,
                      or 12 if you called trump. All of this counts double when yellow is trump, and four
                      times after a blind call. The match ends when someone gets down to 0 or up to 48,
                      and the lowest total wins.
                    deciding_totals: [0, 48]
                    players:
                      min: 2
                      max: 5
                    cards: [blue-1, blue-2, blue-3, blue-4, blue-5, blue-6, blue-7, blue-8, blue-9, blue-10,
                      blue-11, yellow-1, yellow-2, yellow-3, yellow-4, yellow-5, yellow-6, yellow-7, yellow-8,
                      yellow-9, yellow-10, yellow-11, green-1, green-2, green-3, green-4, green-5, green-6,
                      green-7, green-8, green-9, green-10, green-11, red-1, red-2, red-3, red-4, red-5,
                      red-6, red-7, red-8, red-9, red-10, red-11, white-24]
                    move_types: [call_blind, look, call_trump, exchange, stay, drop_out, play]
                    options:
                      two_changes_trump:
                        title: A 2 changes trump
                        description: Whoever plays a 2 may change trump from the next trick on.
                        type: boolean
                        default: false
                        needs: null
                      drop_out:
                        title: Dropping out
                        description: After the exchange, you may sit the round out unless you called trump.
                        type: boolean
                        default: false
                        needs: null
                      no_drop_out_at_12:
                        title: No dropping out at 12 or below
                        description: With 12 points or fewer you cannot drop out.
                        type: boolean
                        default: false
                        needs: drop_out
                      no_exchange_at_6:
                        title: No exchange at 6 or below
                        description: With 6 points or fewer you cannot exchange cards.
                        type: boolean
                        default: false
                        needs: null
                      blind_from_25:
                        title: Blind from 25
                        description: Calling blind needs 25 points or more.
                        type: boolean
                        default: false
                        needs: null
                      caller_penalty_doubled:
                        title: The caller pays double
                        description: Whoever calls trump and takes no trick gets 12 points, not 6.
                        type: boolean
                        default: true
                        needs: null
                      trump_any_time:
                        title: Trump at any time
                        description: You may play a trump even if you could follow colour.
                        type: boolean
                        default: false
                        needs: null
                      declare_on_lead_only:
                        title: Declare only on the lead
                        description: You may declare only when you lead a trick.
                        type: boolean
                        default: false
                        needs: null
                      max_rounds:
                        title: Round limit
                        description: The match ends after this many rounds at the latest.
                        type: integer
                        default: 200
                        range:
                          min: 1
                          max: 200
                      starting_points:
                        title: Starting points
                        description: Everyone starts with this total. Fewer make a shorter match.
                        type: integer
                        default: 24
                        range:
                          min: 1
                          max: 100
                      losing_points:
                        title: Losing points
                        description: 'Whoever reaches this total loses. If you do not choose: twice the
                          starting points.'
                        type: integer
                        default: null
                        range:
                          min: 2
                          max: 1000
                    violation_codes: [game_over, not_your_turn, wrong_phase, blind_needs_25, exchange_locked,
                      too_many_cards, drop_out_locked, too_few_players, card_not_in_hand, must_follow_colour,
                      order_needs_one, trump_change_off, trump_needs_two, trump_fixed_by_blind, declare_needs_lead]
                    violations:
                    - code: game_over
                      meaning: The match is over.
                    - code: not_your_turn
                      meaning: It is another player's turn.
                    - code: wrong_phase
                      meaning: The move belongs to another part of the round.
                    - code: blind_needs_25
                      meaning: Calling blind needs 25 points or more.
                    - code: exchange_locked
                      meaning: With 6 points or fewer you cannot exchange cards.
                    - code: too_many_cards
                      meaning: At most three cards can be exchanged.
                    - code: drop_out_locked
                      meaning: With 12 points or fewer you cannot drop out.
                    - code: too_few_players
                      meaning: At least two players must stay in.
                    - code: card_not_in_hand
                      meaning: The card is not in your hand.
                    - code: must_follow_colour
                      meaning: You hold a card of the led colour, so you must follow it.
                    - code: order_needs_one
                      meaning: Only a 1 can declare whether high or low cards win.
                    - code: trump_change_off
                      meaning: In this match, trump cannot be changed.
                    - code: trump_needs_two
                      meaning: Only a 2 can change trump.
                    - code: trump_fixed_by_blind
                      meaning: After a blind call, trump cannot be changed.
                    - code: declare_needs_lead
                      meaning: You may declare only when you lead a trick.
        '304':
          description: If-None-Match has the present ETag.
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
      summary: Describe one game
      tags: [games]
      operationId: getGame
  /batch:
    post:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: a verdict, the legal moves and the scores'
                  value:
                    responses:
                    - status: 200
                      body:
                        valid: true
                        violation: null
                    - status: 200
                      body:
                        turn: 0
                        moves:
                        - type: lay
                          card: '26'
                        - type: lay_joker
                          field: '19'
                        - type: lay_joker
                          field: '20'
                        - type: lay_joker
                          field: '21'
                        - type: lay_joker
                          field: '24'
                        - type: lay_joker
                          field: '26'
                        - type: lay_joker
                          field: '30'
                        - type: lay_joker
                          field: '31'
                        - type: lay_joker
                          field: '32'
                        - type: draw
                    - status: 200
                      body:
                        scores: [0, 0, 0]
                        over: false
                        winners: []
                        losers: []
                        sheet: []
                        pending:
                        - seat: 0
                          points: 196
                twenty-four:
                  summary: '24: a verdict, the legal moves and the scores'
                  value:
                    responses:
                    - status: 200
                      body:
                        valid: false
                        violation:
                          code: must_follow_colour
                          message: 'You must follow red: you hold red 3.'
                          index: 0
                          params:
                            colour: red
                            cards: [red-3]
                    - status: 200
                      body:
                        turn: 1
                        moves:
                        - type: play
                          card: red-3
                        cards:
                        - card: red-3
                          playable: true
                          violation: null
                        - card: white-24
                          playable: false
                          violation:
                            code: must_follow_colour
                            message: 'You must follow red: you hold red 3.'
                            index: 0
                            params:
                              colour: red
                              cards: [red-3]
                    - status: 200
                      body:
                        scores: [24, 24, 24]
                        over: false
                        winners: []
                        losers: []
                        sheet: []
                        pending:
                        - seat: 0
                          points: -2
                        - seat: 1
                          points: -1
                        - seat: 2
                          points: -1
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: a verdict, the legal moves and the scores'
                value:
                  requests:
                  - path: /moves/validate
                    body:
                      move:
                        type: lay
                        card: '26'
                      state:
                        game: rucki-zucki
                        turn: 0
                        hands:
                        - ['2', '26', '28', '40', joker]
                        - ['?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?']
                        laid: ['25']
                  - path: /moves/legal
                    body:
                      state:
                        game: rucki-zucki
                        turn: 0
                        hands:
                        - ['2', '26', '28', '40', joker]
                        - ['?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?']
                        laid: ['25']
                  - path: /scores
                    body:
                      state:
                        game: rucki-zucki
                        turn: 0
                        hands:
                        - ['2', '26', '28', '40', joker]
                        - ['?', '?', '?', '?', '?']
                        - ['?', '?', '?', '?', '?']
                        laid: ['25']
              twenty-four:
                summary: '24: a verdict, the legal moves and the scores'
                value:
                  requests:
                  - path: /moves/validate
                    body:
                      move:
                        type: play
                        card: white-24
                      state:
                        game: twenty-four
                        turn: 1
                        trump: green
                        won: [2, 1, 1]
                        hands:
                        - ['?']
                        - [red-3, white-24]
                        - ['?', '?']
                        trick:
                        - seat: 0
                          card: red-1
                          order: one_high
                  - path: /moves/legal
                    body:
                      explain: true
                      state:
                        game: twenty-four
                        turn: 1
                        trump: green
                        won: [2, 1, 1]
                        hands:
                        - ['?']
                        - [red-3, white-24]
                        - ['?', '?']
                        trick:
                        - seat: 0
                          card: red-1
                          order: one_high
                  - path: /scores
                    body:
                      state:
                        game: twenty-four
                        turn: 1
                        trump: green
                        won: [2, 1, 1]
                        hands:
                        - ['?']
                        - [red-3, white-24]
                        - ['?', '?']
                        trick:
                        - seat: 0
                          card: red-1
                          order: one_high
      summary: Send several requests at once
      description: Each gets the status and body that it would have had alone, so a bad one spoils no
        other.
      tags: [batch]
      operationId: runBatch
      security:
      - {}
      - apiKey: []
  /sessions:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A new random text for each session. For 24 hours, a repeat with the same API key
          or, without one, from the same address gets the first answer.
        schema:
          type: string
          minLength: 20
          maxLength: 255
        required: false
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedSession'
              examples:
                rucki-zucki:
                  summary: Rucki Zucki, with every token
                  value:
                    id: '01010101010101010101010101010101'
                    version: 0
                    admin_token: '020202020202020202020202020202020202020202020202'
                    spectator_token: '030303030303030303030303030303030303030303030303'
                    tokens: ['040404040404040404040404040404040404040404040404', '050505050505050505050505050505050505050505050505']
                twenty-four:
                  summary: 24, with invites
                  value:
                    id: '06060606060606060606060606060606'
                    version: 0
                    admin_token: '070707070707070707070707070707070707070707070707'
                    spectator_token: '080808080808080808080808080808080808080808080808'
                    invites: ['090909090909090909090909090909090909090909090909', 0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a,
                      0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b]
                rucki-zucki-bot:
                  summary: Rucki Zucki against a bot
                  value:
                    id: 0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c
                    version: 0
                    admin_token: 0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d
                    spectator_token: 0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e
                    tokens: [0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f, null]
                twenty-four-bots:
                  summary: 24 against two bots
                  value:
                    id: '10101010101010101010101010101010'
                    version: 0
                    admin_token: '111111111111111111111111111111111111111111111111'
                    spectator_token: '121212121212121212121212121212121212121212121212'
                    tokens: ['131313131313131313131313131313131313131313131313', null, null]
                rucki-zucki-league:
                  summary: Rucki Zucki in a league, with undo
                  value:
                    id: '14141414141414141414141414141414'
                    version: 0
                    admin_token: '151515151515151515151515151515151515151515151515'
                    spectator_token: '161616161616161616161616161616161616161616161616'
                    tokens: ['171717171717171717171717171717171717171717171717', '181818181818181818181818181818181818181818181818']
                twenty-four-record:
                  summary: 24, from where a record ends
                  value:
                    id: '19191919191919191919191919191919'
                    version: 0
                    admin_token: 1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a
                    spectator_token: 1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b
                    tokens: [1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c, 1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d,
                      1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e]
                twenty-four-lobby:
                  summary: 24 with a lobby, a clock and a bot that takes its time
                  value:
                    id: 1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f
                    version: 0
                    admin_token: '202020202020202020202020202020202020202020202020'
                    spectator_token: '212121212121212121212121212121212121212121212121'
                    invites: ['222222222222222222222222222222222222222222222222', '232323232323232323232323232323232323232323232323',
                      null]
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `illegal_move`: A move breaks a rule; `violation` says which.

            - `unsupported_format`: The document is in a format from a later release.

            - `idempotency_key_reused`: This `Idempotency-Key` has been used with another body.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                unsupported_format:
                  $ref: '#/components/examples/unsupported_format'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.

            - `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionSetup'
            examples:
              rucki-zucki:
                summary: Rucki Zucki, with every token
                value:
                  game: rucki-zucki
                  players: 2
              twenty-four:
                summary: 24, with invites
                value:
                  game: twenty-four
                  players: 3
                  seating: invite
              rucki-zucki-bot:
                summary: Rucki Zucki against a bot
                value:
                  game: rucki-zucki
                  players: 2
                  bots:
                  - seat: 1
                    level: strong
              twenty-four-bots:
                summary: 24 against two bots
                value:
                  game: twenty-four
                  players: 3
                  bots:
                  - seat: 1
                  - seat: 2
              rucki-zucki-league:
                summary: Rucki Zucki in a league, with undo
                value:
                  game: rucki-zucki
                  players: 2
                  tags: ['league:7', 'user:42', 'user:43']
                  rematch_policy: when_all_ask
                  undo: true
              twenty-four-record:
                summary: 24, from where a record ends
                value:
                  record:
                    game: twenty-four
                    players: 3
                    seed: demo
                    moves:
                    - type: look
              twenty-four-lobby:
                summary: 24 with a lobby, a clock and a bot that takes its time
                value:
                  game: twenty-four
                  players: 3
                  seating: invite
                  start: when_full
                  clock:
                    seconds: 60
                  bots:
                  - seat: 2
                  bot_delay: 1.5
      summary: Begin an online match
      description: The tokens and invites are shown only in this answer. To use a token on this page,
        press Authorize.
      tags: [sessions]
      operationId: createSession
      security:
      - {}
      - apiKey: []
    get:
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: tag
        schema:
          type: string
          minLength: 1
          maxLength: 64
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum: [waiting, running, over, abandoned]
        required: false
      - in: query
        name: game
        schema:
          type: string
          enum: [rucki-zucki, twenty-four]
        required: false
      - in: query
        name: limit
        description: Sessions per page.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The next_cursor of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SessionPage'
              examples:
                tagged:
                  summary: By a tag
                  value:
                    sessions:
                    - id: '32323232323232323232323232323232'
                      game: twenty-four
                      status: running
                      version: 2
                      seats:
                      - seat: 0
                        name: null
                        joined: true
                        bot: null
                        away: false
                        left: false
                        resigned: false
                        ready: true
                        forfeited: false
                        display_name: Player 1
                      - seat: 1
                        name: null
                        joined: true
                        bot: null
                        away: false
                        left: false
                        resigned: false
                        ready: true
                        forfeited: false
                        display_name: Player 2
                      scores: [24, 24]
                      winners: []
                      losers: []
                      ending: null
                      tags: ['user:42']
                      metadata: {}
                      created_at: '2030-01-01T12:00:00Z'
                      expires_at: '2030-01-01T12:00:00Z'
                      turn: 0
                      deadline: null
                    next_cursor: null
        '401':
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List an owner's sessions (owner key)
      description: Pass each page's next_cursor as cursor until it is null. No session is skipped or repeated.
      tags: [sessions]
      operationId: listSessions
      security:
      - apiKey: []
  /sessions/{id}/invitation:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
              examples:
                usable:
                  summary: 24, not yet begun
                  value:
                    game: twenty-four
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 200
                    status: waiting
                    seats:
                    - seat: 0
                      name: null
                      joined: false
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 1
                    - seat: 1
                      name: null
                      joined: false
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 2
                    seat: 0
                    usable: true
                    hints: true
                    absence: bot
                    clock: null
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.

            - `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationRequest'
            examples:
              either-game:
                summary: 'Either game: paste an invite'
                value:
                  invite: paste it here
      summary: See which session and seat an invite is for, without joining
      description: This also works with an invite that has been used.
      tags: [sessions]
      operationId: getInvitation
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
  /sessions/{id}/join:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinAnswer'
              examples:
                joined:
                  summary: Seat 0
                  value:
                    seat: 0
                    token: 2e2e2e2e2e2e2e2e2e2e2e2e2e2e2e2e2e2e2e2e2e2e2e2e
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '- `invite_used`: The invite''s seat is taken: its token has been used.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invite_used:
                  $ref: '#/components/examples/invite_used'
                session_abandoned:
                  $ref: '#/components/examples/session_abandoned'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.

            - `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
            examples:
              either-game:
                summary: 'Either game: paste an invite'
                value:
                  invite: paste it here
                  name: North
      summary: Trade an invite for a seat's token
      description: It can be repeated until that token is first used; each repeat voids the earlier token.
      tags: [sessions]
      operationId: joinSession
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
  /sessions/{id}/start:
    post:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                started:
                  summary: '24'
                  value:
                    version: 0
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 200
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: blind
                      scores: [24, 24]
                      sheet: []
                      hands:
                      - []
                      - []
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: null
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      out: []
                      won: [0, 0]
                      trick: []
                      tricks: []
                    legal_moves: []
                    id: 2f2f2f2f2f2f2f2f2f2f2f2f2f2f2f2f
                    status: running
                    seat: null
                    seats:
                    - seat: 0
                      name: North
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: North
                    - seat: 1
                      name: null
                      joined: true
                      bot: steady
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 2
                    seating: invite
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '303030303030303030303030303030303030303030303030'
                    seed_hash: '3131313131313131313131313131313131313131313131313131313131313131'
                    deadline: null
                    winners: []
                    losers: []
                    ending: null
                    rematch: null
                    reissue: false
                    metadata: {}
                    tags: []
                    undo: false
                    hints: true
                    absence: bot
                    startable_at: null
                    rematch_policy: at_once
                    record_for: everyone
                    rematch_of: null
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '- `not_started`: The session is waiting for its players.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_started:
                  $ref: '#/components/examples/not_started'
                session_abandoned:
                  $ref: '#/components/examples/session_abandoned'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Start without those who have not joined (admin)
      description: Steady bots take the empty seats, whose invites are void from then on. In a rematch
        they also take the seats of those who have not asked for it, unless nobody has asked. From startable_at
        on, any player who has asked for the rematch may start it too.
      tags: [sessions]
      operationId: startSession
      security:
      - token: []
      - apiKey: []
  /sessions/{id}:
    get:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: The ETag of the answer last seen.
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: what seat 0 sees'
                  value:
                    version: 0
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: open
                      scores: [0, 0]
                      sheet: []
                      hands:
                      - ['2', '5', '26', '27', joker]
                      - ['?', '?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?']
                      laid: ['12']
                      joker: null
                    legal_moves:
                    - type: lay
                      card: '5'
                    - type: lay_joker
                      field: '5'
                    - type: lay_joker
                      field: '6'
                    - type: lay_joker
                      field: '11'
                    - type: lay_joker
                      field: '16'
                    - type: lay_joker
                      field: '17'
                    - type: draw
                    id: '24242424242424242424242424242424'
                    status: running
                    seat: 0
                    seats:
                    - seat: 0
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 1
                    - seat: 1
                      name: null
                      joined: true
                      bot: steady
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 2
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '252525252525252525252525252525252525252525252525'
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    ending: null
                    rematch: null
                    reissue: true
                    undo: false
                    hints: true
                    absence: bot
                    startable_at: null
                    rematch_policy: at_once
                    record_for: everyone
                    rematch_of: null
                twenty-four:
                  summary: '24: what seat 0 sees'
                  value:
                    version: 0
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 200
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: blind
                      scores: [24, 24]
                      sheet: []
                      hands:
                      - []
                      - []
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: null
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      out: []
                      won: [0, 0]
                      trick: []
                      tricks: []
                    legal_moves:
                    - type: call_blind
                    - type: look
                    id: '26262626262626262626262626262626'
                    status: running
                    seat: 0
                    seats:
                    - seat: 0
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 1
                    - seat: 1
                      name: null
                      joined: true
                      bot: steady
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 2
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '272727272727272727272727272727272727272727272727'
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    ending: null
                    rematch: null
                    reissue: true
                    undo: false
                    hints: true
                    absence: bot
                    startable_at: null
                    rematch_policy: at_once
                    record_for: everyone
                    rematch_of: null
        '304':
          description: Nothing has changed.
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get the session as this token may see it
      tags: [sessions]
      operationId: getSession
      security:
      - token: []
      - apiKey: []
    delete:
      responses:
        '204':
          description: No Content
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Delete the session and its record (admin)
      tags: [sessions]
      operationId: deleteSession
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
  /sessions/{id}/moves:
    post:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SessionAfterMoves'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: seat 0 opens by drawing'
                  value:
                    version: 1
                    state:
                      format: 1
                      game: rucki-zucki
                      options:
                        board: blue
                        layout: null
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: open
                      scores: [0, 0]
                      sheet: []
                      hands:
                      - ['2', '5', '26', '27', '37', joker]
                      - ['?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?']
                      laid: ['6', '12']
                      joker: null
                    legal_moves:
                    - type: lay
                      card: '5'
                    - type: lay_joker
                      field: '5'
                    - type: lay_joker
                      field: '11'
                    - type: lay_joker
                      field: '16'
                    - type: lay_joker
                      field: '17'
                    - type: draw
                    id: '24242424242424242424242424242424'
                    status: running
                    seat: 0
                    seats:
                    - seat: 0
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 1
                    - seat: 1
                      name: null
                      joined: true
                      bot: steady
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 2
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '252525252525252525252525252525252525252525252525'
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    ending: null
                    rematch: null
                    reissue: true
                    undo: false
                    hints: true
                    absence: bot
                    startable_at: null
                    rematch_policy: at_once
                    record_for: everyone
                    rematch_of: null
                    events:
                    - type: drawn
                      index: 0
                      seat: 0
                      cards: ['37']
                    - type: turn_ended
                      index: 0
                      seat: 0
                    - type: laid
                      index: 1
                      seat: 1
                      card: '6'
                      field: '6'
                    - type: turn_ended
                      index: 2
                      seat: 1
                twenty-four:
                  summary: '24: seat 0 opens by looking'
                  value:
                    version: 1
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 200
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: trump
                      scores: [24, 24]
                      sheet: []
                      hands:
                      - [yellow-3, yellow-9, red-9]
                      - ['?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: null
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      out: []
                      won: [0, 0]
                      trick: []
                      tricks: []
                    legal_moves:
                    - type: call_trump
                      colour: blue
                    - type: call_trump
                      colour: yellow
                    - type: call_trump
                      colour: green
                    - type: call_trump
                      colour: red
                    id: '26262626262626262626262626262626'
                    status: running
                    seat: 0
                    seats:
                    - seat: 0
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 1
                    - seat: 1
                      name: null
                      joined: true
                      bot: steady
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 2
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '272727272727272727272727272727272727272727272727'
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    ending: null
                    rematch: null
                    reissue: true
                    undo: false
                    hints: true
                    absence: bot
                    startable_at: null
                    rematch_policy: at_once
                    record_for: everyone
                    rematch_of: null
                    events:
                    - type: dealt
                      index: 0
                      seat: 0
                      cards: [yellow-3, yellow-9, red-9]
                    - type: dealt
                      index: 0
                      seat: 1
                      cards: ['?', '?', '?']
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '- `version_conflict`: The session has moved on; `current_version` says where it
            is.

            - `not_started`: The session is waiting for its players.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                version_conflict:
                  $ref: '#/components/examples/version_conflict'
                not_started:
                  $ref: '#/components/examples/not_started'
                session_abandoned:
                  $ref: '#/components/examples/session_abandoned'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `illegal_move`: A move breaks a rule; `violation` says which.

            - `hidden_information`: The answer depends on a card that lies face down.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                hidden_information:
                  $ref: '#/components/examples/hidden_information'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.

            - `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionMoves'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: seat 0 opens by drawing'
                value:
                  version: 0
                  move:
                    type: draw
              twenty-four:
                summary: '24: seat 0 opens by looking'
                value:
                  version: 0
                  move:
                    type: look
      summary: Make a move or a chain
      description: 'A retry is safe: the same token, version and moves get the first answer again and
        change nothing. A chain is judged by what this seat can see, so it must end where a card is drawn
        or dealt. Without a bot_delay, the bots'' moves follow in the same answer and version.'
      tags: [sessions]
      operationId: playSessionMoves
      security:
      - token: []
  /sessions/{id}/stream:
    get:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: header
        name: Last-Event-ID
        description: Sent by EventSource; overrides after.
        schema:
          type: integer
          minimum: -1
          maximum: 2147483647
        required: false
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      - in: query
        name: token
        description: The session answer's stream_token.
        schema:
          type: string
        required: false
      - in: query
        name: after
        description: The last version seen; -1 is before the deal.
        schema:
          type: integer
          minimum: -1
          maximum: 2147483647
        required: false
      - in: query
        name: lastEventId
        description: For polyfills that cannot send Last-Event-ID.
        schema:
          type: integer
          minimum: -1
          maximum: 2147483647
        required: false
      - in: query
        name: session
        description: Adds "session" messages, whose data is the session answer.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
                description: Each unnamed message's data is a StreamMessage.
              examples:
                first:
                  summary: One message
                  value: 'id: 1

                    data: {"version":1,"state":{"format":1,"game":"twenty-four","options":{"two_changes_trump":false,"drop_out":false,"no_drop_out_at_12":false,"no_exchange_at_6":false,"blind_from_25":false,"caller_penalty_doubled":true,"trump_any_time":false,"declare_on_lead_only":false,"max_rounds":200},"seed":null,"round":1,"dealer":1,"turn":0,"phase":"trump","scores":[24,24],"sheet":[],"hands":[["yellow-3","yellow-9","red-9"],["?","?","?"]],"stock":["?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?"],"trump":null,"blind":false,"order":"eleven_high","discards":[[],[]],"out":[],"won":[0,0],"trick":[],"tricks":[]},"legal_moves":[{"type":"call_trump","colour":"blue"},{"type":"call_trump","colour":"yellow"},{"type":"call_trump","colour":"green"},{"type":"call_trump","colour":"red"}],"events":[{"type":"dealt","index":0,"seat":0,"cards":["yellow-3","yellow-9","red-9"]},{"type":"dealt","index":0,"seat":1,"cards":["?","?","?"]}]}


                    '
        '204':
          description: The session has ended and nothing is left to send.
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '- `version_conflict`: The session has moved on; `current_version` says where it
            is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                version_conflict:
                  $ref: '#/components/examples/version_conflict'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.

            - `too_many_streams`: This worker takes no more streams now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
                too_many_streams:
                  $ref: '#/components/examples/too_many_streams'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Follow the session live
      description: The answer is a stream of Server-Sent Events, with one message per version and that
        version as its id. Unless the request names a version to go on from, it begins with the current
        one.
      tags: [sessions]
      operationId: streamSession
      security:
      - {}
      - token: []
      - apiKey: []
  /sessions/{id}/events:
    get:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      - in: query
        name: after
        description: The last version seen.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Updates per page.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UpdatePage'
              examples:
                described:
                  summary: With texts
                  value:
                    updates:
                    - version: 1
                      events:
                      - type: dealt
                        index: 0
                        seat: 0
                        cards: [yellow-3, yellow-9, red-9]
                        text: Player 1 is dealt yellow 3, yellow 9 and red 9.
                      - type: dealt
                        index: 0
                        seat: 1
                        cards: ['?', '?', '?']
                        text: Player 2 is dealt 3 cards.
                    has_more: false
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '- `version_conflict`: The session has moved on; `current_version` says where it
            is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                version_conflict:
                  $ref: '#/components/examples/version_conflict'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List what happened after a version
      tags: [sessions]
      operationId: listSessionEvents
      security:
      - token: []
      - apiKey: []
  /sessions/{id}/hint:
    get:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              examples:
                described:
                  summary: '24: the call'
                  value:
                    choices:
                    - moves:
                      - type: call_trump
                        colour: yellow
                      cost: 0.0
                      grade: best
                      points: -7.06
                      win_chance: 0.6055
                      loss: 0.0
                      points_loss: 0.0
                      margin: 0.0
                      label: Call yellow
                      text: With yellow as trump you hold yellow 3 and yellow 9, and with red only 1 trump.
                        This is better than “Call red” by about 1.9 points.
                    - moves:
                      - type: call_trump
                        colour: red
                      cost: 1.9
                      grade: mistake
                      points: -2.82
                      win_chance: 0.5204
                      loss: 0.0851
                      points_loss: 4.24
                      margin: 0.044
                      label: Call red
                      text: “Call yellow” is better by about 1.9 points. With yellow as trump you hold
                        yellow 3 and yellow 9, and with red only 1 trump.
                    - moves:
                      - type: call_trump
                        colour: blue
                      cost: 5.4
                      grade: blunder
                      points: -0.91
                      win_chance: 0.4514
                      loss: 0.1541
                      points_loss: 6.15
                      margin: 0.049
                      label: Call blue
                      text: “Call yellow” is better by about 5.4 points. With yellow as trump you hold
                        yellow 3 and yellow 9, and with blue no trump at all.
                    - moves:
                      - type: call_trump
                        colour: green
                      cost: 5.8
                      grade: blunder
                      points: -0.91
                      win_chance: 0.4489
                      loss: 0.1566
                      points_loss: 6.15
                      margin: 0.0441
                      label: Call green
                      text: “Call yellow” is better by about 5.8 points. With yellow as trump you hold
                        yellow 3 and yellow 9, and with green no trump at all.
                    version: 1
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '- `not_started`: The session is waiting for its players.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.

            - `not_your_turn`: This is for the seat that is to move.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_started:
                  $ref: '#/components/examples/not_started'
                session_abandoned:
                  $ref: '#/components/examples/session_abandoned'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Rank this seat's choices, on its turn
      tags: [sessions]
      operationId: getSessionHint
      security:
      - token: []
  /sessions/{id}/undo:
    post:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SessionAfterMoves'
              examples:
                undone:
                  summary: '24: the look'
                  value:
                    version: 2
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 200
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: blind
                      scores: [24, 24]
                      sheet: []
                      hands:
                      - []
                      - []
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: null
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      out: []
                      won: [0, 0]
                      trick: []
                      tricks: []
                    legal_moves:
                    - type: call_blind
                    - type: look
                    id: '32323232323232323232323232323232'
                    status: running
                    seat: 0
                    seats:
                    - seat: 0
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 1
                    - seat: 1
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 2
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '333333333333333333333333333333333333333333333333'
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    ending: null
                    rematch: null
                    reissue: true
                    undo: true
                    hints: true
                    absence: bot
                    startable_at: null
                    rematch_policy: at_once
                    record_for: everyone
                    rematch_of: null
                    events:
                    - type: undone
                      index: 0
                      seat: 0
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '- `version_conflict`: The session has moved on; `current_version` says where it
            is.

            - `nothing_to_undo`: No move of a person is left that could be taken back.

            - `too_many_undos`: So much was taken back that the session''s log is full; play on.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                version_conflict:
                  $ref: '#/components/examples/version_conflict'
                nothing_to_undo:
                  $ref: '#/components/examples/nothing_to_undo'
                too_many_undos:
                  $ref: '#/components/examples/too_many_undos'
                session_abandoned:
                  $ref: '#/components/examples/session_abandoned'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.

            - `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UndoRequest'
            examples:
              either-game:
                summary: 'Either game: after the first move'
                value:
                  version: 1
      summary: Take back the last moves that a person sent, and all that bots played since
      description: The seat that sent them, or the admin, may do this while a session with undo is running.
        It makes a new version, and a retry is safe. Send it again with the new version to go further
        back.
      tags: [sessions]
      operationId: undoSessionMoves
      security:
      - token: []
      - apiKey: []
  /sessions/{id}/leave:
    post:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                left:
                  summary: '24: a bot has played on'
                  value:
                    version: 1
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 200
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 1
                      phase: exchange
                      scores: [24, 24]
                      sheet: []
                      hands:
                      - ['?', '?', '?', '?', '?', '?']
                      - ['?', '?', '?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: yellow
                      blind: false
                      order: eleven_high
                      discards:
                      - ['?', '?', '?']
                      - []
                      out: []
                      won: [0, 0]
                      trick: []
                      tricks: []
                    legal_moves: []
                    id: 2c2c2c2c2c2c2c2c2c2c2c2c2c2c2c2c
                    status: running
                    seat: null
                    seats:
                    - seat: 0
                      name: null
                      joined: true
                      bot: steady
                      away: false
                      left: true
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 1
                    - seat: 1
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 2
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: 2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    ending: null
                    rematch: null
                    reissue: true
                    undo: false
                    hints: true
                    absence: bot
                    startable_at: null
                    rematch_policy: at_once
                    record_for: everyone
                    rematch_of: null
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Give up this seat for good
      description: A steady bot plays on, and this token sees what a spectator sees. If no person remains,
        the session is abandoned. If the session's absence is forfeit, leaving a running match loses it.
      tags: [sessions]
      operationId: leaveSession
      security:
      - token: []
  /sessions/{id}/return:
    post:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                present:
                  summary: '24'
                  value:
                    version: 0
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 200
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: blind
                      scores: [24, 24]
                      sheet: []
                      hands:
                      - []
                      - []
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: null
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      out: []
                      won: [0, 0]
                      trick: []
                      tricks: []
                    legal_moves:
                    - type: call_blind
                    - type: look
                    id: 2c2c2c2c2c2c2c2c2c2c2c2c2c2c2c2c
                    status: running
                    seat: 0
                    seats:
                    - seat: 0
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 1
                    - seat: 1
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 2
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: 2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    ending: null
                    rematch: null
                    reissue: true
                    undo: false
                    hints: true
                    absence: bot
                    startable_at: null
                    rematch_policy: at_once
                    record_for: everyone
                    rematch_of: null
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Take this seat back from the bot that plays while it is away
      tags: [sessions]
      operationId: returnToSession
      security:
      - token: []
  /sessions/{id}/seats/{seat}/reissue:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reissued'
              examples:
                host:
                  summary: With host seating
                  value:
                    token: 2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Replace a seat's lost token (admin)
      description: The old tokens are void, and their streams are closed. While the session is waiting,
        this also frees a seat whose person has left, or replaces an invite that nobody has used.
      tags: [sessions]
      operationId: reissueSeat
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: seat
        in: path
        schema:
          type: integer
          minimum: 0
        required: true
  /sessions/{id}/resign:
    post:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                resigned:
                  summary: '24: the other seat has won'
                  value:
                    version: 3
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 200
                      seed: null
                      round: 1
                      dealer: 1
                      turn: null
                      phase: over
                      scores: [24, 24]
                      sheet: []
                      conceded: [0]
                      hands:
                      - []
                      - []
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: null
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      out: []
                      won: [0, 0]
                      trick: []
                      tricks: []
                    legal_moves: []
                    id: '32323232323232323232323232323232'
                    status: over
                    seat: null
                    seats:
                    - seat: 0
                      name: null
                      joined: true
                      bot: steady
                      away: false
                      left: true
                      resigned: true
                      ready: true
                      forfeited: false
                      display_name: Player 1
                    - seat: 1
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 2
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '333333333333333333333333333333333333333333333333'
                    seed_hash: null
                    deadline: null
                    winners: [1]
                    losers: [0]
                    ending: resigned
                    rematch: null
                    reissue: true
                    undo: true
                    hints: true
                    absence: bot
                    startable_at: null
                    rematch_policy: at_once
                    record_for: everyone
                    rematch_of: null
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '409':
          description: '- `not_started`: The session is waiting for its players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_started:
                  $ref: '#/components/examples/not_started'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
        '415':
          description: '- `unsupported_encoding`: The request has a `Content-Encoding`; send the body
            as it is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_encoding:
                  $ref: '#/components/examples/unsupported_encoding'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.

            - `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResignRequest'
            examples:
              either-game:
                summary: 'Either game: leave the session'
                value:
                  stay: false
              either-game-stay:
                summary: 'Either game: stay for the rematch'
                value:
                  stay: true
      summary: Concede the match, and leave or stay for the rematch
      description: The match ends when only one seat has not conceded, or when every person has. That
        makes a version with the event match_over. Until then a steady bot plays this seat.
      tags: [sessions]
      operationId: resignSession
      security:
      - token: []
  /sessions/{id}/seats/{seat}/forfeit:
    post:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: seat
        in: path
        schema:
          type: integer
          minimum: 0
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                forfeited:
                  summary: '24: seat 1 never came'
                  value:
                    version: 1
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 200
                      seed: null
                      round: 1
                      dealer: 1
                      turn: null
                      phase: over
                      scores: [24, 24]
                      sheet: []
                      conceded: [1]
                      hands:
                      - []
                      - []
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: null
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      out: []
                      won: [0, 0]
                      trick: []
                      tricks: []
                    legal_moves: []
                    id: '34343434343434343434343434343434'
                    status: over
                    seat: null
                    seats:
                    - seat: 0
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 1
                    - seat: 1
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: true
                      ready: true
                      forfeited: true
                      display_name: Player 2
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '353535353535353535353535353535353535353535353535'
                    seed_hash: null
                    deadline: null
                    winners: [0]
                    losers: [1]
                    ending: forfeited
                    rematch: null
                    reissue: true
                    metadata: {}
                    tags: []
                    undo: false
                    hints: true
                    absence: forfeit
                    startable_at: null
                    rematch_policy: at_once
                    record_for: everyone
                    rematch_of: null
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '- `not_started`: The session is waiting for its players.

            - `match_over`: The match is over, and its result stands.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_started:
                  $ref: '#/components/examples/not_started'
                match_over:
                  $ref: '#/components/examples/match_over'
                session_abandoned:
                  $ref: '#/components/examples/session_abandoned'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Concede the match for a seat (admin)
      description: The player keeps the seat for a rematch. A repeat changes nothing.
      tags: [sessions]
      operationId: forfeitSeat
      security:
      - token: []
      - apiKey: []
  /sessions/{id}/abandon:
    post:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                abandoned:
                  summary: '24'
                  value:
                    version: 1
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: false
                        drop_out: false
                        no_drop_out_at_12: false
                        no_exchange_at_6: false
                        blind_from_25: false
                        caller_penalty_doubled: true
                        trump_any_time: false
                        declare_on_lead_only: false
                        max_rounds: 200
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: trump
                      scores: [24, 24]
                      sheet: []
                      hands:
                      - ['?', '?', '?']
                      - ['?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?']
                      trump: null
                      blind: false
                      order: eleven_high
                      discards:
                      - []
                      - []
                      out: []
                      won: [0, 0]
                      trick: []
                      tricks: []
                    legal_moves: []
                    id: '28282828282828282828282828282828'
                    status: abandoned
                    seat: null
                    seats:
                    - seat: 0
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 1
                    - seat: 1
                      name: null
                      joined: true
                      bot: null
                      away: false
                      left: false
                      resigned: false
                      ready: true
                      forfeited: false
                      display_name: Player 2
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '292929292929292929292929292929292929292929292929'
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    ending: abandoned
                    rematch: null
                    reissue: true
                    metadata: {}
                    tags: []
                    undo: false
                    hints: true
                    absence: bot
                    startable_at: null
                    rematch_policy: at_once
                    record_for: everyone
                    rematch_of: null
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: End the session early and open its record (admin)
      tags: [sessions]
      operationId: abandonSession
      security:
      - token: []
      - apiKey: []
  /sessions/{id}/record:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
              examples:
                abandoned:
                  summary: 24, after one move
                  value:
                    game: twenty-four
                    players: 2
                    options:
                      two_changes_trump: false
                      drop_out: false
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      blind_from_25: false
                      caller_penalty_doubled: true
                      trump_any_time: false
                      declare_on_lead_only: false
                      max_rounds: 200
                    seed: demo
                    dealer: 1
                    moves:
                    - type: look
                    summary:
                      names: [null, null]
                      status: abandoned
                      ending: abandoned
                      scores: [24, 24]
                      winners: []
                      losers: []
                      created_at: '2030-01-01T12:00:00Z'
                      ended_at: '2030-01-01T12:00:00Z'
                      by_bot: []
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '- `match_running`: This has to wait until the match is over or abandoned.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_running:
                  $ref: '#/components/examples/match_running'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get the seed and every move, once the match is over or abandoned
      tags: [sessions]
      operationId: getSessionRecord
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
  /sessions/{id}/review:
    get:
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
      - in: query
        name: describe
        description: Adds a text to each event and labels to moves, by Accept-Language.
        schema:
          type: boolean
        required: false
      - in: query
        name: after
        description: 'Only turns that begin after this position in the moves. Default: all.'
        schema:
          type: integer
          minimum: -1
          maximum: 50000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              examples:
                described:
                  summary: '24: the look'
                  value:
                    decisions:
                    - index: 0
                      round: 1
                      state:
                        format: 1
                        game: twenty-four
                        options:
                          two_changes_trump: false
                          drop_out: false
                          no_drop_out_at_12: false
                          no_exchange_at_6: false
                          blind_from_25: false
                          caller_penalty_doubled: true
                          trump_any_time: false
                          declare_on_lead_only: false
                          max_rounds: 200
                        seed: null
                        round: 1
                        dealer: 1
                        turn: 0
                        phase: blind
                        scores: [24, 24]
                        sheet: []
                        hands:
                        - []
                        - []
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']
                        trump: null
                        blind: false
                        order: eleven_high
                        discards:
                        - []
                        - []
                        out: []
                        won: [0, 0]
                        trick: []
                        tricks: []
                      played:
                        moves:
                        - type: look
                        cost: 0.0
                        grade: best
                        points: -3.97
                        win_chance: 0.5425
                        loss: 0.0
                        points_loss: 0.0
                        margin: 0.0
                        label: Look at three cards
                        text: Looking lets you choose trump to suit your cards. A blind round without
                          a trick would cost you 48 points. You take more points in this round that way,
                          but win the match more often. This is better than “Call blind” by about 0.7
                          points.
                      best:
                        moves:
                        - type: look
                        cost: 0.0
                        grade: best
                        points: -3.97
                        win_chance: 0.5425
                        loss: 0.0
                        points_loss: 0.0
                        margin: 0.0
                        label: Look at three cards
                        text: Looking lets you choose trump to suit your cards. A blind round without
                          a trick would cost you 48 points. You take more points in this round that way,
                          but win the match more often. This is better than “Call blind” by about 0.7
                          points.
                      by_bot: false
                    next_after: null
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '- `match_running`: This has to wait until the match is over or abandoned.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_running:
                  $ref: '#/components/examples/match_running'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Review this seat's turns, once it may fetch the record
      tags: [sessions]
      operationId: getSessionReview
      security:
      - token: []
  /sessions/{id}/rematch:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rematch'
              examples:
                rematch:
                  summary: The successor
                  value:
                    id: 2a2a2a2a2a2a2a2a2a2a2a2a2a2a2a2a
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '- `forbidden`: The token lacks this right, or the session''s terms do not allow
            it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '- `match_running`: This has to wait until the match is over or abandoned.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.

            - `rematch_off`: The session was made to have no rematch.

            - `rematch_gone`: The session''s one rematch was deleted or has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_running:
                  $ref: '#/components/examples/match_running'
                session_abandoned:
                  $ref: '#/components/examples/session_abandoned'
                rematch_off:
                  $ref: '#/components/examples/rematch_off'
                rematch_gone:
                  $ref: '#/components/examples/rematch_gone'
        '410':
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Play again, once the match is over or abandoned
      description: A session has one rematch, and everyone who asks gets its id. It has the same seats,
        options and tokens, a fresh seed and the next dealer. With the rematch_policy when_all_ask, asking
        also marks this seat as ready in the rematch.
      tags: [sessions]
      operationId: rematchSession
      security:
      - token: []
      - apiKey: []
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
  /healthz:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                ok:
                  summary: Running
                  value:
                    status: ok
      summary: Is the service running?
      description: If so, every stateless route works. No store is asked.
      tags: [operations]
      operationId: checkHealth
  /readyz:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                ok:
                  summary: Ready
                  value:
                    status: ok
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Can sessions be served too?
      description: A server without sessions is always ready.
      tags: [operations]
      operationId: checkReadiness
  /metrics:
    get:
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              examples:
                excerpt:
                  summary: One line of many
                  value: 'schiri_request_duration_seconds_count{method="other",route="/healthz",status="200"}
                    1.0

                    '
      summary: Get Prometheus metrics, summed over this server's workers
      description: The series that name API keys are shown only to a request that has one, in X-API-Key
        or as a bearer token.
      tags: [operations]
      operationId: getMetrics
      security:
      - {}
      - apiKey: []
tags:
- name: moves
  description: Judge, list, preview and make moves.
- name: states
  description: Begin, concede, view or draw a match.
- name: observing
  description: Follow cards that people have dealt.
- name: scores
  description: Totals and winners.
- name: tricks
  description: Settle a trick of 24.
- name: records
  description: Audit, undo and bug reports.
- name: coach
  description: Learn to play better.
- name: games
  description: How to play, options, cards and codes.
- name: batch
  description: Save round trips.
- name: sessions
  description: Online matches, kept by the server.
- name: operations
  description: Health and metrics.
openapi: 3.1.0
