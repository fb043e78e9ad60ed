// Plays both games with the client from docs/clients.md. Usage: go run . URL
//
// With OWNER_KEY set, it also runs sessions as a backend does.
package main

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"

	schiri "example.com/schiri/client"
)

var (
	client *schiri.APIClient
	anyone = context.Background()
)

func must[T any](answer T, _ *http.Response, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}

func holderOf(token string) context.Context {
	return context.WithValue(anyone, schiri.ContextAccessToken, token)
}

func listed(numbers []int32) string {
	return strings.ReplaceAll(fmt.Sprint(numbers), " ", ", ")
}

func randomText() string {
	random := make([]byte, 16)
	rand.Read(random)
	return hex.EncodeToString(random)
}

func playStateless(game string) {
	moves := client.MovesAPI
	setup := schiri.Setup{Game: game, Players: 3, Seed: schiri.PtrString("example")}
	state := must(client.StatesAPI.CreateState(anyone).Setup(setup).Execute()).State
	legalMoves := func() []schiri.Move {
		request := schiri.LegalRequest{State: state}
		return must(moves.ListLegalMoves(anyone).LegalRequest(request).Execute()).Moves
	}
	apply := func(move schiri.Move) (*schiri.ApplyAnswer, *http.Response, error) {
		request := schiri.ApplyRequest{State: state, Move: &move}
		return moves.ApplyMoves(anyone).ApplyRequest(request).Execute()
	}

	first := legalMoves()[0]
	for seat := range int32(3) {
		request := schiri.ValidateRequest{State: state, Move: &first}
		request.SetSeat(seat)
		verdict := must(moves.ValidateMoves(anyone).ValidateRequest(request).Execute())
		if verdict.Valid {
			fmt.Printf("seat %d: valid\n", seat)
		} else {
			fmt.Printf("seat %d: %s\n", seat, verdict.GetViolation().Code)
		}

		request.Names = []*string{schiri.PtrString("Ada"), nil, nil}
		preview := must(moves.PreviewMoves(anyone).ValidateRequest(request).Describe(true).Execute())
		if preview.Valid {
			fmt.Println("preview:", preview.Events[0].GetText())
			after := schiri.PictureRequest{State: preview.GetState()}
			file := must(client.StatesAPI.DrawState(anyone).PictureRequest(after).Execute())
			picture, _ := io.ReadAll(file)
			fmt.Printf("picture: %d bytes\n", len(picture))
		} else {
			fmt.Println("preview:", preview.GetViolation().Message)
		}
	}

	played := 0
	for legal := legalMoves(); len(legal) > 0; legal = legalMoves() {
		state = must(apply(legal[played%len(legal)])).State
		played++
	}
	fmt.Printf("stateless: %d moves, scores %s\n", played, listed(state.Scores))

	var refusal *schiri.GenericOpenAPIError
	if _, _, err := apply(first); errors.As(err, &refusal) {
		problem := refusal.Model().(schiri.Problem)
		fmt.Println("problem:", problem.Status, problem.GetViolation().Code)
	}
}

func playSession(game string) {
	sessions := client.SessionsAPI
	setup := schiri.SessionSetup{Bots: []schiri.BotSeat{{Seat: 1}, {Seat: 2}}}
	setup.SetGame(game)
	setup.SetPlayers(3)
	setup.SetSeed("example")
	created := must(sessions.CreateSession(anyone).SessionSetup(setup).Execute())
	seats := "seats:"
	for _, token := range created.Tokens {
		if token == nil {
			seats += " bot"
		} else {
			seats += " human"
		}
	}
	fmt.Println(seats)

	seat := holderOf(*created.Tokens[0])
	for played := 0; ; played++ {
		session := must(sessions.GetSession(seat, created.Id).Execute())
		legal := session.LegalMoves
		if len(legal) == 0 {
			scores := listed(session.State.Scores)
			fmt.Printf("session: %s after %d moves, scores %s\n", session.Status, played, scores)
			return
		}
		request := schiri.SessionMoves{Version: session.Version, Move: &legal[played%len(legal)]}
		must(sessions.PlaySessionMoves(seat, created.Id).SessionMoves(request).Execute())
	}
}

