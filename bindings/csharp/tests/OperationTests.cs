using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Fixstep.Standard;

namespace Fixstep.Tests
{
    static class OperationTests
    {
        sealed class Range
        {
            public readonly Game Game = new Game();
            public readonly Rules Rules;
            public readonly World World;
            public readonly Entity Hero, Walker, Crate;

            public Range()
            {
                Rules = Rules.Load(Game, Files.Of("bindings/range.toml"));
                World = new World(Rules);
                Hero = Rules.Entity("hero");
                Walker = Rules.Entity("walker");
                Crate = Rules.Entity("crate");
            }

            public void Step(int ticks)
            {
                for (var none = new Inputs(Rules); ticks > 0; --ticks) World.Step(none);
            }
        }

        public static void AnImpulseGivesItsMomentumAndItsMoment()
        {
            var range = new Range();
            var push = new Push { Linear = new Vec3(0, 20, 0), At = new Vec3(-4, 0, Fixed.Parse("0.5")) };
            Expect.That(range.World.ApplyImpulse(range.Crate, push));
            Expect.Near(2, range.World.Read(range.Game.Tables.Velocity, range.Crate).Linear.Y.ToDouble());
            // 20 N m s over a cube's 10 / 6 kg m².
            Expect.Near(12 * 180 / Math.PI, range.World.Read(range.Game.Tables.Spin, range.Crate).Degrees.Z.ToDouble(),
                        0.1);
            Expect.That(!range.World.ApplyImpulse(range.Rules.Entity("wall"), push));
        }

        public static void ADoorOpensAndACharacterIsDisabledWithoutAnInternalField()
        {
            var range = new Range();
            Entity door = range.Rules.Entity("door");
            Expect.That(range.World.Retarget(door, new Target { Point = new Vec3(0, -8, 3) }));
            Expect.That(range.World.Enable(range.Game.Tables.Character, range.Hero, false));
            range.Step(61);
            Expect.Equal(new Vec3(0, -8, 3), range.World.Read(range.Game.Tables.Transform, door).Position);
            Expect.That(!range.World.IsEnabled(range.Game.Tables.Character, range.Hero));
        }

        public static void NamesThatAreLeftOutAreNone()
        {
            var range = new Range();
            range.World.Hurt(new Damage { Victim = range.Walker, Amount = 20 });
            range.World.Hurt(new Damage { Victim = range.Walker, Amount = 20, Type = range.Rules.Label("fire") });
            range.Step(1);
            Expect.Equal(70, range.World.Read(range.Game.Tables.Health, range.Walker).Current);
            Expect.That(range.World.Read(range.Game.Tables.Damaged, 0).WeaponPrefab.IsNone);
            Expect.That(range.World.Attach(range.Crate, range.Hero));
            Expect.Near(-5, range.World.SocketTransform(range.Crate).Value.Position.X.ToDouble(), 1e-3);
            var hat = new AttachOptions { Socket = range.Rules.Label("hat"), Local = default(Placement) };
            Expect.That(range.World.Attach(range.Crate, range.Hero, hat));
            Expect.Near(1.89, range.World.SocketTransform(range.Crate).Value.Position.Z.ToDouble(), 1e-3);
            Expect.Equal("hat", range.Rules.Name(range.World.Read(range.Game.Tables.Attachment, range.Crate).Socket));
        }

        public static void ListsComeAndGo()
        {
            var range = new Range();
            Entity rifle = range.World.GiveWeapon(range.Hero, range.Rules.Prefab("rifle"));
            Expect.That(
                range.World.Read(range.Game.Tables.Inventory, range.Hero).Carried.SequenceEqual(new[] { rifle }));
            var corners = new List<Vec3>();
            Expect.That(range.World.FindPath(range.Walker, new Vec3(9, 2, 0), corners));
            Expect.That(corners.Count > 1 && corners.Any(corner => corner.Y > 3), "a way round the wall");
            Expect.That(!range.World.FindPath(range.Crate, new Vec3(9, 2, 0), corners) && corners.Count == 0);
            var shot = new Shot { Prefab = range.Rules.Prefab("stone"), From = new Placement(new Vec3(0, 0, 9000)) };
            range.World.PredictPath(shot, 600, corners);
            Expect.Near(9000 - 4.9 * 100, corners[599].Z.ToDouble(), 0.01);

            HealthTuning tuning = range.World.Read(range.Game.Tables.HealthTuning, range.Walker);
            ulong before = range.World.Hash();
            range.World.Write(range.Game.Tables.HealthTuning, range.Walker, tuning);
            Expect.Equal(before, range.World.Hash());
            tuning.Resistances = new Resistance[9];
            Expect.Fails(Status.BadArgument,
                         () => range.World.Write(range.Game.Tables.HealthTuning, range.Walker, tuning), "holds 8");
        }

