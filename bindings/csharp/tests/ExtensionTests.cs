using System;
using System.Linq;
using System.Runtime.InteropServices;
using Fixstep.Standard;

namespace Fixstep.Tests
{
    static class ExtensionTests
    {
#pragma warning disable 649
        enum Temper : byte { Calm, Angry }
        struct Person { public Temper Mood; public int Level; }
        struct Slot { public short Count; public Prefab Kind; }
        struct Bag
        {
            public Person Owner;
            [MarshalAs(UnmanagedType.ByValArray, SizeConst = 3)] public Slot[] Slots;
            [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public Fixed[] Weights;
        }
        struct Hop { public Fixed Length; public Flag IsUp; public int Targets; }
        struct Updraught { public Fixed Strength; }
        struct Jam { public int After; }
        struct Rail { public Fixed Speed; }
        struct Sizeless { public int[] Items; }
#pragma warning restore 649

        sealed class Own
        {
            public readonly Game Game = new Game("own", "1");
            public readonly Table<Bag> Bags;
            public readonly Table<Hop> Hops;
            public readonly Table<Rail> Rails;
            public readonly Rules Rules;
            public int Starts, Removals;

            readonly Table<Jam> jams;

            public Own(Func<Updraught, Vec3, Pull> pull = null)
            {
                Game.Declare<Bag>(Role.Component, "bag");
                Game.Declare<Rail>(Role.Component, "rail");
                Game.KeepEvents("fired");
                Game.AddMotion("rail");
                Game.AddTrajectory<Hop>("hop", Stride);
                Game.AddGravityField("updraught",
                                     pull ?? ((own, at) => new Pull { Acceleration = new Vec3(0, 0, own.Strength) }));
                Game.AddWeaponPart<Jam>(
                    "jam", (World world, ref Discharge shot) => world.Read(jams, shot.Weapon).After > 0,
                    (world, shot) =>
                        world.Write(jams, shot.Weapon, new Jam { After = world.Read(jams, shot.Weapon).After - 1 }));
                Game.AddViewModifier((World world, Entity character, ref Fixed yaw, ref Fixed pitch) => pitch =
                                         Fixed.Min(pitch, 10));
                Game.OnStart("rail", (world, entity) => Starts += world.Has(Rails, entity) ? 1 : 0);
                Game.OnRemove("rail", (world, entity) => ++Removals);
                Bags = Game.Table<Bag>(Role.Component, "bag");
                Hops = Game.Table<Hop>(Role.Component, "hop");
                Rails = Game.Table<Rail>(Role.Component, "rail");
                jams = Game.Table<Jam>(Role.Component, "jam");
                Game.AddSystemBefore("follow_movers", "rails", Ride);
                Rules = Rules.Load(Game, Files.Of("bindings/own.toml"));
            }

            public World Run(int ticks, World world = null, Action<World> look = null)
            {
                world = world ?? new World(Rules);
                var inputs = new Inputs(Rules);
                inputs.Write(0, Game.Tables.ControlsInput, new Controls { Fire = true, Look = 90 });
                for (; ticks > 0; --ticks)
                {
                    world.Step(inputs);
                    look?.Invoke(world);
                }
                return world;
            }

            public Vec3 Where(World world,
                              string name) => world.Read(Game.Tables.Transform, Rules.Entity(name)).Position;

            static Stride Stride(ref Hop hop, Journey journey)
            {
                hop.Targets += journey.IsNewTarget ? 1 : 0;
                Vec3 next = FixedMath.MoveTowards(journey.Position, journey.Target, hop.Length);
                return new Stride { Position = next, Arrives = next == journey.Target };
            }

            void Ride(World world)
            {
                Entity cart = Rules.Entity("cart");
                if (world.IsMovedBy(Rails, cart))
                    world.Move(cart,
                               new Placement(Where(world, "cart") + new Vec3(world.Read(Rails, cart).Speed, 0, 0)));
            }
        }

