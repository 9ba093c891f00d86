using System;
using System.Threading;

namespace Fixstep.Tests
{
    static class LifetimeTests
    {
        public static void AnExceptionInASystemComesOutOfTheStep()
        {
            var yard = new Yard((own, lent) =>
            {
                if (lent.Read(own.Batteries, own.Hero).Charge == 1) throw new FormatException("planted");
            });
            var world = new World(yard.Rules);
            var inputs = new Inputs(yard.Rules);
            for (int i = 0; i < 3; ++i) world.Step(inputs);
            Expect.Throws<FormatException>(() => world.Step(inputs), "planted");
            world.Step(inputs);
            Expect.Equal(5, world.Tick);
            Expect.Throws<FormatException>(() => Report.SyncTest(yard.Rules, null, 10, 2), "planted");
        }

        public static void AnExceptionInAnInputSourceComesOutOfTheCall() => Expect.Throws<FormatException>(
            () => Report.SyncTest(new Yard().Rules, (tick, inputs) => { throw new FormatException(); }, 10, 2));

        public static void WhatWasLentOrDisposedOfIsRefused()
        {
            World kept = null;
            var yard = new Yard((own, lent) => kept = lent);
            var world = new World(yard.Rules);
            var inputs = new Inputs(yard.Rules);
            var recorder = new Recorder(world);
            recorder.Step(inputs);
            Expect.Throws<ObjectDisposedException>(() => kept.Hash());
            Expect.Fails(Status.Refused, () => recorder.World.Step(inputs));
            recorder.Dispose();
            Expect.Throws<ObjectDisposedException>(() => recorder.World.Hash());
            world.Dispose();
            world.Dispose();
            Expect.Throws<ObjectDisposedException>(() => world.Step(inputs));
        }

        public static void AWorldKeepsItsSystemsWhenAllElseIsCollected()
        {
            int runs = 0;
            World world = null;
            // Mono scans stacks conservatively, so the game is made on one that then goes away.
            var maker = new Thread(() =>
            {
                var game = new Game();
                game.AddSystem(Phase.Input, "count", lent => ++runs);
                world = new World(new SceneBuilder(game).Build());
            });
            maker.Start();
            maker.Join();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            world.Step(new Inputs(world.GetRules()));
            Expect.Equal(1, runs);
        }

        internal static long AllocatedBy(Action tick)
        {
            for (int i = 0; i < 20; ++i) tick();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 200; ++i) tick();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        public static void ATickAllocatesNothing()
        {
            var draws = new ulong[1];
            var yard = new Yard((own, lent) => lent.Random(own.Hero, "luck", draws));
            var world = new World(yard.Rules);
            var inputs = new Inputs(yard.Rules);
            var snapshot = new Snapshot();
            var poses = new EntityPose[yard.Rules.Capacity];
            int sparks = 0;
            float ahead = 0;
            Expect.Equal(0, AllocatedBy(() =>
            {
                inputs.Set(0, yard.Forward, Fixed.FromDouble(0.7));
                inputs.AddCommand(0, yard.Boosts, new Boost { Amount = 1 });
                world.Step(inputs);
                inputs.ClearCommands();
                world.Save(snapshot);
                world.Poses(poses);
                ahead = -Axes.Unity.ToEngine(poses[0].Placement.Position).X;
                for (int i = 0; i < world.Count(yard.Sparks); ++i)
                    sparks += Math.Sign(world.Read(yard.Sparks, i).Number);
                world.Raycast(new Vec3(0, 0, 9), new Vec3(0, 0, -20), out Hit hit);
            }));
            Expect.That(sparks == 220 && ahead > 1, "the ticks to have done their work");
            Expect.That(AllocatedBy(() => draws = new ulong[1]) >= 200 * 8, "the counter to see small allocations");
        }

        public static void ASessionsFrameAllocatesNothing()
        {
            var yard = new Yard();
            Session session = Session.Host(new World(yard.Rules), new HostOptions { Players = new[] { 0, 1 } });
            InputSource source = (tick, inputs) => inputs.Set(0, yard.Forward, 1);
            var poses = new EntityPose[yard.Rules.Capacity];
            TimeSpan now = TimeSpan.Zero;
            int sparks = 0;
            Expect.Equal(0, AllocatedBy(() =>
            {
                session.Advance(now += TimeSpan.FromMilliseconds(17), source);
                session.LocalView.Poses(poses);
                for (int i = 0; i < session.EventCount; ++i)
                    sparks += session.TryGetEvent(i, yard.Sparks, out SessionEvent<Sparked> news) ? 1 : 0;
            }));
            Expect.That(sparks >= 50, "the frames to have done their work");
        }
    }
}