        public static void MistakesAreNamed()
        {
            var range = new Range();
            Expect.Fails(Status.BadArgument, () => range.World.ApplyBlast(new Blast { Radius = -1 }, default(Vec3)),
                         "blast.radius");
            var recorder = new Recorder(range.World);
            Expect.Fails(Status.Refused, () => recorder.World.Heal(range.Hero, 1));
            Expect.That(recorder.World.Exists(range.Hero));
            Expect.Fails(Status.BadArgument, () => range.World.Child(range.Hero, null));
        }

        public static void ArithmeticHasTheBitsOfTheLibrary()
        {
            Expect.Near(Math.Pow(1.5, 2.5), FixedMath.Pow(Fixed.Parse("1.5"), Fixed.Parse("2.5")).ToDouble(), 1e-9);
            Expect.Equal((Fixed)7 / 3, FixedMath.Divide(7, 3));
            Expect.Equal(new Vec3(0, 1, 0), FixedMath.Normalise(new Vec3(0, 9, 0)));
        }

        static void ExpectDefaults<T>(Rules rules, Table<T> table) where T : struct
        {
            var expected = new byte[(int)Row<T>.Size + 1];
            using (var room = new Pinned(expected))
            {
                Call.Check(Native.fxs_row_reset(rules.Handle, table.Id, room.Address, Row<T>.Size));
                Expect.Equal(Describe(Row<T>.At(room.Address)), Describe(default(T)));
            }
        }

        static string Describe(object value)
        {
            Type type = value?.GetType();
            if (value == null || value is Array)
                return string.Concat((value as Array)?.Cast<object>() ?? new object[0]);
            if (type.IsPrimitive || type.IsEnum) return value.ToString();
            IEnumerable<object> parts = type.Namespace == "Fixstep"
                ? Members.FieldsOf(type).Select(field => field.GetValue(value))
                : type.GetFields().Select(field => field.GetValue(value))
                    .Concat(type.GetProperties().Select(property => property.GetValue(value)));
            return $"{type.Name}({string.Join(" ", parts.Select(Describe))})";
        }

        public static void EveryStandardStructStartsWithTheLibrarysDefaults()
        {
            var range = new Range();
            MethodInfo check =
                typeof(OperationTests).GetMethod("ExpectDefaults", BindingFlags.Static | BindingFlags.NonPublic);
            FieldInfo[] tables = typeof(Tables).GetFields().Where(field => field.Name != "Transform").ToArray();
            Expect.That(tables.Length > 100);
            foreach (FieldInfo table in tables)
            {
                check.MakeGenericMethod(table.FieldType.GetGenericArguments())
                    .Invoke(null, new[] { range.Rules, table.GetValue(range.Game.Tables) });
            }
        }

        public static void OperationsAllocateNothing()
        {
            var range = new Range();
            var corners = new List<Vec3>();
            Expect.Equal(0, LifetimeTests.AllocatedBy(() =>
            {
                range.World.ApplyForce(range.Crate, new Push { Linear = new Vec3(1, 0, 0), At = default(Vec3) });
                range.World.FindPath(range.Walker, new Vec3(9, 2, 0), corners);
                range.World.RandomInteger(range.Hero, "luck", 1, 6);
                range.World.Write(range.Game.Tables.Character, range.Hero,
                                  range.World.Read(range.Game.Tables.Character, range.Hero));
            }));
        }
    }
}
