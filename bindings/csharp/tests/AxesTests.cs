using System;
using System.IO;

namespace Fixstep.Tests
{
    static class AxesTests
    {
        static readonly float Root = (float)Math.Sqrt(0.5);

        static void ExpectNear(EngineVector a, EngineVector b) =>
            Expect.Near(0, Math.Abs(a.X - b.X) + Math.Abs(a.Y - b.Y) + Math.Abs(a.Z - b.Z), 1e-5);

        static void ExpectNear(EngineRotation a, EngineRotation b)
        {
            ExpectNear(new EngineVector(a.X, a.Y, a.Z), new EngineVector(b.X, b.Y, b.Z));
            Expect.Near(a.W, b.W);
        }

        // Both engines apply a quaternion by this one formula, whatever their handedness.
        static EngineVector Turn(EngineRotation q, EngineVector v)
        {
            float x = 2 * (q.Y * v.Z - q.Z * v.Y), y = 2 * (q.Z * v.X - q.X * v.Z), z = 2 * (q.X * v.Y - q.Y * v.X);
            return new EngineVector(v.X + q.W * x + q.Y * z - q.Z * y, v.Y + q.W * y + q.Z * x - q.X * z,
                                    v.Z + q.W * z + q.X * y - q.Y * x);
        }

        // Where each engine's importer puts a point of a file.
        static EngineVector Imported(Axes axes, float x, float y, float z) =>
            new EngineVector(axes == Axes.Unity ? -x : x, y, z);

        static EngineVector Place(EngineVector position, EngineRotation rotation, EngineVector local)
        {
            EngineVector turned = Turn(rotation, local);
            return new EngineVector(position.X + turned.X, position.Y + turned.Y, position.Z + turned.Z);
        }

        public static void ALevelAndAHandLieWhereTheEngineDrawsThem()
        {
            File.WriteAllText("level.obj", "v 10 2 3\nv 0 0 0\nv 0 0 1\nf 1 2 3\n");
            File.WriteAllText("figure.gltf",
                "{'asset': {'version': '2.0'}, 'nodes': [{'name': 'hand', 'translation': [1, 2, 0.5]}]}"
                    .Replace('\'', '"'));
            File.WriteAllText("axes.toml", @"
                [[entity]]
                collider = { shape = 'mesh', file = 'level.obj' }
                [[entity]]
                name = 'figure'
                position = [4, 5, 6]
                rotation = [10, 20, 70]
                skeleton = { file = 'figure.gltf' }
                velocity = [0, 0, 0]
                [[entity]]
                parent = { entity = 'figure', socket = 'hand' }");
            var world = new World(Rules.Load(new Game("axes", "1"), "axes.toml"));
            var poses = new EntityPose[2];
            Expect.Equal(2, world.Poses(poses));
            Placement figure = poses[0].Placement;
            Vec3 corner = world.Corners(world.Statics()[0].Entity, 0)[0];
            foreach (Axes axes in new[] { Axes.Unity, Axes.Godot })
            {
                ExpectNear(Imported(axes, 10, 2, 3), axes.ToEngine(corner));
                Expect.Equal(corner, axes.FromEngine(Imported(axes, 10, 2, 3)));
                EngineVector hand = Imported(axes, 1, 2, 0.5f);
                ExpectNear(Place(axes.ToEngine(figure.Position), axes.ToModel(figure.Rotation), hand),
                           axes.ToEngine(poses[1].Placement.Position));
            }
        }

        public static void ACameraLooksAlongItsEntityAndStaysUpright()
        {
            Quat q = Quat.About(new Vec3(2, -3, 6) / 7, 115);
            foreach (Axes axes in new[] { Axes.Unity, Axes.Godot })
            {
                var forward = new EngineVector(0, 0, axes == Axes.Unity ? 1 : -1);
                ExpectNear(axes.ToEngine(q * new Vec3(1, 0, 0)), Turn(axes.ToCamera(q), forward));
                ExpectNear(axes.ToEngine(q * new Vec3(0, 0, 1)), Turn(axes.ToCamera(q), new EngineVector(0, 1, 0)));
                ExpectNear(axes.ToEngine(q * new Vec3(0, -1, 0)), Turn(axes.ToCamera(q), new EngineVector(1, 0, 0)));
            }
        }

        public static void ALeftTurnIsNegativeInUnityAndPositiveInGodot()
        {
            Quat left = Quat.About(new Vec3(0, 0, 1), 90);
            ExpectNear(new EngineRotation(0, -Root, 0, Root), Axes.Unity.ToEngine(left));
            ExpectNear(new EngineRotation(0, Root, 0, Root), Axes.Godot.ToEngine(left));
        }

        public static void TurningAndConvertingCommute()
        {
            Quat q = Quat.About(new Vec3(2, -3, 6) / 7, 115);
            var v = new Vec3(1, 2, 3);
            foreach (Axes axes in new[] { Axes.Unity, Axes.Godot })
            {
                ExpectNear(axes.ToEngine(q * v), Turn(axes.ToEngine(q), axes.ToEngine(v)));
                Expect.Near(0, (axes.FromEngine(axes.ToEngine(q)) * v - q * v).Length().ToDouble(), 1e-5);
            }
        }

        public static void AnEnginesRotationIsBroughtToLengthOne()
        {
            Quat q = Axes.Godot.FromEngine(new EngineRotation(0, 3, 0, 4));
            Expect.Equal(Fixed.Parse("0.6"), q.Z);
            Expect.Equal(Fixed.Parse("0.8"), q.W);
            Expect.Equal(1, Axes.Unity.FromEngine(default(EngineRotation)).W);
        }
    }
}
