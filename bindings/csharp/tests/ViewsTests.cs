using System;
using System.Collections.Generic;
using System.Linq;

namespace Fixstep.Tests
{
    static class ViewsTests
    {
        sealed class Model
        {
            public string Name;
            public Vec3 At;
            public bool IsDestroyed;
        }

        static Views<Model> ViewsInto(List<Model> all) => new Views<Model>(
            (world, entity) =>
            {
                if (world.Name(entity) == "rival") return null;
                all.Add(new Model { Name = world.Name(entity) });
                return all.Last();
            },
            (model, at) => model.At = at.Position,
            model => model.IsDestroyed = !model.IsDestroyed);

        public static void ObjectsComeBlendAndGoWithTheirEntities()
        {
            var yard = new Yard();
            var world = new World(yard.Rules);
            var inputs = new Inputs(yard.Rules);
            var all = new List<Model>();
            Views<Model> views = ViewsInto(all);
            Entity cell = world.Spawn(yard.Rules.Prefab("cell"), new Placement(new Vec3(9, 9, 9)));
            world.Write(yard.Game.Tables.Velocity, cell, new Standard.Velocity { Linear = new Vec3(60, 0, 0) });
            var farewells = new List<string>();
            views.On(yard.Game.Tables.Despawned, gone => farewells.Add(views[gone.Entity].Name));
            views.Capture(world);
            world.Step(inputs);
            views.Capture(world);
            views.Draw(Fixed.Parse("0.25"), 0.016);
            Expect.Near(9.25, views[cell].At.X.ToDouble());

            // A restore is no journey.
            var start = new Snapshot();
            world.Save(start);
            for (int i = 0; i < 5; ++i) world.Step(inputs);
            views.Capture(world);
            world.Restore(start);
            views.Capture(world);
            views.Draw(0, 0.016);
            Expect.Near(10, views[cell].At.X.ToDouble());

            // Nor is a teleport between steps.
            world.Teleport(cell, new Placement(new Vec3(-20, 9, 9)));
            world.Step(inputs);
            views.Capture(world);
            views.Draw(Fixed.Parse("0.5"), 0.016);
            Expect.Near(-19.5, views[cell].At.X.ToDouble());

            world.Step(inputs);
            world.Write(yard.Game.Tables.Lifetime, cell, default(Standard.Lifetime));
            world.Step(inputs);
            views.Capture(world);
            views.Capture(world);
            Expect.That(all.Count == 2 && all[1].IsDestroyed && !all[0].IsDestroyed && views[cell] == null);
            Expect.That(farewells.SequenceEqual(new[] { all[1].Name }), "the event to be played once, in time");
            views.Dispose();
            Expect.That(all.All(model => model.IsDestroyed));
        }

        /// <summary>The most that the host's hero moves on the guest's screen in a frame, and the sparks that are
        /// played.</summary>
        static double GreatestJump(double halfLife, List<int> sparks, out double restsAt, out double isAt)
        {
            var yard = new Yard();
            var options = new HostOptions { Ticks = 240, Delay = 0, Window = 30 };
            Session[] both = { Session.Host(new World(yard.Rules), options), Session.Join(yard.Game, new[] { 1 }) };
            Views<Model> views = ViewsInto(new List<Model>());
            views.HalfLife = halfLife;
            views.On(yard.Sparks, spark => sparks.Add(spark.Number));
            InputSource weave = (tick, inputs) =>
                inputs.Set(0, yard.Forward, tick > 150 ? 0 : 1 - (int)tick / 40 % 2 * 2);
            var flying = new Queue<Tuple<int, int, byte[]>>();
            double greatest = 0, before = 0;
            for (int frame = 0; frame < 1000 && both[1].Stage != Stage.Ended; ++frame)
            {
                TimeSpan now = TimeSpan.FromTicks(frame * 166667L);
                for (; flying.Count > 0 && flying.Peek().Item1 <= frame; flying.Dequeue())
                {
                    Tuple<int, int, byte[]> packet = flying.Peek();
                    both[1 - packet.Item2].Receive(now, (ulong)packet.Item2, packet.Item3, packet.Item3.Length);
                }
                for (int side = 0; side < 2; ++side)
                {
                    both[side].Advance(now, weave);
                    for (int i = 0; i < both[side].PacketCount; ++i)
                    {
                        byte[] buffer = null;
                        int size = both[side].GetPacket(i, out ulong peer, ref buffer);
                        flying.Enqueue(Tuple.Create(frame + 15, side, buffer.Take(size).ToArray()));
                    }
                }
                views.Capture(both[1]);
                views.Draw(both[1].Fraction, 1 / 60.0);
                double x = views[yard.Hero]?.At.X.ToDouble() ?? 0;
                greatest = Math.Max(greatest, Math.Abs(x - before));
                before = x;
            }
            restsAt = before;
            isAt = both[1].World.Read(yard.Game.Tables.Transform, yard.Hero).Position.X.ToDouble();
            return greatest;
        }

        public static void ARollbackIsSmoothedAndEachEventIsPlayedOnce()
        {
            var sparks = new List<int>();
            double raw = GreatestJump(0, new List<int>(), out double restsAt, out double isAt);
            double smooth = GreatestJump(0.05, sparks, out restsAt, out isAt);
            Expect.That(raw > 0.4 && smooth < raw / 2, $"a jump of {raw} m to be smoothed, and not to {smooth}");
            Expect.Near(isAt, restsAt, 1e-3);
            Expect.That(sparks.SequenceEqual(Enumerable.Range(1, 60)), "each spark once");
        }
    }
}
