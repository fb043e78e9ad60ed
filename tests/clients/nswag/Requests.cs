// Prints what NSwag's client gets for requests that leave numbers and a bot's level unset.

using System;
using System.IO;
using System.Linq;
using System.Net.Http;
using Newtonsoft.Json.Linq;
using Schiri;

var client = new Client(new HttpClient()) { BaseUrl = args[0] };
var setup = new Setup
{
    Game = SetupGame.RuckiZucki, Players = 2, Seed = "example", Bots = [new BotSeat { Seat = 0 }],
};
StateAnswer dealt = await client.CreateStateAsync(null, null, setup);
Console.WriteLine($"dealer {dealt.State.Dealer}, the bot has made {string.Join(" ", dealt.Moves.Select(move => move.Card))}");

var draw = new ValidateRequest { State = dealt.State, Move = new Move { Type = MoveType.Draw } };
Preview preview = await client.PreviewMovesAsync(null, null, draw);
// CONVERT
using FileResponse picture = await client.DrawStateAsync(new PictureRequest { State = state }, null);
Console.WriteLine(new StreamReader(picture.Stream).ReadToEnd());
