# Generated from the code by `make generated`.
components:
  schemas:
    ApplyAnswer:
      properties:
        events:
          description: What happened, in order, hidden cards included.
          items:
            $ref: '#/components/schemas/Event'
          type: array
        state:
          $ref: '#/components/schemas/State'
        views:
          description: Only with views.
          items:
            $ref: '#/components/schemas/SeatView'
          type: array
      required: [events, state]
      type: object
    ApplyRequest:
      additionalProperties: false
      properties:
        move:
          $ref: '#/components/schemas/Move'
          description: One move. Send this or moves.
        moves:
          description: A chain, judged in order and all or nothing. Send this or move.
          items:
            $ref: '#/components/schemas/Move'
          maxItems: 2000
          type: array
        names:
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          items:
            format: string-or-null
            maxLength: 40
            minLength: 1
            type: [string, 'null']
          maxItems: 16
          type: array
        seat:
          description: Who is asking; every move must then be that seat's.
          minimum: 0
          type: integer
        state:
          $ref: '#/components/schemas/State'
        views:
          description: Also answer with what each seat may be told.
          type: boolean
      required: [state]
      type: object
    BatchAnswer:
      properties:
        responses:
          description: In the order asked.
          items:
            $ref: '#/components/schemas/BatchResponse'
          type: array
      required: [responses]
      type: object
    BatchItem:
      additionalProperties: false
      properties:
        body:
          description: The body that this route takes.
        path:
          enum: [/moves/validate, /moves/legal, /moves/apply, /states/view, /scores, /moves/preview]
          type: string
      required: [body, path]
      type: object
    BatchRequest:
      additionalProperties: false
      properties:
        requests:
          description: With at most 10000 moves in all.
          items:
            $ref: '#/components/schemas/BatchItem'
          maxItems: 500
          type: array
      type: object
    BatchResponse:
      properties:
        body:
          description: That route's answer, or a problem.
        status:
          description: As the request would have had alone.
          type: integer
      required: [body, status]
      type: object
    Boards:
      description: 'Rucki Zucki: each named board''s rows.'
      properties:
        blue:
          items:
            items:
              type: string
            type: array
          type: array
        red:
          items:
            items:
              type: string
            type: array
          type: array
      type: object
    BotSeat:
      additionalProperties: false
      properties:
        level:
          description: 'How well the bot plays. Default: steady.'
          enum: [random, steady, strong]
          type: string
        seat:
          minimum: 0
          type: integer
      required: [seat]
      type: object
    CardVerdict:
      properties:
        card:
          type: string
        playable:
          description: Whether a legal move uses the card.
          type: boolean
        violation:
          $ref: '#/components/schemas/Violation'
      required: [card, playable]
      type: object
    Clock:
      additionalProperties: false
      description: When the time is up, a steady bot plays the seat's turn.
      properties:
        misses:
          description: 'After this many in a row, a seat is away. Default: 3.'
          maximum: 1000
          minimum: 1
          type: integer
        seconds:
          description: The time to answer a version.
          maximum: 604800
          minimum: 1
          type: integer
      required: [seconds]
      type: object
    CreatedSession:
      properties:
        admin_token:
          description: Runs the session; sees what a spectator sees.
          type: string
        id:
          type: string
        invites:
          description: 'With invite seating: per seat, null for a bot.'
          items:
            format: string-or-null
            type: [string, 'null']
          type: array
        spectator_token:
          description: Sees no hand.
          type: string
        tokens:
          description: 'With host seating: per seat, null for a bot.'
          items:
            format: string-or-null
            type: [string, 'null']
          type: array
        version:
          description: 0, the deal. If a bot begins, its moves are already there as version 1.
          type: integer
      required: [admin_token, id, spectator_token, version]
      type: object
    Event:
      description: Something that happened. Its type decides which other fields it has.
      properties:
        blind:
          description: In trump_called.
          type: boolean
        card:
          description: In laid and played.
          type: string
        cards:
          description: In dealt, drawn and discarded; "?" for other seats.
          items:
            type: string
          type: array
        field:
          description: In laid.
          type: string
        index:
          description: The position of the move behind it.
          type: integer
        losers:
          description: In match_over.
          items:
            minimum: 0
            type: integer
          type: array
        order:
          description: In order_changed and, if declared, played.
          type: string
        points:
          description: 'In round_scored: what each seat adds.'
          items:
            type: integer
          type: array
        reasons:
          description: In round_scored.
          items:
            $ref: '#/components/schemas/Reason'
          type: array
        round:
          description: In round_started and round_scored.
          type: integer
        scores:
          description: In round_scored and match_over.
          items:
            type: integer
          type: array
        seat:
          description: Who did it; the dealer in round_started; null for an opening card.
          minimum: 0
          type: [integer, 'null']
        text:
          description: 'With describe: the event as a sentence.'
          type: string
        trump:
          description: In trump_called, trump_changed and, if declared, played.
          type: string
        type:
          description: 'Known values: round_started, dealt, drawn, discarded, laid, joker_taken, turn_ended,
            stayed, dropped_out, trick_won, trump_called, played, order_changed, trump_changed, round_scored,
            match_over, timed_out. Ignore types that you do not know.'
          type: string
        winners:
          description: In match_over.
          items:
            minimum: 0
            type: integer
          type: array
      required: [index, type]
      type: object
    FieldError:
      properties:
        detail:
          type: string
        pointer:
          description: An RFC 6901 pointer into the body.
          type: string
      required: [detail, pointer]
      type: object
    GameInfo:
      description: Its texts follow Accept-Language.
      properties:
        boards:
          $ref: '#/components/schemas/Boards'
        cards:
          description: In deck order.
          items:
            type: string
          type: array
        game:
          description: The name to use in requests.
          type: string
        how_to_play:
          description: Paragraphs.
          items:
            type: string
          type: array
        move_types:
          items:
            type: string
          type: array
        options:
          additionalProperties:
            $ref: '#/components/schemas/OptionInfo'
          type: object
        players:
          $ref: '#/components/schemas/PlayerRange'
        title:
          type: string
        violation_codes:
          items:
            type: string
          type: array
        violations:
          items:
            $ref: '#/components/schemas/ViolationInfo'
          type: array
      required: [cards, game, how_to_play, move_types, options, players, title, violation_codes, violations]
      type: object
    GameList:
      properties:
        games:
          items:
            $ref: '#/components/schemas/GameInfo'
          type: array
      required: [games]
      type: object
    Health:
      properties:
        status:
          description: Always "ok"; all else is a problem.
          type: string
      required: [status]
      type: object
    JoinAnswer:
      properties:
        seat:
          minimum: 0
          type: integer
        token:
          type: string
      required: [seat, token]
      type: object
    JoinRequest:
      additionalProperties: false
      properties:
        invite:
          description: One of the invites from POST /sessions.
          maxLength: 128
          minLength: 1
          type: string
        name:
          description: Shown to the other seats, as plain text.
          maxLength: 40
          minLength: 1
          type: string
      required: [invite]
      type: object
    Joker:
      additionalProperties: false
      description: 'Rucki Zucki: the joker on the board; null unless it lies there.'
      properties:
        field:
          pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker-[1-4]|stock)$
          type: string
        seat:
          description: Who laid it; null if it was the opening card.
          minimum: 0
          type: [integer, 'null']
      required: [field]
      type: [object, 'null']
    JudgeRequest:
      additionalProperties: false
      properties:
        game:
          enum: [twenty-four]
          type: string
        names:
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          items:
            format: string-or-null
            maxLength: 40
            minLength: 1
            type: [string, 'null']
          maxItems: 16
          type: array
        order:
          description: 'The order during this trick. Default: eleven_high.'
          enum: [eleven_high, one_high]
          type: string
        plays:
          description: The whole trick, in the order played.
          items:
            $ref: '#/components/schemas/PlayedCard'
          maxItems: 16
          type: array
        trump:
          description: The trump colour during this trick.
          enum: [blue, yellow, green, red]
          type: string
      required: [plays, trump]
      type: object
    Judgement:
      properties:
        card:
          description: The winning card.
          type: string
        message:
          description: The reason as a sentence.
          type: string
        next_order:
          description: For the next trick, after this one's declarations.
          type: string
        next_trump:
          description: For the next trick, after this one's declarations.
          type: string
        reason:
          description: 'Known values: only_trump, best_trump, only_of_led_colour, best_of_led_colour.'
          type: string
        winner:
          minimum: 0
          type: integer
      required: [card, message, next_order, next_trump, reason, winner]
      type: object
    LastRound:
      description: The latest round_scored event; null until there is one.
      properties:
        index:
          description: The position of the move behind it.
          type: integer
        points:
          description: 'In round_scored: what each seat adds.'
          items:
            type: integer
          type: array
        reasons:
          description: In round_scored.
          items:
            $ref: '#/components/schemas/Reason'
          type: array
        round:
          description: In round_started and round_scored.
          type: integer
        scores:
          description: In round_scored and match_over.
          items:
            type: integer
          type: array
        text:
          description: 'With describe: the event as a sentence.'
          type: string
        type:
          description: 'Known values: round_started, dealt, drawn, discarded, laid, joker_taken, turn_ended,
            stayed, dropped_out, trick_won, trump_called, played, order_changed, trump_changed, round_scored,
            match_over, timed_out. Ignore types that you do not know.'
          type: string
      required: [index, type]
      type: [object, 'null']
    LegalAnswer:
      properties:
        cards:
          description: Only with explain.
          items:
            $ref: '#/components/schemas/CardVerdict'
          type: array
        labels:
          description: 'With describe: one per move, in order.'
          items:
            type: string
          type: array
        moves:
          description: Empty for another seat or a finished match.
          items:
            $ref: '#/components/schemas/Move'
          type: array
        turn:
          description: The seat to move; null when over.
          minimum: 0
          type: [integer, 'null']
      required: [moves]
      type: object
    LegalRequest:
      additionalProperties: false
      properties:
        explain:
          description: Also say for each card of the hand whether it can be used, and why not.
          type: boolean
        names:
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          items:
            format: string-or-null
            maxLength: 40
            minLength: 1
            type: [string, 'null']
          maxItems: 16
          type: array
        seat:
          description: 'Who is asking. Default: the seat to move.'
          minimum: 0
          type: integer
        state:
          $ref: '#/components/schemas/State'
      required: [state]
      type: object
    Move:
      description: A move of either game. Its type decides which other fields it has.
      properties:
        card:
          description: For lay (such as "26") and play (such as "red-7").
          type: string
        cards:
          description: '24: For exchange: the cards to put down.'
          items:
            pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24)$
            type: string
          maxItems: 64
          type: array
        colour:
          description: '24: For call_trump.'
          enum: [blue, yellow, green, red]
          type: string
        field:
          description: 'Rucki Zucki: For lay_joker.'
          pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker-[1-4]|stock)$
          type: string
        order:
          description: '24: Optional, for play with a 1.'
          enum: [eleven_high, one_high]
          type: string
        trump:
          description: '24: Optional, for play with a 2 under two_changes_trump.'
          enum: [blue, yellow, green, red]
          type: string
        type:
          enum: [lay, lay_joker, draw, end_turn, call_blind, look, call_trump, exchange, stay, drop_out,
            play]
          type: string
      required: [type]
      type: object
    OptionInfo:
      description: All that a set-up screen needs for one option.
      properties:
        choices:
          description: For a string.
          items:
            type: string
          type: array
        default:
          description: Null where the description gives the default.
        description:
          type: string
        labels:
          description: One per choice, in the same order.
          items:
            type: string
          type: array
        needs:
          description: 'For a boolean: another that must be true for it to be.'
          type: [string, 'null']
        range:
          $ref: '#/components/schemas/OptionRange'
          description: For an integer.
        title:
          type: string
        type:
          description: boolean, integer, string or array.
          type: string
      required: [description, title, type]
      type: object
    OptionRange:
      properties:
        max:
          type: integer
        min:
          type: integer
      required: [max, min]
      type: object
    Options:
      description: A game's options. Answers write out all of that game's, and none of the other's.
      properties:
        blind_from_25:
          description: '24: Calling blind needs 25 points or more.'
          type: boolean
        board:
          description: 'Rucki Zucki: The board to play on. Default: blue.'
          enum: [blue, red, custom]
          type: string
        caller_penalty_doubled:
          description: '24: A caller without a trick pays double. Default: true.'
          type: boolean
        declare_on_lead_only:
          description: '24: Only a led 1 or 2 may declare.'
          type: boolean
        drop_out:
          description: '24: Seats may drop out of a round after the exchange.'
          type: boolean
        joker_anywhere:
          description: 'Rucki Zucki: The joker needs no occupied neighbour.'
          type: boolean
        layout:
          description: 'Rucki Zucki: With the board "custom" only: rows of equal length that hold each
            number once, at most one "stock", up to four joker fields and "" for a gap.'
          items:
            items:
              pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker-[1-4]|stock|)$
              type: string
            maxItems: 12
            type: array
          maxItems: 12
          type: [array, 'null']
        max_rounds:
          description: '24: The match ends after this round at the latest.'
          maximum: 200
          minimum: 1
          type: integer
        no_drop_out_at_12:
          description: '24: A seat with 12 points or fewer must stay. Needs drop_out.'
          type: boolean
        no_exchange_at_6:
          description: '24: A seat with 6 points or fewer cannot exchange cards.'
          type: boolean
        rounds:
          description: 'Rucki Zucki: How many rounds are played. Default: one per player.'
          maximum: 200
          minimum: 1
          type: integer
        swap_own_joker:
          description: 'Rucki Zucki: The seat that laid the joker may swap it back too.'
          type: boolean
        trump_any_time:
          description: '24: A trump may be played even when holding the led colour.'
          type: boolean
        two_changes_trump:
          description: '24: Whoever plays a 2 may change trump.'
          type: boolean
      type: object
    PendingPoints:
      properties:
        points:
          type: integer
        seat:
          minimum: 0
          type: integer
      required: [points, seat]
      type: object
    PictureRequest:
      additionalProperties: false
      properties:
        names:
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          items:
            format: string-or-null
            maxLength: 40
            minLength: 1
            type: [string, 'null']
          maxItems: 16
          type: array
        seat:
          description: 'Draw only what this seat may see. Default: all that the state holds.'
          minimum: 0
          type: integer
        state:
          $ref: '#/components/schemas/State'
      required: [state]
      type: object
    PlayedCard:
      additionalProperties: false
      description: A card in a trick.
      properties:
        card:
          pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24)$
          type: string
        order:
          description: Only if declared with a 1.
          enum: [eleven_high, one_high]
          type: string
        seat:
          minimum: 0
          type: integer
        trump:
          description: Only if declared with a 2.
          enum: [blue, yellow, green, red]
          type: string
      required: [card, seat]
      type: object
    PlayerRange:
      properties:
        max:
          type: integer
        min:
          type: integer
      required: [max, min]
      type: object
    Preview:
      properties:
        events:
          description: As the mover sees them. They stop before a scoring.
          items:
            $ref: '#/components/schemas/Event'
          type: array
        labels:
          description: 'With describe: one per move, in order.'
          items:
            type: string
          type: array
        legal_moves:
          description: What may follow; empty if the turn has passed or a "?" was drawn.
          items:
            $ref: '#/components/schemas/Move'
          type: array
        state:
          $ref: '#/components/schemas/PreviewState'
        valid:
          type: boolean
        violation:
          $ref: '#/components/schemas/Violation'
      required: [events, legal_moves, valid]
      type: object
    PreviewState:
      description: The mover's view after the moves, with the fields of a State. Null if a move is illegal
        or if the moves end the round.
      properties:
        blind:
          description: '24: Whether trump was called blind.'
          type: boolean
        dealer:
          description: 'Default: whoever deals that round, the last seat in round 1.'
          minimum: 0
          type: integer
        discards:
          description: '24: Cards put down, per seat.'
          items:
            items:
              pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$
              type: string
            maxItems: 64
            type: array
          maxItems: 16
          type: array
        format:
          description: 'The version of this document. Default: 1.'
          maximum: 1
          minimum: 1
          type: integer
        game:
          enum: [rucki-zucki, twenty-four]
          type: string
        hands:
          description: One list per seat; "?" is a face-down card. Sets the player count.
          items:
            items:
              type: string
            type: array
          type: array
        joker:
          $ref: '#/components/schemas/Joker'
        laid:
          description: 'Rucki Zucki: The numbered cards on the board.'
          items:
            pattern: ^([1-9]|[1-3][0-9]|4[0-6])$
            type: string
          maxItems: 64
          type: array
        options:
          $ref: '#/components/schemas/Options'
        order:
          description: '24: Of this trick. Default: eleven_high.'
          enum: [eleven_high, one_high]
          type: string
        out:
          description: '24: The seats that dropped out. They keep their hands.'
          items:
            minimum: 0
            type: integer
          maxItems: 16
          type: array
        phase:
          description: 'Default: open in Rucki Zucki, play in 24.'
          enum: [open, laying, last_lay, over, blind, trump, exchange, drop, play]
          type: string
        round:
          description: 'From 1; when over, the last round. Default: 1.'
          maximum: 1000000
          minimum: 1
          type: integer
        scores:
          description: Totals before this round; final totals when over.
          items:
            maximum: 1000000
            minimum: -1000000
            type: integer
          maxItems: 16
          type: array
        seed:
          description: Decides every deal. Null in a view.
          maxLength: 128
          minLength: 1
          type: [string, 'null']
        sheet:
          description: Scored rounds, latest last; may lack early ones.
          items:
            $ref: '#/components/schemas/SheetRow'
          maxItems: 200
          type: array
        stock:
          description: 'Top card first. Default: one "?" for each card that is nowhere else.'
          items:
            type: string
          type: array
        trick:
          description: '24: The cards on the table, in the order played.'
          items:
            $ref: '#/components/schemas/PlayedCard'
          maxItems: 16
          type: array
        tricks:
          description: '24: This round''s tricks, latest last; may lack early ones.'
          items:
            $ref: '#/components/schemas/Trick'
          maxItems: 16
          type: array
        trump:
          description: '24: Of this trick; null before the call.'
          enum: [blue, yellow, green, red, null]
          type: [string, 'null']
        turn:
          description: The seat to move. Required, and null only when over.
          minimum: 0
          type: [integer, 'null']
        won:
          description: '24: Tricks taken, per seat.'
          items:
            maximum: 1000000
            minimum: 0
            type: integer
          maxItems: 16
          type: array
      required: [game, hands]
      type: [object, 'null']
    Problem:
      description: Why a request was refused (RFC 9457). Branch on the code.
      properties:
        code:
          description: Stable. Each response lists its codes.
          type: string
        current_version:
          description: With version_conflict.
          type: integer
        defect:
          description: 'With impossible_state.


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
          type: string
        detail:
          description: The cause, for a developer, in English.
          type: string
        docs:
          description: 'Where this server''s manual explains the code: a path.'
          type: string
        errors:
          description: The fields at fault.
          items:
            $ref: '#/components/schemas/FieldError'
          type: array
        status:
          type: integer
        title:
          description: The status in words.
          type: string
        type:
          description: Always about:blank.
          type: string
        violation:
          $ref: '#/components/schemas/Violation'
          description: With illegal_move.
      required: [code, detail, status, title, type]
      type: object
    Reason:
      description: Why a seat gets its points. In 24, points = (penalty - tricks) * factor.
      properties:
        cards:
          description: 'Rucki Zucki: the cards left in the hand.'
          items:
            type: string
          type: array
        dropped_out:
          description: '24: whether the seat had dropped out.'
          type: boolean
        factor:
          description: '24: 4 if blind, 2 if yellow was trump last, else 1.'
          type: integer
        penalty:
          description: '24: 6 for no trick, 12 for the caller, else 0.'
          type: integer
        points:
          type: integer
        seat:
          minimum: 0
          type: integer
        tricks:
          description: '24: tricks taken.'
          type: integer
      required: [points, seat]
      type: object
    Record:
      description: A match from its first deal on.
      properties:
        dealer:
          description: Who dealt first.
          minimum: 0
          type: integer
        game:
          enum: [rucki-zucki, twenty-four]
          type: string
        moves:
          description: In order.
          items:
            $ref: '#/components/schemas/Move'
          type: array
        options:
          $ref: '#/components/schemas/Options'
        players:
          description: How many seats there were.
          type: integer
        seed:
          description: Decided every deal.
          maxLength: 128
          minLength: 1
          type: string
      required: [game, moves, players, seed]
      type: object
    Reissued:
      properties:
        invite:
          description: With invite seating.
          type: string
        token:
          description: With host seating.
          type: string
      type: object
    Rematch:
      properties:
        id:
          description: The same tokens open it.
          type: string
      required: [id]
      type: object
    ReplayAnswer:
      properties:
        events:
          description: What the replayed moves caused, hidden cards included.
          items:
            $ref: '#/components/schemas/Event'
          type: array
        state:
          $ref: '#/components/schemas/State'
      required: [events, state]
      type: object
    ReplayRequest:
      additionalProperties: false
      description: A record, and how much of it to replay.
      properties:
        dealer:
          description: 'Who deals first. Default: the last seat.'
          minimum: 0
          type: integer
        format:
          description: 'The version of this document. Default: 1.'
          maximum: 1
          minimum: 1
          type: integer
        game:
          enum: [rucki-zucki, twenty-four]
          type: string
        moves:
          description: In order.
          items:
            $ref: '#/components/schemas/Move'
          maxItems: 50000
          type: array
        names:
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          items:
            format: string-or-null
            maxLength: 40
            minLength: 1
            type: [string, 'null']
          maxItems: 16
          type: array
        options:
          $ref: '#/components/schemas/Options'
        players:
          description: 'Rucki Zucki: 2 to 6. 24: 2 to 5.'
          maximum: 6
          minimum: 2
          type: integer
        seed:
          description: Decided every deal.
          maxLength: 128
          minLength: 1
          type: string
        upto:
          description: 'How many moves to replay. Default: all.'
          maximum: 50000
          minimum: 0
          type: integer
      required: [game, players, seed]
      type: object
    RoundScore:
      properties:
        losers:
          description: 24 only; empty until over.
          items:
            minimum: 0
            type: integer
          type: array
        over:
          type: boolean
        points:
          description: Added now, per seat.
          items:
            type: integer
          type: array
        reasons:
          description: Per seat.
          items:
            $ref: '#/components/schemas/Reason'
          type: array
        scores:
          description: The totals, per seat.
          items:
            type: integer
          type: array
        winners:
          description: Empty until over.
          items:
            minimum: 0
            type: integer
          type: array
      required: [losers, over, points, reasons, scores, winners]
      type: object
    RuckiZuckiOptions:
      additionalProperties: false
      deprecated: true
      description: The options of Rucki Zucki.
      properties:
        board:
          description: 'The board to play on. Default: blue.'
          enum: [blue, red, custom]
          type: string
        joker_anywhere:
          description: The joker needs no occupied neighbour.
          type: boolean
        layout:
          description: 'With the board "custom" only: rows of equal length that hold each number once,
            at most one "stock", up to four joker fields and "" for a gap.'
          items:
            items:
              pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker-[1-4]|stock|)$
              type: string
            maxItems: 12
            type: array
          maxItems: 12
          type: [array, 'null']
        rounds:
          description: 'How many rounds are played. Default: one per player.'
          maximum: 200
          minimum: 1
          type: integer
        swap_own_joker:
          description: The seat that laid the joker may swap it back too.
          type: boolean
      type: object
    RuckiZuckiState:
      additionalProperties: false
      deprecated: true
      description: A state of Rucki Zucki, or a view of one.
      properties:
        dealer:
          description: 'Default: whoever deals that round, the last seat in round 1.'
          minimum: 0
          type: integer
        format:
          description: 'The version of this document. Default: 1.'
          maximum: 1
          minimum: 1
          type: integer
        game:
          enum: [rucki-zucki]
          type: string
        hands:
          description: One list per seat; "?" is a face-down card. Sets the player count.
          items:
            items:
              pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$
              type: string
            maxItems: 64
            type: array
          maxItems: 16
          type: array
        joker:
          $ref: '#/components/schemas/Joker'
        laid:
          description: The numbered cards on the board.
          items:
            pattern: ^([1-9]|[1-3][0-9]|4[0-6])$
            type: string
          maxItems: 64
          type: array
        options:
          $ref: '#/components/schemas/RuckiZuckiOptions'
        phase:
          description: 'Default: open.'
          enum: [open, laying, last_lay, over]
          type: string
        round:
          description: 'From 1; when over, the last round. Default: 1.'
          maximum: 1000000
          minimum: 1
          type: integer
        scores:
          description: Totals before this round; final totals when over.
          items:
            maximum: 1000000
            minimum: -1000000
            type: integer
          maxItems: 16
          type: array
        seed:
          description: Decides every deal. Null in a view.
          maxLength: 128
          minLength: 1
          type: [string, 'null']
        sheet:
          description: Scored rounds, latest last; may lack early ones.
          items:
            $ref: '#/components/schemas/SheetRow'
          maxItems: 200
          type: array
        stock:
          description: 'Top card first. Default: one "?" for each card that is nowhere else.'
          items:
            pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$
            type: string
          maxItems: 64
          type: array
        turn:
          description: The seat to move. Required, and null only when over.
          minimum: 0
          type: [integer, 'null']
      required: [game, hands]
      type: object
    RuckiZuckiTally:
      additionalProperties: false
      deprecated: true
      description: A round of Rucki Zucki that was played with real cards.
      properties:
        dealer:
          description: 'Default: whoever deals that round, the last seat in round 1.'
          minimum: 0
          type: integer
        game:
          enum: [rucki-zucki]
          type: string
        hands:
          description: The cards left, per seat.
          items:
            items:
              pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$
              type: string
            maxItems: 64
            type: array
          maxItems: 16
          type: array
        options:
          $ref: '#/components/schemas/RuckiZuckiOptions'
        round:
          description: 'From 1; when over, the last round. Default: 1.'
          maximum: 1000000
          minimum: 1
          type: integer
        scores:
          description: Totals before this round; final totals when over.
          items:
            maximum: 1000000
            minimum: -1000000
            type: integer
          maxItems: 16
          type: array
      required: [game, hands]
      type: object
    ScoresAnswer:
      properties:
        losers:
          description: 24 only; empty until over.
          items:
            minimum: 0
            type: integer
          type: array
        over:
          type: boolean
        pending:
          description: What this round would add now, where that needs no hidden card.
          items:
            $ref: '#/components/schemas/PendingPoints'
          type: array
        scores:
          description: The totals, per seat.
          items:
            type: integer
          type: array
        sheet:
          items:
            $ref: '#/components/schemas/SheetRow'
          type: array
        winners:
          description: Empty until over.
          items:
            minimum: 0
            type: integer
          type: array
      required: [losers, over, pending, scores, sheet, winners]
      type: object
    ScoresRequest:
      additionalProperties: false
      properties:
        state:
          $ref: '#/components/schemas/State'
      required: [state]
      type: object
    SeatInfo:
      properties:
        away:
          description: 'It has missed its deadlines: a bot plays until it returns.'
          type: boolean
        bot:
          description: The bot's level; null for a person.
          type: [string, 'null']
        display_name:
          description: The name to show, as texts have it; unlike any other seat's.
          type: string
        joined:
          description: Whether it has a token or a bot.
          type: boolean
        left:
          description: Its person has left for good.
          type: boolean
        name:
          description: As given at creation or when joining.
          type: [string, 'null']
        seat:
          minimum: 0
          type: integer
      required: [away, display_name, joined, left, seat]
      type: object
    SeatView:
      description: All that one seat may be told; safe to forward to it.
      properties:
        events:
          description: What happened, in order.
          items:
            $ref: '#/components/schemas/Event'
          type: array
        labels:
          description: 'With describe: one per move, in order.'
          items:
            type: string
          type: array
        legal_moves:
          description: Empty unless this seat is to move.
          items:
            $ref: '#/components/schemas/Move'
          type: array
        seat:
          minimum: 0
          type: integer
        state:
          $ref: '#/components/schemas/State'
      required: [events, legal_moves, seat, state]
      type: object
    Session:
      description: A session as one token's holder may see it.
      properties:
        deadline:
          description: When the mover's time is up. Correct your own clock by the Date header.
          format: date-time
          type: [string, 'null']
        expires_at:
          description: Each move puts this off.
          format: date-time
          type: string
        id:
          type: string
        labels:
          description: 'With describe: one per move, in order.'
          items:
            type: string
          type: array
        last_round:
          $ref: '#/components/schemas/LastRound'
        legal_moves:
          description: Empty unless this token's seat is to move.
          items:
            $ref: '#/components/schemas/Move'
          type: array
        losers:
          description: In 24, who ended at 48 or more.
          items:
            minimum: 0
            type: integer
          type: array
        metadata:
          additionalProperties:
            type: string
          description: For the admin only.
          type: object
        reissue:
          description: Whether the admin may reissue a seat, and so see its hand.
          type: boolean
        rematch:
          description: The successor's id, once asked for.
          type: [string, 'null']
        seat:
          description: Null for a spectator, the admin and a leaver.
          minimum: 0
          type: [integer, 'null']
        seating:
          description: host or invite.
          type: string
        seats:
          items:
            $ref: '#/components/schemas/SeatInfo'
          type: array
        seed_hash:
          description: SHA-256 of the seed in hex; null if the creator chose the seed.
          type: [string, 'null']
        state:
          $ref: '#/components/schemas/State'
        status:
          description: 'Known values: waiting, running, over, abandoned.'
          type: string
        stream_token:
          description: Read-only; for the stream's URL.
          type: string
        version:
          type: integer
        winners:
          description: Empty until the match is over.
          items:
            minimum: 0
            type: integer
          type: array
      required: [expires_at, id, legal_moves, losers, reissue, seating, seats, state, status, stream_token,
        version, winners]
      type: object
    SessionAfterMoves:
      properties:
        deadline:
          description: When the mover's time is up. Correct your own clock by the Date header.
          format: date-time
          type: [string, 'null']
        events:
          description: What happened, in order.
          items:
            $ref: '#/components/schemas/Event'
          type: array
        expires_at:
          description: Each move puts this off.
          format: date-time
          type: string
        id:
          type: string
        labels:
          description: 'With describe: one per move, in order.'
          items:
            type: string
          type: array
        last_round:
          $ref: '#/components/schemas/LastRound'
        legal_moves:
          description: Empty unless this token's seat is to move.
          items:
            $ref: '#/components/schemas/Move'
          type: array
        losers:
          description: In 24, who ended at 48 or more.
          items:
            minimum: 0
            type: integer
          type: array
        metadata:
          additionalProperties:
            type: string
          description: For the admin only.
          type: object
        reissue:
          description: Whether the admin may reissue a seat, and so see its hand.
          type: boolean
        rematch:
          description: The successor's id, once asked for.
          type: [string, 'null']
        seat:
          description: Null for a spectator, the admin and a leaver.
          minimum: 0
          type: [integer, 'null']
        seating:
          description: host or invite.
          type: string
        seats:
          items:
            $ref: '#/components/schemas/SeatInfo'
          type: array
        seed_hash:
          description: SHA-256 of the seed in hex; null if the creator chose the seed.
          type: [string, 'null']
        state:
          $ref: '#/components/schemas/State'
        status:
          description: 'Known values: waiting, running, over, abandoned.'
          type: string
        stream_token:
          description: Read-only; for the stream's URL.
          type: string
        version:
          type: integer
        winners:
          description: Empty until the match is over.
          items:
            minimum: 0
            type: integer
          type: array
      required: [events, expires_at, id, legal_moves, losers, reissue, seating, seats, state, status,
        stream_token, version, winners]
      type: object
    SessionMoves:
      additionalProperties: false
      properties:
        move:
          $ref: '#/components/schemas/Move'
          description: One move. Send this or moves.
        moves:
          description: A chain, judged in order and all or nothing. Send this or move.
          items:
            $ref: '#/components/schemas/Move'
          maxItems: 2000
          type: array
        version:
          description: The version that these moves answer.
          maximum: 2147483647
          minimum: 0
          type: integer
      required: [version]
      type: object
    SessionSetup:
      additionalProperties: false
      properties:
        bot_delay:
          description: 'Above 0, each bot turn is a version of its own, this many seconds after the one
            before. Default: 0.'
          maximum: 10.0
          minimum: 0.0
          type: number
        bots:
          description: Seats that play by themselves; at least one stays human.
          items:
            $ref: '#/components/schemas/BotSeat'
          maxItems: 5
          type: array
        clock:
          $ref: '#/components/schemas/Clock'
        dealer:
          description: 'Who deals first. Default: the last seat.'
          minimum: 0
          type: integer
        game:
          enum: [rucki-zucki, twenty-four]
          type: string
        metadata:
          additionalProperties:
            type: string
          description: Your own short texts, shown to the admin and in webhooks only.
          type: object
        names:
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          items:
            format: string-or-null
            maxLength: 40
            minLength: 1
            type: [string, 'null']
          maxItems: 16
          type: array
        options:
          $ref: '#/components/schemas/Options'
        players:
          description: 'Rucki Zucki: 2 to 6. 24: 2 to 5.'
          maximum: 6
          minimum: 2
          type: integer
        reissue:
          description: 'Whether the admin may reissue a seat. Default: with host seating only.'
          type: boolean
        seating:
          description: host (the default) gives a trusted server every token. invite gives out invites
            instead and takes no seed, so that the creator can see no hand.
          enum: [host, invite]
          type: string
        seed:
          description: 'Decides every deal. Default: 128 random bits.'
          maxLength: 128
          minLength: 1
          type: string
        start:
          description: 'With when_full, the session is waiting until every seat has joined. Default: now.'
          enum: [now, when_full]
          type: string
      required: [game, players]
      type: object
    Setup:
      additionalProperties: false
      description: What it takes to begin a match.
      properties:
        dealer:
          description: 'Who deals first. Default: the last seat.'
          minimum: 0
          type: integer
        game:
          enum: [rucki-zucki, twenty-four]
          type: string
        options:
          $ref: '#/components/schemas/Options'
        players:
          description: 'Rucki Zucki: 2 to 6. 24: 2 to 5.'
          maximum: 6
          minimum: 2
          type: integer
        seed:
          description: 'Decides every deal. Default: 128 random bits.'
          maxLength: 128
          minLength: 1
          type: string
      required: [game, players]
      type: object
    SheetRow:
      additionalProperties: false
      description: The points of one scored round.
      properties:
        points:
          description: Per seat.
          items:
            maximum: 1000000
            minimum: -1000000
            type: integer
          maxItems: 16
          type: array
        round:
          maximum: 1000000
          minimum: 1
          type: integer
      required: [points, round]
      type: object
    State:
      description: A complete state, or a view in which hidden cards are "?" and the seed is null. Answers
        carry every field of their game, and none of the other's.
      properties:
        blind:
          description: '24: Whether trump was called blind.'
          type: boolean
        dealer:
          description: 'Default: whoever deals that round, the last seat in round 1.'
          minimum: 0
          type: integer
        discards:
          description: '24: Cards put down, per seat.'
          items:
            items:
              pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$
              type: string
            maxItems: 64
            type: array
          maxItems: 16
          type: array
        format:
          description: 'The version of this document. Default: 1.'
          maximum: 1
          minimum: 1
          type: integer
        game:
          enum: [rucki-zucki, twenty-four]
          type: string
        hands:
          description: One list per seat; "?" is a face-down card. Sets the player count.
          items:
            items:
              type: string
            type: array
          type: array
        joker:
          $ref: '#/components/schemas/Joker'
        laid:
          description: 'Rucki Zucki: The numbered cards on the board.'
          items:
            pattern: ^([1-9]|[1-3][0-9]|4[0-6])$
            type: string
          maxItems: 64
          type: array
        options:
          $ref: '#/components/schemas/Options'
        order:
          description: '24: Of this trick. Default: eleven_high.'
          enum: [eleven_high, one_high]
          type: string
        out:
          description: '24: The seats that dropped out. They keep their hands.'
          items:
            minimum: 0
            type: integer
          maxItems: 16
          type: array
        phase:
          description: 'Default: open in Rucki Zucki, play in 24.'
          enum: [open, laying, last_lay, over, blind, trump, exchange, drop, play]
          type: string
        round:
          description: 'From 1; when over, the last round. Default: 1.'
          maximum: 1000000
          minimum: 1
          type: integer
        scores:
          description: Totals before this round; final totals when over.
          items:
            maximum: 1000000
            minimum: -1000000
            type: integer
          maxItems: 16
          type: array
        seed:
          description: Decides every deal. Null in a view.
          maxLength: 128
          minLength: 1
          type: [string, 'null']
        sheet:
          description: Scored rounds, latest last; may lack early ones.
          items:
            $ref: '#/components/schemas/SheetRow'
          maxItems: 200
          type: array
        stock:
          description: 'Top card first. Default: one "?" for each card that is nowhere else.'
          items:
            type: string
          type: array
        trick:
          description: '24: The cards on the table, in the order played.'
          items:
            $ref: '#/components/schemas/PlayedCard'
          maxItems: 16
          type: array
        tricks:
          description: '24: This round''s tricks, latest last; may lack early ones.'
          items:
            $ref: '#/components/schemas/Trick'
          maxItems: 16
          type: array
        trump:
          description: '24: Of this trick; null before the call.'
          enum: [blue, yellow, green, red, null]
          type: [string, 'null']
        turn:
          description: The seat to move. Required, and null only when over.
          minimum: 0
          type: [integer, 'null']
        won:
          description: '24: Tricks taken, per seat.'
          items:
            maximum: 1000000
            minimum: 0
            type: integer
          maxItems: 16
          type: array
      required: [game, hands]
      type: object
    StateAnswer:
      properties:
        state:
          $ref: '#/components/schemas/State'
      required: [state]
      type: object
    StreamMessage:
      description: The data of one Server-Sent Event.
      properties:
        events:
          description: What happened, in order.
          items:
            $ref: '#/components/schemas/Event'
          type: array
        labels:
          description: 'With describe: one per move, in order.'
          items:
            type: string
          type: array
        legal_moves:
          description: Empty unless this token's seat is to move.
          items:
            $ref: '#/components/schemas/Move'
          type: array
        state:
          $ref: '#/components/schemas/State'
        version:
          type: integer
      required: [events, legal_moves, state, version]
      type: object
    SuggestAnswer:
      properties:
        labels:
          description: 'With describe: one per move, in order.'
          items:
            type: string
          type: array
        moves:
          description: A chain that can be sent as it is; empty when the match is over.
          items:
            $ref: '#/components/schemas/Move'
          type: array
      required: [moves]
      type: object
    SuggestRequest:
      additionalProperties: false
      properties:
        level:
          description: 'How well the bot plays. Default: steady.'
          enum: [random, steady, strong]
          type: string
        names:
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          items:
            format: string-or-null
            maxLength: 40
            minLength: 1
            type: [string, 'null']
          maxItems: 16
          type: array
        seed:
          description: Varies the choices of random and strong. It has nothing to do with the deal.
          maxLength: 128
          minLength: 1
          type: string
        state:
          $ref: '#/components/schemas/State'
      required: [state]
      type: object
    Tally:
      description: How a round ended, and where the match stood before it. Rucki Zucki needs hands; 24
        needs won and trump.
      properties:
        blind:
          description: '24: Whether trump was called blind.'
          type: boolean
        dealer:
          description: 'Default: whoever deals that round, the last seat in round 1.'
          minimum: 0
          type: integer
        game:
          enum: [rucki-zucki, twenty-four]
          type: string
        hands:
          description: 'Rucki Zucki: The cards left, per seat.'
          items:
            items:
              pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$
              type: string
            maxItems: 64
            type: array
          maxItems: 16
          type: array
        options:
          $ref: '#/components/schemas/Options'
        out:
          description: '24: The seats that dropped out.'
          items:
            minimum: 0
            type: integer
          maxItems: 16
          type: array
        round:
          description: 'From 1; when over, the last round. Default: 1.'
          maximum: 1000000
          minimum: 1
          type: integer
        scores:
          description: Totals before this round; final totals when over.
          items:
            maximum: 1000000
            minimum: -1000000
            type: integer
          maxItems: 16
          type: array
        trump:
          description: '24: The last trump colour. Required unless blind.'
          enum: [blue, yellow, green, red]
          type: string
        won:
          description: '24: Tricks taken, per seat.'
          items:
            maximum: 1000000
            minimum: 0
            type: integer
          maxItems: 16
          type: array
      required: [game]
      type: object
    Trick:
      additionalProperties: false
      description: A finished trick.
      properties:
        plays:
          description: In the order played.
          items:
            $ref: '#/components/schemas/PlayedCard'
          maxItems: 16
          type: array
        winner:
          minimum: 0
          type: integer
      required: [plays, winner]
      type: object
    TwentyFourOptions:
      additionalProperties: false
      deprecated: true
      description: The options of 24.
      properties:
        blind_from_25:
          description: Calling blind needs 25 points or more.
          type: boolean
        caller_penalty_doubled:
          description: 'A caller without a trick pays double. Default: true.'
          type: boolean
        declare_on_lead_only:
          description: Only a led 1 or 2 may declare.
          type: boolean
        drop_out:
          description: Seats may drop out of a round after the exchange.
          type: boolean
        max_rounds:
          description: The match ends after this round at the latest.
          maximum: 200
          minimum: 1
          type: integer
        no_drop_out_at_12:
          description: A seat with 12 points or fewer must stay. Needs drop_out.
          type: boolean
        no_exchange_at_6:
          description: A seat with 6 points or fewer cannot exchange cards.
          type: boolean
        trump_any_time:
          description: A trump may be played even when holding the led colour.
          type: boolean
        two_changes_trump:
          description: Whoever plays a 2 may change trump.
          type: boolean
      type: object
    TwentyFourState:
      additionalProperties: false
      deprecated: true
      description: A state of 24, or a view of one.
      properties:
        blind:
          description: Whether trump was called blind.
          type: boolean
        dealer:
          description: 'Default: whoever deals that round, the last seat in round 1.'
          minimum: 0
          type: integer
        discards:
          description: Cards put down, per seat.
          items:
            items:
              pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$
              type: string
            maxItems: 64
            type: array
          maxItems: 16
          type: array
        format:
          description: 'The version of this document. Default: 1.'
          maximum: 1
          minimum: 1
          type: integer
        game:
          enum: [twenty-four]
          type: string
        hands:
          description: One list per seat; "?" is a face-down card. Sets the player count.
          items:
            items:
              pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$
              type: string
            maxItems: 64
            type: array
          maxItems: 16
          type: array
        options:
          $ref: '#/components/schemas/TwentyFourOptions'
        order:
          description: 'Of this trick. Default: eleven_high.'
          enum: [eleven_high, one_high]
          type: string
        out:
          description: The seats that dropped out. They keep their hands.
          items:
            minimum: 0
            type: integer
          maxItems: 16
          type: array
        phase:
          description: 'Default: play.'
          enum: [blind, trump, exchange, drop, play, over]
          type: string
        round:
          description: 'From 1; when over, the last round. Default: 1.'
          maximum: 1000000
          minimum: 1
          type: integer
        scores:
          description: Totals before this round; final totals when over.
          items:
            maximum: 1000000
            minimum: -1000000
            type: integer
          maxItems: 16
          type: array
        seed:
          description: Decides every deal. Null in a view.
          maxLength: 128
          minLength: 1
          type: [string, 'null']
        sheet:
          description: Scored rounds, latest last; may lack early ones.
          items:
            $ref: '#/components/schemas/SheetRow'
          maxItems: 200
          type: array
        stock:
          description: 'Top card first. Default: one "?" for each card that is nowhere else.'
          items:
            pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$
            type: string
          maxItems: 64
          type: array
        trick:
          description: The cards on the table, in the order played.
          items:
            $ref: '#/components/schemas/PlayedCard'
          maxItems: 16
          type: array
        tricks:
          description: This round's tricks, latest last; may lack early ones.
          items:
            $ref: '#/components/schemas/Trick'
          maxItems: 16
          type: array
        trump:
          description: Of this trick; null before the call.
          enum: [blue, yellow, green, red, null]
          type: [string, 'null']
        turn:
          description: The seat to move. Required, and null only when over.
          minimum: 0
          type: [integer, 'null']
        won:
          description: Tricks taken, per seat.
          items:
            maximum: 1000000
            minimum: 0
            type: integer
          maxItems: 16
          type: array
      required: [game, hands]
      type: object
    TwentyFourTally:
      additionalProperties: false
      deprecated: true
      description: A round of 24 that was played with real cards.
      properties:
        blind:
          description: Whether trump was called blind.
          type: boolean
        dealer:
          description: 'Default: whoever deals that round, the last seat in round 1.'
          minimum: 0
          type: integer
        game:
          enum: [twenty-four]
          type: string
        options:
          $ref: '#/components/schemas/TwentyFourOptions'
        out:
          description: The seats that dropped out.
          items:
            minimum: 0
            type: integer
          maxItems: 16
          type: array
        round:
          description: 'From 1; when over, the last round. Default: 1.'
          maximum: 1000000
          minimum: 1
          type: integer
        scores:
          description: Totals before this round; final totals when over.
          items:
            maximum: 1000000
            minimum: -1000000
            type: integer
          maxItems: 16
          type: array
        trump:
          description: The last trump colour. Required unless blind.
          enum: [blue, yellow, green, red]
          type: string
        won:
          description: Tricks taken, per seat.
          items:
            maximum: 1000000
            minimum: 0
            type: integer
          maxItems: 16
          type: array
      required: [game, won]
      type: object
    Update:
      properties:
        events:
          description: What happened, in order.
          items:
            $ref: '#/components/schemas/Event'
          type: array
        version:
          type: integer
      required: [events, version]
      type: object
    UpdatePage:
      properties:
        has_more:
          description: If so, ask again after the last one.
          type: boolean
        updates:
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Update'
          type: array
      required: [has_more, updates]
      type: object
    ValidateRequest:
      additionalProperties: false
      properties:
        move:
          $ref: '#/components/schemas/Move'
          description: One move. Send this or moves.
        moves:
          description: A chain, judged in order and all or nothing. Send this or move.
          items:
            $ref: '#/components/schemas/Move'
          maxItems: 2000
          type: array
        names:
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          items:
            format: string-or-null
            maxLength: 40
            minLength: 1
            type: [string, 'null']
          maxItems: 16
          type: array
        seat:
          description: Who is asking; every move must then be that seat's.
          minimum: 0
          type: integer
        state:
          $ref: '#/components/schemas/State'
      required: [state]
      type: object
    Verdict:
      properties:
        valid:
          type: boolean
        violation:
          $ref: '#/components/schemas/Violation'
      required: [valid]
      type: object
    ViewRequest:
      additionalProperties: false
      properties:
        seat:
          description: Whose view; null or absent for a spectator's.
          minimum: 0
          type: [integer, 'null']
        state:
          $ref: '#/components/schemas/State'
      required: [state]
      type: object
    Violation:
      description: The rule that a move breaks; null if it breaks none.
      properties:
        code:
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

            - `declare_needs_lead`: You may declare only when you lead a trick.'
          type: string
        index:
          description: The move's position; 0 if it is alone.
          type: integer
        message:
          description: For the player, by Accept-Language.
          type: string
        params:
          $ref: '#/components/schemas/ViolationParams'
      required: [code, index, message, params]
      type: [object, 'null']
    ViolationInfo:
      properties:
        code:
          type: string
        meaning:
          type: string
      required: [code, meaning]
      type: object
    ViolationParams:
      description: The facts in a violation's message, so that an app can word it itself.
      properties:
        card:
          description: The card that cannot declare, or a led white 24.
          type: string
        cards:
          description: The hand, or its cards that follow.
          items:
            type: string
          type: array
        colour:
          description: The colour to follow.
          type: string
        count:
          description: How many cards the move names.
          type: integer
        field:
          type: string
        limit:
          description: The figure that the rule sets.
          type: integer
        phase:
          type: string
        points:
          description: The mover's total.
          type: integer
        seat:
          description: The seat that is to move.
          minimum: 0
          type: integer
        trump:
          description: A colour that may be played instead of following.
          type: string
      type: object
  securitySchemes:
    apiKey:
      description: Needed only where the operator has set keys.
      in: header
      name: X-API-Key
      type: apiKey
    token:
      description: A seat's, the spectator's or the admin's token of a session.
      scheme: bearer
      type: http
  examples:
    invalid_json:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: invalid_json
        detail: The body is URL-encoded; send plain JSON.
        docs: /manual/errors#invalid_json
    bad_request:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: bad_request
        detail: The body broke off, or its chunks are broken.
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
          detail: Unknown option "dropout". The nearest valid one is "drop_out".
    nested_too_deeply:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: nested_too_deeply
        detail: Lists and objects are nested more than 16 levels deep.
        docs: /manual/errors#nested_too_deeply
    rate_limited:
      value:
        type: about:blank
        title: Too Many Requests
        status: 429
        code: rate_limited
        detail: Over the limit of 1 per 1 minute. Try again in 60 seconds.
        docs: /manual/errors#rate_limited
    overloaded:
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: overloaded
        detail: This worker has too much of this work waiting; retry after `Retry-After`.
        docs: /manual/errors#overloaded
    not_found:
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: not_found
        detail: There is no such session, or it has expired.
        docs: /manual/errors#not_found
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
          detail: This server reads format 1, not format 2.
    hidden_information:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: hidden_information
        detail: Seat 1 is to move, and its hand holds a face-down card.
        docs: /manual/errors#hidden_information
    illegal_move:
      value:
        type: about:blank
        title: Unprocessable Entity
        status: 422
        code: illegal_move
        detail: 'You cannot do that now: first call blind or look at three cards.'
        docs: /manual/errors#illegal_move
        violation:
          code: wrong_phase
          message: 'You cannot do that now: first call blind or look at three cards.'
          index: 0
          params:
            phase: blind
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
    forbidden:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: forbidden
        detail: This needs the admin token.
        docs: /manual/errors#forbidden
    session_damaged:
      value:
        type: about:blank
        title: Gone
        status: 410
        code: session_damaged
        detail: The stored session cannot be read. It can only be deleted.
        docs: /manual/errors#session_damaged
    version_conflict:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: version_conflict
        detail: The session is at version 0. Fetch it and decide again.
        docs: /manual/errors#version_conflict
        current_version: 0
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
    match_running:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: match_running
        detail: This has to wait until the match is over or abandoned.
        docs: /manual/errors#match_running
    rematch_gone:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: rematch_gone
        detail: The session's one rematch was deleted or has expired.
        docs: /manual/errors#rematch_gone
    too_many_streams:
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: too_many_streams
        detail: This worker takes no more streams now; retry after `Retry-After`.
        docs: /manual/errors#too_many_streams
