using System;
using System.Linq;

namespace Fixstep.Tests
{
    static class WorldTests
    {
        struct Floating { public float Speed { get; set; } }
        struct Marker { }
        struct Note { public int Number; }

        static World After(Yard yard, int ticks)
        {
            var world = new World(yard.Rules);
            using (var inputs = new Inputs(yard.Rules))
                while (world.Tick < ticks) world.Step(inputs);
            return world;
        }

        public static void ASystemChangesItsOwnComponentAndEmitsEvents()
        {
            var yard = new Yard();
            World world = After(yard, 8);
            Battery battery = world.Read(yard.Batteries, yard.Hero);
            Expect.Equal(2, battery.Charge);
            Expect.That(battery.IsFull && battery.Mood == Mood.VeryAngry);
            Expect.Equal(1, world.Count(yard.Sparks));
            Expect.Equal(new Sparked { Entity = yard.Hero, Number = 2 }, world.Read(yard.Sparks, 0));
            Expect.That(world.EventsJson().Contains("sparked") && world.Dump().Contains("very_angry"));
            Expect.Equal("héro", world.Name(yard.Hero));
        }

        public static void InputsMoveACharacterAndCommandsReachASystem()
        {
            int presses = 0;
            var yard = new Yard((own, lent) => presses += lent.WasPressed(own.Jump, 1) ? 1 : 0);
            var world = new World(yard.Rules);
            var inputs = new Inputs(yard.Rules);
            inputs.Set(0, yard.Forward, Fixed.Parse("0.5"));
            inputs.Set(1, yard.Jump, true);
            inputs.AddCommand(1, yard.Boosts, new Boost { Amount = 10 });
            for (; world.Tick < 60; inputs.ClearCommands()) world.Step(inputs);
            Expect.Equal(1, presses);
            Expect.Equal(60 / 4 + 2 * 10, world.Read(yard.Batteries, yard.Hero).Charge);

            var poses = new EntityPose[yard.Rules.Capacity];
            Expect.Equal(2, world.Poses(poses));
            Expect.Equal(2, world.Poses(new EntityPose[1]));
            Vec3 position = poses.Single(pose => pose.Entity == yard.Hero).Placement.Position;
            Expect.That(position.X > 1 && position.Y == 0, $"a walk along X, not to {position}");
            Expect.Equal(position,
                         world.Read(yard.Game.Table<Placement>(Role.Component, "transform"), yard.Hero).Position);
            Expect.That(world.TryGetEye(yard.Hero, out Placement eye) && eye.Position.Z > position.Z);
        }

        public static void ACommandMayBeJson()
        {
            var yard = new Yard();
            var world = new World(yard.Rules);
            var inputs = new Inputs(yard.Rules);
            Command boost = yard.Game.Command("boost");
            inputs.AddCommandJson(0, boost, "{\"amount\": 7}");
            world.Step(inputs);
            Expect.Equal(Fixed.Parse("7.25"), world.Read(yard.Batteries, yard.Hero).Charge);
            Expect.Fails(Status.BadInput, () => inputs.AddCommandJson(0, boost, "{\"amont\": 7}"), "amont");
        }

        public static void TheLevelIsListedWithItsShapes()
        {
            var scene = new SceneBuilder(new Yard().Game);
            var corners = new[] { new Vec3(0, 0, 0), new Vec3(1, 0, 0), new Vec3(0, 1, 1) };
            scene.AddMesh("slope", corners, new[] { 0, 1, 2 });
            scene.AddEntity("ramp").Set("collider.shape", "mesh").Set("collider.file", "slope").Set("collider.up", "z");
            scene.AddEntity("wall").At(new Vec3(4, 0, 0)).Set("collider.shape", "box")
                .Set("collider.size", new Vec3(1, 2, 3));
            Rules rules = scene.Build();
            var world = new World(rules);

            EntityPose[] statics = world.Statics();
            Expect.Equal("ramp wall", string.Join(" ", statics.Select(pose => world.Name(pose.Entity))));
            Expect.Equal(new Vec3(4, 0, 0), statics[1].Placement.Position);
            Expect.That(world.TryGetCollider(statics[0].Entity, out int ramp));
            Expect.That(world.TryGetCollider(statics[1].Entity, out int wall));
            Expect.Equal(PieceKind.Mesh, rules.Pieces(ramp).Single().Kind);
            Expect.That(rules.Corners(ramp, 0).SequenceEqual(corners));
            Expect.Equal(new Vec3(1, 2, 3), rules.Pieces(wall).Single().Size);
            Expect.Equal(0, rules.Corners(wall, 0).Length);
            Expect.That(!world.TryGetCollider(default(Entity), out wall));
            Expect.Fails(Status.BadArgument, () => rules.Pieces(-1), "no such collider");
        }

        public static void FieldsGoByNameAndKeepTheirKinds()
        {
            var yard = new Yard();
            World world = After(yard, 1);
            Field health = yard.Game.Field(Role.Component, "health.current");
            Field rate = yard.Game.Field(Role.Component, "battery.per_tick");
            Field twin = yard.Game.Field(Role.Component, "battery.twin");
            Entity rival = yard.Rules.Entity("rival");
            world.SetInteger(health, yard.Hero, 42);
            world.SetFixed(rate, yard.Hero, 3);
            world.SetEntity(twin, yard.Hero, rival);
            Expect.Equal(42, world.GetInteger(health, yard.Hero));
            Expect.Equal(3, world.GetFixed(rate, yard.Hero));
            Expect.Equal(rival, world.GetEntity(twin, yard.Hero));
            Expect.Equal(rival, world.Read(yard.Batteries, yard.Hero).Twin);
            Expect.That(world.Has(health, yard.Hero) && !world.Has(health, rival));
            Expect.Fails(Status.Absent, () => world.GetInteger(health, rival));
            Field team = yard.Game.Field(Role.Component, "team.name");
            Expect.Equal(yard.Rules.Label("red"), world.GetInteger(team, rival));
            Expect.Fails(Status.Absent, () => yard.Rules.Label("blue"), "no label");
            Expect.Fails(Status.BadArgument, () => world.GetFixed(health, yard.Hero), "Int32");
            Expect.Fails(Status.BadArgument, () => world.SetFixed(rate, yard.Hero, 101), "range");
            Expect.Fails(Status.Absent, () => yard.Game.Field(Role.Component, "health.curent"), "health.current");
        }

