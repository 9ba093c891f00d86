using System;

namespace Fixstep.Tests
{
    enum Mood : byte { Calm, VeryAngry }

    // It has gaps after Mood and IsFull.
    struct Battery
    {
        public Mood Mood;
        [Between(0, 100)] public Fixed PerTick;
        [Internal] public Fixed Charge;
        public Flag IsFull;
        public Entity Twin;
    }

    struct Sparked
    {
        public Entity Entity;
        public int Number;
    }

    struct Boost
    {
        public int Amount;
    }

    // A game with types and a system of its own, on a floor with two players.
    sealed class Yard
    {
        public readonly Game Game = new Game("yard", "1");
        public readonly Table<Battery> Batteries;
        public readonly Table<Sparked> Sparks;
        public readonly Table<Boost> Boosts;
        public readonly Field Forward, Jump;
        public readonly Rules Rules;
        public readonly Entity Hero;

        readonly Entity[] found = new Entity[16];

        public Yard(Action<Yard, World> another = null)
        {
            Game.Declare<Battery>(Role.Component, "battery", new Battery { PerTick = 1 });
            Game.Declare<Sparked>(Role.Event, "sparked");
            Game.Declare<Boost>(Role.Command, "boost");
            Batteries = Game.Table<Battery>(Role.Component, "battery");
            Sparks = Game.Table<Sparked>(Role.Event, "sparked");
            Boosts = Game.Table<Boost>(Role.Command, "boost");
            Forward = Game.Field(Role.Input, "controls.forward");
            Jump = Game.Field(Role.Input, "controls.jump");
            Game.AddSystem(Phase.Damage, "charge", Charge);
            Game.AddSystem(Phase.Spawns, "another", world => another?.Invoke(this, world));
            using (var scene = new SceneBuilder(Game))
            {
                scene.AddEntity("floor").At(new Vec3(0, 0, -1)).Set("collider.shape", "box")
                    .Set("collider.size", new Vec3(500, 500, 2));
                scene.AddEntity("héro").At(new Vec3(0, 0, 1)).Set("character.player", 0).With("health")
                    .Set("battery.per_tick", Fixed.Parse("0.25")).Set("battery.mood", "very_angry");
                scene.AddEntity("rival").At(new Vec3(0, 5, 1)).Set("character.player", 1).Set("team.name", "red");
                scene.AddPrefab("cell").With("battery");
                Rules = scene.Build();
            }
            Hero = Rules.Entity("héro");
        }

        public Replay Record(int ticks, int stopAt = int.MaxValue)
        {
            using (var first = new World(Rules))
            using (var recorder = new Recorder(first))
            using (var inputs = new Inputs(Rules))
            {
                for (int tick = 0; tick < ticks; ++tick)
                {
                    inputs.Set(0, Forward, tick < stopAt ? 1 : 0);
                    recorder.Step(inputs);
                }
                return Replay.FromBytes(recorder.Finish());
            }
        }

        void Charge(World world)
        {
            Fixed boost = 0;
            for (int i = 0; i < world.Count(Boosts); ++i)
                boost += world.Read(Boosts, i).Amount * (1 + world.CommandPlayer(Boosts, i));
            for (int i = 0, count = Math.Min(found.Length, world.Entities(Batteries, found)); i < count; ++i)
            {
                Battery battery = world.Read(Batteries, found[i]);
                int before = Fixed.Floor(battery.Charge);
                battery.Charge += battery.PerTick + boost;
                battery.IsFull = battery.Charge >= 2;
                world.Write(Batteries, found[i], battery);
                if (Fixed.Floor(battery.Charge) > before)
                    world.Push(Sparks, new Sparked { Entity = found[i], Number = before + 1 });
            }
        }
    }
}
