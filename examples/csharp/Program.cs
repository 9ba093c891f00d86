// A game with a component, an event and a system of its own. It records a match, and then verifies it.
using System;
using Fixstep;

struct Stamina
{
    [Between(0, 60)] public Fixed Seconds;
}

struct Exhausted
{
    public Entity Runner;
}

sealed class Race : IDisposable
{
    public readonly Game Game = new Game("race", "1");
    public readonly Table<Exhausted> Exhaustions;
    public readonly Field Forward;

    static readonly Fixed TickLength = (Fixed)1 / 60;

    readonly Table<Stamina> staminas;
    readonly Field player;
    readonly Entity[] runners = new Entity[64];

    public Race()
    {
        Game.Declare<Stamina>(Role.Component, "stamina", new Stamina { Seconds = 10 });
        Game.Declare<Exhausted>(Role.Event, "exhausted");
        staminas = Game.Table<Stamina>(Role.Component, "stamina");
        Exhaustions = Game.Table<Exhausted>(Role.Event, "exhausted");
        Forward = Game.Field(Role.Input, "controls.forward");
        player = Game.Field(Role.Component, "character.player");
        Game.AddSystem(Phase.Damage, "tire", Tire);
    }

    public void Dispose() => Game.Dispose();

    void Tire(World world)
    {
        int count = Math.Min(world.Entities(staminas, runners), runners.Length);
        for (int i = 0; i < count; ++i)
        {
            Stamina stamina = world.Read(staminas, runners[i]);
            if (stamina.Seconds == 0) continue;
            Fixed effort = Fixed.Abs(world.GetFixed(Forward, (int)world.GetInteger(player, runners[i])));
            stamina.Seconds = Fixed.Max(0, stamina.Seconds - effort * TickLength);
            world.Write(staminas, runners[i], stamina);
            if (stamina.Seconds == 0) world.Push(Exhaustions, new Exhausted { Runner = runners[i] });
        }
    }
}

static class Program
{
    static void Play(Race race, Rules rules, string path)
    {
        using (var first = new World(rules))
        using (var recorder = new Recorder(first, path))
        using (var inputs = new Inputs(rules))
        {
            World world = recorder.World;
            inputs.Set(0, race.Forward, 1);
            while (world.Tick < 120)
            {
                recorder.Step(inputs);
                for (int i = 0; i < world.Count(race.Exhaustions); ++i)
                {
                    Entity runner = world.Read(race.Exhaustions, i).Runner;
                    Console.WriteLine($"tick {world.Tick}: {world.Name(runner)} is exhausted");
                    inputs.Set(0, race.Forward, 0);
                }
            }
            recorder.Finish();

            var poses = new EntityPose[rules.Capacity];
            for (int i = 0, count = world.Poses(poses); i < count; ++i)
            {
                EngineVector at = Axes.Unity.ToEngine(poses[i].Placement.Position);
                Console.WriteLine($"in Unity, {world.Name(poses[i].Entity)} is at x = {at.X}");
            }
        }
    }

    static int Main(string[] arguments)
    {
        if (arguments.Length != 2)
        {
            Console.Error.WriteLine("Usage: Race.exe SCENE REPLAY");
            return 2;
        }
        using (var race = new Race())
        using (Rules rules = Rules.Load(race.Game, arguments[0]))
        {
            Play(race, rules, arguments[1]);
            using (Replay replay = Replay.Open(arguments[1]))
            {
                Report report = Report.Verify(race.Game, replay, rules);
                Console.WriteLine(report.IsOk ? $"verified, with hash {report.Hash:x16}" : $"rejected: {report.Text}");
                return report.IsOk ? 0 : 1;
            }
        }
    }
}
