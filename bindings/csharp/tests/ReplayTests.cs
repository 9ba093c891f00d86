using System.Linq;

namespace Fixstep.Tests
{
    static class ReplayTests
    {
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