info:
  description: 'A referee for the card games **Rucki Zucki** and **24**. Send a state and a move, and
    get a verdict with a reason that a player understands.


    Start with `POST /moves/validate`: pick an example and press Execute. A `"?"` is a face-down card,
    so a client that knows only its own hand can use every route that needs no other.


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
  version: 1.1.0
openapi: 3.1.0
paths:
  /batch:
    post:
      description: Each gets the status and body that it would have had alone, so a bad one spoils no
        other.
      operationId: runBatch
      parameters:
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: a verdict, the legal moves and the scores'
                value:
                  requests:
                  - body:
                      move:
                        card: '26'
                        type: lay
                      state:
                        game: rucki-zucki
                        hands:
                        - ['3', '26', '28', '40', joker]
                        - ['?', '?', '?', '?', '?']
                        laid: ['25']
                        turn: 0
                    path: /moves/validate
                  - body:
                      state:
                        game: rucki-zucki
                        hands:
                        - ['3', '26', '28', '40', joker]
                        - ['?', '?', '?', '?', '?']
                        laid: ['25']
                        turn: 0
                    path: /moves/legal
                  - body:
                      state:
                        game: rucki-zucki
                        hands:
                        - ['3', '26', '28', '40', joker]
                        - ['?', '?', '?', '?', '?']
                        laid: ['25']
                        turn: 0
                    path: /scores
              twenty-four:
                summary: '24: a verdict, the legal moves and the scores'
                value:
                  requests:
                  - body:
                      move:
                        card: white-24
                        type: play
                      state:
                        game: twenty-four
                        hands:
                        - ['?']
                        - [red-3, white-24]
                        - ['?', '?']
                        trick:
                        - card: red-1
                          order: one_high
                          seat: 0
                        trump: green
                        turn: 1
                        won: [2, 1, 1]
                    path: /moves/validate
                  - body:
                      explain: true
                      state:
                        game: twenty-four
                        hands:
                        - ['?']
                        - [red-3, white-24]
                        - ['?', '?']
                        trick:
                        - card: red-1
                          order: one_high
                          seat: 0
                        trump: green
                        turn: 1
                        won: [2, 1, 1]
                    path: /moves/legal
                  - body:
                      state:
                        game: twenty-four
                        hands:
                        - ['?']
                        - [red-3, white-24]
                        - ['?', '?']
                        trick:
                        - card: red-1
                          order: one_high
                          seat: 0
                        trump: green
                        turn: 1
                        won: [2, 1, 1]
                    path: /scores
            schema:
              $ref: '#/components/schemas/BatchRequest'
        required: true
      responses:
        '200':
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
                        scores: [0, 0]
                        over: false
                        winners: []
                        losers: []
                        sheet: []
                        pending:
                        - seat: 0
                          points: 197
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
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Send several requests at once
      tags: [batch]
  /games:
    get:
      operationId: listGames
      parameters:
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      responses:
        '200':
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
                        its field touches a card on the board, at a side or a corner.
                      - The joker goes on any empty field that touches a card, and opens up the fields
                        around it. Another player who holds the card for that field may swap it for the
                        joker.
                      - 'A round ends when someone has no cards left. It also ends when the draw pile
                        runs out: whoever drew last may still lay cards. Each card left in your hand counts
                        its number against you, and the joker counts 100. After the last round, the lowest
                        total wins.'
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
          description: OK
      summary: List the games
      tags: [games]
  /games/{game}:
    get:
      operationId: getGame
      parameters:
      - examples:
          rucki-zucki:
            summary: Rucki Zucki
            value: rucki-zucki
          twenty-four:
            summary: '24'
            value: twenty-four
        in: path
        name: game
        required: true
        schema:
          enum: [rucki-zucki, twenty-four]
          type: string
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      responses:
        '200':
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
          description: OK
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
      summary: Describe one game
      tags: [games]
  /healthz:
    get:
      description: If so, every stateless route works. No store is asked.
      operationId: checkHealth
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                ok:
                  summary: Running
                  value:
                    status: ok
          description: OK
      summary: Is the service running?
      tags: [operations]
  /metrics:
    get:
      operationId: getMetrics
      responses:
        '200':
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
          description: OK
      summary: Get Prometheus metrics, summed over this server's workers
      tags: [operations]
  /moves/apply:
    post:
      description: Needs a complete state. A finished round is scored and the next one dealt. Only the
        entries of `views` are safe to forward to players.
      operationId: applyMoves
      parameters:
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: draw'
                value:
                  move:
                    type: draw
                  state:
                    dealer: 1
                    format: 1
                    game: rucki-zucki
                    hands:
                    - ['2', '5', '26', '27', joker]
                    - ['3', '4', '6', '19', '28']
                    joker: null
                    laid: ['12']
                    options:
                      board: blue
                      joker_anywhere: false
                      layout: null
                      rounds: 2
                      swap_own_joker: false
                    phase: open
                    round: 1
                    scores: [0, 0]
                    seed: demo
                    sheet: []
                    stock: ['37', '14', '9', '1', '21', '22', '20', '36', '43', '41', '25', '40', '10',
                      '13', '38', '31', '8', '11', '7', '33', '39', '32', '35', '42', '34', '30', '18',
                      '16', '44', '45', '15', '23', '46', '24', '29', '17']
                    turn: 0
              twenty-four:
                summary: '24: look at three cards, with a view for each seat'
                value:
                  move:
                    type: look
                  state:
                    blind: false
                    dealer: 1
                    discards:
                    - []
                    - []
                    format: 1
                    game: twenty-four
                    hands:
                    - []
                    - []
                    options:
                      blind_from_25: false
                      caller_penalty_doubled: true
                      declare_on_lead_only: false
                      drop_out: false
                      max_rounds: 200
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      trump_any_time: false
                      two_changes_trump: false
                    order: eleven_high
                    out: []
                    phase: blind
                    round: 1
                    scores: [24, 24]
                    seed: demo
                    sheet: []
                    stock: [yellow-3, yellow-9, red-9, blue-7, green-1, green-11, red-4, green-3, blue-5,
                      green-8, red-2, yellow-10, green-10, blue-2, yellow-2, blue-6, yellow-1, red-7,
                      blue-9, green-4, white-24, blue-4, blue-8, yellow-7, red-8, green-2, blue-11, red-10,
                      yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11, green-7, yellow-6,
                      green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                    trick: []
                    tricks: []
                    trump: null
                    turn: 0
                    won: [0, 0]
                  views: true
            schema:
              $ref: '#/components/schemas/ApplyRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplyAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: draw'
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
                      turn: 1
                      phase: open
                      scores: [0, 0]
                      sheet: []
                      hands:
                      - ['2', '5', '26', '27', '37', joker]
                      - ['3', '4', '6', '19', '28']
                      stock: ['14', '9', '1', '21', '22', '20', '36', '43', '41', '25', '40', '10', '13',
                        '38', '31', '8', '11', '7', '33', '39', '32', '35', '42', '34', '30', '18', '16',
                        '44', '45', '15', '23', '46', '24', '29', '17']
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
                twenty-four:
                  summary: '24: look at three cards, with a view for each seat'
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
                      dealer: 1
                      turn: 0
                      phase: trump
                      scores: [24, 24]
                      sheet: []
                      hands:
                      - [yellow-3, yellow-9, red-9]
                      - [blue-7, green-1, green-11]
                      stock: [red-4, green-3, blue-5, green-8, red-2, yellow-10, green-10, blue-2, yellow-2,
                        blue-6, yellow-1, red-7, blue-9, green-4, white-24, blue-4, blue-8, yellow-7,
                        red-8, green-2, blue-11, red-10, yellow-5, red-6, blue-3, green-6, red-1, red-11,
                        red-5, yellow-11, green-7, yellow-6, green-9, red-3, blue-10, blue-1, yellow-4,
                        green-5, yellow-8]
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
                    events:
                    - type: dealt
                      index: 0
                      seat: 0
                      cards: [yellow-3, yellow-9, red-9]
                    - type: dealt
                      index: 0
                      seat: 1
                      cards: [blue-7, green-1, green-11]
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
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?']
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
                      events:
                      - type: dealt
                        index: 0
                        seat: 0
                        cards: [yellow-3, yellow-9, red-9]
                      - type: dealt
                        index: 0
                        seat: 1
                        cards: ['?', '?', '?']
                      legal_moves:
                      - type: call_trump
                        colour: blue
                      - type: call_trump
                        colour: yellow
                      - type: call_trump
                        colour: green
                      - type: call_trump
                        colour: red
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
                        - [blue-7, green-1, green-11]
                        stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                          '?', '?', '?', '?', '?', '?', '?', '?', '?']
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
                      events:
                      - type: dealt
                        index: 0
                        seat: 0
                        cards: ['?', '?', '?']
                      - type: dealt
                        index: 0
                        seat: 1
                        cards: [blue-7, green-1, green-11]
                      legal_moves: []
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.

            - `illegal_move`: A move breaks a rule; `violation` says which.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Make a move or a chain
      tags: [moves]
  /moves/legal:
    post:
      description: Each can be sent back as it is. The mover's view is enough.
      operationId: listLegalMoves
      parameters:
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: the first turn'
                value:
                  state:
                    game: rucki-zucki
                    hands:
                    - ['3', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
                    turn: 0
              twenty-four:
                summary: '24: grey out a hand'
                value:
                  explain: true
                  state:
                    game: twenty-four
                    hands:
                    - ['?']
                    - [red-3, white-24]
                    - ['?', '?']
                    trick:
                    - card: red-1
                      order: one_high
                      seat: 0
                    trump: green
                    turn: 1
                    won: [2, 1, 1]
            schema:
              $ref: '#/components/schemas/LegalRequest'
        required: true
      responses:
        '200':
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
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: List the legal moves
      tags: [moves]
  /moves/preview:
    post:
      description: 'For building a chain card by card, or for showing a move before the server has confirmed
        it. It tells nothing that the mover''s view does not hold: a card that is drawn or dealt is "?".'
      operationId: previewMoves
      parameters:
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: what may follow 26'
                value:
                  move:
                    card: '26'
                    type: lay
                  state:
                    game: rucki-zucki
                    hands:
                    - ['3', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
                    turn: 0
              twenty-four:
                summary: '24: Ben follows red'
                value:
                  move:
                    card: red-3
                    type: play
                  names: [Ada, Ben, null]
                  state:
                    game: twenty-four
                    hands:
                    - ['?']
                    - [red-3, white-24]
                    - ['?', '?']
                    trick:
                    - card: red-1
                      order: one_high
                      seat: 0
                    trump: green
                    turn: 1
                    won: [2, 1, 1]
            schema:
              $ref: '#/components/schemas/ValidateRequest'
        required: true
      responses:
        '200':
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
                        rounds: 2
                        swap_own_joker: false
                        joker_anywhere: false
                      seed: null
                      round: 1
                      dealer: 1
                      turn: 0
                      phase: laying
                      scores: [0, 0]
                      sheet: []
                      hands:
                      - ['3', '28', '40', joker]
                      - ['?', '?', '?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?']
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
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Show what a move or a chain would do
      tags: [moves]
  /moves/suggest:
    post:
      description: In Rucki Zucki, for the rest of the turn as far as it is known. The bot is given only
        the mover's view, and the same view and seed give the same answer.
      operationId: suggestMoves
      parameters:
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: a hint'
                value:
                  state:
                    game: rucki-zucki
                    hands:
                    - ['3', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
                    turn: 0
              twenty-four:
                summary: '24: a strong bot calls trump'
                value:
                  level: strong
                  seed: demo
                  state:
                    blind: false
                    dealer: 2
                    discards:
                    - []
                    - []
                    - []
                    format: 1
                    game: twenty-four
                    hands:
                    - [yellow-3, yellow-9, red-9]
                    - [blue-7, green-1, green-11]
                    - [blue-5, green-3, red-4]
                    options:
                      blind_from_25: false
                      caller_penalty_doubled: true
                      declare_on_lead_only: false
                      drop_out: false
                      max_rounds: 200
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      trump_any_time: false
                      two_changes_trump: false
                    order: eleven_high
                    out: []
                    phase: trump
                    round: 1
                    scores: [24, 24, 24]
                    seed: demo
                    sheet: []
                    stock: [green-8, red-2, yellow-10, green-10, blue-2, yellow-2, blue-6, yellow-1, red-7,
                      blue-9, green-4, white-24, blue-4, blue-8, yellow-7, red-8, green-2, blue-11, red-10,
                      yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11, green-7, yellow-6,
                      green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                    trick: []
                    tricks: []
                    trump: null
                    turn: 0
                    won: [0, 0, 0]
            schema:
              $ref: '#/components/schemas/SuggestRequest'
        required: true
      responses:
        '200':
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
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Ask a bot for a move
      tags: [moves]
  /moves/validate:
    post:
      description: An illegal move is a 200 answer that names the first rule broken, with a sentence for
        the player. The mover's view is enough.
      operationId: validateMoves
      parameters:
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: 26 lies next to 25'
                value:
                  move:
                    card: '26'
                    type: lay
                  state:
                    game: rucki-zucki
                    hands:
                    - ['3', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
                    turn: 0
              rucki-zucki-chain:
                summary: 'Rucki Zucki: a whole turn, with the joker as a bridge'
                value:
                  moves:
                  - card: '26'
                    type: lay
                  - field: '33'
                    type: lay_joker
                  - card: '28'
                    type: lay
                  - card: '40'
                    type: lay
                  - type: end_turn
                  seat: 0
                  state:
                    game: rucki-zucki
                    hands:
                    - ['3', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
                    turn: 0
              rucki-zucki-refused:
                summary: 'Rucki Zucki: no card lies next to 40, so it is refused'
                value:
                  move:
                    card: '40'
                    type: lay
                  state:
                    game: rucki-zucki
                    hands:
                    - ['3', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
                    turn: 0
              twenty-four:
                summary: '24: red is led, so the white 24 is refused'
                value:
                  move:
                    card: white-24
                    type: play
                  state:
                    game: twenty-four
                    hands:
                    - ['?']
                    - [red-3, white-24]
                    - ['?', '?']
                    trick:
                    - card: red-1
                      order: one_high
                      seat: 0
                    trump: green
                    turn: 1
                    won: [2, 1, 1]
              twenty-four-follow:
                summary: '24: red 3 follows red'
                value:
                  move:
                    card: red-3
                    type: play
                  state:
                    game: twenty-four
                    hands:
                    - ['?']
                    - [red-3, white-24]
                    - ['?', '?']
                    trick:
                    - card: red-1
                      order: one_high
                      seat: 0
                    trump: green
                    turn: 1
                    won: [2, 1, 1]
            schema:
              $ref: '#/components/schemas/ValidateRequest'
        required: true
      responses:
        '200':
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
                rucki-zucki-chain:
                  summary: 'Rucki Zucki: a whole turn, with the joker as a bridge'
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
                twenty-four-follow:
                  summary: '24: red 3 follows red'
                  value:
                    valid: true
                    violation: null
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.

            - `hidden_information`: The answer depends on a card that lies face down.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Judge a move or a chain
      tags: [moves]
  /readyz:
    get:
      operationId: checkReadiness
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                ok:
                  summary: Ready
                  value:
                    status: ok
          description: OK
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Can sessions be served too?
      tags: [operations]
  /records/replay:
    post:
      description: Takes a session's record as it is. A move that breaks a rule is refused with its index.
      operationId: replayRecord
      parameters:
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: undo the last move'
                value:
                  game: rucki-zucki
                  moves:
                  - type: draw
                  - type: draw
                  - type: draw
                  players: 2
                  seed: demo
                  upto: 2
              twenty-four:
                summary: '24: up to the exchange'
                value:
                  game: twenty-four
                  moves:
                  - type: look
                  - colour: red
                    type: call_trump
                  players: 3
                  seed: demo
            schema:
              $ref: '#/components/schemas/ReplayRequest'
        required: true
      responses:
        '200':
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
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `illegal_move`: A move breaks a rule; `violation` says which.

            - `unsupported_format`: The document is in a format from a later release.'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Replay a record, or its first moves
      tags: [records]
  /scores:
    post:
      operationId: getScores
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: what my hand would cost'
                value:
                  state:
                    game: rucki-zucki
                    hands:
                    - ['3', '26', '28', '40', joker]
                    - ['?', '?', '?', '?', '?']
                    laid: ['25']
                    turn: 0
              twenty-four:
                summary: '24: after four tricks'
                value:
                  state:
                    game: twenty-four
                    hands:
                    - ['?']
                    - [red-3, white-24]
                    - ['?', '?']
                    trick:
                    - card: red-1
                      order: one_high
                      seat: 0
                    trump: green
                    turn: 1
                    won: [2, 1, 1]
            schema:
              $ref: '#/components/schemas/ScoresRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoresAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: what my hand would cost'
                  value:
                    scores: [0, 0]
                    over: false
                    winners: []
                    losers: []
                    sheet: []
                    pending:
                    - seat: 0
                      points: 197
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
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Get the scores of a state or a view
      tags: [scores]
  /scores/round:
    post:
      description: Send the answer's `scores` and the next round's number with the next tally.
      operationId: scoreRound
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: seat 0 went out'
                value:
                  game: rucki-zucki
                  hands:
                  - []
                  - ['7', '40']
                  - [joker]
              twenty-four:
                summary: '24: a yellow round ends the match'
                value:
                  game: twenty-four
                  round: 4
                  scores: [8, 20, 31]
                  trump: yellow
                  won: [4, 2, 0]
            schema:
              $ref: '#/components/schemas/Tally'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundScore'
              examples:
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
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `hidden_information`: The answer depends on a card that lies face down.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Score a round that was played with real cards
      tags: [scores]
  /sessions:
    post:
      description: The tokens and invites are shown only here. To use a token on this page, press Authorize.
      operationId: createSession
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: Rucki Zucki, with every token
                value:
                  game: rucki-zucki
                  players: 2
              rucki-zucki-bot:
                summary: Rucki Zucki against a bot
                value:
                  bots:
                  - level: strong
                    seat: 1
                  game: rucki-zucki
                  players: 2
              twenty-four:
                summary: 24, with invites
                value:
                  game: twenty-four
                  players: 3
                  seating: invite
              twenty-four-bots:
                summary: 24 against two bots
                value:
                  bots:
                  - seat: 1
                  - seat: 2
                  game: twenty-four
                  players: 3
              twenty-four-lobby:
                summary: 24 with a lobby, a clock and a bot that takes its time
                value:
                  bot_delay: 1.5
                  bots:
                  - seat: 2
                  clock:
                    seconds: 60
                  game: twenty-four
                  players: 3
                  seating: invite
                  start: when_full
            schema:
              $ref: '#/components/schemas/SessionSetup'
        required: true
      responses:
        '201':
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
                rucki-zucki-bot:
                  summary: Rucki Zucki against a bot
                  value:
                    id: '06060606060606060606060606060606'
                    version: 0
                    admin_token: '070707070707070707070707070707070707070707070707'
                    spectator_token: 080808080808080808080808080808080808080808080808
                    tokens: [090909090909090909090909090909090909090909090909, null]
                twenty-four:
                  summary: 24, with invites
                  value:
                    id: 0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a
                    version: 0
                    admin_token: 0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b
                    spectator_token: 0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c0c
                    invites: [0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d0d, 0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e0e,
                      0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f]
                twenty-four-bots:
                  summary: 24 against two bots
                  value:
                    id: '10101010101010101010101010101010'
                    version: 0
                    admin_token: '111111111111111111111111111111111111111111111111'
                    spectator_token: '121212121212121212121212121212121212121212121212'
                    tokens: ['131313131313131313131313131313131313131313131313', null, null]
                twenty-four-lobby:
                  summary: 24 with a lobby, a clock and a bot that takes its time
                  value:
                    id: '14141414141414141414141414141414'
                    version: 0
                    admin_token: '151515151515151515151515151515151515151515151515'
                    spectator_token: '161616161616161616161616161616161616161616161616'
                    invites: ['171717171717171717171717171717171717171717171717', '181818181818181818181818181818181818181818181818',
                      null]
          description: Created
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.

            - `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Begin an online match
      tags: [sessions]
  /sessions/{id}:
    delete:
      operationId: deleteSession
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        '204':
          description: No Content
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          description: '- `forbidden`: The token lacks the right to do this.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - token: []
      summary: Delete the session and its record (admin)
      tags: [sessions]
    get:
      operationId: getSession
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: The ETag of the answer last seen.
        in: header
        name: If-None-Match
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      responses:
        '200':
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
                    id: '19191919191919191919191919191919'
                    status: running
                    seat: 0
                    seats:
                    - seat: 0
                      name: null
                      display_name: Player 1
                      joined: true
                      bot: null
                      away: false
                      left: false
                    - seat: 1
                      name: null
                      display_name: Player 2
                      joined: true
                      bot: steady
                      away: false
                      left: false
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: 1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    rematch: null
                    reissue: true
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
                    id: 1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b
                    status: running
                    seat: 0
                    seats:
                    - seat: 0
                      name: null
                      display_name: Player 1
                      joined: true
                      bot: null
                      away: false
                      left: false
                    - seat: 1
                      name: null
                      display_name: Player 2
                      joined: true
                      bot: steady
                      away: false
                      left: false
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: 1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    rematch: null
                    reissue: true
          description: OK
          headers:
            ETag:
              schema:
                type: string
        '304':
          description: Nothing has changed.
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - token: []
      summary: Get the session as this token may see it
      tags: [sessions]
  /sessions/{id}/abandon:
    post:
      operationId: abandonSession
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      responses:
        '200':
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
                    id: 1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d1d
                    status: abandoned
                    seat: null
                    seats:
                    - seat: 0
                      name: null
                      display_name: Player 1
                      joined: true
                      bot: null
                      away: false
                      left: false
                    - seat: 1
                      name: null
                      display_name: Player 2
                      joined: true
                      bot: null
                      away: false
                      left: false
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: 1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    rematch: null
                    reissue: true
                    metadata: {}
          description: OK
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          description: '- `forbidden`: The token lacks the right to do this.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - token: []
      summary: End the session early and open its record (admin)
      tags: [sessions]
  /sessions/{id}/events:
    get:
      operationId: listSessionEvents
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      - description: The last version seen.
        in: query
        name: after
        required: false
        schema:
          maximum: 2147483647
          minimum: 0
          type: integer
      - description: Updates per page.
        in: query
        name: limit
        required: false
        schema:
          maximum: 100
          minimum: 1
          type: integer
      responses:
        '200':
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
          description: OK
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                version_conflict:
                  $ref: '#/components/examples/version_conflict'
          description: '- `version_conflict`: The session has moved on; `current_version` says where it
            is.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - token: []
      summary: List what happened after a version
      tags: [sessions]
  /sessions/{id}/join:
    post:
      description: It can be repeated until that token is first used; each repeat voids the earlier token.
      operationId: joinSession
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            examples:
              either-game:
                summary: 'Either game: paste an invite'
                value:
                  invite: paste it here
                  name: North
            schema:
              $ref: '#/components/schemas/JoinRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinAnswer'
              examples:
                joined:
                  summary: Seat 0
                  value:
                    seat: 0
                    token: '232323232323232323232323232323232323232323232323'
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          description: '- `forbidden`: The token lacks the right to do this.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invite_used:
                  $ref: '#/components/examples/invite_used'
                session_abandoned:
                  $ref: '#/components/examples/session_abandoned'
          description: '- `invite_used`: The invite''s seat is taken: its token has been used.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.

            - `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Trade an invite for a seat's token
      tags: [sessions]
  /sessions/{id}/leave:
    post:
      description: A steady bot plays on, and this token sees what a spectator sees. If no person remains,
        the session is abandoned.
      operationId: leaveSession
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      responses:
        '200':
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
                    id: '21212121212121212121212121212121'
                    status: running
                    seat: null
                    seats:
                    - seat: 0
                      name: null
                      display_name: Player 1
                      joined: true
                      bot: steady
                      away: false
                      left: true
                    - seat: 1
                      name: null
                      display_name: Player 2
                      joined: true
                      bot: null
                      away: false
                      left: false
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '222222222222222222222222222222222222222222222222'
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    rematch: null
                    reissue: true
          description: OK
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          description: '- `forbidden`: The token lacks the right to do this.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - token: []
      summary: Give up this seat for good
      tags: [sessions]
  /sessions/{id}/moves:
    post:
      description: 'Safe to retry: the same token, version and moves get the first answer again and apply
        nothing. A chain is judged by this seat''s view, so it ends where a card is drawn or dealt. Without
        a bot_delay, bots'' events follow in the same answer and version.'
      operationId: playSessionMoves
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: seat 0 opens by drawing'
                value:
                  move:
                    type: draw
                  version: 0
              twenty-four:
                summary: '24: seat 0 opens by looking'
                value:
                  move:
                    type: look
                  version: 0
            schema:
              $ref: '#/components/schemas/SessionMoves'
        required: true
      responses:
        '200':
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
                    id: '19191919191919191919191919191919'
                    status: running
                    seat: 0
                    seats:
                    - seat: 0
                      name: null
                      display_name: Player 1
                      joined: true
                      bot: null
                      away: false
                      left: false
                    - seat: 1
                      name: null
                      display_name: Player 2
                      joined: true
                      bot: steady
                      away: false
                      left: false
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: 1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    rematch: null
                    reissue: true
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
                    id: 1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b1b
                    status: running
                    seat: 0
                    seats:
                    - seat: 0
                      name: null
                      display_name: Player 1
                      joined: true
                      bot: null
                      away: false
                      left: false
                    - seat: 1
                      name: null
                      display_name: Player 2
                      joined: true
                      bot: steady
                      away: false
                      left: false
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: 1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c1c
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    rematch: null
                    reissue: true
                    events:
                    - type: dealt
                      index: 0
                      seat: 0
                      cards: [yellow-3, yellow-9, red-9]
                    - type: dealt
                      index: 0
                      seat: 1
                      cards: ['?', '?', '?']
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          description: '- `forbidden`: The token lacks the right to do this.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '409':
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
          description: '- `version_conflict`: The session has moved on; `current_version` says where it
            is.

            - `not_started`: The session is waiting for its players.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `illegal_move`: A move breaks a rule; `violation` says which.

            - `hidden_information`: The answer depends on a card that lies face down.'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.

            - `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - token: []
      summary: Make a move or a chain
      tags: [sessions]
  /sessions/{id}/record:
    get:
      operationId: getSessionRecord
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        '200':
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
          description: OK
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_running:
                  $ref: '#/components/examples/match_running'
          description: '- `match_running`: This has to wait until the match is over or abandoned.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - token: []
      summary: Get the seed and every move, once the match is over or abandoned
      tags: [sessions]
  /sessions/{id}/rematch:
    post:
      description: There is one successor, however often and by whom it is asked for. It has the same
        seats, options and tokens, a fresh seed and the next dealer.
      operationId: rematchSession
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rematch'
              examples:
                rematch:
                  summary: The successor
                  value:
                    id: 1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f
          description: OK
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          description: '- `forbidden`: The token lacks the right to do this.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_running:
                  $ref: '#/components/examples/match_running'
                session_abandoned:
                  $ref: '#/components/examples/session_abandoned'
                rematch_gone:
                  $ref: '#/components/examples/rematch_gone'
          description: '- `match_running`: This has to wait until the match is over or abandoned.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.

            - `rematch_gone`: The session''s one rematch was deleted or has expired.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - token: []
      summary: Play again, once the match is over or abandoned
      tags: [sessions]
  /sessions/{id}/return:
    post:
      operationId: returnToSession
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      responses:
        '200':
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
                    id: '21212121212121212121212121212121'
                    status: running
                    seat: 0
                    seats:
                    - seat: 0
                      name: null
                      display_name: Player 1
                      joined: true
                      bot: null
                      away: false
                      left: false
                    - seat: 1
                      name: null
                      display_name: Player 2
                      joined: true
                      bot: null
                      away: false
                      left: false
                    seating: host
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '222222222222222222222222222222222222222222222222'
                    seed_hash: null
                    deadline: null
                    winners: []
                    losers: []
                    rematch: null
                    reissue: true
          description: OK
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          description: '- `forbidden`: The token lacks the right to do this.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - token: []
      summary: Take this seat back from the bot that plays while it is away
      tags: [sessions]
  /sessions/{id}/seats/{seat}/reissue:
    post:
      description: The old tokens are void, and their streams are closed. While the session is waiting,
        this also makes a seat that was left a person's again.
      operationId: reissueSeat
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      - in: path
        name: seat
        required: true
        schema:
          minimum: 0
          type: integer
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reissued'
              examples:
                host:
                  summary: With host seating
                  value:
                    token: '202020202020202020202020202020202020202020202020'
          description: OK
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          description: '- `forbidden`: The token lacks the right to do this.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - token: []
      summary: Replace a seat's lost token (admin)
      tags: [sessions]
  /sessions/{id}/start:
    post:
      description: Steady bots take the empty seats, whose invites are void from then on.
      operationId: startSession
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      responses:
        '200':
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
                    id: '24242424242424242424242424242424'
                    status: running
                    seat: null
                    seats:
                    - seat: 0
                      name: North
                      display_name: North
                      joined: true
                      bot: null
                      away: false
                      left: false
                    - seat: 1
                      name: null
                      display_name: Player 2
                      joined: true
                      bot: steady
                      away: false
                      left: false
                    seating: invite
                    last_round: null
                    expires_at: '2030-01-01T12:00:00Z'
                    stream_token: '252525252525252525252525252525252525252525252525'
                    seed_hash: '2626262626262626262626262626262626262626262626262626262626262626'
                    deadline: null
                    winners: []
                    losers: []
                    rematch: null
                    reissue: false
                    metadata: {}
          description: OK
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          description: '- `forbidden`: The token lacks the right to do this.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_started:
                  $ref: '#/components/examples/not_started'
                session_abandoned:
                  $ref: '#/components/examples/session_abandoned'
          description: '- `not_started`: The session is waiting for its players.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                store_unavailable:
                  $ref: '#/components/examples/store_unavailable'
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - token: []
      summary: Start without those who have not joined (admin)
      tags: [sessions]
  /sessions/{id}/stream:
    get:
      description: Server-Sent Events, one message per version, with that version as its id. Without a
        position it begins with the current version.
      operationId: streamSession
      parameters:
      - description: From the answer to POST /sessions.
        in: path
        name: id
        required: true
        schema:
          type: string
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      - description: Sent by EventSource; overrides after.
        in: header
        name: Last-Event-ID
        required: false
        schema:
          maximum: 2147483647
          minimum: -1
          type: integer
      - description: Adds a text to each event and labels to moves, by Accept-Language.
        in: query
        name: describe
        required: false
        schema:
          type: boolean
      - description: The session answer's stream_token.
        in: query
        name: token
        required: false
        schema:
          type: string
      - description: The last version seen; -1 is before the deal.
        in: query
        name: after
        required: false
        schema:
          maximum: 2147483647
          minimum: -1
          type: integer
      - description: For polyfills that cannot send Last-Event-ID.
        in: query
        name: lastEventId
        required: false
        schema:
          maximum: 2147483647
          minimum: -1
          type: integer
      - description: Adds "session" messages, whose data is the session answer.
        in: query
        name: session
        required: false
        schema:
          type: boolean
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                description: Each unnamed message's data is a StreamMessage.
                type: string
              examples:
                first:
                  summary: One message
                  value: 'id: 1

                    data: {"version":1,"state":{"format":1,"game":"twenty-four","options":{"two_changes_trump":false,"drop_out":false,"no_drop_out_at_12":false,"no_exchange_at_6":false,"blind_from_25":false,"caller_penalty_doubled":true,"trump_any_time":false,"declare_on_lead_only":false,"max_rounds":200},"seed":null,"round":1,"dealer":1,"turn":0,"phase":"trump","scores":[24,24],"sheet":[],"hands":[["yellow-3","yellow-9","red-9"],["?","?","?"]],"stock":["?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?","?"],"trump":null,"blind":false,"order":"eleven_high","discards":[[],[]],"out":[],"won":[0,0],"trick":[],"tricks":[]},"legal_moves":[{"type":"call_trump","colour":"blue"},{"type":"call_trump","colour":"yellow"},{"type":"call_trump","colour":"green"},{"type":"call_trump","colour":"red"}],"events":[{"type":"dealt","index":0,"seat":0,"cards":["yellow-3","yellow-9","red-9"]},{"type":"dealt","index":0,"seat":1,"cards":["?","?","?"]}]}


                    '
          description: OK
        '204':
          description: The session has ended and nothing is left to send.
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
          description: '- `unauthorized`: The token or invite is missing or wrong.'
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          description: '- `forbidden`: The token lacks the right to do this.'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                version_conflict:
                  $ref: '#/components/examples/version_conflict'
          description: '- `version_conflict`: The session has moved on; `current_version` says where it
            is.'
        '410':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                session_damaged:
                  $ref: '#/components/examples/session_damaged'
          description: '- `session_damaged`: The stored session cannot be read. It can only be deleted.'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
        '503':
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
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.

            - `too_many_streams`: This worker takes no more streams now; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - token: []
      summary: Follow the session live
      tags: [sessions]
  /states:
    post:
      description: Answers with the complete opening state. It holds the seed and every card, so keep
        it on your server and give players their views.
      operationId: createState
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: Rucki Zucki for two
                value:
                  game: rucki-zucki
                  players: 2
                  seed: demo
              twenty-four:
                summary: 24 for three, with two variants
                value:
                  game: twenty-four
                  options:
                    drop_out: true
                    two_changes_trump: true
                  players: 3
                  seed: demo
            schema:
              $ref: '#/components/schemas/Setup'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StateAnswer'
              examples:
                rucki-zucki:
                  summary: Rucki Zucki for two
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
                      - ['2', '5', '26', '27', joker]
                      - ['3', '4', '6', '19', '28']
                      stock: ['37', '14', '9', '1', '21', '22', '20', '36', '43', '41', '25', '40', '10',
                        '13', '38', '31', '8', '11', '7', '33', '39', '32', '35', '42', '34', '30', '18',
                        '16', '44', '45', '15', '23', '46', '24', '29', '17']
                      laid: ['12']
                      joker: null
                twenty-four:
                  summary: 24 for three, with two variants
                  value:
                    state:
                      format: 1
                      game: twenty-four
                      options:
                        two_changes_trump: true
                        drop_out: true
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
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                nested_too_deeply:
                  $ref: '#/components/examples/nested_too_deeply'
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Begin a match
      tags: [states]
  /states/picture:
    post:
      description: It shows every card that it is given. For a player, send the view or name the seat.
      operationId: drawState
      parameters:
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: the board'
                value:
                  state:
                    game: rucki-zucki
                    hands:
                    - ['3', '16', '27', '33', '44']
                    - ['?', '?', '?']
                    - ['?', '?', '?', '?']
                    joker:
                      field: '26'
                      seat: 2
                    laid: ['14', '20', '21', '25', '30', '31']
                    round: 2
                    scores: [41, 0, 87]
                    turn: 0
              twenty-four:
                summary: '24: the trick'
                value:
                  state:
                    game: twenty-four
                    hands:
                    - ['?', '?', '?', '?']
                    - ['?', '?', '?', '?']
                    - [blue-11, yellow-4, red-3, red-9, white-24]
                    round: 4
                    scores: [17, 26, 12]
                    trick:
                    - card: red-1
                      order: one_high
                      seat: 0
                    - card: green-6
                      seat: 1
                    trump: green
                    turn: 2
                    won: [1, 0, 0]
            schema:
              $ref: '#/components/schemas/PictureRequest'
        required: true
      responses:
        '200':
          content:
            image/svg+xml:
              schema:
                type: string
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Draw a state or a view as SVG
      tags: [states]
  /states/view:
    post:
      description: The view has "?" for every hidden card and no seed. It is valid input wherever a state
        is, except for applying moves.
      operationId: viewState
      requestBody:
        content:
          application/json:
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: what seat 0 sees'
                value:
                  seat: 0
                  state:
                    dealer: 1
                    format: 1
                    game: rucki-zucki
                    hands:
                    - ['2', '5', '26', '27', joker]
                    - ['3', '4', '6', '19', '28']
                    joker: null
                    laid: ['12']
                    options:
                      board: blue
                      joker_anywhere: false
                      layout: null
                      rounds: 2
                      swap_own_joker: false
                    phase: open
                    round: 1
                    scores: [0, 0]
                    seed: demo
                    sheet: []
                    stock: ['37', '14', '9', '1', '21', '22', '20', '36', '43', '41', '25', '40', '10',
                      '13', '38', '31', '8', '11', '7', '33', '39', '32', '35', '42', '34', '30', '18',
                      '16', '44', '45', '15', '23', '46', '24', '29', '17']
                    turn: 0
              twenty-four:
                summary: '24: what a spectator sees'
                value:
                  state:
                    blind: false
                    dealer: 2
                    discards:
                    - []
                    - []
                    - []
                    format: 1
                    game: twenty-four
                    hands:
                    - [yellow-3, yellow-9, red-9]
                    - [blue-7, green-1, green-11]
                    - [blue-5, green-3, red-4]
                    options:
                      blind_from_25: false
                      caller_penalty_doubled: true
                      declare_on_lead_only: false
                      drop_out: false
                      max_rounds: 200
                      no_drop_out_at_12: false
                      no_exchange_at_6: false
                      trump_any_time: false
                      two_changes_trump: false
                    order: eleven_high
                    out: []
                    phase: trump
                    round: 1
                    scores: [24, 24, 24]
                    seed: demo
                    sheet: []
                    stock: [green-8, red-2, yellow-10, green-10, blue-2, yellow-2, blue-6, yellow-1, red-7,
                      blue-9, green-4, white-24, blue-4, blue-8, yellow-7, red-8, green-2, blue-11, red-10,
                      yellow-5, red-6, blue-3, green-6, red-1, red-11, red-5, yellow-11, green-7, yellow-6,
                      green-9, red-3, blue-10, blue-1, yellow-4, green-5, yellow-8]
                    trick: []
                    tricks: []
                    trump: null
                    turn: 0
                    won: [0, 0, 0]
            schema:
              $ref: '#/components/schemas/ViewRequest'
        required: true
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StateAnswer'
              examples:
                rucki-zucki:
                  summary: 'Rucki Zucki: what seat 0 sees'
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
                        max_rounds: 200
                      seed: null
                      round: 1
                      dealer: 2
                      turn: 0
                      phase: trump
                      scores: [24, 24, 24]
                      sheet: []
                      hands:
                      - ['?', '?', '?']
                      - ['?', '?', '?']
                      - ['?', '?', '?']
                      stock: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?',
                        '?', '?', '?', '?', '?']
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
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.

            - `unsupported_format`: The document is in a format from a later release.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Hide what a seat may not see
      tags: [states]
  /tricks/judge:
    post:
      description: The hands are unknown here, so whether everyone followed colour is not checked.
      operationId: judgeTrick
      parameters:
      - description: 'For players'' texts: en (default) or de.'
        in: header
        name: Accept-Language
        schema:
          type: string
      requestBody:
        content:
          application/json:
            examples:
              twenty-four:
                summary: '24: with 1 high, the white 24 is the worst trump'
                value:
                  order: one_high
                  plays:
                  - card: red-5
                    seat: 0
                  - card: white-24
                    seat: 1
                  - card: green-9
                    seat: 2
                  trump: green
            schema:
              $ref: '#/components/schemas/JudgeRequest'
        required: true
      responses:
        '200':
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
          description: OK
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_json:
                  $ref: '#/components/examples/invalid_json'
                bad_request:
                  $ref: '#/components/examples/bad_request'
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                api_key_required:
                  $ref: '#/components/examples/api_key_required'
          description: '- `api_key_required`: This server wants a valid `X-API-Key` for this route.'
        '408':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
          description: '- `request_timeout`: The body did not arrive in time.'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                body_too_large:
                  $ref: '#/components/examples/body_too_large'
          description: '- `body_too_large`: The body is over the size limit.'
        '422':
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
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                overloaded:
                  $ref: '#/components/examples/overloaded'
          description: '- `overloaded`: This worker has too much of this work waiting; retry after `Retry-After`.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      security:
      - {}
      - apiKey: []
      summary: Say who wins a trick of 24, and why
      tags: [tricks]
security: []
servers:
- description: The server of this document
  url: /
tags:
- description: Judge, list, preview and make moves.
  name: moves
- description: Begin a match, hide cards, draw a picture.
  name: states
- description: Totals and winners.
  name: scores
- description: Settle a trick of 24.
  name: tricks
- description: Audit, undo and bug reports.
  name: records
- description: How to play, options, cards and codes.
  name: games
- description: Save round trips.
  name: batch
- description: Online matches, kept by the server.
  name: sessions
- description: Health and metrics.
  name: operations
