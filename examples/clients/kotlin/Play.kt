// Plays both games with the models from docs/clients.md. Usage: java -cp ... PlayKt URL
// An app would call the generated Retrofit interfaces where this has `call`.

import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import org.openapitools.client.infrastructure.Serializer.gson
import org.openapitools.client.models.*

lateinit var url: String
val http: HttpClient = HttpClient.newHttpClient()

class Refused(val problem: Problem) : Exception(problem.toString())

inline fun <reified Answer> call(path: String, body: Any? = null, token: String? = null): Answer {
    val request = HttpRequest.newBuilder(URI(url + path))
    if (token != null) request.header("Authorization", "Bearer $token")
    if (body != null) {
        request.header("Content-Type", "application/json")
        request.POST(HttpRequest.BodyPublishers.ofString(gson.toJson(body)))
    }
    val response = http.send(request.build(), HttpResponse.BodyHandlers.ofString())
    if (response.statusCode() >= 400) throw Refused(gson.fromJson(response.body(), Problem::class.java))
    return gson.fromJson(response.body(), Answer::class.java)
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

fun main(arguments: Array<String>) {
    url = arguments[0]
    for (info in call<GameList>("/games").games) {
        println("${info.title}: ${info.cards.size} cards")
        playStateless(Setup.Game.entries.first { it.value == info.game })
        playSession(SessionSetup.Game.entries.first { it.value == info.game })
    }
}
