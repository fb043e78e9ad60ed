// Plays both games with the models from docs/clients.md. Usage: java -cp ... PlayKt URL
// With OWNER_KEY set, it also runs sessions as a backend does.
// An app would use the generated Retrofit interfaces in place of this file's `call`.

import java.net.URI
import java.net.URLEncoder
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import java.util.UUID
import org.openapitools.client.infrastructure.Serializer.gson
import org.openapitools.client.models.*

lateinit var url: String
val http: HttpClient = HttpClient.newHttpClient()

class Refused(val problem: Problem) : Exception(problem.toString())

inline fun <reified Answer> call(
    path: String,
    body: Any? = null,
    token: String? = null,
    headers: Map<String, String> = emptyMap(),
    method: String = if (body == null) "GET" else "POST",
): Answer {
    val request = HttpRequest.newBuilder(URI(url + path))
    if (token != null) request.header("Authorization", "Bearer $token")
    if (body != null) request.header("Content-Type", "application/json")
    for ((name, value) in headers) request.header(name, value)
    request.method(method, HttpRequest.BodyPublishers.ofString(body?.let(gson::toJson).orEmpty()))
    val response = http.send(request.build(), HttpResponse.BodyHandlers.ofString())
    if (response.statusCode() >= 400) throw Refused(gson.fromJson(response.body(), Problem::class.java))
    return response.body() as? Answer ?: gson.fromJson(response.body(), Answer::class.java)
}

fun legalMoves(state: State) = call<LegalAnswer>("/moves/legal", LegalRequest(state = state)).moves

fun play(state: State, move: Move) =
    call<ApplyAnswer>("/moves/apply", ApplyRequest(state = state, move = move)).state

fun playStateless(game: Setup.Game) {
    var state = call<StateAnswer>("/states", Setup(game = game, players = 3, seed = "example")).state

    var legal = legalMoves(state)
    val first = legal.first()
    for (seat in 0..2) {
        val request = ValidateRequest(state = state, move = first, seat = seat)
        val verdict = call<Verdict>("/moves/validate", request)
        println("seat $seat: ${if (verdict.valid) "valid" else verdict.violation?.code}")

        val named = request.copy(names = listOf("Ada", null, null))
        val preview = call<Preview>("/moves/preview?describe=true", named)
        println("preview: ${if (preview.state == null) preview.violation?.message else preview.events[0].text}")
        preview.state?.let {
            val picture = call<String>("/states/picture", PictureRequest(state = it))
            println("picture: ${picture.toByteArray().size} bytes")
        }
    }

    var played = 0
    while (legal.isNotEmpty()) {
        state = play(state, legal[played++ % legal.size])
        legal = legalMoves(state)
    }
    println("stateless: $played moves, scores ${state.scores}")

    try {
        play(state, first)
    } catch (refused: Refused) {
        println("problem: ${refused.problem.status} ${refused.problem.violation?.code}")
    }
}

fun playSession(game: SessionSetup.Game) {
    val bots = listOf(BotSeat(seat = 1), BotSeat(seat = 2))
    val setup = SessionSetup(game = game, players = 3, seed = "example", bots = bots)
    val created = call<CreatedSession>("/sessions", setup)
    val tokens = created.tokens.orEmpty()
    println("seats: " + tokens.joinToString(" ") { if (it == null) "bot" else "human" })

    val path = "/sessions/${created.id}"
    var session = call<Session>(path, token = tokens[0])
    var played = 0
    while (session.legalMoves.isNotEmpty()) {
        val move = session.legalMoves[played++ % session.legalMoves.size]
        val request = SessionMoves(version = session.version, move = move)
        call<SessionAfterMoves>("$path/moves", request, tokens[0])
        session = call<Session>(path, token = tokens[0])
    }
    println("session: ${session.status} after $played moves, scores ${session.state.scores}")
}

fun tables(owner: Map<String, String>, tag: String) = buildList {
    var cursor: String? = null
    do {
        val after = cursor?.let { "&cursor=" + URLEncoder.encode(it, "UTF-8") }.orEmpty()
        val page = call<SessionPage>("/sessions?tag=$tag&limit=1$after", headers = owner)
        addAll(page.sessions)
        cursor = page.nextCursor
    } while (cursor != null)
}

fun runBackend(ownerKey: String) {
    val owner = mapOf("X-API-Key" to ownerKey)
    val tag = "league:${UUID.randomUUID()}"
    val once = owner + ("Idempotency-Key" to UUID.randomUUID().toString())
    val common = SessionSetup(game = SessionSetup.Game.twentyMinusFour, players = 2, tags = listOf(tag))
    val bots = listOf(BotSeat(seat = 1))
    val setup = common.copy(seed = "example", names = listOf("Ada", null), bots = bots, undo = true)
    val created = call<CreatedSession>("/sessions", setup, headers = once)
    val repeated = call<CreatedSession>("/sessions", setup, headers = once)
    println("repeated: " + if (repeated.id == created.id) "same id" else "another id")

    val byInvite = common.copy(
        seating = SessionSetup.Seating.invite,
        start = SessionSetup.Start.when_full,
        clock = Clock(seconds = 60),
    )
    val lobby = call<CreatedSession>("/sessions", byInvite, headers = owner)
    println("listed: " + tables(owner, tag).joinToString(" ") { it.status })
    val invite = InvitationRequest(invite = lobby.invites!![1]!!)
    val invitation = call<Invitation>("/sessions/${lobby.id}/invitation", invite)
    println("invitation: seat ${invitation.seat}, ${invitation.clock?.seconds} seconds")

    val path = "/sessions/${created.id}"
    val token = created.tokens!![0]
    var version = 0
    repeat(4) {
        val session = call<Session>(path, token = token)
        val request = SessionMoves(version = session.version, move = session.legalMoves[0])
        version = call<SessionAfterMoves>("$path/moves", request, token).version
    }
    val undone = call<SessionAfterMoves>("$path/undo", UndoRequest(version = version), headers = owner)
    println("undo: ${undone.events[0].type} in version ${undone.version}")
    println("resigned: " + call<Session>("$path/resign", token = token, method = "POST").status)

    val record = call<Record>("$path/record", headers = owner)
    val summary = record.summary!!
    println("record: ${record.moves.size} moves, winners ${summary.winners}, by bot ${summary.byBot}")
    val replay = gson.fromJson(gson.toJson(record), ReplayRequest::class.java)
    val fromRecord = SessionSetup(record = replay, tags = listOf(tag))
    val resumed = call<CreatedSession>("/sessions", fromRecord, headers = owner)
    val state = call<Session>("/sessions/${resumed.id}", headers = owner).state
    println("resumed: ${state.phase}, round ${state.round}")

    for (table in tables(owner, tag)) {
        call<Any?>("/sessions/${table.id}", headers = owner, method = "DELETE")
        println("deleted: ${table.status}")
    }
    println("left: ${tables(owner, tag).size}")
}

fun main(arguments: Array<String>) {
    url = arguments[0]
    for (info in call<GameList>("/games").games) {
        println("${info.title}: ${info.cards.size} cards")
        playStateless(Setup.Game.entries.first { it.value == info.game })
        playSession(SessionSetup.Game.entries.first { it.value == info.game })
    }
    System.getenv("OWNER_KEY")?.let(::runBackend)
}