        public static void ARowMayHoldArraysAndStructs()
        {
            var own = new Own();
            var world = new World(own.Rules);
            Entity hero = own.Rules.Entity("hero");
            Bag bag = world.Read(own.Bags, hero);
            Expect.That(bag.Owner.Level == 3 && bag.Owner.Mood == Temper.Angry && bag.Weights[1] == Fixed.Parse("1.5"));
            Expect.That(bag.Slots.Sum(slot => slot.Count) == 7 && bag.Slots[2].Kind.IsNone);
            bag.Slots[1].Count = 9;
            world.Write(own.Bags, hero, bag);
            Expect.Equal(9, world.GetInteger(own.Game.Field(Role.Component, "bag.slots[1].count"), hero));
            bag.Weights = new Fixed[3];
            Expect.Throws<ArgumentException>(() => world.Write(own.Bags, hero, bag), "Bag.Weights has 3 items");
            Expect.Throws<ArgumentException>(() => new Game().Declare<Sizeless>(Role.List, "s"), "SizeConst");
        }

        public static void TrajectoriesFieldsPartsAndViewsAreTheGamesOwn()
        {
            var own = new Own();
            Table<Fired> last = own.Game.Table<Fired>(Role.List, "last.fired");
            int shots = 0, kept = 0;
            World world = own.Run(4, look: each => shots += each.Count(own.Game.Tables.Fired));
            Expect.Equal(new Vec3(2, 10, 1), own.Where(world, "hopper"));
            own.Run(56, world, each => { shots += each.Count(own.Game.Tables.Fired); kept += each.Count(last); });
            Expect.Equal(1, world.Read(own.Hops, own.Rules.Entity("hopper")).Targets);
            Expect.Near(3, world.Read(own.Game.Tables.Velocity, own.Rules.Entity("feather")).Linear.Z.ToDouble(), 1e-3);
            Expect.That(shots == 2 && kept == 1,
                        $"the gun to jam after 2 shots, not {shots}, and 1 to be kept, not {kept}");
            Expect.Equal((Fixed)10, world.Read(own.Game.Tables.Character, own.Rules.Entity("hero")).Pitch);
            Expect.That(Report.SyncTest(own.Rules, null, 30, 4).IsOk);
        }

        public static void AFieldCannotChangeTheWorldThatAsksIt()
        {
            World world = null;
            Entity feather = default(Entity);
            var own = new Own((field, at) => {
                world?.Despawn(feather);
                return default(Pull);
            });
            world = new World(own.Rules);
            feather = own.Rules.Entity("feather");
            Expect.Throws<FixstepException>(() => own.Run(1, world), "can only read");
            Expect.That(world.Exists(feather));
        }

        public static void AWayOfMovingHoldsABodyUntilItIsRemoved()
        {
            var own = new Own();
            var world = new World(own.Rules);
            world.Write(own.Rails, own.Rules.Entity("cart"), new Rail { Speed = 1 });
            Expect.Equal(new Vec3(5, -10, 5), own.Where(own.Run(5, world), "cart"));
            world.Remove(own.Rails, own.Rules.Entity("cart"));
            Expect.That(own.Where(own.Run(30, world), "cart").Z < 4 && own.Starts == 1 && own.Removals == 1);
        }

        public static void AProfilerSeesEachSystemBeginAndEnd()
        {
            var game = new Game();
            var marks = new System.Collections.Generic.List<string>();
            game.AddSystemBefore("bodies", "own", world => marks.Add("runs"));
            game.AddProfiler(name => marks.Add("+" + name), name => marks.Add("-" + name));
            Rules rules = new SceneBuilder(game).Build();
            new World(rules).Step(new Inputs(rules));
            Expect.That(string.Join(" ", marks).Contains("+own runs -own +bodies -bodies"));
        }

        public static void WhatAFieldThrowsComesOutOfTheStep() => Expect.Throws<InvalidOperationException>(
            () => new Own((field, at) => throw new InvalidOperationException("no pull")).Run(1), "no pull");
    }
}
