using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;

namespace Fixstep.Tests
{
    static class JobsTests
    {
        // Enough to be worth sharing out.
        static Rules Balls(Game game)
        {
            var scene = new SceneBuilder(game);
            scene.AddEntity("floor").At(new Vec3(0, 0, -1)).Set("collider.shape", "box")
                .Set("collider.size", new Vec3(90, 90, 2));
            for (int i = 0; i < 400; ++i)
            {
                scene.AddEntity($"ball{i}").At(new Vec3(2 * (i % 20), 2 * (i / 20), 1)).Set("collider.radius", 1)
                    .Set("body.mass", 1);
            }
            return scene.Build();
        }

        // The world alone must keep the jobs and their runner.
        static ulong HashWith(Rules rules, Func<Jobs> make)
        {
            World world;
            using (Jobs jobs = make()) world = new World(rules, jobs: jobs);
            GC.Collect();
            GC.WaitForPendingFinalizers();
            using (world)
            using (var inputs = new Inputs(rules))
            {
                while (world.Tick < 5) world.Step(inputs);
                return world.Hash();
            }
        }

        // As the native library would call it. Gives how often each part ran.
        static int[] RunThrough(JobRunner runner, int parts)
        {
            var runs = new int[parts];
            Native.TaskEntry task = (context, part) => Interlocked.Increment(ref runs[part]);
            var callback = new RunnerCallback(runner);
            RunnerCallback.Entry(parts, Marshal.GetFunctionPointerForDelegate(task), IntPtr.Zero, callback.User);
            GC.KeepAlive(task);
            GC.KeepAlive(callback);
            return runs;
        }

        public static void OurPoolAndAnEnginesGiveTheHashOfOneThread()
        {
            Rules rules = Balls(new Game("balls", "1"));
            ulong alone = HashWith(rules, () => null);
            Expect.Equal(alone, HashWith(rules, () => new Jobs(2)));
            Expect.Equal(alone, HashWith(rules, () => new Jobs(3, (parts, task) => Parallel.For(0, parts, task))));
        }

        public static void EachPartRunsOnceEvenIfTheRunnerThrows()
        {
            int given = 0;
            Expect.That(RunThrough((parts, task) => Parallel.For(0, given = parts, task), 9).All(runs => runs == 1));
            Expect.Equal(9, given);
            JobRunner faulty = (parts, task) =>
            {
                task(1);
                task(1);
                throw new InvalidOperationException("no workers");
            };
            Expect.That(RunThrough(faulty, 4).All(runs => runs == 1));
            Expect.Throws<InvalidOperationException>(() => Call.Check(Status.Ok), "no workers");
        }

        public static void ARunnerThatThrowsLeavesTheTickWhole()
        {
            var game = new Game("balls", "1");
            int ran = 0;
            game.AddSystem(Phase.Senses, "count", world => ran += world.Tick >= 0 ? 1 : 0);
            Rules rules = Balls(game);
            var inputs = new Inputs(rules);
            var faulty = new World(rules, jobs: new Jobs(2, (parts, task) => { throw new TimeoutException("late"); }));
            Expect.Throws<TimeoutException>(() => faulty.Step(inputs), "late");
            Expect.Equal(1, ran);
            var sound = new World(rules);
            sound.Step(inputs);
            Expect.Equal(sound.Hash(), faulty.Hash());
        }

        public static void MistakesAreExplained()
        {
            Expect.Fails(Status.BadArgument, () => new Jobs(-1), "from 1 to 64");
            Expect.Throws<ArgumentNullException>(() => new Jobs(2, null));
        }
    }
}