        public static void EntitiesComeAndGo()
        {
            var yard = new Yard();
            World world = After(yard, 0);
            Entity cell = world.Spawn(yard.Rules.Prefab("cell"), new Placement(new Vec3(1, 2, 3)));
            Expect.Equal(1, world.Read(yard.Batteries, cell).PerTick);
            Expect.That(world.Move(cell, new Placement(new Vec3(4, 2, 3))));
            Expect.Equal(4, world.GetFixed(yard.Game.Field(Role.Component, "transform.position.x"), cell));
            Expect.That(world.Enable(yard.Batteries, cell, false));
            Expect.Equal(1, world.Entities(yard.Batteries, new Entity[4]));
            Expect.That(world.Remove(yard.Batteries, cell) && !world.TryRead(yard.Batteries, cell, out Battery none));
            Expect.That(world.Despawn(cell));
            world.Step(new Inputs(yard.Rules));
            Expect.That(!world.Despawn(cell));
        }

        public static void QueriesFindAMesh()
        {
            var scene = new SceneBuilder(new Game());
            scene.AddMesh("ground", new[] { new Vec3(-9, -9, 0), new Vec3(9, -9, 0), new Vec3(0, 9, 0) },
                          new[] { 0, 1, 2 });
            scene.AddEntity("ground").Set("collider.shape", "mesh").Set("collider.file", "ground")
                .Set("collider.up", "z");
            Rules rules = scene.Build();
            var world = new World(rules);
            Vec3 above = new Vec3(0, 0, 4), down = new Vec3(0, 0, -8);
            Expect.That(world.Raycast(above, down, out Hit hit) && hit.Entity == rules.Entity("ground"));
            Expect.Near(0.5, hit.Fraction.ToDouble());
            Expect.That(!world.Raycast(above, down, out hit, new Filter { Ignore = rules.Entity("ground") }));
            Expect.That(world.Sweep(QueryShape.Capsule(1, 4), new Placement(above), down, out hit));
            Expect.Near(0.25, hit.Fraction.ToDouble(), 0.01);
            var found = new Entity[2];
            Expect.Equal(0, world.Overlap(QueryShape.Sphere(3), new Placement(above), found));
            Expect.Equal(1, world.Overlap(QueryShape.Box(new Vec3(1, 1, 9)), new Placement(above), found));
            Expect.Equal(rules.Entity("ground"), found[0]);
        }

        public static void ListsAndComponentsWithoutFieldsWork()
        {
            var game = new Game("lists", "1");
            game.Declare<Marker>(Role.Component, "mark");
            game.Declare<Note>(Role.List, "note");
            Table<Marker> marks = game.Table<Marker>(Role.Component, "mark");
            Table<Note> notes = game.Table<Note>(Role.List, "note");
            var scene = new SceneBuilder(game);
            scene.AddEntity().With("mark");
            var world = new World(scene.Build());
            Expect.Equal(1, world.Entities(marks, new Entity[1]));
            for (int i = 0; i < 3; ++i) Expect.That(world.Push(notes, new Note { Number = i }));
            world.Truncate(notes, 2);
            Expect.Equal(2, world.Count(notes));
            Expect.Equal(1, world.Read(notes, 1).Number);
        }

        public static void ASnapshotCrossesToRulesFromABakedScene()
        {
            var yard = new Yard();
            World world = After(yard, 10);
            var snapshot = new Snapshot();
            world.Save(snapshot);
            Rules baked = Rules.FromBaked(yard.Game, yard.Rules.Bake());
            var other = new World(baked, seed: 7);
            ulong[] a = new ulong[2], b = new ulong[2];
            other.Restore(Snapshot.FromBytes(baked, snapshot.ToBytes()));
            Expect.Equal(world.Hash(), other.Hash());
            world.Random(yard.Hero, "loot", a);
            other.Random(yard.Hero, "loot", b);
            Expect.That(a.SequenceEqual(b) && a[0] != a[1]);
            other.Random(yard.Hero, "aim", b);
            Expect.That(a[0] != b[0]);
            Expect.Fails(Status.BadInput, () => Snapshot.FromBytes(baked, new byte[9]));
        }

        public static void MistakesInDeclaringAreNamed()
        {
            var game = new Game();
            Expect.Throws<ArgumentException>(() => game.Declare<Floating>(Role.Component, "floating"), "Speed");
            Expect.Fails(Status.BadArgument, () => game.Table<Note>(Role.Component, "health"), "8 bytes");
            Expect.Fails(Status.Refused, () => game.Declare<Note>(Role.List, "late"), "before");
            Expect.Fails(Status.BadInput, () => Rules.Load(game, "no such scène.toml"), "scène");
            Expect.Fails(Status.BadArgument, () => new World((Rules)null), "null");
            Expect.Fails(Status.BadArgument, () => After(new Yard(), 0).Count(default(Table<Note>)), "no such table");
        }
    }
}
