# Generated from the code by `make generated`.
info:
  description: 'A referee for the card games **Rucki Zucki** and **24**. Send a state and a move, and
    get a

    verdict with a reason that a player understands.


    Start with `POST /moves/validate`: pick an example and press Execute. A `"?"` is a face-down

    card, so a client that knows only its own hand can use every route that needs no other.

    '
  title: Schiri
  version: 1.0.0
servers:
- url: /
  description: The server of this document
security: []
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: A seat's, the spectator's or the admin's token of a session.
  schemas:
    FieldError:
      type: object
      properties:
        pointer:
          type: string
          description: An RFC 6901 pointer into the body.
        detail:
          type: string
      required:
      - detail
      - pointer
    ViolationParams:
      description: The facts in a violation's message, so that an app can word it itself.
      type: object
      properties:
        card:
          type: string
          description: The card that cannot declare, or a led white 24.
        cards:
          type: array
          description: The hand, or its cards that follow.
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
          description: The seat that is to move.
        phase:
          type: string
        limit:
          type: integer
          description: The figure that the rule sets.
        points:
          type: integer
          description: The mover's total.
        count:
          type: integer
          description: How many cards the move names.
    Violation:
      description: The rule that a move breaks; null if it breaks none.
      type:
      - object
      - 'null'
      properties:
        code:
          type: string
          description: 'Known values: game_over, not_your_turn, card_not_in_hand, own_joker, field_not_playable,
            field_occupied, not_adjacent, stock_empty, already_laid, must_lay_or_draw, wrong_phase, blind_needs_25,
            exchange_locked, too_many_cards, drop_out_locked, too_few_players, must_follow_colour, order_needs_one,
            trump_change_off, trump_needs_two, trump_fixed_by_blind, declare_needs_lead.'
        message:
          type: string
          description: For the player, by Accept-Language.
        index:
          type: integer
          description: The move's position; 0 if it is alone.
        params:
          $ref: '#/components/schemas/ViolationParams'
      required:
      - code
      - index
      - message
      - params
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
        errors:
          type: array
          description: The fields at fault.
          items:
            $ref: '#/components/schemas/FieldError'
        violation:
          description: With illegal_move.
          $ref: '#/components/schemas/Violation'
        defect:
          type: string
          description: 'With impossible_state. Known values: duplicate_card, card_count, player_count,
            no_such_seat, per_seat_length, past_the_end, sheet_order, total_too_high, wrong_turn, hand_size,
            stock_size, empty_board, disconnected_board, misplaced_joker, phase_mismatch, trump_mismatch,
            discard_count, seats_out, trick_count, trick_order, bad_declaration.'
        current_version:
          type: integer
          description: With version_conflict.
      required:
      - code
      - detail
      - status
      - title
      - type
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
      required:
      - points
      - round
      additionalProperties: false
    Options:
      description: A game's options. Answers write out all of that game's, and none of the other's.
      type: object
      properties:
        board:
          type: string
          description: 'Rucki Zucki: The board to play on. Default: blue.'
          enum:
          - blue
          - red
          - custom
        layout:
          type:
          - array
          - 'null'
          description: 'Rucki Zucki: With the board "custom" only: rows of equal length that hold each
            number once, at most one "stock", up to four joker fields and "" for a gap.'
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
          type: boolean
          description: 'Rucki Zucki: The seat that laid the joker may swap it back too.'
        joker_anywhere:
          type: boolean
          description: 'Rucki Zucki: The joker needs no occupied neighbour.'
        two_changes_trump:
          type: boolean
          description: '24: Whoever plays a 2 may change trump.'
        drop_out:
          type: boolean
          description: '24: Seats may drop out of a round after the exchange.'
        no_drop_out_at_12:
          type: boolean
          description: '24: A seat with 12 points or fewer must stay. Needs drop_out.'
        no_exchange_at_6:
          type: boolean
          description: '24: A seat with 6 points or fewer cannot exchange cards.'
        blind_from_25:
          type: boolean
          description: '24: Calling blind needs 25 points or more.'
        caller_penalty_doubled:
          type: boolean
          description: '24: A caller without a trick pays double. Default: true.'
        trump_any_time:
          type: boolean
          description: '24: A trump may be played even when holding the led colour.'
        declare_on_lead_only:
          type: boolean
          description: '24: Only a led 1 or 2 may declare.'
        max_rounds:
          type: integer
          minimum: 1
          maximum: 200
          description: '24: The match ends after this round at the latest.'
    Joker:
      description: 'Rucki Zucki: the joker on the board; null unless it lies there.'
      type:
      - object
      - 'null'
      properties:
        field:
          type: string
          pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker-[1-4]|stock)$
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          description: Who laid it; null if it was the opening card.
      required:
      - field
      additionalProperties: false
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
          description: Only if declared with a 1.
          enum:
          - eleven_high
          - one_high
        trump:
          type: string
          description: Only if declared with a 2.
          enum:
          - blue
          - yellow
          - green
          - red
      required:
      - card
      - seat
      additionalProperties: false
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
      required:
      - plays
      - winner
      additionalProperties: false
    State:
      description: A complete state, or a view in which hidden cards are "?" and the seed is null. Answers
        carry every field of their game, and none of the other's.
      type: object
      properties:
        game:
          type: string
          enum:
          - rucki-zucki
          - twenty-four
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
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 128
          description: Decides every deal. Null in a view.
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'From 1; when over, the last round. Default: 1.'
        dealer:
          type: integer
          minimum: 0
          description: 'Default: whoever deals that round, the last seat in round 1.'
        scores:
          type: array
          description: Totals before this round; final totals when over.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        sheet:
          type: array
          description: Scored rounds, latest last; may lack early ones.
          maxItems: 200
          items:
            $ref: '#/components/schemas/SheetRow'
        turn:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The seat to move. Required, and null only when over.
        options:
          $ref: '#/components/schemas/Options'
        phase:
          type: string
          description: 'Default: open in Rucki Zucki, play in 24.'
          enum:
          - open
          - laying
          - last_lay
          - over
          - blind
          - trump
          - exchange
          - drop
          - play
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
          type:
          - string
          - 'null'
          description: '24: Of this trick; null before the call.'
          enum:
          - blue
          - yellow
          - green
          - red
          - null
        blind:
          type: boolean
          description: '24: Whether trump was called blind.'
        order:
          type: string
          description: '24: Of this trick. Default: eleven_high.'
          enum:
          - eleven_high
          - one_high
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
          description: '24: This round''s tricks, latest last; may lack early ones.'
          maxItems: 16
          items:
            $ref: '#/components/schemas/Trick'
      required:
      - game
      - hands
    Move:
      description: A move of either game. Its type decides which other fields it has.
      type: object
      properties:
        type:
          type: string
          enum:
          - lay
          - lay_joker
          - draw
          - end_turn
          - call_blind
          - look
          - call_trump
          - exchange
          - stay
          - drop_out
          - play
        card:
          type: string
          description: For lay (such as "26") and play (such as "red-7").
        field:
          type: string
          description: 'Rucki Zucki: For lay_joker.'
          pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker-[1-4]|stock)$
        cards:
          type: array
          description: '24: For exchange: the cards to put down.'
          maxItems: 64
          items:
            type: string
            pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24)$
        colour:
          type: string
          description: '24: For call_trump.'
          enum:
          - blue
          - yellow
          - green
          - red
        order:
          type: string
          description: '24: Optional, for play with a 1.'
          enum:
          - eleven_high
          - one_high
        trump:
          type: string
          description: '24: Optional, for play with a 2 under two_changes_trump.'
          enum:
          - blue
          - yellow
          - green
          - red
      required:
      - type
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
      required:
      - points
      - seat
    Event:
      description: Something that happened. Its type decides which other fields it has.
      type: object
      properties:
        type:
          type: string
          description: 'Known values: round_started, dealt, drawn, discarded, laid, joker_taken, turn_ended,
            stayed, dropped_out, trick_won, trump_called, played, order_changed, trump_changed, round_scored,
            match_over. Ignore types that you do not know.'
        index:
          type: integer
          description: The position of the move behind it.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          description: Who did it; the dealer in round_started; null for an opening card.
        round:
          type: integer
          description: In round_started and round_scored.
        cards:
          type: array
          description: In dealt, drawn and discarded; "?" for other seats.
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
          description: In trump_called, trump_changed and, if declared, played.
        blind:
          type: boolean
          description: In trump_called.
        order:
          type: string
          description: In order_changed and, if declared, played.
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
      required:
      - index
      - type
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
          description: 'With describe: one per move, in order.'
          items:
            type: string
      required:
      - events
      - legal_moves
      - state
      - version
    RuckiZuckiOptions:
      deprecated: true
      description: The options of Rucki Zucki.
      type: object
      properties:
        board:
          type: string
          description: 'The board to play on. Default: blue.'
          enum:
          - blue
          - red
          - custom
        layout:
          type:
          - array
          - 'null'
          description: 'With the board "custom" only: rows of equal length that hold each number once,
            at most one "stock", up to four joker fields and "" for a gap.'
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
          description: 'How many rounds are played. Default: one per player.'
        swap_own_joker:
          type: boolean
          description: The seat that laid the joker may swap it back too.
        joker_anywhere:
          type: boolean
          description: The joker needs no occupied neighbour.
      additionalProperties: false
    RuckiZuckiState:
      deprecated: true
      description: A state of Rucki Zucki, or a view of one.
      type: object
      properties:
        game:
          type: string
          enum:
          - rucki-zucki
        hands:
          type: array
          description: One list per seat; "?" is a face-down card. Sets the player count.
          maxItems: 16
          items:
            type: array
            maxItems: 64
            items:
              type: string
              pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$
        format:
          type: integer
          minimum: 1
          maximum: 1
          description: 'The version of this document. Default: 1.'
        seed:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 128
          description: Decides every deal. Null in a view.
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'From 1; when over, the last round. Default: 1.'
        dealer:
          type: integer
          minimum: 0
          description: 'Default: whoever deals that round, the last seat in round 1.'
        scores:
          type: array
          description: Totals before this round; final totals when over.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        sheet:
          type: array
          description: Scored rounds, latest last; may lack early ones.
          maxItems: 200
          items:
            $ref: '#/components/schemas/SheetRow'
        turn:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The seat to move. Required, and null only when over.
        options:
          $ref: '#/components/schemas/RuckiZuckiOptions'
        phase:
          type: string
          description: 'Default: open.'
          enum:
          - open
          - laying
          - last_lay
          - over
        stock:
          type: array
          description: 'Top card first. Default: one "?" for each card that is nowhere else.'
          maxItems: 64
          items:
            type: string
            pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$
        laid:
          type: array
          description: The numbered cards on the board.
          maxItems: 64
          items:
            type: string
            pattern: ^([1-9]|[1-3][0-9]|4[0-6])$
        joker:
          $ref: '#/components/schemas/Joker'
      required:
      - game
      - hands
      additionalProperties: false
    RuckiZuckiTally:
      deprecated: true
      description: A round of Rucki Zucki that was played with real cards.
      type: object
      properties:
        game:
          type: string
          enum:
          - rucki-zucki
        hands:
          type: array
          description: The cards left, per seat.
          maxItems: 16
          items:
            type: array
            maxItems: 64
            items:
              type: string
              pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'From 1; when over, the last round. Default: 1.'
        dealer:
          type: integer
          minimum: 0
          description: 'Default: whoever deals that round, the last seat in round 1.'
        scores:
          type: array
          description: Totals before this round; final totals when over.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        options:
          $ref: '#/components/schemas/RuckiZuckiOptions'
      required:
      - game
      - hands
      additionalProperties: false
    TwentyFourOptions:
      deprecated: true
      description: The options of 24.
      type: object
      properties:
        two_changes_trump:
          type: boolean
          description: Whoever plays a 2 may change trump.
        drop_out:
          type: boolean
          description: Seats may drop out of a round after the exchange.
        no_drop_out_at_12:
          type: boolean
          description: A seat with 12 points or fewer must stay. Needs drop_out.
        no_exchange_at_6:
          type: boolean
          description: A seat with 6 points or fewer cannot exchange cards.
        blind_from_25:
          type: boolean
          description: Calling blind needs 25 points or more.
        caller_penalty_doubled:
          type: boolean
          description: 'A caller without a trick pays double. Default: true.'
        trump_any_time:
          type: boolean
          description: A trump may be played even when holding the led colour.
        declare_on_lead_only:
          type: boolean
          description: Only a led 1 or 2 may declare.
        max_rounds:
          type: integer
          minimum: 1
          maximum: 200
          description: The match ends after this round at the latest.
      additionalProperties: false
    TwentyFourState:
      deprecated: true
      description: A state of 24, or a view of one.
      type: object
      properties:
        game:
          type: string
          enum:
          - twenty-four
        hands:
          type: array
          description: One list per seat; "?" is a face-down card. Sets the player count.
          maxItems: 16
          items:
            type: array
            maxItems: 64
            items:
              type: string
              pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$
        format:
          type: integer
          minimum: 1
          maximum: 1
          description: 'The version of this document. Default: 1.'
        seed:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 128
          description: Decides every deal. Null in a view.
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'From 1; when over, the last round. Default: 1.'
        dealer:
          type: integer
          minimum: 0
          description: 'Default: whoever deals that round, the last seat in round 1.'
        scores:
          type: array
          description: Totals before this round; final totals when over.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        sheet:
          type: array
          description: Scored rounds, latest last; may lack early ones.
          maxItems: 200
          items:
            $ref: '#/components/schemas/SheetRow'
        turn:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The seat to move. Required, and null only when over.
        options:
          $ref: '#/components/schemas/TwentyFourOptions'
        phase:
          type: string
          description: 'Default: play.'
          enum:
          - blind
          - trump
          - exchange
          - drop
          - play
          - over
        stock:
          type: array
          description: 'Top card first. Default: one "?" for each card that is nowhere else.'
          maxItems: 64
          items:
            type: string
            pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$
        trump:
          type:
          - string
          - 'null'
          description: Of this trick; null before the call.
          enum:
          - blue
          - yellow
          - green
          - red
          - null
        blind:
          type: boolean
          description: Whether trump was called blind.
        order:
          type: string
          description: 'Of this trick. Default: eleven_high.'
          enum:
          - eleven_high
          - one_high
        discards:
          type: array
          description: Cards put down, per seat.
          maxItems: 16
          items:
            type: array
            maxItems: 64
            items:
              type: string
              pattern: ^((blue|yellow|green|red)-([1-9]|1[01])|white-24|\?)$
        out:
          type: array
          description: The seats that dropped out. They keep their hands.
          maxItems: 16
          items:
            type: integer
            minimum: 0
        won:
          type: array
          description: Tricks taken, per seat.
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 1000000
        trick:
          type: array
          description: The cards on the table, in the order played.
          maxItems: 16
          items:
            $ref: '#/components/schemas/PlayedCard'
        tricks:
          type: array
          description: This round's tricks, latest last; may lack early ones.
          maxItems: 16
          items:
            $ref: '#/components/schemas/Trick'
      required:
      - game
      - hands
      additionalProperties: false
    TwentyFourTally:
      deprecated: true
      description: A round of 24 that was played with real cards.
      type: object
      properties:
        game:
          type: string
          enum:
          - twenty-four
        won:
          type: array
          description: Tricks taken, per seat.
          maxItems: 16
          items:
            type: integer
            minimum: 0
            maximum: 1000000
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'From 1; when over, the last round. Default: 1.'
        dealer:
          type: integer
          minimum: 0
          description: 'Default: whoever deals that round, the last seat in round 1.'
        scores:
          type: array
          description: Totals before this round; final totals when over.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        options:
          $ref: '#/components/schemas/TwentyFourOptions'
        trump:
          type: string
          description: The last trump colour. Required unless blind.
          enum:
          - blue
          - yellow
          - green
          - red
        blind:
          type: boolean
          description: Whether trump was called blind.
        out:
          type: array
          description: The seats that dropped out.
          maxItems: 16
          items:
            type: integer
            minimum: 0
      required:
      - game
      - won
      additionalProperties: false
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
          description: A chain, judged in order and all or nothing. Send this or move.
          maxItems: 2000
          items:
            $ref: '#/components/schemas/Move'
        seat:
          type: integer
          minimum: 0
          description: Who is asking; every move must then be that seat's.
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type:
            - string
            - 'null'
            minLength: 1
            maxLength: 40
            format: string-or-null
      required:
      - state
      additionalProperties: false
    Verdict:
      type: object
      properties:
        valid:
          type: boolean
        violation:
          $ref: '#/components/schemas/Violation'
      required:
      - valid
    LegalRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        seat:
          type: integer
          minimum: 0
          description: 'Who is asking. Default: the seat to move.'
        explain:
          type: boolean
          description: Also say for each card of the hand whether it can be used, and why not.
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type:
            - string
            - 'null'
            minLength: 1
            maxLength: 40
            format: string-or-null
      required:
      - state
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
      required:
      - card
      - playable
    LegalAnswer:
      type: object
      properties:
        moves:
          type: array
          description: Empty for another seat or a finished match.
          items:
            $ref: '#/components/schemas/Move'
        turn:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The seat to move; null when over.
        labels:
          type: array
          description: 'With describe: one per move, in order.'
          items:
            type: string
        cards:
          type: array
          description: Only with explain.
          items:
            $ref: '#/components/schemas/CardVerdict'
      required:
      - moves
    PreviewState:
      description: The mover's view after the moves, with the fields of a State. Null if a move is illegal
        or if the moves end the round.
      type:
      - object
      - 'null'
      properties:
        game:
          type: string
          enum:
          - rucki-zucki
          - twenty-four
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
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 128
          description: Decides every deal. Null in a view.
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'From 1; when over, the last round. Default: 1.'
        dealer:
          type: integer
          minimum: 0
          description: 'Default: whoever deals that round, the last seat in round 1.'
        scores:
          type: array
          description: Totals before this round; final totals when over.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        sheet:
          type: array
          description: Scored rounds, latest last; may lack early ones.
          maxItems: 200
          items:
            $ref: '#/components/schemas/SheetRow'
        turn:
          type:
          - integer
          - 'null'
          minimum: 0
          description: The seat to move. Required, and null only when over.
        options:
          $ref: '#/components/schemas/Options'
        phase:
          type: string
          description: 'Default: open in Rucki Zucki, play in 24.'
          enum:
          - open
          - laying
          - last_lay
          - over
          - blind
          - trump
          - exchange
          - drop
          - play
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
          type:
          - string
          - 'null'
          description: '24: Of this trick; null before the call.'
          enum:
          - blue
          - yellow
          - green
          - red
          - null
        blind:
          type: boolean
          description: '24: Whether trump was called blind.'
        order:
          type: string
          description: '24: Of this trick. Default: eleven_high.'
          enum:
          - eleven_high
          - one_high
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
          description: '24: This round''s tricks, latest last; may lack early ones.'
          maxItems: 16
          items:
            $ref: '#/components/schemas/Trick'
      required:
      - game
      - hands
    Preview:
      type: object
      properties:
        valid:
          type: boolean
        events:
          type: array
          description: As the mover sees them. They stop before a scoring.
          items:
            $ref: '#/components/schemas/Event'
        legal_moves:
          type: array
          description: What may follow; empty if the turn has passed or a "?" was drawn.
          items:
            $ref: '#/components/schemas/Move'
        violation:
          $ref: '#/components/schemas/Violation'
        state:
          $ref: '#/components/schemas/PreviewState'
        labels:
          type: array
          description: 'With describe: one per move, in order.'
          items:
            type: string
      required:
      - events
      - legal_moves
      - valid
    ApplyRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        move:
          description: One move. Send this or moves.
          $ref: '#/components/schemas/Move'
        moves:
          type: array
          description: A chain, judged in order and all or nothing. Send this or move.
          maxItems: 2000
          items:
            $ref: '#/components/schemas/Move'
        seat:
          type: integer
          minimum: 0
          description: Who is asking; every move must then be that seat's.
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type:
            - string
            - 'null'
            minLength: 1
            maxLength: 40
            format: string-or-null
        views:
          type: boolean
          description: Also answer with what each seat may be told.
      required:
      - state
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
          description: Empty unless this seat is to move.
          items:
            $ref: '#/components/schemas/Move'
        labels:
          type: array
          description: 'With describe: one per move, in order.'
          items:
            type: string
      required:
      - events
      - legal_moves
      - seat
      - state
    ApplyAnswer:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        events:
          type: array
          description: What happened, in order, hidden cards included.
          items:
            $ref: '#/components/schemas/Event'
        views:
          type: array
          description: Only with views.
          items:
            $ref: '#/components/schemas/SeatView'
      required:
      - events
      - state
    SuggestRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        level:
          type: string
          description: 'How well the bot plays. Default: steady.'
          enum:
          - random
          - steady
          - strong
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type:
            - string
            - 'null'
            minLength: 1
            maxLength: 40
            format: string-or-null
        seed:
          type: string
          minLength: 1
          maxLength: 128
          description: Varies the choices of random and strong. It has nothing to do with the deal.
      required:
      - state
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
          description: 'With describe: one per move, in order.'
          items:
            type: string
      required:
      - moves
    Setup:
      description: What it takes to begin a match.
      type: object
      properties:
        game:
          type: string
          enum:
          - rucki-zucki
          - twenty-four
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
          type: integer
          minimum: 0
          description: 'Who deals first. Default: the last seat.'
      required:
      - game
      - players
      additionalProperties: false
    StateAnswer:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
      required:
      - state
    ViewRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          description: Whose view; null or absent for a spectator's.
      required:
      - state
      additionalProperties: false
    PictureRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        seat:
          type: integer
          minimum: 0
          description: 'Draw only what this seat may see. Default: all that the state holds.'
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type:
            - string
            - 'null'
            minLength: 1
            maxLength: 40
            format: string-or-null
      required:
      - state
      additionalProperties: false
    ScoresRequest:
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
      required:
      - state
      additionalProperties: false
    PendingPoints:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        points:
          type: integer
      required:
      - points
      - seat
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
          description: 24 only; empty until over.
          items:
            type: integer
            minimum: 0
        sheet:
          type: array
          items:
            $ref: '#/components/schemas/SheetRow'
        pending:
          type: array
          description: What this round would add now, where that needs no hidden card.
          items:
            $ref: '#/components/schemas/PendingPoints'
      required:
      - losers
      - over
      - pending
      - scores
      - sheet
      - winners
    Tally:
      description: How a round ended, and where the match stood before it. Rucki Zucki needs hands; 24
        needs won and trump.
      type: object
      properties:
        game:
          type: string
          enum:
          - rucki-zucki
          - twenty-four
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'From 1; when over, the last round. Default: 1.'
        dealer:
          type: integer
          minimum: 0
          description: 'Default: whoever deals that round, the last seat in round 1.'
        scores:
          type: array
          description: Totals before this round; final totals when over.
          maxItems: 16
          items:
            type: integer
            minimum: -1000000
            maximum: 1000000
        options:
          $ref: '#/components/schemas/Options'
        hands:
          type: array
          description: 'Rucki Zucki: The cards left, per seat.'
          maxItems: 16
          items:
            type: array
            maxItems: 64
            items:
              type: string
              pattern: ^([1-9]|[1-3][0-9]|4[0-6]|joker|\?)$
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
          enum:
          - blue
          - yellow
          - green
          - red
        blind:
          type: boolean
          description: '24: Whether trump was called blind.'
        out:
          type: array
          description: '24: The seats that dropped out.'
          maxItems: 16
          items:
            type: integer
            minimum: 0
      required:
      - game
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
          description: 24 only; empty until over.
          items:
            type: integer
            minimum: 0
        points:
          type: array
          description: Added now, per seat.
          items:
            type: integer
        reasons:
          type: array
          description: Per seat.
          items:
            $ref: '#/components/schemas/Reason'
      required:
      - losers
      - over
      - points
      - reasons
      - scores
      - winners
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
          enum:
          - blue
          - yellow
          - green
          - red
        game:
          type: string
          enum:
          - twenty-four
        order:
          type: string
          description: 'The order during this trick. Default: eleven_high.'
          enum:
          - eleven_high
          - one_high
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type:
            - string
            - 'null'
            minLength: 1
            maxLength: 40
            format: string-or-null
      required:
      - plays
      - trump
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
          description: For the next trick, after this one's declarations.
        next_order:
          type: string
          description: For the next trick, after this one's declarations.
      required:
      - card
      - message
      - next_order
      - next_trump
      - reason
      - winner
    ReplayRequest:
      description: A record, and how much of it to replay.
      type: object
      properties:
        game:
          type: string
          enum:
          - rucki-zucki
          - twenty-four
        players:
          type: integer
          minimum: 2
          maximum: 6
          description: 'Rucki Zucki: 2 to 6. 24: 2 to 5.'
        seed:
          type: string
          minLength: 1
          maxLength: 128
          description: Decided every deal.
        options:
          $ref: '#/components/schemas/Options'
        dealer:
          type: integer
          minimum: 0
          description: 'Who deals first. Default: the last seat.'
        moves:
          type: array
          description: In order.
          maxItems: 50000
          items:
            $ref: '#/components/schemas/Move'
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type:
            - string
            - 'null'
            minLength: 1
            maxLength: 40
            format: string-or-null
        format:
          type: integer
          minimum: 1
          maximum: 1
          description: 'The version of this document. Default: 1.'
        upto:
          type: integer
          minimum: 0
          maximum: 50000
          description: 'How many moves to replay. Default: all.'
      required:
      - game
      - players
      - seed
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
      required:
      - events
      - state
    PlayerRange:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
      required:
      - max
      - min
    OptionRange:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
      required:
      - max
      - min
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
          description: For an integer.
          $ref: '#/components/schemas/OptionRange'
        choices:
          type: array
          description: For a string.
          items:
            type: string
        labels:
          type: array
          description: One per choice, in the same order.
          items:
            type: string
        needs:
          type:
          - string
          - 'null'
          description: 'For a boolean: another that must be true for it to be.'
      required:
      - description
      - title
      - type
    ViolationInfo:
      type: object
      properties:
        code:
          type: string
        meaning:
          type: string
      required:
      - code
      - meaning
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
      description: Its texts follow Accept-Language.
      type: object
      properties:
        game:
          type: string
          description: The name to use in requests.
        title:
          type: string
        how_to_play:
          type: array
          description: Paragraphs.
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
        boards:
          $ref: '#/components/schemas/Boards'
      required:
      - cards
      - game
      - how_to_play
      - move_types
      - options
      - players
      - title
      - violation_codes
      - violations
    GameList:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameInfo'
      required:
      - games
    BatchItem:
      type: object
      properties:
        path:
          type: string
          enum:
          - /moves/validate
          - /moves/legal
          - /moves/apply
          - /states/view
          - /scores
          - /moves/preview
        body:
          description: The body that this route takes.
      required:
      - body
      - path
      additionalProperties: false
    BatchRequest:
      type: object
      properties:
        requests:
          type: array
          description: With at most 10000 moves in all.
          maxItems: 500
          items:
            $ref: '#/components/schemas/BatchItem'
      additionalProperties: false
    BatchResponse:
      type: object
      properties:
        status:
          type: integer
          description: As the request would have had alone.
        body:
          description: That route's answer, or a problem.
      required:
      - body
      - status
    BatchAnswer:
      type: object
      properties:
        responses:
          type: array
          description: In the order asked.
          items:
            $ref: '#/components/schemas/BatchResponse'
      required:
      - responses
    BotSeat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        level:
          type: string
          description: 'How well the bot plays. Default: steady.'
          enum:
          - random
          - steady
          - strong
      required:
      - seat
      additionalProperties: false
    SessionSetup:
      type: object
      properties:
        game:
          type: string
          enum:
          - rucki-zucki
          - twenty-four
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
          type: integer
          minimum: 0
          description: 'Who deals first. Default: the last seat.'
        bots:
          type: array
          description: Seats that play by themselves; at least one stays human.
          maxItems: 5
          items:
            $ref: '#/components/schemas/BotSeat'
        seating:
          type: string
          description: host (the default) gives a trusted server every token. invite gives out invites
            instead and takes no seed, so that the creator can see no hand.
          enum:
          - host
          - invite
        names:
          type: array
          description: For players' texts, one per seat. Without one, seat 0 is "Player 1".
          maxItems: 16
          items:
            type:
            - string
            - 'null'
            minLength: 1
            maxLength: 40
            format: string-or-null
      required:
      - game
      - players
      additionalProperties: false
    CreatedSession:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
          description: 0, the deal. If a bot begins, its moves are already there as version 1.
        admin_token:
          type: string
          description: May abandon and delete; sees what a spectator sees.
        spectator_token:
          type: string
          description: Sees no hand.
        tokens:
          type: array
          description: 'With host seating: per seat, null for a bot.'
          items:
            type:
            - string
            - 'null'
            format: string-or-null
        invites:
          type: array
          description: 'With invite seating: per seat, null for a bot.'
          items:
            type:
            - string
            - 'null'
            format: string-or-null
      required:
      - admin_token
      - id
      - spectator_token
      - version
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
      required:
      - invite
      additionalProperties: false
    JoinAnswer:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        token:
          type: string
      required:
      - seat
      - token
    SeatInfo:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        joined:
          type: boolean
          description: Whether it has a token or a bot.
        name:
          type:
          - string
          - 'null'
          description: As given at creation or when joining.
        bot:
          type:
          - string
          - 'null'
          description: The bot's level; null for a person.
      required:
      - joined
      - seat
    LastRound:
      description: The latest round_scored event; null until there is one.
      type:
      - object
      - 'null'
      properties:
        type:
          type: string
          description: 'Known values: round_started, dealt, drawn, discarded, laid, joker_taken, turn_ended,
            stayed, dropped_out, trick_won, trump_called, played, order_changed, trump_changed, round_scored,
            match_over. Ignore types that you do not know.'
        index:
          type: integer
          description: The position of the move behind it.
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
      required:
      - index
      - type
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
          description: 'Known values: running, over, abandoned.'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatInfo'
        seating:
          type: string
          description: host or invite.
        expires_at:
          type: string
          format: date-time
          description: Each move puts this off.
        stream_token:
          type: string
          description: Read-only; for the stream's URL.
        labels:
          type: array
          description: 'With describe: one per move, in order.'
          items:
            type: string
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          description: Null for a spectator and the admin.
        last_round:
          $ref: '#/components/schemas/LastRound'
        seed_hash:
          type:
          - string
          - 'null'
          description: SHA-256 of the seed in hex; null if the creator chose the seed.
      required:
      - expires_at
      - id
      - legal_moves
      - seating
      - seats
      - state
      - status
      - stream_token
      - version
    SessionMoves:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The version that these moves answer.
        move:
          description: One move. Send this or moves.
          $ref: '#/components/schemas/Move'
        moves:
          type: array
          description: A chain, judged in order and all or nothing. Send this or move.
          maxItems: 2000
          items:
            $ref: '#/components/schemas/Move'
      required:
      - version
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
          description: 'Known values: running, over, abandoned.'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatInfo'
        seating:
          type: string
          description: host or invite.
        expires_at:
          type: string
          format: date-time
          description: Each move puts this off.
        stream_token:
          type: string
          description: Read-only; for the stream's URL.
        events:
          type: array
          description: What happened, in order.
          items:
            $ref: '#/components/schemas/Event'
        labels:
          type: array
          description: 'With describe: one per move, in order.'
          items:
            type: string
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          description: Null for a spectator and the admin.
        last_round:
          $ref: '#/components/schemas/LastRound'
        seed_hash:
          type:
          - string
          - 'null'
          description: SHA-256 of the seed in hex; null if the creator chose the seed.
      required:
      - events
      - expires_at
      - id
      - legal_moves
      - seating
      - seats
      - state
      - status
      - stream_token
      - version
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
      required:
      - events
      - version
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
          description: If so, ask again after the last one.
      required:
      - has_more
      - updates
    Record:
      description: A match from its first deal on.
      type: object
      properties:
        game:
          type: string
          enum:
          - rucki-zucki
          - twenty-four
        players:
          type: integer
          description: How many seats there were.
        seed:
          type: string
          minLength: 1
          maxLength: 128
          description: Decided every deal.
        moves:
          type: array
          description: In order.
          items:
            $ref: '#/components/schemas/Move'
        options:
          $ref: '#/components/schemas/Options'
        dealer:
          type: integer
          minimum: 0
          description: Who dealt first.
      required:
      - game
      - moves
      - players
      - seed
    Health:
      type: object
      properties:
        status:
          type: string
          description: Always "ok"; all else is a problem.
      required:
      - status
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
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
                  state:
                    game: rucki-zucki
                    turn: 0
                    hands:
                    - - '3'
                      - '26'
                      - '28'
                      - '40'
                      - joker
                    - - '?'
                      - '?'
                      - '?'
                      - '?'
                      - '?'
                    laid:
                    - '25'
                  move:
                    type: lay
                    card: '26'
              rucki-zucki-chain:
                summary: 'Rucki Zucki: a whole turn, with the joker as a bridge'
                value:
                  state:
                    game: rucki-zucki
                    turn: 0
                    hands:
                    - - '3'
                      - '26'
                      - '28'
                      - '40'
                      - joker
                    - - '?'
                      - '?'
                      - '?'
                      - '?'
                      - '?'
                    laid:
                    - '25'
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
              twenty-four:
                summary: '24: red is led, so the white 24 is refused'
                value:
                  state:
                    game: twenty-four
                    turn: 1
                    trump: green
                    won:
                    - 2
                    - 1
                    - 1
                    hands:
                    - - '?'
                    - - red-3
                      - white-24
                    - - '?'
                      - '?'
                    trick:
                    - seat: 0
                      card: red-1
                      order: one_high
                  move:
                    type: play
                    card: white-24
      summary: Judge a move or a chain
      description: 'An illegal move is a 200 answer that names the first rule broken, with a sentence
        for the

        player. The mover''s view is enough.'
      tags:
      - moves
      operationId: validateMoves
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
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
                    - - '3'
                      - '26'
                      - '28'
                      - '40'
                      - joker
                    - - '?'
                      - '?'
                      - '?'
                      - '?'
                      - '?'
                    laid:
                    - '25'
              twenty-four:
                summary: '24: grey out a hand'
                value:
                  state:
                    game: twenty-four
                    turn: 1
                    trump: green
                    won:
                    - 2
                    - 1
                    - 1
                    hands:
                    - - '?'
                    - - red-3
                      - white-24
                    - - '?'
                      - '?'
                    trick:
                    - seat: 0
                      card: red-1
                      order: one_high
                  explain: true
      summary: List the legal moves
      description: Each can be sent back as it is. The mover's view is enough.
      tags:
      - moves
      operationId: listLegalMoves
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
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
                  state:
                    game: rucki-zucki
                    turn: 0
                    hands:
                    - - '3'
                      - '26'
                      - '28'
                      - '40'
                      - joker
                    - - '?'
                      - '?'
                      - '?'
                      - '?'
                      - '?'
                    laid:
                    - '25'
                  move:
                    type: lay
                    card: '26'
              twenty-four:
                summary: '24: Ben follows red'
                value:
                  state:
                    game: twenty-four
                    turn: 1
                    trump: green
                    won:
                    - 2
                    - 1
                    - 1
                    hands:
                    - - '?'
                    - - red-3
                      - white-24
                    - - '?'
                      - '?'
                    trick:
                    - seat: 0
                      card: red-1
                      order: one_high
                  move:
                    type: play
                    card: red-3
                  names:
                  - Ada
                  - Ben
                  - null
      summary: Show what a move or a chain would do
      description: 'For building a chain card by card, or for showing a move before the server has confirmed
        it.

        It tells nothing that the mover''s view does not hold: a card that is drawn or dealt is "?".'
      tags:
      - moves
      operationId: previewMoves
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
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApplyRequest'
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
                    turn: 0
                    phase: open
                    scores:
                    - 0
                    - 0
                    sheet: []
                    hands:
                    - - '2'
                      - '5'
                      - '26'
                      - '27'
                      - joker
                    - - '3'
                      - '4'
                      - '6'
                      - '19'
                      - '28'
                    stock:
                    - '37'
                    - '14'
                    - '9'
                    - '1'
                    - '21'
                    - '22'
                    - '20'
                    - '36'
                    - '43'
                    - '41'
                    - '25'
                    - '40'
                    - '10'
                    - '13'
                    - '38'
                    - '31'
                    - '8'
                    - '11'
                    - '7'
                    - '33'
                    - '39'
                    - '32'
                    - '35'
                    - '42'
                    - '34'
                    - '30'
                    - '18'
                    - '16'
                    - '44'
                    - '45'
                    - '15'
                    - '23'
                    - '46'
                    - '24'
                    - '29'
                    - '17'
                    laid:
                    - '12'
                    joker: null
                  move:
                    type: draw
              twenty-four:
                summary: '24: call trump, with a view for each seat'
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
                    scores:
                    - 24
                    - 24
                    - 24
                    sheet: []
                    hands:
                    - - yellow-3
                      - yellow-9
                      - red-9
                    - - blue-7
                      - green-1
                      - green-11
                    - - blue-5
                      - green-3
                      - red-4
                    stock:
                    - green-8
                    - red-2
                    - yellow-10
                    - green-10
                    - blue-2
                    - yellow-2
                    - blue-6
                    - yellow-1
                    - red-7
                    - blue-9
                    - green-4
                    - white-24
                    - blue-4
                    - blue-8
                    - yellow-7
                    - red-8
                    - green-2
                    - blue-11
                    - red-10
                    - yellow-5
                    - red-6
                    - blue-3
                    - green-6
                    - red-1
                    - red-11
                    - red-5
                    - yellow-11
                    - green-7
                    - yellow-6
                    - green-9
                    - red-3
                    - blue-10
                    - blue-1
                    - yellow-4
                    - green-5
                    - yellow-8
                    trump: null
                    blind: false
                    order: eleven_high
                    discards:
                    - []
                    - []
                    - []
                    out: []
                    won:
                    - 0
                    - 0
                    - 0
                    trick: []
                    tricks: []
                  move:
                    type: call_trump
                    colour: red
                  views: true
      summary: Make a move or a chain
      description: 'Needs a complete state. A finished round is scored and the next one dealt. Only the
        entries

        of `views` are safe to forward to players.'
      tags:
      - moves
      operationId: applyMoves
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
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
                    - - '3'
                      - '26'
                      - '28'
                      - '40'
                      - joker
                    - - '?'
                      - '?'
                      - '?'
                      - '?'
                      - '?'
                    laid:
                    - '25'
              twenty-four:
                summary: '24: a strong bot calls trump'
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
                    scores:
                    - 24
                    - 24
                    - 24
                    sheet: []
                    hands:
                    - - yellow-3
                      - yellow-9
                      - red-9
                    - - blue-7
                      - green-1
                      - green-11
                    - - blue-5
                      - green-3
                      - red-4
                    stock:
                    - green-8
                    - red-2
                    - yellow-10
                    - green-10
                    - blue-2
                    - yellow-2
                    - blue-6
                    - yellow-1
                    - red-7
                    - blue-9
                    - green-4
                    - white-24
                    - blue-4
                    - blue-8
                    - yellow-7
                    - red-8
                    - green-2
                    - blue-11
                    - red-10
                    - yellow-5
                    - red-6
                    - blue-3
                    - green-6
                    - red-1
                    - red-11
                    - red-5
                    - yellow-11
                    - green-7
                    - yellow-6
                    - green-9
                    - red-3
                    - blue-10
                    - blue-1
                    - yellow-4
                    - green-5
                    - yellow-8
                    trump: null
                    blind: false
                    order: eleven_high
                    discards:
                    - []
                    - []
                    - []
                    out: []
                    won:
                    - 0
                    - 0
                    - 0
                    trick: []
                    tricks: []
                  level: strong
                  seed: demo
      summary: Ask a bot for a move
      description: 'In Rucki Zucki, for the rest of the turn as far as it is known. The bot is given only
        the

        mover''s view, and the same view and seed give the same answer.'
      tags:
      - moves
      operationId: suggestMoves
  /states:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StateAnswer'
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Setup'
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
                  players: 3
                  options:
                    two_changes_trump: true
                    drop_out: true
      summary: Begin a match
      description: 'Answers with the complete opening state. It holds the seed and every card, so keep
        it on

        your server and give players their views.'
      tags:
      - states
      operationId: createState
  /states/view:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StateAnswer'
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ViewRequest'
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
                    seed: demo
                    round: 1
                    dealer: 1
                    turn: 0
                    phase: open
                    scores:
                    - 0
                    - 0
                    sheet: []
                    hands:
                    - - '2'
                      - '5'
                      - '26'
                      - '27'
                      - joker
                    - - '3'
                      - '4'
                      - '6'
                      - '19'
                      - '28'
                    stock:
                    - '37'
                    - '14'
                    - '9'
                    - '1'
                    - '21'
                    - '22'
                    - '20'
                    - '36'
                    - '43'
                    - '41'
                    - '25'
                    - '40'
                    - '10'
                    - '13'
                    - '38'
                    - '31'
                    - '8'
                    - '11'
                    - '7'
                    - '33'
                    - '39'
                    - '32'
                    - '35'
                    - '42'
                    - '34'
                    - '30'
                    - '18'
                    - '16'
                    - '44'
                    - '45'
                    - '15'
                    - '23'
                    - '46'
                    - '24'
                    - '29'
                    - '17'
                    laid:
                    - '12'
                    joker: null
                  seat: 0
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
                    seed: demo
                    round: 1
                    dealer: 2
                    turn: 0
                    phase: trump
                    scores:
                    - 24
                    - 24
                    - 24
                    sheet: []
                    hands:
                    - - yellow-3
                      - yellow-9
                      - red-9
                    - - blue-7
                      - green-1
                      - green-11
                    - - blue-5
                      - green-3
                      - red-4
                    stock:
                    - green-8
                    - red-2
                    - yellow-10
                    - green-10
                    - blue-2
                    - yellow-2
                    - blue-6
                    - yellow-1
                    - red-7
                    - blue-9
                    - green-4
                    - white-24
                    - blue-4
                    - blue-8
                    - yellow-7
                    - red-8
                    - green-2
                    - blue-11
                    - red-10
                    - yellow-5
                    - red-6
                    - blue-3
                    - green-6
                    - red-1
                    - red-11
                    - red-5
                    - yellow-11
                    - green-7
                    - yellow-6
                    - green-9
                    - red-3
                    - blue-10
                    - blue-1
                    - yellow-4
                    - green-5
                    - yellow-8
                    trump: null
                    blind: false
                    order: eleven_high
                    discards:
                    - []
                    - []
                    - []
                    out: []
                    won:
                    - 0
                    - 0
                    - 0
                    trick: []
                    tricks: []
      summary: Hide what a seat may not see
      description: 'The view has "?" for every hidden card and no seed. It is valid input wherever a state
        is,

        except for applying moves.'
      tags:
      - states
      operationId: viewState
  /states/picture:
    post:
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
                    scores:
                    - 41
                    - 0
                    - 87
                    turn: 0
                    hands:
                    - - '3'
                      - '16'
                      - '27'
                      - '33'
                      - '44'
                    - - '?'
                      - '?'
                      - '?'
                    - - '?'
                      - '?'
                      - '?'
                      - '?'
                    laid:
                    - '14'
                    - '20'
                    - '21'
                    - '25'
                    - '30'
                    - '31'
                    joker:
                      field: '26'
                      seat: 2
              twenty-four:
                summary: '24: the trick'
                value:
                  state:
                    game: twenty-four
                    round: 4
                    scores:
                    - 17
                    - 26
                    - 12
                    turn: 2
                    trump: green
                    won:
                    - 1
                    - 0
                    - 0
                    hands:
                    - - '?'
                      - '?'
                      - '?'
                      - '?'
                    - - '?'
                      - '?'
                      - '?'
                      - '?'
                    - - blue-11
                      - yellow-4
                      - red-3
                      - red-9
                      - white-24
                    trick:
                    - seat: 0
                      card: red-1
                      order: one_high
                    - seat: 1
                      card: green-6
      summary: Draw a state or a view as SVG
      description: It shows every card that it is given. For a player, send the view or name the seat.
      tags:
      - states
      operationId: drawState
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
  /scores:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoresAnswer'
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
                    - - '3'
                      - '26'
                      - '28'
                      - '40'
                      - joker
                    - - '?'
                      - '?'
                      - '?'
                      - '?'
                      - '?'
                    laid:
                    - '25'
              twenty-four:
                summary: '24: after four tricks'
                value:
                  state:
                    game: twenty-four
                    turn: 1
                    trump: green
                    won:
                    - 2
                    - 1
                    - 1
                    hands:
                    - - '?'
                    - - red-3
                      - white-24
                    - - '?'
                      - '?'
                    trick:
                    - seat: 0
                      card: red-1
                      order: one_high
      summary: Get the scores of a state or a view
      tags:
      - scores
      operationId: getScores
  /scores/round:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundScore'
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Tally'
            examples:
              rucki-zucki:
                summary: 'Rucki Zucki: seat 0 went out'
                value:
                  game: rucki-zucki
                  hands:
                  - []
                  - - '7'
                    - '40'
                  - - joker
              twenty-four:
                summary: '24: a yellow round ends the match'
                value:
                  game: twenty-four
                  round: 4
                  scores:
                  - 8
                  - 20
                  - 31
                  won:
                  - 4
                  - 2
                  - 0
                  trump: yellow
      summary: Score a round that was played with real cards
      description: Send the answer's `scores` and the next round's number with the next tally.
      tags:
      - scores
      operationId: scoreRound
  /tricks/judge:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Judgement'
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.

            - `impossible_state`: No match can reach this state; `defect` names the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
      tags:
      - tricks
      operationId: judgeTrick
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
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
      tags:
      - records
      operationId: replayRecord
  /games:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
      summary: List the games
      tags:
      - games
      operationId: listGames
      parameters:
      - name: Accept-Language
        in: header
        description: 'For players'' texts: en (default) or de.'
        schema:
          type: string
  /games/{game}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameInfo'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      summary: Describe one game
      tags:
      - games
      operationId: getGame
      parameters:
      - name: game
        in: path
        schema:
          type: string
          enum:
          - rucki-zucki
          - twenty-four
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
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
                      state:
                        game: rucki-zucki
                        turn: 0
                        hands:
                        - - '3'
                          - '26'
                          - '28'
                          - '40'
                          - joker
                        - - '?'
                          - '?'
                          - '?'
                          - '?'
                          - '?'
                        laid:
                        - '25'
                      move:
                        type: lay
                        card: '26'
                  - path: /moves/legal
                    body:
                      state:
                        game: rucki-zucki
                        turn: 0
                        hands:
                        - - '3'
                          - '26'
                          - '28'
                          - '40'
                          - joker
                        - - '?'
                          - '?'
                          - '?'
                          - '?'
                          - '?'
                        laid:
                        - '25'
                  - path: /scores
                    body:
                      state:
                        game: rucki-zucki
                        turn: 0
                        hands:
                        - - '3'
                          - '26'
                          - '28'
                          - '40'
                          - joker
                        - - '?'
                          - '?'
                          - '?'
                          - '?'
                          - '?'
                        laid:
                        - '25'
              twenty-four:
                summary: '24: a verdict, the legal moves and the scores'
                value:
                  requests:
                  - path: /moves/validate
                    body:
                      state:
                        game: twenty-four
                        turn: 1
                        trump: green
                        won:
                        - 2
                        - 1
                        - 1
                        hands:
                        - - '?'
                        - - red-3
                          - white-24
                        - - '?'
                          - '?'
                        trick:
                        - seat: 0
                          card: red-1
                          order: one_high
                      move:
                        type: play
                        card: white-24
                  - path: /moves/legal
                    body:
                      state:
                        game: twenty-four
                        turn: 1
                        trump: green
                        won:
                        - 2
                        - 1
                        - 1
                        hands:
                        - - '?'
                        - - red-3
                          - white-24
                        - - '?'
                          - '?'
                        trick:
                        - seat: 0
                          card: red-1
                          order: one_high
                      explain: true
                  - path: /scores
                    body:
                      state:
                        game: twenty-four
                        turn: 1
                        trump: green
                        won:
                        - 2
                        - 1
                        - 1
                        hands:
                        - - '?'
                        - - red-3
                          - white-24
                        - - '?'
                          - '?'
                        trick:
                        - seat: 0
                          card: red-1
                          order: one_high
      summary: Send several requests at once
      description: Each gets the status and body that it would have had alone, so a bad one spoils no
        other.
      tags:
      - batch
      operationId: runBatch
  /sessions:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedSession'
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
      summary: Begin an online match
      description: The tokens and invites are shown only here. To use a token on this page, press Authorize.
      tags:
      - sessions
      operationId: createSession
  /sessions/{id}/join:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinAnswer'
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `invite_used`: The invite''s seat is taken: its token has been used.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.

            - `nested_too_deeply`: Lists and objects are nested beyond the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
      tags:
      - sessions
      operationId: joinSession
      parameters:
      - name: id
        in: path
        description: From the answer to POST /sessions.
        schema:
          type: string
        required: true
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
        '304':
          description: Nothing has changed.
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get the session as this token may see it
      tags:
      - sessions
      operationId: getSession
      security:
      - token: []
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
        '403':
          description: '- `forbidden`: The token lacks the right to do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Delete the session and its record (admin)
      tags:
      - sessions
      operationId: deleteSession
      security:
      - token: []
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
        '400':
          description: '- `invalid_json`: The body is not JSON.

            - `bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `forbidden`: The token lacks the right to do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '- `request_timeout`: The body did not arrive in time.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `version_conflict`: The session has moved on; `current_version` says where it
            is.

            - `session_abandoned`: The session was abandoned and takes no more moves or players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `body_too_large`: The body is over the size limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
        '429':
          description: '- `rate_limited`: This client has asked too often; wait for `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
      description: 'Safe to retry: the same token, version and moves get the first answer again and apply

        nothing. A chain is judged by this seat''s view, so it ends where a card is drawn or dealt.

        Bots reply at once: their events follow in the same answer and version.'
      tags:
      - sessions
      operationId: playSessionMoves
      security:
      - token: []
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
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List what happened after a version
      tags:
      - sessions
      operationId: listSessionEvents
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
          minimum: 0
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
        description: The last version seen.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
                description: Each message's data is a StreamMessage.
        '204':
          description: The session has ended and nothing is left to send.
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `forbidden`: The token lacks the right to do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `version_conflict`: The session has moved on; `current_version` says where it
            is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.

            - `too_many_streams`: This worker takes no more streams now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Follow the session live
      description: 'Server-Sent Events, one message per version, with that version as its id. Without
        a position

        it begins with the current version. Use `EventSource` or `curl -N`: this page shows a stream

        only once it has ended.'
      tags:
      - sessions
      operationId: streamSession
      security:
      - {}
      - token: []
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
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `forbidden`: The token lacks the right to do this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is unknown, missing, of the wrong shape or over a
            limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: End the session early and open its record (admin)
      tags:
      - sessions
      operationId: abandonSession
      security:
      - token: []
  /sessions/{id}/record:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        '401':
          description: '- `unauthorized`: The token or invite is missing or wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route, game or session, or the session has expired.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `match_running`: This has to wait until the match is over or abandoned.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get the seed and every move, once the match is over or abandoned
      tags:
      - sessions
      operationId: getSessionRecord
      security:
      - token: []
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
      summary: Is the service running?
      description: If so, every stateless route works. No store is asked.
      tags:
      - operations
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
        '503':
          description: '- `store_unavailable`: The session store cannot be used now; retry after `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Can sessions be served too?
      tags:
      - operations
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
      summary: Get Prometheus metrics, summed over this server's workers
      tags:
      - operations
      operationId: getMetrics
tags:
- name: moves
  description: Judge, list, preview and make moves.
- name: states
  description: Begin a match, hide cards, draw a picture.
- name: scores
  description: Totals and winners.
- name: tricks
  description: Settle a trick of 24.
- name: records
  description: Audit, undo and bug reports.
- name: games
  description: How to play, options, cards and codes.
- name: batch
  description: Save round trips.
- name: sessions
  description: Online matches, kept by the server.
- name: operations
  description: Health and metrics.
openapi: 3.1.0