func tagged(owner context.Context, tag string) (found []schiri.ListedSession) {
	request := client.SessionsAPI.ListSessions(owner).Tag(tag).Limit(1)
	for {
		page := must(request.Execute())
		found = append(found, page.Sessions...)
		if page.NextCursor.Get() == nil {
			return found
		}
		request = request.Cursor(page.GetNextCursor())
	}
}

func runBackend(ownerKey string) {
	sessions := client.SessionsAPI
	keys := map[string]schiri.APIKey{"apiKey": {Key: ownerKey}}
	owner := context.WithValue(anyone, schiri.ContextAPIKeys, keys)
	tag := "league:" + randomText()
	common := schiri.SessionSetup{Tags: []string{tag}}
	common.SetGame("twenty-four")
	common.SetPlayers(2)

	setup := common
	setup.Names, setup.Bots = []*string{schiri.PtrString("Ada"), nil}, []schiri.BotSeat{{Seat: 1}}
	setup.SetSeed("example")
	setup.SetUndo(true)
	once := sessions.CreateSession(owner).SessionSetup(setup).IdempotencyKey(randomText())
	created := must(once.Execute())
	if must(once.Execute()).Id == created.Id {
		fmt.Println("repeated: same id")
	}

	setup = common
	setup.SetSeating("invite")
	setup.SetStart("when_full")
	setup.SetClock(schiri.Clock{Seconds: 60})
	lobby := must(sessions.CreateSession(owner).SessionSetup(setup).Execute())
	statuses := "listed:"
	for _, session := range tagged(owner, tag) {
		statuses += " " + session.Status
	}
	fmt.Println(statuses)
	invite := schiri.InvitationRequest{Invite: *lobby.Invites[1]}
	invitation := must(sessions.GetInvitation(anyone, lobby.Id).InvitationRequest(invite).Execute())
	fmt.Printf("invitation: seat %d, %d seconds\n", invitation.Seat, invitation.GetClock().Seconds)

	seat := holderOf(*created.Tokens[0])
	var undo schiri.UndoRequest
	for range 4 {
		session := must(sessions.GetSession(seat, created.Id).Execute())
		move := schiri.SessionMoves{Version: session.Version, Move: &session.LegalMoves[0]}
		after := must(sessions.PlaySessionMoves(seat, created.Id).SessionMoves(move).Execute())
		undo.Version = after.Version
	}
	undone := must(sessions.UndoSessionMoves(owner, created.Id).UndoRequest(undo).Execute())
	fmt.Printf("undo: %s in version %d\n", undone.Events[0].Type, undone.Version)
	fmt.Println("resigned:", must(sessions.ResignSession(seat, created.Id).Execute()).Status)

	record := must(sessions.GetSessionRecord(owner, created.Id).Execute())
	winners, byBot := listed(record.Summary.Winners), listed(record.Summary.ByBot)
	fmt.Printf("record: %d moves, winners %s, by bot %s\n", len(record.Moves), winners, byBot)
	setup = schiri.SessionSetup{Tags: []string{tag}, Record: &schiri.ReplayRequest{
		Game: record.Game, Players: record.Players, Seed: record.Seed, Options: record.Options,
		Dealer: record.Dealer, Moves: record.Moves, Conceded: record.Conceded, Summary: record.Summary,
	}}
	resumed := must(sessions.CreateSession(owner).SessionSetup(setup).Execute())
	state := must(sessions.GetSession(owner, resumed.Id).Execute()).State
	fmt.Printf("resumed: %s, round %d\n", state.GetPhase(), state.GetRound())

	for _, session := range tagged(owner, tag) {
		if _, err := sessions.DeleteSession(owner, session.Id).Execute(); err != nil {
			panic(err)
		}
		fmt.Println("deleted:", session.Status)
	}
	fmt.Println("left:", len(tagged(owner, tag)))
}

func main() {
	configuration := schiri.NewConfiguration()
	configuration.Servers = schiri.ServerConfigurations{{URL: os.Args[1]}}
	client = schiri.NewAPIClient(configuration)
	for _, info := range must(client.GamesAPI.ListGames(anyone).Execute()).Games {
		fmt.Printf("%s: %d cards\n", info.Title, len(info.Cards))
		playStateless(info.Game)
		playSession(info.Game)
	}
	if key, isSet := os.LookupEnv("OWNER_KEY"); isSet {
		runBackend(key)
	}
}
