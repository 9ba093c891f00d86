using System;
using System.IO;

namespace Fixstep.Tests
{
    // What release 0.1.0 stored.
    static class VersionTests
    {
#pragma warning disable 649 // The library fills these.
        struct Shield { public Fixed Heat, Strength; public long Hits; }
        struct FormerShield { public Fixed Strength; public long Hits; }
        struct Aura { public long Glow; }
#pragma warning restore 649

        static byte[] Stored(string name) =>
            File.ReadAllBytes(Path.Combine(Files.Of("corpus"), "0.1.0", name));

        static World Open(Action<Game> declareThePast)
        {
            var game = new Game("plain", "2");
            game.Declare<Shield>(Role.Component, "shield");
            declareThePast(game);
            Rules rules = Rules.FromBaked(game, Stored("plain-types/scene.baked"));
            var world = new World(rules);
            world.Restore(Snapshot.FromBytes(rules, Stored("plain-types/state.snapshot")));
            Shield shield = world.Read(game.Table<Shield>(Role.Component, "shield"), rules.Entity("hero"));
            Expect.That(shield.Hits == 60 && shield.Strength == 80 && shield.Heat == 0);
            return world;
        }

        public static void ASnapshotOpensOnceThePastIsDeclared()
        {
            Expect.Fails(Status.BadInput, () => Open(game => { }));
            Expect.Fails(Status.BadInput, () => Open(game => game.Retire("aura")));
            World world = Open(game =>
            {
                game.DeclareFormer<FormerShield>("shield");
                game.DeclareFormer<Aura>("aura");
                game.Retire("aura");
            });
            Expect.Equal(60, world.Tick);
        }

        public static void AMatchOfOlderRulesGoesOnFromAKeyframe()
        {
            var game = new Game();
            Replay replay = Replay.FromBytes(Stored("combat/match.fxr"));
            World world = replay.Resume(game, 60);
            world.Step(new Inputs(replay.GetRules(game)));
            Expect.Equal(61, world.Tick);
        }
    }
}
