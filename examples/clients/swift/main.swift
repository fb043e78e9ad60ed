// Plays both games with the client from docs/clients.md. Usage: swift run Play URL
// With OWNER_KEY set, it also runs sessions as a backend does.

import Foundation
import Schiri

func client(_ headers: [String: String] = [:]) -> SchiriAPIConfiguration {
    let api = SchiriAPIConfiguration(basePath: CommandLine.arguments[1], customHeaders: headers)
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    api.codableHelper.jsonDecoder = decoder
    return api
}

func holder(of token: String) -> SchiriAPIConfiguration {
    client(["Authorization": "Bearer \(token)"])
}

func playStateless(_ game: Setup.Game) async throws {
    let api = client()
    func legalMoves(_ state: State) async throws -> [Move] {
        try await MovesAPI.listLegalMoves(legalRequest: .init(state: state), apiConfiguration: api).moves
    }
    func play(_ move: Move, in state: State) async throws -> State {
        try await MovesAPI.applyMoves(applyRequest: .init(state: state, move: move), apiConfiguration: api).state
    }

    let setup = Setup(game: game, players: 3, seed: "example")
    var state = try await StatesAPI.createState(setup: setup, apiConfiguration: api).state

    var legal = try await legalMoves(state)
    let first = legal[0]
    for seat in 0..<3 {
        var request = ValidateRequest(state: state, move: first, seat: seat)
        let verdict = try await MovesAPI.validateMoves(validateRequest: request, apiConfiguration: api)
        print("seat \(seat): \(verdict.violation?.code ?? "valid")")

        request.names = ["Ada", nil, nil]
        let preview = try await MovesAPI.previewMoves(validateRequest: request, describe: true, apiConfiguration: api)
        print("preview: \(preview.violation?.message ?? preview.events[0].text!)")
        if let after = preview.state {
            let file = try await StatesAPI.drawState(pictureRequest: .init(state: after), apiConfiguration: api)
            print("picture: \(try Data(contentsOf: file).count) bytes")
        }
    }

    var played = 0
    while !legal.isEmpty {
        state = try await play(legal[played % legal.count], in: state)
        legal = try await legalMoves(state)
        played += 1
    }
    print("stateless: \(played) moves, scores \(state.scores!)")

    do {
        _ = try await play(first, in: state)
    } catch ErrorResponse.error(_, let body?, _, _) {
        let problem = try JSONDecoder().decode(Problem.self, from: body)
        print("problem: \(problem.status) \(problem.violation!.code)")
    }
}

func playSession(_ game: SessionSetup.Game) async throws {
    let setup = SessionSetup(game: game, players: 3, seed: "example", bots: [BotSeat(seat: 1), BotSeat(seat: 2)])
    let created = try await SessionsAPI.createSession(sessionSetup: setup, apiConfiguration: client())
    let tokens = created.tokens!
    print("seats: " + tokens.map { $0 == nil ? "bot" : "human" }.joined(separator: " "))

    let seat = holder(of: tokens[0]!)
    var session = try await SessionsAPI.getSession(id: created.id, apiConfiguration: seat)
    var played = 0
    while !session.legalMoves.isEmpty {
        let moves = SessionMoves(version: session.version, move: session.legalMoves[played % session.legalMoves.count])
        _ = try await SessionsAPI.playSessionMoves(id: created.id, sessionMoves: moves, apiConfiguration: seat)
        session = try await SessionsAPI.getSession(id: created.id, apiConfiguration: seat)
        played += 1
    }
    print("session: \(session.status) after \(played) moves, scores \(session.state.scores!)")
}

func runBackend(ownerKey: String) async throws {
    let owner = client(["X-API-Key": ownerKey])
    let (tag, once) = ("league:\(UUID())", UUID().uuidString)
    func create(_ setup: SessionSetup, key: String? = nil) async throws -> CreatedSession {
        try await SessionsAPI.createSession(sessionSetup: setup, idempotencyKey: key, apiConfiguration: owner)
    }
    func tables(after cursor: String? = nil) async throws -> [ListedSession] {
        let page = try await SessionsAPI.listSessions(tag: tag, limit: 1, cursor: cursor, apiConfiguration: owner)
        guard let next = page.nextCursor else { return page.sessions }
        return try await page.sessions + tables(after: next)
    }

    let setup = SessionSetup(
        game: .twentyFour, players: 2, seed: "example", bots: [BotSeat(seat: 1)], names: ["Ada", nil], tags: [tag], undo: true
    )
    let created = try await create(setup, key: once)
    let repeated = try await create(setup, key: once)
    print("repeated: " + (repeated.id == created.id ? "same id" : "another id"))

    let lobby = try await create(
        SessionSetup(game: .twentyFour, players: 2, seating: .invite, start: .whenFull, clock: .init(seconds: 60), tags: [tag])
    )
    print("listed: " + (try await tables()).map(\.status).joined(separator: " "))
    let invite = InvitationRequest(invite: lobby.invites![1]!)
    let invitation = try await SessionsAPI.getInvitation(id: lobby.id, invitationRequest: invite, apiConfiguration: client())
    print("invitation: seat \(invitation.seat), \(invitation.clock!.seconds) seconds")

    let (id, seat) = (created.id, holder(of: created.tokens![0]!))
    var version = 0
    for _ in 0..<4 {
        let session = try await SessionsAPI.getSession(id: id, apiConfiguration: seat)
        let moves = SessionMoves(version: session.version, move: session.legalMoves[0])
        version = try await SessionsAPI.playSessionMoves(id: id, sessionMoves: moves, apiConfiguration: seat).version
    }
    let undone = try await SessionsAPI.undoSessionMoves(id: id, undoRequest: .init(version: version), apiConfiguration: owner)
    print("undo: \(undone.events[0].type) in version \(undone.version)")
    print("resigned: " + (try await SessionsAPI.resignSession(id: id, apiConfiguration: seat)).status)

    let record = try await SessionsAPI.getSessionRecord(id: id, apiConfiguration: owner)
    let summary = record.summary!
    print("record: \(record.moves.count) moves, winners \(summary.winners!), by bot \(summary.byBot!)")
    let encoder = JSONEncoder()
    encoder.dateEncodingStrategy = .iso8601
    let replay = try owner.codableHelper.jsonDecoder.decode(ReplayRequest.self, from: encoder.encode(record))
    let resumed = try await create(SessionSetup(tags: [tag], record: replay))
    let state = try await SessionsAPI.getSession(id: resumed.id, apiConfiguration: owner).state
    print("resumed: \(state.phase!.rawValue), round \(state.round!)")

    for table in try await tables() {
        try await SessionsAPI.deleteSession(id: table.id, apiConfiguration: owner)
        print("deleted: \(table.status)")
    }
    print("left: \(try await tables().count)")
}

for info in try await GamesAPI.listGames(apiConfiguration: client()).games {
    print("\(info.title): \(info.cards.count) cards")
    try await playStateless(Setup.Game(rawValue: info.game)!)
    try await playSession(SessionSetup.Game(rawValue: info.game)!)
}
if let ownerKey = ProcessInfo.processInfo.environment["OWNER_KEY"] {
    try await runBackend(ownerKey: ownerKey)
}
