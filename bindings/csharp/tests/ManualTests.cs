using System.IO;
using System.Threading.Tasks;
using Fixstep.Standard;

namespace Fixstep.Tests
{
    // The C# of the manual, with what it takes to run.
    static class ManualTests
    {
#pragma warning disable 649
        struct Stamina { [Between(0, 60)] public Fixed Seconds; }
#pragma warning restore 649

        sealed class UnityTransform
        {
            public UnityEngine.Vector3 position;
            public UnityEngine.Quaternion rotation;
        }

        public static void AGameRunsAndIsDrawn()
        {
            File.WriteAllText("scene.toml", "[[entity]]\ncharacter = { player = 0 }\nstamina = { seconds = 2 }\n");
            const double stick = 1;
            int tirings = 0;
            System.Action<World> Tire = _ => ++tirings;

            var game = new Game("race", "1");
            game.Declare<Stamina>(Role.Component, "stamina");
            Table<Stamina> staminas = game.Table<Stamina>(Role.Component, "stamina");
            Field forward = game.Field(Role.Input, "controls.forward");
            game.AddSystem(Phase.Damage, "tire", Tire);

            Rules rules = Rules.Load(game, "scene.toml");
            var world = new World(rules);
            var inputs = new Inputs(rules);
            var poses = new EntityPose[rules.Capacity];

            inputs.Set(0, forward, Fixed.FromDouble(stick));
            world.Step(inputs);
            int count = world.Poses(poses);
            Expect.That(count == 1 && tirings == 1);
            EntityPose pose = poses[0];
            Expect.Equal((Fixed)2, world.Read(staminas, pose.Entity).Seconds);

            var transform = new UnityTransform();
            transform.position = Axes.Unity.ToEngine(pose.Placement.Position);
            transform.rotation = Axes.Unity.ToEngine(pose.Placement.Rotation);
            Expect.That(transform.position.x < 0 && transform.position.y < 0 && transform.rotation.w == 1);
        }

        public static void OperationsAndViewsWork()
        {
            var game = new Game();
            Rules rules = Rules.Load(game, Files.Of("bindings/range.toml"));
            var world = new World(rules);
            Entity hero = rules.Entity("hero"), crate = rules.Entity("crate"), door = rules.Entity("door");

            world.ApplyImpulse(crate, new Push { Linear = new Vec3(0, 0, 50) });
            world.Retarget(door, Target.At(new Vec3(0, -8, 3)));
            Entity rifle = world.GiveWeapon(hero, rules.Prefab("rifle"));
            world.Hurt(new Damage { Victim = hero, Amount = 30, Type = rules.Label("fire") });

            CharacterTuning tuning = world.Read(game.Tables.CharacterTuning, hero);
            tuning.WalkSpeed += 2;
            world.Write(game.Tables.CharacterTuning, hero, tuning);
            world.Enable(game.Tables.Character, hero, false);

            int flashes = 0, destroyed = 0;
            System.Func<string, UnityTransform> MakeModel = _ => new UnityTransform();
            System.Action<UnityTransform> Destroy = _ => ++destroyed, Flash = _ => ++flashes;
            var inputs = new Inputs(rules);
            const double seconds = 0.016;
            Fixed share = 1;

            var views = new Views<UnityTransform>(
                create: (state, entity) => MakeModel(state.Name(entity)),
                place: (model, at) =>
                {
                    model.position = Axes.Unity.ToEngine(at.Position);
                    model.rotation = Axes.Unity.ToModel(at.Rotation);
                },
                destroy: Destroy);
            views.On(game.Tables.Damaged, blow => Flash(views[blow.Entity]));
            views.Capture(world);

            world.Step(inputs);
            views.Capture(world);

            views.Draw(share, seconds);
            Expect.That(flashes == 1 && !rifle.IsNone && views[crate].position.y > 0.55 && destroyed == 0);
        }

        public static void WorldsTakeJobs()
        {
            File.WriteAllText("scene.toml", "[[entity]]\ncharacter = {}\n");
            Rules rules = Rules.Load(new Game("race", "1"), "scene.toml");
            var world = new World(rules, jobs: new Jobs(4));
            var lent = new World(rules, jobs: new Jobs(4, (parts, task) => Parallel.For(0, parts, task)));
            world.Step(new Inputs(rules));
            lent.Step(new Inputs(rules));
            Expect.Equal(world.Hash(), lent.Hash());
        }
    }
}
