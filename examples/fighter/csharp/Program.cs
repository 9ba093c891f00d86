// Plays an input log: alone, into a replay; or as player 1 in a room of a server.
using System;
using System.Diagnostics;
using System.IO;
using Fixstep;

static class Program
{
    static bool Record(Game game, Rules rules, InputLog log, int ticks, string path)
    {
        using (var first = new World(rules))
        using (var recorder = new Recorder(first, path))
        using (var inputs = new Inputs(rules))
        {
            for (int tick = 0; tick < ticks; ++tick)
            {
                log.Apply(tick, inputs);
                recorder.Step(inputs);
            }
            recorder.Finish();
        }
        using (Replay replay = Replay.Open(path))
        {
            Report report = Report.Verify(game, replay, rules);
            Console.WriteLine(report.IsOk ? $"{ticks} ticks, hash {report.Hash:x16}" : $"rejected: {report.Text}");
            return report.IsOk;
        }
    }

    static bool Join(Game game, InputLog log, string address, string room)
    {
        using (Session session = Session.JoinWith(game, new JoinOptions { Players = new[] { 1 }, Room = room }))
        using (Udp udp = Udp.Connect(address))
        {
            InputSource source = log.Apply;
            for (var clock = Stopwatch.StartNew(); session.Stage != Stage.Ended; udp.Wait(TimeSpan.FromMilliseconds(2)))
                udp.Advance(session, clock.Elapsed, source);
            Console.WriteLine($"{session.AgreedTick} ticks, hash {session.AgreedHash:x16}: {session.EndingText}");
            return session.Ending == Ending.Finished;
        }
    }

    static int Main(string[] arguments)
    {
        if (arguments.Length != 5 || (arguments[2] != "record" && arguments[2] != "join"))
        {
            Console.Error.WriteLine("Usage: Fighter SCENE INPUTS (record TICKS REPLAY | join ADDRESS ROOM)");
            return 2;
        }
        using (Game game = new Fighter().Game)
        using (Rules rules = Rules.Load(game, arguments[0]))
        using (var log = new InputLog(rules, File.ReadAllText(arguments[1])))
        {
            if (arguments[2] == "join") return Join(game, log, arguments[3], arguments[4]) ? 0 : 1;
            return Record(game, rules, log, int.Parse(arguments[3]), arguments[4]) ? 0 : 1;
        }
    }
}
