using System.Linq;

namespace Fixstep.Tests
{
    static class ReplayTests
    {
        public static void AGameHasTheToolsForItsOwnReplays()
        {
            var yard = new Yard();
            Replay replay = yard.Record(40, stopAt: 20);
            Expect.Equal(5, replay.EventsJson(yard.Game, 20).Split(new[] { "sparked" }, 0).Length - 1);
            Expect.That(replay.Page(yard.Game, yard.Record(40)).EndsWith("</html>\n"));
            Expect.Equal(10, Replay.FromBytes(replay.Cut(yard.Game, 10, 30)).FirstTick);

            var recorder = new Recorder(new World(yard.Rules));
            var inputs = new Inputs(yard.Rules);
            var log = new InputLog(yard.Rules, replay.InputsCsv());
            Expect.That(recorder.GetInstantReplay(0) == null);
            recorder.KeepPast(1);
            for (int tick = 0; tick < 40; ++tick)
            {
                log.Apply(tick, inputs);
                recorder.Step(inputs);
            }
            Expect.Fails(Status.BadArgument, () => log.Apply(3, inputs), "forwards");
            InstantReplay again = recorder.GetInstantReplay(25);
            Expect.Equal(25, again.World.Tick);
            while (again.Step()) { }
            Expect.Equal(Report.Verify(yard.Game, replay).Hash, again.World.Hash());
        }

        static void Drain(Yard yard, World world)
        {
            if (world.Tick >= 20) world.Write(yard.Batteries, yard.Hero, default(Battery));
        }

        public static void AReplayVerifiesWithTheSameSystemsOnly()
        {
            var yard = new Yard();
            Replay replay = yard.Record(60);
            Expect.That(replay.IsComplete && replay.LastTick == 60 && replay.SceneDigest == yard.Rules.Digest);
            Expect.That(Report.Verify(new Yard().Game, replay, yard.Rules).IsOk);
            Expect.That(!Report.Verify(yard.Game, replay, yard.Rules, seed: replay.Seed + 1).IsOk);
            Report changed = Report.Verify(new Yard(Drain).Game, replay);
            Expect.That(!changed.IsOk);
            Expect.Equal(21, changed.FirstBadTick);
            Expect.Fails(Status.BadInput, () => Replay.FromBytes(new byte[100]));
        }

        public static void APlayerSeeksBothWays()
        {
            var yard = new Yard();
            var player = new ReplayPlayer(yard.Game, yard.Record(60));
            foreach (int tick in new[] { 40, 8, 60 })
            {
                Expect.That(player.Seek(tick));
                Expect.Equal(tick / 4, player.World.Read(yard.Batteries, yard.Hero).Charge);
            }
        }

        public static void ADiffFindsWhereInputsPart()
        {
            var yard = new Yard();
            Expect.That(Report.Diff(yard.Game, yard.Record(40), yard.Record(40)).IsOk);
            Report report = Report.Diff(yard.Game, yard.Record(40), yard.Record(40, stopAt: 30));
            Expect.Equal(30, report.FirstInputDifference);
            Expect.Equal(31, report.FirstBadTick);
            Expect.That(report.Differences.Any(found => found.Entity == "héro" && found.A != found.B));
        }

        public static void TheSyncTestCatchesStateOutsideTheWorld()
        {
            var yard = new Yard();
            Report sound = Report.SyncTest(yard.Rules, (tick, inputs) => inputs.Set(0, yard.Forward, 1), 30, 3);
            Expect.That(sound.IsOk && sound.FirstBadTick == null);
            Expect.Equal(Report.Verify(yard.Game, yard.Record(30)).Hash, sound.Hash);

            int runs = 0;
            var leaky = new Yard((own, world) => world.Write(own.Batteries, own.Hero, new Battery { Charge = ++runs }));
            Report report = Report.SyncTest(leaky.Rules, null, 30, 3);
            Expect.That(!report.IsOk && report.Differences.Any(found => found.Field == "battery.charge"));
        }
    }
}
