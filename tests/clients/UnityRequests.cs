// Prints the JSON that Unity's models make of requests in which 0, false or an unset field matters.

using System;
using System.Collections.Generic;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using Schiri.Model;

static T As<T>(object value) => JToken.FromObject(value).ToObject<T>();

var look = new Move(type: Move.TypeEnum.Look);
var beforeTheDeal = new State(
    game: State.GameEnum.TwentyFour,
    phase: State.PhaseEnum.Blind,
    dealer: 0,
    turn: 1,
    hands: new() { new(), new(), new() });
var tally = new Tally(
    game: Tally.GameEnum.TwentyFour, dealer: 0, won: new() { 3, 0, 3 }, trump: Tally.TrumpEnum.Red);
var record = new Record(
    game: Record.GameEnum.TwentyFour, players: 3, seed: "unity", dealer: 0, moves: new() { look });
var noMoves = As<ReplayRequest>(record);
noMoves.Upto = 0;

var requests = new Dictionary<string, object>
{
    ["dealer 0"] = tally,
    ["seat 0"] = new ValidateRequest(state: beforeTheDeal, move: look, seat: 0),
    ["no seat"] = new ValidateRequest(state: beforeTheDeal, move: look),
    ["one option"] = new Setup(
        game: Setup.GameEnum.TwentyFour, players: 3, options: new Options(startingPoints: 20)),
    ["plain session"] = new SessionSetup(game: SessionSetup.GameEnum.TwentyFour, players: 3),
    ["record sent back"] = As<ReplayRequest>(record),
    ["upto 0"] = noMoves,
};
Console.WriteLine(JsonConvert.SerializeObject(requests));
